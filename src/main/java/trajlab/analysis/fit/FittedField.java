package trajlab.analysis.fit;

import java.util.List;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.MovementFields;
import trajlab.project.Property;

/**
 * A number of a class that {@link MovementFit} searches for.
 *
 * @param usual values that games use, from which the search starts
 * @param min and {@code max} bound the search
 * @param scale about how far the value must change for that to matter, when it is near 0
 */
record FittedField(Property<Double> property, List<Double> usual, double min, double max, double scale) {
    static final FittedField BOUNCINESS = new FittedField(
            ClassFields.BOUNCINESS, List.of(0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0), 0, 1, 0.3);
    static final FittedField FRICTION = new FittedField(
            ClassFields.SLIDE_FRICTION, List.of(0.0, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0, 1.5), 0, 5, 0.2);
    static final FittedField BOUNCE_FRICTION =
            new FittedField(ClassFields.BOUNCE_FRICTION, BOUNCINESS.usual, 0, 1, 0.3);
    static final FittedField ANGULAR_DRAG = new FittedField(
            MovementFields.ANGULAR_DRAG, List.of(0.0, 0.05, 0.1, 0.3, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0), 0, 100, 0.2);
    static final FittedField MAX_SPIN =
            new FittedField(MovementFields.MAX_SPIN, List.of(7.0, 15.0, 30.0, 47.1, 50.0, 100.0, 1000.0), 0.1, 1000, 1);

    static final List<FittedField> ALL = List.of(
            BOUNCINESS,
            FRICTION,
            BOUNCE_FRICTION,
            MAX_SPIN,
            ANGULAR_DRAG,
            new FittedField(MovementFields.CONTACT_OFFSET, List.of(0.001, 0.005, 0.01, 0.02, 0.04), 0, 0.2, 0.01),
            new FittedField(MovementFields.BOUNCE_THRESHOLD, List.of(0.0, 0.2, 0.5, 1.0, 2.0, 4.0), 0, 20, 0.5),
            new FittedField(MovementFields.ITERATIONS, List.of(1.0, 2.0, 3.0, 4.0, 6.0), 1, 255, 0),
            new FittedField(MovementFields.MIN_FRICTION_SHARE, List.of(0.0, 0.25, 0.5, 1.0), 0, 1, 0.3),
            new FittedField(ClassFields.SLIDE_SPEED, List.of(0.05, 0.3, 1.0), 0, 5, 0.3),
            new FittedField(ClassFields.STOP_SPEED, List.of(0.01, 0.03, 0.05, 0.1, 0.3, 0.8), 0, 5, 0.05));

    static final List<Property<Boolean>> FLAGS = List.of(
            MovementFields.CONTINUOUS,
            MovementFields.ANGLE_AFFECTS_FRICTION,
            MovementFields.FINISH_TICK,
            MovementFields.SHOULD_BOUNCE);

    /** A count takes only its usual values. */
    boolean isCount() {
        return scale == 0;
    }

    double in(Entry type) {
        return type.get(property);
    }

    Entry set(Entry type, double value) {
        return type.override(property, Math.max(min, Math.min(max, value)));
    }

    /** The size of a step that is a share of the value's own size. */
    double step(Entry type, double share) {
        return share * Math.max(scale, in(type));
    }
}
