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
import trajlab.netsim.MatchScenario;

/** What one client drew, sent and corrected in each tick of real time, and how far that was from the server. */
public final class ClientLog {
    /** Machines agree while no point of any body is farther apart than this, in m. */
    static final double AGREEMENT = 0.01;

    final List<BodyCorrection> corrections = new ArrayList<>();
    final List<FrameInput> inputs = new ArrayList<>();
    final List<Integer> jumps = new ArrayList<>();
    int joinedAt = -1;

    private final MatchScenario scenario;
    private final int index;
    private final int offset;
    private final FrameHistory drawn;
    private final BitSet playing = new BitSet();
    private final BitSet disagrees = new BitSet();
    private final int[] down;
    private final int[] up;
    private final double[] errors;
    private final List<FrameInput> applied = new ArrayList<>();
    private final List<Integer> jumpsMade = new ArrayList<>();
    private int settled = -1;
    private int clamped;
    private int measured;
    private double largestPop;

    ClientLog(MatchScenario scenario, int index, int offset) {
        this.scenario = scenario;
        this.index = index;
        this.offset = offset;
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

    /** How many jumps were in frames whose input the server has used or passed over. */
    int jumpsDue() {
        return (int) jumps.stream().filter(frame -> frame <= settled).count();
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

    /** The most, in m, by which a drawn body's move in one tick differed from the server's in the same frame. */
    double largestPop() {
        return largestPop;
    }

    /** The tick from which it agreed with the server for as long as it was compared. */
    OptionalInt agreesFrom() {
        int last = playing.previousSetBit(measured - 1);
        return last < 0 || disagrees.get(last)
                ? OptionalInt.empty()
                : OptionalInt.of(Math.max(joinedAt, disagrees.length()));
    }

    void show(int tick, BodyState[] states, boolean plays) {
        if (tick >= 0) {
            drawn.add(states);
            playing.set(tick, plays);
        }
    }

    void countDown(int tick, int bytes) {
        down[tick] += bytes;
    }

    void countUp(int tick, int bytes) {
        up[Math.max(0, tick)] += tick < 0 ? 0 : bytes;
    }

    void noteApplied(FrameInput input, boolean jumped, InputQueue queue) {
        applied.add(input);
        if (jumped) {
            jumpsMade.add(input.frame());
        }
        settled = queue.settled();
        clamped = queue.clamped();
    }

    /** Compares the ticks whose frames the server has reached by now. */
    void measure(FrameHistory server) {
        for (; measured <= drawn.last() && measured + offset <= server.last(); measured++) {
            if (playing.get(measured)) {
                int frame = Math.max(0, measured + offset);
                boolean follows = measured > 0 && playing.get(measured - 1) && frame > 0;
                compare(
                        drawn.at(measured),
                        server.at(frame),
                        drawn.at(follows ? measured - 1 : measured),
                        server.at(follows ? frame - 1 : frame));
            }
        }
    }

    private void compare(BodyState[] mine, BodyState[] truth, BodyState[] mineBefore, BodyState[] truthBefore) {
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
                disagrees.set(measured);
            } else if (mine[i].phase().isPresent()) {
                error = Math.max(error, mine[i].distance(truth[i]));
                if (CorrectionThresholds.farthest(scenario.layout(), i, mine[i], truth[i]) > AGREEMENT) {
                    disagrees.set(measured);
                }
                if (mineBefore[i].phase().isLoose()
                        && truthBefore[i].phase().isLoose()
                        && mine[i].phase().isLoose()) {
                    largestPop = Math.max(
                            largestPop,
                            mine[i].position()
                                    .minus(mineBefore[i].position())
                                    .distance(truth[i].position().minus(truthBefore[i].position())));
                }
            }
        }
        errors[measured] = error;
    }
}
