package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Convex;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sweeps;
import trajlab.geometry.SweptPath;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Triangle;
import trajlab.geometry.Vec3;

/**
 * Finds where a shot's centre enters and leaves volumes.
 *
 * <p>The sphere touches a piece before its centre can cross it, so only the pieces that it passes are searched. A
 * crossing of a closed volume is settled by asking whether a point just beyond is inside. So neither winding, nor a
 * hit on a shared edge, nor a graze can leave the shot on the wrong side.
 */
final class VolumeCrossings {
    /** The point just beyond lies this many tolerances off the surface. */
    private static final double PROBE_DEPTH = 10;

    /** On a flat approach it lies no farther along than this, in m, so as not to skip a thin wall. */
    private static final double PROBE_LENGTH = 1e-5;

    private final PenetrationState penetration;
    /** Where it last crossed the surface of an open part, so that the faces around one point count once. */
    private @Nullable OpenPoint lastOpen;

    /** A time on the arc at which the centre is on a passed piece, or else on the way out of a visit. */
    record Crossing(
            double time,
            @Nullable OverlappedPiece piece,
            @Nullable VolumeVisit leaving) {}

    /** What a crossing came to. The normal is in the world, and points out of the volume. */
    record Change(VolumeVisit visit, boolean entered, Vec3 normal) {}

    private record OpenPoint(VolumeLookup.Volume volume, Vec3 local) {}

    VolumeCrossings(PenetrationState penetration) {
        this.penetration = penetration;
    }

    @Nullable
    Crossing next(FilteredWorld around, PathSegment segment, double from, double to) {
        Crossing out = null;
        Crossing in = null;
        for (VolumeVisit visit : penetration.visits()) {
            double time = departure(around, visit, segment, from, to);
            out = earlier(out, new Crossing(time, null, visit));
        }
        for (OverlappedPiece passing : penetration.passing()) {
            VolumeVisit visit = penetration.visitOf(passing.volume);
            if (visit == null) {
                in = earlier(in, new Crossing(arrival(around, passing, segment, from, to), passing, null));
            } else if (!(visit.solid().shape() instanceof Primitive)
                    && (visit.interior == null || visit.guess() == Guess.SHEET)) {
                out = earlier(out, new Crossing(arrival(around, passing, segment, from, to), passing, null));
            }
        }
        if (out == null || in == null) {
            return out == null ? in : out;
        }
        // Where one solid ends just as the next begins, the exit comes first.
        Vec3 entry = segment.positionAt(in.time());
        boolean together = entry.distance(segment.positionAt(out.time())) <= 4 * Tolerance.touchAt(entry);
        return together || out.time() <= in.time()
                ? new Crossing(Math.min(in.time(), out.time()), out.piece(), out.leaving())
                : in;
    }

    private static @Nullable Crossing earlier(@Nullable Crossing known, Crossing other) {
        return other.time() < (known == null ? Sweeps.NEVER : known.time()) ? other : known;
    }

    private static double departure(
            FilteredWorld around, VolumeVisit visit, PathSegment segment, double from, double to) {
        OpenInterior.Exit exit = visit.exit;
        if (exit != null) {
            Vec3 back = exit.normal().negated();
            return around.search(
                    visit.solid(),
                    segment,
                    from,
                    to,
                    (path, a, b) -> Sweeps.planeArrival(exit.point(), back, path, a, b));
        }
        return visit.solid().shape() instanceof Primitive primitive
                ? around.search(
                        visit.solid(), segment, from, to, (path, a, b) -> Sweeps.departure(primitive, path, a, b))
                : Sweeps.NEVER;
    }

    private static double arrival(
            FilteredWorld around, OverlappedPiece passing, PathSegment segment, double from, double to) {
        double start = Math.max(from, passing.skippedUntil);
        if (start > to) {
            return Sweeps.NEVER;
        }
        Convex convex = passing.piece.convex();
        return passing.unsettled
                ? start
                : around.search(
                        passing.piece.solid(),
                        segment,
                        start,
                        to,
                        (path, a, b) -> Sweeps.arrival(convex, path, 0, a, b));
    }

