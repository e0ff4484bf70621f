package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.FrameHistory;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchScenario;

/** What one client drew, sent and corrected in each tick of real time, and how far that was from the server. */
public final class ClientLog {
    /** Machines agree while no point of any body is farther apart than this, in m. */
    static final double AGREEMENT = 0.01;

    final List<BodyCorrection> corrections = new ArrayList<>();
    final List<FrameInput> inputs = new ArrayList<>();
    final List<Integer> jumps = new ArrayList<>();
    /** The bytes sent to it and by it, by tick. */
    final int[] down;

    final int[] up;
    final double[] errors;
    int joinedAt = -1;
    /** The newest frame whose input the server has used. */
    int settled = -1;
    /** The most, in m, by which a drawn body's move in one tick differed from the server's in the same frame. */
    double largestPop;

    private final MatchScenario scenario;
    private final int index;
    private final int offset;
    private final FrameHistory drawn;
    private final FrameHistory server;
    private final BitSet playing = new BitSet();
    private final BitSet disagrees = new BitSet();
    private final List<FrameInput> applied = new ArrayList<>();
    private final List<Integer> jumpsMade = new ArrayList<>();
    private int clamped;
    private int measured;

    ClientLog(MatchScenario scenario, int index, FrameHistory server) {
        this.scenario = scenario;
        this.index = index;
        this.server = server;
        boolean late = scenario.mode() == ReplicationMode.INTERPOLATE;
        offset = late ? -InterpolatingReplica.lag(scenario, player()) : scenario.lead(player());
        drawn = new FrameHistory(scenario.tickRate());
        down = new int[scenario.ticks() + 1];
        up = new int[down.length];
        errors = new double[down.length];
        Arrays.fill(errors, Double.NaN);
    }

    public MatchScenario.Player player() {
        return scenario.players().get(index);
    }

    /** The frame that it shows in a tick, less the tick: positive if it predicts, negative if it draws the past. */
    public int offset() {
        return offset;
    }

    /** The tick from which it had every body. */
    public OptionalInt joinedAt() {
        return joinedAt < 0 ? OptionalInt.empty() : OptionalInt.of(joinedAt);
    }

    public boolean isPlaying(int tick) {
        return playing.get(tick);
    }

    /** The bodies that it drew in a tick. */
    public List<BodyState> drawn(int tick) {
        return List.of(drawn.at(tick)).subList(0, scenario.layout().bodyCount());
    }

    /** The same with the characters' colliders, by the tick of real time. */
    public FrameHistory drawnFrames() {
        return drawn;
    }

    public List<BodyCorrection> corrections() {
        return Collections.unmodifiableList(corrections);
    }

    /** What the server applied in their place. There, jumps count those that were made. */
    public List<FrameInput> applied() {
        return Collections.unmodifiableList(applied);
    }

    /** The frames in which its player jumped. */
    public List<Integer> jumps() {
        return Collections.unmodifiableList(jumps);
    }

    /** The frames in which the server made those jumps. */
    public List<Integer> jumpsMade() {
        return Collections.unmodifiableList(jumpsMade);
    }

    /** How many of its inputs the server found out of range or not finite. */
    public int clamped() {
        return clamped;
    }

    /** What the server sent it in a tick, with headers, whether or not it arrived. */
    public int bytesDown(int tick) {
        return down[tick];
    }

    public int bytesUp(int tick) {
        return up[tick];
    }

    /** The farthest, in m, that a body was drawn from the server's at the same frame. NaN where there is no pair. */
    public double error(int tick) {
        return errors[tick];
    }

    /** The tick from which it agreed with the server for as long as it was compared. */
    OptionalInt agreesFrom() {
        int last = playing.previousSetBit(measured - 1);
        return last < 0 || disagrees.get(last)
                ? OptionalInt.empty()
                : OptionalInt.of(Math.max(joinedAt, disagrees.length()));
    }

    /** Logs what it draws in a tick, and compares the ticks whose frames the server has reached by now. */
    void show(int tick, BodyState[] states, boolean plays) {
        if (tick >= 0) {
            drawn.add(states);
            playing.set(tick, plays);
        }
        for (; measured <= drawn.last() && measured + offset <= server.last(); measured++) {
            if (playing.get(measured)) {
                compare(measured, Math.max(0, measured + offset));
            }
        }
    }

    void noteApplied(FrameInput input, boolean jumped, InputQueue queue) {
        applied.add(input);
        if (jumped) {
            jumpsMade.add(input.frame());
        }
        settled = queue.settled();
        clamped = queue.clamped();
    }

    private void compare(int tick, int frame) {
        int back = tick > 0 && playing.get(tick - 1) && frame > 0 ? 1 : 0;
        BodyState[] mine = drawn.at(tick);
        BodyState[] truth = server.at(frame);
        BodyState[] mineBefore = drawn.at(tick - back);
        BodyState[] truthBefore = server.at(frame - back);
        double error = 0;
        for (int i = 0; i < mine.length; i++) {
            if ((mine[i].equals(truth[i]) && mineBefore[i].equals(truthBefore[i]))
                    || (truth[i].phase() == BodyPhase.ATTACHED && scenario.ignoresAttachment(index, i))
                    // The owner of a throw is right by definition, and one that interpolates shows it at another time.
                    || (offset < 0
                            && (mine[i].traits().claimed() || truth[i].traits().claimed())
                            && scenario.ownerOf(i) == index)) {
                continue;
            }
            if (mine[i].phase().isPresent() != truth[i].phase().isPresent()) {
                disagrees.set(tick);
            } else if (mine[i].phase().isPresent()) {
                error = Math.max(error, mine[i].distance(truth[i]));
                if (CorrectionThresholds.farthest(scenario.layout(), i, mine[i], truth[i]) > AGREEMENT) {
                    disagrees.set(tick);
                }
                if (mineBefore[i].phase().isLoose()
                        && truthBefore[i].phase().isLoose()
                        && mine[i].phase().isLoose()) {
                    Vec3 move = mine[i].position().minus(mineBefore[i].position());
                    Vec3 trueMove = truth[i].position().minus(truthBefore[i].position());
                    largestPop = Math.max(largestPop, move.distance(trueMove));
                }
            }
        }
        errors[tick] = error;
    }
}
