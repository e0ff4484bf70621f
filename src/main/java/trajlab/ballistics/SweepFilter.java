package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Arc;
import trajlab.geometry.Primitive;
import trajlab.geometry.Shape;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/** The solids and pieces that the sphere's sweep skips for now, and when to check them again. */
final class SweepFilter implements FilteredWorld.Wanted {
    /** While it overlaps something, the path may bend by this share of the radius between two looks. */
    private static final double BEND = 1.0 / 64;

    /** Moving solids are looked at this often, in s, while it overlaps them. */
    private static final double MOVING_STEP = 1.0 / 240;

    /** A mesh can be left and met again on a straight path, so an overlap is looked at this often, in m. */
    private static final double OVERLAP_STEP = 0.25;

    private final PenetrationState penetration;
    private final List<Solid> overlapping = new ArrayList<>();
    private final List<SolidPiece> seams = new ArrayList<>();
    private double seamsUntil;
    private List<SolidPiece> supports = List.of();

    SweepFilter(PenetrationState penetration) {
        this.penetration = penetration;
    }

    @Override
    public @Nullable IntPredicate piecesOf(Solid solid) {
        if (overlapping.contains(solid)) {
            return null;
        }
        if (supports.isEmpty() && seams.isEmpty() && penetration.passing().isEmpty()) {
            return Shape.ALL;
        }
        return index -> {
            SolidPiece piece = new SolidPiece(solid, index);
            return !penetration.passes(piece) && !supports.contains(piece) && !seams.contains(piece);
        };
    }

    /** Starts a new arc, on which a slide looks after the given pieces itself. */
    void newArc(List<SolidPiece> slidOn) {
        supports = slidOn;
        seams.clear();
        penetration.clearSkips();
    }

    void beginOverlap(Solid solid) {
        overlapping.add(solid);
    }

    /** Leaves out a seam for a moment, too short for the centre to reach it. */
    void skipSeam(FilteredWorld around, PathSegment segment, double t, SolidPiece piece) {
        Contact seam = around.contact(piece, segment.positionAt(t), segment.start() + t);
        double way = Math.max(
                Tolerance.SAME_FACE, Math.min(seam.distance() / 4, around.type().radius() / 8));
        double until = t
                + Math.min(
                        segment.arc().timeWithin(t, way),
                        way / seam.surfaceVelocity().length());
        seamsUntil = seams.isEmpty() ? until : Math.min(seamsUntil, until);
        seams.add(piece);
    }

    /** The time on the arc, after {@code t}, at which {@link #review} is due. */
    double nextReview(FilteredWorld around, PathSegment segment, double t) {
        double wait = Double.POSITIVE_INFINITY;
        if (!penetration.passing().isEmpty() || !overlapping.isEmpty()) {
            Arc arc = segment.arc();
            // A straight path cannot come back to a convex piece that it has left.
            if (segment.medium() != Medium.INSIDE) {
                wait = Math.sqrt(4
                        * BEND
                        * around.type().radius()
                        * (1 + arc.k() * t)
                        / arc.w().length());
            }
            for (Solid solid : overlapping) {
                wait = Math.min(wait, solid.motion().isFixed() ? wait : MOVING_STEP);
                wait = Math.min(wait, solid.shape() instanceof Primitive ? wait : arc.timeWithin(t, OVERLAP_STEP));
            }
            for (OverlappedPiece passing : penetration.passing()) {
                wait = Math.min(wait, passing.piece.solid().motion().isFixed() ? wait : MOVING_STEP);
            }
        }
        return Math.max(Math.nextUp(t), seams.isEmpty() ? t + wait : Math.min(t + wait, seamsUntil));
    }

    /** Takes back the exemptions of all that the sphere has cleared. */
    void review(FilteredWorld around, PathSegment segment, double t) {
        if (t >= seamsUntil) {
            seams.clear();
        }
        if (!penetration.passing().isEmpty() || !overlapping.isEmpty()) {
            Vec3 centre = segment.positionAt(t);
            double time = segment.start() + t;
            penetration.prune(around, centre, time);
            overlapping.removeIf(solid -> !around.touches(solid, centre, time));
        }
    }

    void forget(Predicate<Solid> gone) {
        overlapping.removeIf(gone);
    }
}
