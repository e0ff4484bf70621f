package trajlab.geometry;

/** Checks that the dimensions of shapes are positive. */
final class SizeChecks {
    private SizeChecks() {}

    static void requirePositive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be a finite number above 0, not " + value);
        }
    }
}
