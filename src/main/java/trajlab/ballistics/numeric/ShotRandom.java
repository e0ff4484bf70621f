package trajlab.ballistics.numeric;

import trajlab.geometry.Vec3;

/** The random numbers of one shot: SplitMix64 (Steele, Lea and Flood, 2014). docs/physics.md spells it out. */
public final class ShotRandom {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private long state;

    /** Starts the sequence of one pellet of a shot. */
    public ShotRandom(long seed, int pellet) {
        state = seed ^ mix(pellet);
    }

    /** Uniform from 0 up to 1. */
    public double next() {
        state += STEP;
        return (mix(state) >>> 11) * 0x1p-53;
    }

    /** Uniform from -1 up to 1. */
    public double signed() {
        return 2 * next() - 1;
    }

    /** Turns a vector to a direction that is uniform over the solid angle of a cone. A cone of 0 draws nothing. */
    public Vec3 withinCone(Vec3 vector, double halfAngleDegrees) {
        if (halfAngleDegrees == 0) {
            return vector;
        }
        double halfSine = Math.sqrt(next()) * StrictMath.sin(Math.toRadians(halfAngleDegrees) / 2);
        double around = 2 * Math.PI * next();
        Vec3 axis = vector.normalized();
        Vec3 left = axis.perpendicular();
        Vec3 aside = left.times(StrictMath.cos(around)).plus(axis.cross(left), StrictMath.sin(around));
        double sine = 2 * halfSine * Math.sqrt(1 - halfSine * halfSine);
        return axis.times(1 - 2 * halfSine * halfSine).plus(aside, sine).times(vector.length());
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
