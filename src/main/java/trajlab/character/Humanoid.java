package trajlab.character;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Skeleton;
import trajlab.rewind.Skeleton.Attachment;
import trajlab.rewind.Skeleton.Bone;

/** The built-in character: 1.8 m tall, with the bone names of Unreal's mannequin. Its feet are placed, its knees follow. */
public final class Humanoid implements CharacterBody {
    private static final double THIGH = 0.42;
    private static final double ANKLE_HEIGHT = 0.08;
    private static final double PELVIS_HEIGHT = 0.96;
    private static final Vec3 DOWN = Vec3.Z.negated();
    private static final Quat ACROSS = Quat.aboutAxis(Vec3.X, Math.PI / 2);

    public static final Humanoid INSTANCE = new Humanoid();

    private final List<Bone> bones = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Skeleton skeleton;

    private Humanoid() {
        List<Attachment> on = new ArrayList<>();
        bone("root", "", 0, 0, 0);
        on.add(across(bone("pelvis", "root", 0, 0, PELVIS_HEIGHT), 0.115, 0.12, 0));
        on.add(across(bone("spine_01", "pelvis", 0, 0, 0.10), 0.11, 0.09, 0.03));
        on.add(across(bone("spine_02", "spine_01", 0, 0, 0.14), 0.12, 0.10, 0.03));
        on.add(across(bone("spine_03", "spine_02", 0, 0, 0.15), 0.125, 0.12, 0.02));
        on.add(hitbox(bone("neck_01", "spine_03", 0, 0, 0.17), new Capsule(0.055, 0.05), new Vec3(0, 0, 0.03)));
        on.add(hitbox(bone("head", "neck_01", 0, 0, 0.08), new Sphere(0.11), new Vec3(0.015, 0, 0.09)));
        for (String side : List.of("_l", "_r")) {
            double out = side.equals("_l") ? 1 : -1;
            String clavicle = bone("clavicle" + side, "spine_03", 0, 0.04 * out, 0.11);
            on.add(hitbox(clavicle, new Sphere(0.07), new Vec3(0, 0.13 * out, 0)));
            on.add(limb(bone("upperarm" + side, clavicle, 0, 0.18 * out, 0), 0.052, 0.29));
            on.add(limb(bone("lowerarm" + side, "upperarm" + side, 0, 0, -0.29), 0.043, 0.26));
            String hand = bone("hand" + side, "lowerarm" + side, 0, 0, -0.26);
            on.add(hitbox(hand, new Capsule(0.042, 0.05), new Vec3(0, 0, -0.07)));
            on.add(limb(bone("thigh" + side, "pelvis", 0, 0.10 * out, -0.04), 0.082, THIGH));
            on.add(limb(bone("calf" + side, "thigh" + side, 0, 0, -THIGH), 0.06, THIGH));
            String foot = bone("foot" + side, "calf" + side, 0, 0, -THIGH);
            on.add(hitbox(foot, new Box(new Vec3(0.26, 0.10, 0.08)), new Vec3(0.06, 0, -0.04)));
            bone("ball" + side, foot, 0.13, 0, -0.06);
        }
        skeleton = new Skeleton(bones, on);
    }

    private String bone(String name, String parent, double x, double y, double z) {
        bones.add(
                new Bone(name, names.indexOf(parent), Pose.at(new Vec3(x, y, z)).toTransform()));
        names.add(name);
        return name;
    }

    private static Attachment hitbox(String bone, Primitive shape, Vec3 at) {
        return new Attachment(bone, Hitbox.of(bone, shape, Pose.at(at)));
    }

    private static Attachment limb(String bone, double radius, double length) {
        return hitbox(bone, new Capsule(radius, length - 0.05), DOWN.times(length / 2));
    }

    private static Attachment across(String bone, double radius, double length, double up) {
        return new Attachment(bone, Hitbox.of(bone, new Capsule(radius, length), new Pose(Vec3.Z.times(up), ACROSS)));
    }

