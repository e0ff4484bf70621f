package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/**
 * Watches a shot that lies on a surface, and finds when it moves again: its support tips or drops away, or a solid
 * runs into it. Until then it rides on its support.
 */
final class RestWatch {
    /** How often it looks while anything near is moving, in s. */
    static final double STEP = 1.0 / 240;

    /** A solid may loop for all of a long lifetime, so the watch ends after this many looks. */
    private static final int MAX_LOOKS = 20_000;

    /** A support that drops away faster than this, in m/s, leaves the shot behind. */
    private static final double DROP_SPEED = 0.3;

    private final ShotLog log;
    private final @Nullable SolidPiece support;
    private final Predicate<ShotState> holds;
    private final List<ShotState> ride = new ArrayList<>();
    private final double wokenAt;
    private ShotState last;
    private int looks;
    private @Nullable Waking waking;

    /** The state in which it moves again, and the piece that has run into it, if that is why. */
    record Waking(ShotState state, @Nullable SolidPiece struck) {}

    /**
     * Starts at the rest that the log ends with.
     *
     * @param support null for a shot that is pinched, which stays until {@code holds} fails
     * @param wokenAt when it last woke. A strike at that same time has been tried, and did not move it
     */
    RestWatch(ShotLog log, double time, @Nullable SolidPiece support, Predicate<ShotState> holds, double wokenAt) {
        this.log = log;
        this.wokenAt = wokenAt;
        this.support = support;
        this.holds = holds;
        last = log.atFlightTime(time);
        ride.add(last);
    }

    /** The states between which it has ridden in straight lines. */
    List<ShotState> ride() {
        return ride;
    }

    /** Looks as far as an age, and returns how the shot wakes if that is known by then. */
    @Nullable
    Waking lookUntil(FilteredWorld around, double age, boolean withMovers) {
        while (waking == null && looks < MAX_LOOKS) {
            double time = last.time();
            double end = Math.max(time + STEP, stillUntil(around, time, withMovers));
            if (end > age) {
                break;
            }
            looks++;
            ShotState next = log.atFlightTime(end);
            waking = end > time + STEP ? null : between(around, next, withMovers);
            if (waking == null) {
                int size = ride.size();
                if (size > 1
                        && next.velocity().equals(last.velocity())
                        && last.velocity().equals(ride.get(size - 2).velocity())) {
                    ride.remove(size - 1);
                }
                last = next;
                ride.add(next);
            }
        }
        return waking;
    }

    /** The time up to which its support and every solid near it stand still. */
    private double stillUntil(FilteredWorld around, double time, boolean withMovers) {
        if (withMovers && around.world().movers() != null) {
            return time;
        }
        double until = Double.MAX_VALUE;
        List<Solid> near = new ArrayList<>(around.world()
                .fixedAndKeyframedNear(last.position(), 2 * around.type().radius()));
        if (support != null) {
            near.add(support.solid());
        }
        for (Solid solid : near) {
            if (!solid.motion().isFixed()) {
                // It stops one step short, so that the look after it sees the solid start.
                until = Math.min(
                        until,
                        around.span(solid, time).moves() ? time : time + around.steadyFor(solid, time) - STEP / 2);
            }
        }
        return until;
    }

    private @Nullable Waking between(FilteredWorld around, ShotState next, boolean withMovers) {
        Vec3 way = next.position().minus(last.position());
        if (support != null) {
            Vec3 normal = around.contact(support, last.position(), last.time()).normal();
            double fastest = Math.max(last.speed(), next.speed());
            boolean teleports =
                    way.length() > 2 * fastest * STEP + around.type().radius();
            if (teleports || last.velocity().minus(next.velocity()).dot(normal) > DROP_SPEED) {
                // It keeps its velocity through this step, by the end of which the support has left.
                Vec3 left = last.position().plus(last.velocity(), STEP);
                return new Waking(new ShotState(next.time(), left, last.velocity(), last.distance(), Medium.AIR), null);
            }
            PathSegment step = new PathSegment(
                    last.time(), Arc.line(last.position(), way.times(1 / STEP)), STEP, Medium.REST, last.distance());
            FilteredWorld.Strike strike = around.sweep(
                    step,
                    0,
                    STEP,
                    solid -> canPush(around, solid, withMovers)
                            ? index -> around.isFirm(new SolidPiece(solid, index))
                            : null);
            // Sliding along a surface that it already touches is no strike.
            if (strike != null
                    && strike.time() + last.time() > wokenAt
                    && around.contact(strike.piece(), step.positionAt(strike.time()), last.time() + strike.time())
                                    .closingSpeed(step.arc().velocity())
                            > 1e-4) {
                return new Waking(step.stateAt(strike.time()), strike.piece());
            }
        }
        boolean disturbed = support == null || isNearMotion(around, next, withMovers);
        return disturbed && !holds.test(next) ? new Waking(next, null) : null;
    }

    private boolean canPush(FilteredWorld around, Solid solid, boolean withMovers) {
        return (support == null || solid != support.solid())
                && !solid.isHitbox()
                && around.response(solid) == Response.BLOCK
                && (withMovers
                        || around.world()
                                .fixedAndKeyframedNear(last.position(), 1)
                                .contains(solid));
    }

    private boolean isNearMotion(FilteredWorld around, ShotState state, boolean withMovers) {
        for (Solid solid : around.solidsNear(state.position(), 2 * around.type().radius(), state.time())) {
            boolean counts = canPush(around, solid, withMovers) || (support != null && solid == support.solid());
            if (counts
                    && !solid.motion().isFixed()
                    && around.span(solid, state.time()).moves()) {
                return true;
            }
        }
        return false;
    }
}
