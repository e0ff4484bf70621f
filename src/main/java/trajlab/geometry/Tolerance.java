package trajlab.geometry;

/** The lengths below which two positions count as equal. */
public final class Tolerance {
    /** Contacts are solved to this, because a micrometre of steel already changes an exit speed visibly. */
    public static final double TOUCH = 1e-9;

    /** Faces nearer than this along a ray are one face: a shared edge, or the two sides of a double-sided sheet. */
    public static final double SAME_FACE = 1e-7;

    /** Modelling tools leave seams about this wide, in m, between faces that are meant to meet. */
    public static final double SEAM = 1e-5;

    private Tolerance() {}

    /** How far a point may have moved when a file kept it in floats. */
    static double floatStepAt(Vec3 p) {
        return TOUCH + 6e-8 * (Math.abs(p.x()) + Math.abs(p.y()) + Math.abs(p.z()));
    }

    /** {@link #TOUCH}, widened far from the origin to stay some tens of rounding steps of a double. */
    public static double touchAt(Vec3 p) {
        return TOUCH + 4e-15 * (Math.abs(p.x()) + Math.abs(p.y()) + Math.abs(p.z()));
    }
}