    @Override
    public List<String> bones() {
        return Collections.unmodifiableList(names);
    }

    @Override
    public List<Attachment> hitboxes() {
        return skeleton.attachments();
    }

    @Override
    public List<String> animations() {
        return List.of();
    }

    @Override
    public List<Pose> pose(Gait gait, String animation) {
        List<Transform> local = new ArrayList<>(bones.stream().map(Bone::rest).toList());
        double angle = 2 * Math.PI * gait.cycles();
        double stepping = gait.moving() * (1 - gait.airborne());
        double sink = stepping * (0.04 + 0.05 * gait.running() + 0.018 * StrictMath.cos(2 * angle));
        Vec3 pelvis = new Vec3(-0.12 * gait.crouch(), 0, PELVIS_HEIGHT - Math.max(sink, 0.44 * gait.crouch()));
        local.set(names.indexOf("pelvis"), Pose.at(pelvis).toTransform());

        Vec3 heading = gait.velocity().normalized();
        double lean = 0.55 * gait.crouch() + heading.x() * (0.04 * gait.moving() + 0.16 * gait.running());
        double twist = 0.14 * stepping * heading.x() * StrictMath.cos(angle);
        turn(local, "spine_01", pitch(lean).times(Quat.aboutAxis(Vec3.X, -0.1 * heading.y() * gait.running())));
        turn(local, "spine_03", Quat.aboutAxis(Vec3.Z, twist));
        turn(local, "neck_01", Quat.aboutAxis(Vec3.Z, -twist).times(pitch(-0.7 * lean)));
        for (int out = 1; out >= -1; out -= 2) {
            String side = out > 0 ? "_l" : "_r";
            double swing = out * stepping * StrictMath.cos(angle);
            double stride =
                    (0.3 + 0.14 * gait.running()) * (1 - 0.4 * gait.crouch()) * (1 - 0.4 * Math.abs(heading.y()));
            double lift = stepping * (0.08 + 0.22 * gait.running()) * Math.max(0, -out * StrictMath.sin(angle));
            double stance = 0.1 + 0.08 * stepping * Math.abs(heading.y()) + 0.05 * gait.crouch();
            Vec3 ankle = new Vec3(0, out * stance, ANKLE_HEIGHT + lift + 0.3 * gait.airborne())
                    .plus(heading, stride * swing);
            placeFoot(local, side, ankle.minus(pelvis.plus(new Vec3(0, 0.1 * out, -0.04))));

            double back = swing * heading.x() * (0.35 + 0.4 * gait.running()) - 0.7 * gait.crouch();
            turn(
                    local,
                    "upperarm" + side,
                    Quat.aboutAxis(Vec3.X, out * (0.12 + 0.5 * gait.airborne())).times(pitch(back)));
            turn(local, "lowerarm" + side, pitch(-0.25 - 1.15 * Math.max(gait.running(), gait.crouch())));
        }
        return skeleton.actorFromBones(local).stream().map(Transform::pose).toList();
    }

    /** Bends the knee forward so that the ankle comes as near as it can to a place, given from the hip. */
    private void placeFoot(List<Transform> local, String side, Vec3 target) {
        Vec3 along = target.normalized();
        double half = Math.min(THIGH, target.length() / 2);
        Vec3 knee = along.times(half).plus(Vec3.X.across(along).normalized(), Math.sqrt(THIGH * THIGH - half * half));
        Quat thigh = Quat.between(DOWN, knee);
        Quat calf = Quat.between(DOWN, along.times(2 * half).minus(knee));
        turn(local, "thigh" + side, thigh);
        turn(local, "calf" + side, thigh.inverse().times(calf));
        turn(local, "foot" + side, calf.inverse());
    }

    private static Quat pitch(double radians) {
        return Quat.aboutAxis(Vec3.Y, radians);
    }

    private void turn(List<Transform> local, String bone, Quat rotation) {
        int index = names.indexOf(bone);
        local.set(index, new Pose(local.get(index).origin(), rotation).toTransform());
    }
}
