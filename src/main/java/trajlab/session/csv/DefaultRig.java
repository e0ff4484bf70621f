package trajlab.session.csv;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/** The figure that stands for a player whose hitboxes were not recorded: one shape for each of Source's hit groups. */
final class DefaultRig {
    private static final double STANDING_EYE = 64.06 * 0.0254;
    private static final double CROUCHED_EYE = 46.04 * 0.0254;
    private static final double HIP = 0.92;
    private static final List<String> GROUPS =
            List.of("generic", "head", "chest", "stomach", "left_arm", "right_arm", "left_leg", "right_leg", "neck");

    static final Rig RIG = rig();

    private DefaultRig() {}

    private static Rig rig() {
        Capsule arm = new Capsule(0.055, 0.42);
        Capsule leg = new Capsule(0.09, HIP - 0.18);
        List<Primitive> shapes = List.of(
                new Sphere(0.115),
                new Capsule(0.17, 0.12),
                new Capsule(0.155, 0.08),
                arm,
                arm,
                leg,
                leg,
                new Sphere(0.065));
        List<Pose> standing = pose(0);
        return Rig.of(IntStream.range(0, shapes.size())
                .mapToObj(i -> Hitbox.of(GROUPS.get(i + 1), shapes.get(i), standing.get(i)))
                .toList());
    }

    /** Above the feet, for a crouch from 0 to 1. */
    static double eyeHeight(double crouch) {
        return STANDING_EYE + (CROUCHED_EYE - STANDING_EYE) * crouch;
    }

    static List<Pose> pose(double crouch) {
        double eye = eyeHeight(crouch);
        double hip = HIP - (STANDING_EYE - eye);
        // The legs keep their length, so they slant back as the hip sinks.
        double slant = StrictMath.acos(hip / HIP);
        Quat legs = Quat.aboutAxis(Vec3.Y, slant);
        double behind = -HIP / 2 * StrictMath.sin(slant);
        Quat arms = Quat.aboutAxis(Vec3.Y, -1);
        return List.of(
                Pose.at(new Vec3(0, 0, eye + 0.03)),
                Pose.at(new Vec3(0, 0, eye - 0.35)),
                Pose.at(new Vec3(0, 0, eye - 0.62)),
                new Pose(new Vec3(0.17, 0.21, eye - 0.35), arms),
                new Pose(new Vec3(0.17, -0.21, eye - 0.35), arms),
                new Pose(new Vec3(behind, 0.1, hip / 2), legs),
                new Pose(new Vec3(behind, -0.1, hip / 2), legs),
                Pose.at(new Vec3(0, 0, eye - 0.11)));
    }

    /** The hitbox for a hit group's name or number; empty for one that is no part of the body, such as "gear". */
    static Optional<String> hitbox(String group) {
        String name = group.matches("[0-8]") ? GROUPS.get(Integer.parseInt(group)) : group;
        return GROUPS.stream()
                .skip(1)
                .filter(known -> ImportColumn.fold(known).equals(ImportColumn.fold(name)))
                .findFirst();
    }
}