    /** Carries out a crossing, and returns null if the shot is on the same side as before. */
    @Nullable
    Change settle(FilteredWorld around, PathSegment segment, Crossing crossing) {
        double t = crossing.time();
        VolumeVisit leaving = crossing.leaving();
        OverlappedPiece passing = crossing.piece();
        if (leaving != null) {
            Vec3 local = around.localPath(leaving.solid(), segment, t).positionAt(t);
            OpenInterior.Exit exit = leaving.exit;
            lastOpen = exit == null ? lastOpen : new OpenPoint(leaving.volume, local);
            Vec3 normal = exit == null ? leaving.entered.convex().nearest(local).normal() : exit.normal();
            penetration.visits().remove(leaving);
            return new Change(leaving, false, inWorld(around, leaving, normal, segment.start() + t));
        }
        return passing == null ? null : settle(around, segment, t, passing);
    }

    private @Nullable Change settle(FilteredWorld around, PathSegment segment, double t, OverlappedPiece passing) {
        double time = segment.start() + t;
        SweptPath path = around.localPath(passing.piece.solid(), segment, t);
        Vec3 local = path.positionAt(t);
        Vec3 velocity = path.velocityAt(t);
        Vec3 normal = passing.piece.convex().nearest(local).normal();
        double depth = PROBE_DEPTH * Math.max(Tolerance.touchAt(local), Tolerance.touchAt(segment.positionAt(t)));
        double clear = Math.min(path.timeToPlane(t, normal, depth), path.timeToPlane(t, normal.negated(), depth));
        double probe = Math.min(clear, Math.min(1, PROBE_LENGTH / velocity.length()));
        boolean open = penetration.volumes().isOpen(passing.volume);
        passing.skippedUntil = Math.max(t + clear, Math.nextUp(t));
        passing.unsettled = probe < clear && !open;

        VolumeVisit visit = penetration.visitOf(passing.volume);
        Vec3 against = normal.dot(velocity) > 0 ? normal.negated() : normal;
        if (open) {
            boolean again = lastOpen != null
                    && lastOpen.volume().is(passing.volume)
                    && lastOpen.local().distance(local) < PROBE_LENGTH;
            Vec3 direction = velocity.normalized();
            Vec3 front = ((Triangle) passing.piece.convex()).normal();
            if (again || Math.abs(front.dot(direction)) < Sweeps.MIN_APPROACH) {
                return null;
            }
            lastOpen = new OpenPoint(passing.volume, local);
            // Another face of the same part, met within a sheet, carries the visit on.
            VolumeVisit within = visit == null ? penetration.enter(passing, around.type()) : visit;
            within.interior = OpenInterior.behind(around, passing.piece, local, direction, time);
            within.exit = within.interior.exit(local, direction);
            return visit == null ? new Change(within, true, inWorld(around, within, against, time)) : null;
        }
        if (penetration.volumes().contains(passing.volume, path.positionAt(t + probe)) == (visit != null)) {
            return null;
        }
        if (visit == null) {
            VolumeVisit entered = penetration.enter(passing, around.type());
            return new Change(entered, true, inWorld(around, entered, against, time));
        }
        penetration.visits().remove(visit);
        return new Change(visit, false, inWorld(around, visit, against.negated(), time));
    }

    /** Finds the ways out of open parts anew, after the shot has changed direction. */
    void redirect(FilteredWorld around, PathSegment segment) {
        for (VolumeVisit visit : penetration.visits()) {
            if (visit.interior != null) {
                SweptPath path = around.localPath(visit.solid(), segment, 0);
                visit.exit = visit.interior.exit(
                        path.positionAt(0), path.velocityAt(0).normalized());
            }
        }
    }

    private static Vec3 inWorld(FilteredWorld around, VolumeVisit visit, Vec3 direction, double time) {
        return around.pose(visit.solid(), time).rotation().rotate(direction);
    }
}
