package trajlab.analysis.level;

import java.util.List;
import java.util.Locale;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.ballistics.Launch;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.LauncherFields;

/**
 * A throw that ends in a zone.
 *
 * @param foot where the thrower stands at the release, or takes off
 * @param repeatability the share of repeated throws that also end in the zone
 */
public record GrenadeLineUp(Vec3 foot, Stance stance, Launch launch, Vec3 end, double repeatability) {
    /** How the thrower moves. The speeds and the height are illustrative. */
    public enum Stance {
        STANDING(0, 0, 0),
        RUNNING(5, 0, 0),
        JUMPING(0, 4, 0.4);

        final double forward;
        final double upward;
        final double lift;

        Stance(double forward, double upward, double lift) {
            this.forward = forward;
            this.upward = upward;
            this.lift = lift;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** In degrees, as the engine with these axes shows it. */
    public double yaw(Axes axes) {
        Vec3 aim = axes.directionFromInternal(launch.direction());
        return Math.toDegrees(
                switch (axes) {
                    case UNITY, GLTF -> Math.atan2(aim.x(), aim.z());
                    case GODOT -> Math.atan2(-aim.x(), -aim.z());
                    default -> Math.atan2(aim.y(), aim.x());
                });
    }

    /** In degrees. Source and Unity count it downward. */
    public double pitch(Axes axes) {
        return LabShots.elevation(launch.direction()) * (axes == Axes.SOURCE || axes == Axes.UNITY ? -1 : 1);
    }

    /** A launcher that makes this throw, pinned to land within a metre of where it does now. */
    public Entry pinned(String name) {
        return LabFields.withPins(
                Entry.named(name)
                        .with(LauncherFields.CLASS, launch.type().name())
                        .with(LauncherFields.POSITION, launch.position())
                        .with(LauncherFields.DIRECTION, launch.direction())
                        .with(LauncherFields.THROWER_VELOCITY, launch.ownerVelocity()),
                List.of(Entry.EMPTY.with(LabFields.EXPECT, "lands").override(LabFields.POSITION, end)));
    }

    public static ResultTable figures(List<GrenadeLineUp> lineUps, Axes axes) {
        ResultTable figures = new ResultTable()
                .column("place", "Stand at", "m")
                .column("stance", "Throw")
                .column("yaw", "Yaw", "°")
                .column("pitch", "Pitch", "°")
                .column("repeatability", "Repeatable", "%")
                .column("end", "Ends at", "m");
        lineUps.forEach(one -> figures.row(
                one.foot(), one.stance().key(), one.yaw(axes), one.pitch(axes), one.repeatability(), one.end()));
        return figures;
    }
}
