package trajlab.ballistics;

import trajlab.geometry.Vec3;

/** Checks the numbers that builders are given. */
final class RangeChecks {
    private RangeChecks() {}

    static double finite(String name, double value) {
        return checked(name, value, true, "finite");
    }

    static Vec3 finite(String name, Vec3 value) {
        if (!value.isFinite()) {
            throw new IllegalArgumentException(name + " must be finite, not " + value);
        }
        return value;
    }

    static double positive(String name, double value) {
        return checked(name, value, value > 0, "a finite number above 0");
    }

    static double atLeastZero(String name, double value) {
        return checked(name, value, value >= 0, "a finite number of 0 or more");
    }

    static double between(String name, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    private static double checked(String name, double value, boolean inRange, String wanted) {
        if (!inRange || !Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be " + wanted + ", not " + value);
        }
        return value;
    }
}
