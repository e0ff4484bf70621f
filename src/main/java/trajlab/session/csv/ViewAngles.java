package trajlab.session.csv;

import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;

/** Turns view angles, in degrees as an engine counts them, into the internal frame. */
final class ViewAngles {
    private ViewAngles() {}

    /** Radians anticlockwise from +X. */
    static double yaw(Axes axes, double degrees) {
        return Math.toRadians(
                switch (axes) {
                    case TRAJLAB, SOURCE -> degrees;
                    case UNREAL, UNITY -> -degrees;
                    case GLTF, GODOT -> degrees + 90;
                });
    }

    /** Radians above the horizon. */
    static double pitch(Axes axes, double degrees) {
        return Math.toRadians(axes == Axes.SOURCE || axes == Axes.UNITY ? -degrees : degrees);
    }

    static Vec3 direction(double yaw, double pitch) {
        double level = StrictMath.cos(pitch);
        return new Vec3(StrictMath.cos(yaw) * level, StrictMath.sin(yaw) * level, StrictMath.sin(pitch));
    }
}
