package trajlab.netsim;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.rewind.ActorLives;
import trajlab.session.LifeEvent;

/**
 * Turns the snapshots that a client has got into the characters that it draws, by interpolating or by extrapolating. It
 * remembers only which snapshots each frame used, since a snapshot holds the true poses of its tick.
 */
final class SnapshotInterpolator {
    /** Past this, in s, an extrapolating client stops guessing. */
    private static final double MAX_EXTRAPOLATION = 0.25;
    /** A correction that has faded to this share of its size is left out. */
    private static final double FADED = 1e-9;

    private static final int NONE = -1;

    /** What is left, at a tick, of the corrections of one character. */
    private record Leftover(int tick, Vec3 error) {}

    private final MatchScenario scenario;
    private final ActorRoster roster;
    private final boolean extrapolates;
    private final double fadePerTick;
    /** By tick: why each character is absent, or null if it is there. */
    private final NavigableMap<Integer, LifeEvent.@Nullable Kind[]> snapshots = new TreeMap<>();
    /** By drawn tick: the ticks of the snapshots before and after it that had arrived. */
    private final int[] earlier;

    private final int[] later;
    /** The last few for each character, so that frames in a row are not summed from the start. */
    private final @Nullable Leftover[][] recent;

    SnapshotInterpolator(MatchScenario scenario, ActorRoster roster, Entry link) {
        this.scenario = scenario;
        this.roster = roster;
        extrapolates = link.get(NetworkFields.EXTRAPOLATES);
        double smoothing = link.get(NetworkFields.SMOOTHING);
        fadePerTick = smoothing == 0 ? 0 : StrictMath.exp(-scenario.timeOf(1) / smoothing);
        earlier = new int[scenario.ticks() + 1];
        later = new int[earlier.length];
        recent = new Leftover[roster.truth.size()][4];
    }

    void receive(int tick, LifeEvent.@Nullable Kind[] absent) {
        snapshots.put(tick, absent);
    }

    /** Draws a frame on a machine. */
    void draw(int tick, SimulatedMachine view) {
        Map.Entry<Integer, LifeEvent.@Nullable Kind[]> last = snapshots.floorEntry(tick);
        earlier[tick] = last == null ? NONE : last.getKey();
        later[tick] = Objects.requireNonNullElse(snapshots.higherKey(tick), NONE);
        snapshots.headMap(earlier[tick]).clear();
        view.frameTimes.add(scenario.timeOf(tick));
        for (int i = 0; i < view.actors.size(); i++) {
            LifeEvent.Kind absent = last == null ? LifeEvent.Kind.DESPAWN : last.getValue()[i];
            if (absent == null) {
                view.show(i, tick);
            } else {
                view.remove(i, absent, scenario.timeOf(tick));
            }
        }
    }

    /** The pose that a frame drew, of a character with this lifeline on the client. */
    Pose pose(int member, ActorLives life, int hitbox, int tick) {
        int from = Math.max(0, earlier[tick]);
        Pose known = roster.pose(member, hitbox, from);
        if (extrapolates) {
            return hitbox == ReplicatedActor.ROOT
                    ? new Pose(carried(member, from, tick).plus(error(member, life, tick)), known.rotation())
                    : known;
        }
        return later[tick] == NONE || tick == from
                ? known
                : known.interpolate(
                        roster.pose(member, hitbox, later[tick]), (tick - from) / (double) (later[tick] - from));
    }

    /** Each new snapshot makes the guess jump. The picture keeps those jumps as an error, which fades. */
    private Vec3 error(int member, ActorLives life, int tick) {
        int appeared =
                (int) Math.round(Math.max(0, life.changeAtOrBefore(scenario.timeOf(tick))) * scenario.tickRate());
        int from = Math.max(appeared, tick - (int) Math.ceil(StrictMath.log(FADED) / StrictMath.log(fadePerTick)));
        Vec3 error = Vec3.ZERO;
        for (Leftover known : recent[member]) {
            if (known != null && known.tick() > from && known.tick() <= tick) {
                from = known.tick();
                error = known.error();
            }
        }
        for (int at = from + 1; at <= tick; at++) {
            error = carried(member, earlier[at - 1], at)
                    .plus(error)
                    .minus(carried(member, earlier[at], at))
                    .times(fadePerTick);
        }
        recent[member][tick % recent[member].length] = new Leftover(tick, error);
        return error;
    }

    /** A snapshot's position, carried forward to a tick at its velocity. */
    private Vec3 carried(int member, int snapshot, int tick) {
        Vec3 position = roster.pose(member, ReplicatedActor.ROOT, snapshot).position();
        Vec3 step = position.minus(
                roster.pose(member, ReplicatedActor.ROOT, snapshot - 1).position());
        return position.plus(step, Math.min(MAX_EXTRAPOLATION * scenario.tickRate(), tick - snapshot));
    }
}
