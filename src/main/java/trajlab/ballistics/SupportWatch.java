package trajlab.ballistics;

import java.util.List;
import java.util.Objects;
import trajlab.geometry.Arc;
import trajlab.geometry.Convex;
import trajlab.geometry.NearestPoint.Feature;
import trajlab.geometry.Vec3;

/**
 * Finds how long a step of a slide stays true to the pieces that it touches. Pieces are convex and a step is all but
 * straight, so what holds at its end held all along, and bisection finds where it stops holding.
 */
final class SupportWatch {
    /** A flat face has ended once its normal tips by this, in radians. */
    private static final double FLAT_TIP = 1e-4;

    /** Round an edge or a curved surface, a step follows this much of the turn. */
    private static final double ROUND_TIP = 0.01;

    /** A moving support is looked at this often, in s, since the arguments from convexity leave out its motion. */
    private static final double TURNING_STEP = 1.0 / 240;

    private final FilteredWorld around;
    private final Arc arc;
    private final double time;
    private final double radius;
    private final Watched[] watched;
    private final Vec3 carried;

    /** A touched piece, and how the sphere lay to it at the start. Normals are compared in the world. */
    private final class Watched {
        final Convex convex;
        final Contact start;
        final boolean carries;
        final double tip;

        Watched(SolidPiece piece, boolean carries) {
            convex = piece.convex();
            start = around.contact(piece, convex, arc.start(), time);
            this.carries = carries;
            tip = start.feature() == Feature.FLAT
                            && !around.span(piece.solid(), time).turns()
                    ? FLAT_TIP
                    : ROUND_TIP;
        }

        boolean holdsAt(double t) {
            Contact now = around.contact(start.piece(), convex, arc.positionAt(t), time + t);
            double slack = SlideStep.BAND * radius / 4;
            if (!carries) {
                return !(Math.min(radius, start.distance()) - now.distance() > slack);
            }
            return !(now.normal().distance(start.normal()) > tip
                    || Math.abs(now.distance() - start.distance()) > slack);
        }
    }

    SupportWatch(FilteredWorld around, Arc arc, double time, List<Contact> carrying, List<Contact> touched) {
        this.around = around;
        this.arc = arc;
        this.time = time;
        this.radius = around.type().radius();
        watched = new Watched[touched.size()];
        Vec3 velocity = null;
        for (int i = 0; i < watched.length; i++) {
            SolidPiece piece = touched.get(i).piece();
            boolean carries = false;
            for (Contact support : carrying) {
                carries |= support.piece().equals(piece);
            }
            Watched added = new Watched(piece, carries);
            if (carries && velocity == null) {
                velocity = added.start.surfaceVelocity();
            }
            watched[i] = added;
        }
        carried = Objects.requireNonNull(velocity);
    }

    double holdsFor(double longest) {
        double late = longest;
        int looks = 1;
        for (Watched one : watched) {
            late = Math.min(late, around.steadyFor(one.start.solid(), time));
            late = around.span(one.start.solid(), time).turns() ? Math.min(late, TURNING_STEP) : late;
            // A bending path may dip into a piece that it is leaving and come out again, so it gets more looks.
            looks = one.carries ? looks : 8;
        }
        int look = 1;
        while (look <= looks && holdsAt(late * look / looks)) {
            look++;
        }
        if (look > looks) {
            return late;
        }
        late = late * look / looks;
        double early = 0;
        for (int i = 0; i < 80; i++) {
            Vec3 left = arc.positionAt(late).minus(arc.positionAt(early)).plus(carried, early - late);
            if (left.length() < FLAT_TIP / 4 * radius && late - early < early / 4) {
                break;
            }
            double middle = (early + late) / 2;
            if (holdsAt(middle)) {
                early = middle;
            } else {
                late = middle;
            }
        }
        return late;
    }

    private boolean holdsAt(double t) {
        for (Watched one : watched) {
            if (!one.holdsAt(t)) {
                return false;
            }
        }
        return true;
    }
}
