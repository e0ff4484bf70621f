package trajlab.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.Solid;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/** Helpers for launching and reading shots, shared by the Lab's tools. */
public final class LabShots {
    private LabShots() {}

    /** What an event is at, such as "Level › Car"; empty if it is at nothing. */
    public static String place(ShotEvent event) {
        Solid solid = event.solid();
        return solid == null ? "" : solid.name() + nodeSuffix(event);
    }

    /** Such as " › Car", where the event is at a named node of a mesh. */
    public static String nodeSuffix(ShotEvent event) {
        String node = event.node();
        return node == null || node.equals(MeshNode.UNNAMED) ? "" : " › " + node;
    }

    /**
     * Finds a class that can be fired.
     *
     * @param source the option or file that named it
     */
    public static ProjectileClass type(Project project, ProjectPhysics physics, String name, String source) {
        List<String> known = project.classes().names();
        return physics.type(name)
                .orElseThrow(() -> new BadInputException(
                        source,
                        "",
                        project.classes().named(name).isPresent()
                                ? "the class " + Json.quote(name) + " has a fault, so it cannot be fired"
                                : "there is no class " + Json.quote(name)
                                        + (known.isEmpty() ? "" : " among " + String.join(", ", known))));
    }

    /** Returns a class's entry with its inherited values. */
    public static Entry entry(Project project, ProjectileClass type) {
        return project.classes().resolved(project.classes().named(type.name()).orElseThrow());
    }

    /** Returns the class as one projectile with nothing left to chance. */
    public static ProjectileClass steady(ProjectileClass type) {
        return type.toBuilder().spread(0).scatter(0).randomness(0).pellets(1).build();
    }

    /** Returns the steady class, flying for at least so long. */
    public static ProjectileClass lasting(ProjectileClass type, double time) {
        return steady(type).toBuilder()
                .fuse(null)
                .lifetime(Math.max(time, 1e-6))
                .build();
    }

    /** Fires the class with a velocity of its own, from the same place and by the same owner as a launch. */
    public static Launch relaunch(Launch like, ProjectileClass type, Vec3 velocity) {
        return like.withType(type.toBuilder()
                        .speed(Math.max(1e-9, velocity.length()))
                        .build())
                .withAim(like.position(), velocity.lengthSquared() == 0 ? Vec3.Z : velocity)
                .withPellet(0);
    }

    /** Flies through empty air for a time, whatever the class's fuse and lifetime. */
    public static Shot free(World air, ProjectileClass type, Vec3 from, Vec3 velocity, double time) {
        return Shot.predict(air, relaunch(Launch.of(type, from, Vec3.X), lasting(type, time), velocity));
    }

    /** Where a finished shot ended. */
    public static Vec3 end(Shot shot) {
        return shot.events().get(shot.events().size() - 1).position();
    }

    /** In degrees above the horizon. */
    public static double elevation(Vec3 direction) {
        return Math.toDegrees(Math.atan2(direction.z(), Math.hypot(direction.x(), direction.y())));
    }

    /** The direction of a bearing from +X and an elevation, in degrees. */
    public static Vec3 heading(double yaw, double pitch) {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec3(
                level * Math.cos(Math.toRadians(yaw)),
                level * Math.sin(Math.toRadians(yaw)),
                Math.sin(Math.toRadians(pitch)));
    }

    /** Returns its state where it first crosses a plane from behind, before it stops moving. */
    public static Optional<ShotState> crossing(Shot shot, Vec3 point, Vec3 normal) {
        for (TimedArc stretch : shot.stretches()) {
            double gap = point.minus(stretch.arc().start()).dot(normal);
            double time = gap <= 0 ? 0 : stretch.arc().timeToPlane(0, normal.negated(), gap);
            if (time <= stretch.duration()) {
                return Optional.of(shot.stateAtFlightTime(stretch.start() + time));
            }
        }
        return Optional.empty();
    }

    /** Returns the value below which that share of the sorted values lies, or NaN if there are none. */
    public static double quantile(double[] sorted, double share) {
        if (sorted.length == 0) {
            return Double.NaN;
        }
        double place = Math.max(0, Math.min(1, share)) * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }

    public static double median(DoubleStream values) {
        return quantile(values.sorted().toArray(), 0.5);
    }
}
