package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Arc;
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
    private final List<Contact> supports = new ArrayList<>();
    private final List<Contact> others = new ArrayList<>();

    SupportWatch(FilteredWorld around, Arc arc, double time, List<Contact> carrying, List<Contact> touched) {
        this.around = around;
        this.arc = arc;
        this.time = time;
        this.radius = around.type().radius();
        for (Contact contact : touched) {
            boolean carries = false;
            for (Contact support : carrying) {
                carries |= support.piece().equals(contact.piece());
            }
            (carries ? supports : others).add(around.contact(contact.piece(), arc.start(), time));
        }
    }

    double holdsFor(double longest) {
        double late = longest;
        for (List<Contact> contacts : List.of(supports, others)) {
            for (Contact contact : contacts) {
                late = Math.min(late, around.steadyFor(contact.solid(), time));
                late = around.span(contact.solid(), time).turns() ? Math.min(late, TURNING_STEP) : late;
            }
        }
        // A bending path may dip into a piece that it is leaving and come out again, so it gets more looks.
        int looks = others.isEmpty() ? 1 : 8;
        int look = 1;
        while (look <= looks && holdsAt(late * look / looks)) {
            look++;
        }
        if (look > looks) {
            return late;
        }
        late = late * look / looks;
        double early = 0;
        Vec3 carried = supports.get(0).surfaceVelocity();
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
        Vec3 position = arc.positionAt(t);
        double band = SlideStep.BAND * radius;
        for (Contact before : supports) {
            Contact now = around.contact(before.piece(), position, time + t);
            boolean flat = before.feature() == Feature.FLAT
                    && !around.span(before.solid(), time).turns();
            if (now.normal().distance(before.normal()) > (flat ? FLAT_TIP : ROUND_TIP)
                    || Math.abs(now.distance() - before.distance()) > band / 4) {
                return false;
            }
        }
        for (Contact before : others) {
            double sunk = Math.min(radius, before.distance())
                    - around.contact(before.piece(), position, time + t).distance();
            if (sunk > band / 4) {
                return false;
            }
        }
        return true;
    }
}
