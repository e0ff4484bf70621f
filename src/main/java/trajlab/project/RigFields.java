package trajlab.project;

import static trajlab.project.Quantity.LENGTH;

import java.util.List;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;
import trajlab.project.PropertyType.Vector;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Skeleton.Attachment;

/** The properties of one hitbox of a rig. */
public final class RigFields {
    private static final Property.Sheet SHEET = new Property.Sheet().group("Hitbox");
    private static final Text PLAIN = new Text(Text.Role.PLAIN);

    public static final Property<String> BONE =
            SHEET.require("bone", "Bone", PLAIN, "pelvis", "The bone that carries it.", hitbox -> true);
    public static final Property<String> NAME = SHEET.add(
            "name", "Name", PLAIN, "", "What hits call it, and its row in the damage table. If unset: its bone.");
    public static final Property<String> SHAPE = SHEET.add(
            "shape",
            "Shape",
            PropertyType.Choice.of("capsule", "sphere", "box"),
            "capsule",
            "The kind of shape. It is placed around its centre.");
    public static final Property<Double> RADIUS = SHEET.add(
            "radius",
            "Radius",
            Real.positive(LENGTH),
            0.05,
            "The radius of a sphere or capsule.",
            hitbox -> !hitbox.get(SHAPE).equals("box"));
    public static final Property<Double> LENGTH_ALONG_Z = SHEET.add(
            "length",
            "Length",
            Real.positive(LENGTH),
            0.1,
            "Along Z, between the centres of a capsule's caps.",
            hitbox -> hitbox.get(SHAPE).equals("capsule"));
    public static final Property<Vec3> SIZE = SHEET.add(
            "size",
            "Size",
            new Vector(Vector.Role.SIZE),
            Vec3.ONE.times(0.1),
            "A box's full lengths.",
            hitbox -> hitbox.get(SHAPE).equals("box"));
    public static final Property<Vec3> POSITION = SHEET.add(
            "position", "Position", new Vector(Vector.Role.POINT), Vec3.ZERO, "Where its centre is within the bone.");
    public static final Property<Vec3> ROTATION = SHEET.add(
            "rotation",
            "Rotation",
            new Vector(Vector.Role.ROTATION),
            Vec3.ZERO,
            "Degrees about the bone's X, then Y, then Z axis.");

    public static final List<Property<?>> ALL = SHEET.all();

    private RigFields() {}

    public static String nameOf(Entry hitbox) {
        return hitbox.name().isEmpty() ? hitbox.get(BONE) : hitbox.name();
    }

    static Hitbox hitbox(Entry hitbox) {
        Primitive shape = switch (hitbox.get(SHAPE)) {
            case "sphere" -> new Sphere(hitbox.get(RADIUS));
            case "box" -> new Box(hitbox.get(SIZE));
            default -> new Capsule(hitbox.get(RADIUS), hitbox.get(LENGTH_ALONG_Z));
        };
        return Hitbox.of(nameOf(hitbox), shape, new Pose(hitbox.get(POSITION), Quat.fromDegrees(hitbox.get(ROTATION))));
    }

    /** Describes a hitbox as a rig holds it, to four decimal places. */
    public static Entry entry(Attachment attachment) {
        Hitbox hitbox = attachment.hitbox();
        Entry entry = Entry.EMPTY
                .with(BONE, attachment.bone())
                .with(NAME, hitbox.name().equals(attachment.bone()) ? "" : hitbox.name());
        if (hitbox.shape() instanceof Box box) {
            entry = entry.with(SHAPE, "box").override(SIZE, rounded(box.size()));
        } else if (hitbox.shape() instanceof Sphere sphere) {
            entry = entry.with(SHAPE, "sphere").override(RADIUS, rounded(sphere.radius()));
        } else if (hitbox.shape() instanceof Capsule capsule) {
            entry = entry.override(RADIUS, rounded(capsule.radius()))
                    .override(LENGTH_ALONG_Z, rounded(capsule.length()));
        }
        return entry.with(POSITION, rounded(hitbox.rest().position()))
                .with(ROTATION, rounded(hitbox.rest().rotation().toDegrees()));
    }

    private static Vec3 rounded(Vec3 value) {
        return new Vec3(rounded(value.x()), rounded(value.y()), rounded(value.z()));
    }

    private static double rounded(double value) {
        return Math.rint(value * 1e4) / 1e4;
    }
}
