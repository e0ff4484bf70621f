package trajlab.ballistics;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ShotEvent.Subject;
import trajlab.ballistics.VolumeVisit.EntryPoint;
import trajlab.geometry.Vec3;

/** How a shot ends: by stopping, by running out of time or range, by exploding, or at a cap. */
final class ShotEnding {
    private final ProjectileClass type;
    private final ShotLog log;
    private final boolean fused;
    private final double deadline;
    private boolean stopped;
    private boolean over;
    private @Nullable EntryPoint entryPoint;
    private @Nullable RestWatch watch;
    private double wokenAt = -1;
    private int bounces;

    ShotEnding(ProjectileClass type, ShotLog log) {
        this.type = type;
        this.log = log;
        Double fuse = type.fuse();
        fused = fuse != null && fuse <= type.lifetime() && !type.hitscan();
        deadline = fuse != null && fused ? fuse : type.lifetime();
    }

    /** Whether it moves no more. A fuse may still be burning. */
    boolean hasStopped() {
        return stopped;
    }

    boolean isOver() {
        return over;
    }

    /** The age at which its fuse or its lifetime runs out. */
    double deadline() {
        return deadline;
    }

    /** The time on a segment's arc at which it runs out of time or, for hitscan, of range. */
    double deadlineOn(PathSegment segment) {
        if (!type.hitscan()) {
            return deadline - segment.start();
        }
        double speed = segment.arc().velocity().length();
        double left = Math.max(0, type.range() - segment.distance());
        double lastSquared = speed * speed - 4 * segment.arc().w().length() * left;
        if (lastSquared < 0 || (speed == 0 && segment.medium() == Medium.INSIDE)) {
            return Double.POSITIVE_INFINITY;
        }
        return speed < 1e-9 ? 0 : 2 * left / (speed + Math.sqrt(lastSquared));
    }

    /** Comes to rest, moving with the solid from now on. */
    void stop(ShotState state, Vec3 carried, Subject subject, @Nullable EntryPoint entry) {
        log.add(EventType.STOP, state, state.position(), carried, subject);
        log.rest(
                state,
                Vec3.ZERO,
                subject.piece() == null ? null : subject.piece().solid());
        entryPoint = entry;
        stopped = true;
        over = !fused;
        watch = null;
    }

    /**
     * Comes to rest on a surface, from which a moving solid can dislodge it.
     *
     * @param holds whether it can stay in a later state
     */
    void rest(FilteredWorld around, ShotState state, Vec3 carried, Subject subject, Predicate<ShotState> holds) {
        stop(state, carried, subject, null);
        startWatch(around, state.time(), subject.piece(), holds);
    }

    /** Stops between two solids that close on it, and stays there until it is no longer inside a moving one. */
    void pinch(FilteredWorld around, ShotState state, Subject subject) {
        stop(state, Vec3.ZERO, subject, null);
        log.rest(state, Vec3.ZERO, null);
        startWatch(
                around,
                state.time(),
                null,
                now -> around.solidsNear(now.position(), 2 * type.radius(), now.time()).stream()
                        .anyMatch(solid -> !solid.motion().isFixed()
                                && (around.nearest(solid, now.position(), 2 * type.radius(), now.time()) != null
                                        || around.touches(solid, now.position(), now.time()))));
    }

    /** Without a fuse a shot is over once it rests, unless a solid with keyframes is going to move it again. */
    private void startWatch(
            FilteredWorld around, double time, @Nullable SolidPiece support, Predicate<ShotState> holds) {
        if (!type.hitscan() && around.world().anyMoves()) {
            watch = new RestWatch(log, time, support, holds, wokenAt);
            over = !fused && watch.lookUntil(around, deadline, false) == null;
            watch = over ? null : watch;
        }
    }

    /** Ends a rest if something has moved the shot by an age, and returns how. */
    RestWatch.@Nullable Waking wake(FilteredWorld around, double age) {
        // Keyframes are known ahead, and a history only up to now.
        double known = around.world().movers() == null ? age + RestWatch.STEP : age;
        RestWatch.Waking waking =
                watch == null || over ? null : watch.lookUntil(around, Math.min(known, deadline), true);
        if (watch == null || waking == null || waking.state().time() > age) {
            return null;
        }
        log.endRest(watch.ride());
        wokenAt = waking.state().time();
        watch = null;
        stopped = false;
        return waking;
    }

    /** Ends the shot at an impact if its class explodes or sticks there, and otherwise counts a bounce. */
    boolean endsAtImpact(FilteredWorld around, ShotState state, Subject subject, boolean bounce) {
        if (type.explodeOnContact() || (type.explodeAfterBounces() > 0 && bounces >= type.explodeAfterBounces())) {
            explodeOnContact(around, state, subject);
        } else if (type.sticky()) {
            Solid solid = Objects.requireNonNull(subject.piece()).solid();
            stop(state, around.velocityOf(solid, state.position(), state.time()), subject, null);
        } else if (bounce) {
            bounces++;
        }
        return stopped;
    }

    void explodeOnContact(FilteredWorld around, ShotState state, Subject subject) {
        explode(around, state, subject, null);
        stop(state, Vec3.ZERO, subject, null);
        over = true;
    }

    /** Reaches the deadline while it is still moving. */
    void runOut(FilteredWorld around, ShotState state, @Nullable EntryPoint entry) {
        double time = type.hitscan() ? state.time() : deadline;
        ShotState last = new ShotState(time, state.position(), state.velocity(), state.distance(), state.medium());
        if (fused) {
            explode(around, last, Subject.NONE, entry);
        }
        expire(last, Subject.NONE);
    }

    void waitForFuse(FilteredWorld around, double age) {
        if (!over && age >= deadline) {
            ShotState state = log.atFlightTime(deadline);
            explode(around, state, Subject.NONE, entryPoint);
            log.add(EventType.EXPIRE, state, state.position(), state.velocity(), Subject.NONE);
            over = true;
        }
    }

    void cap(ShotState state, String limit) {
        expire(state, new Subject(null, null, null, null, "ended early, at the limit of " + limit));
    }

    private void expire(ShotState state, Subject subject) {
        log.add(EventType.EXPIRE, state, state.position(), state.velocity(), subject);
        log.rest(state, state.velocity(), null);
        stopped = true;
        over = true;
    }

    private void explode(FilteredWorld around, ShotState state, Subject subject, @Nullable EntryPoint entry) {
        Vec3 eye = entry == null ? state.position() : entry.inWorld(around, state.time());
        Blast blast = BlastQuery.measure(around, state.position(), eye, state.time());
        Subject withBlast = new Subject(subject.piece(), subject.normal(), null, blast, null);
        log.add(EventType.EXPLODE, state, state.position(), state.velocity(), withBlast);
    }
}
