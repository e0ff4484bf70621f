package trajlab.project;

import static trajlab.project.Quantity.LENGTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFormat;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;
import trajlab.project.PropertyType.Vector;

/** The properties of a scene's objects. */
public final class ObjectFields {
    private static final Property.Sheet SHEET = new Property.Sheet();
    private static final Property.Sheet KEYFRAME = new Property.Sheet().group("Keyframe");
    private static final Property.Sheet NODE = new Property.Sheet().group("Node");
    private static final Property.Sheet FILE_MATERIAL = new Property.Sheet().group("File material");

    public static final Property<String> NAME = SHEET.group("General")
            .add("name", "Name", new Text(Text.Role.PLAIN), "", "The name in the outliner and in the list of events.");
    public static final Property<Vec3> POSITION = SHEET.group("Transform")
            .add(
                    "position",
                    "Position",
                    new Vector(Vector.Role.POINT),
                    Vec3.ZERO,
                    "Where its centre is; for a character or a wall, its foot.");
    public static final Property<Vec3> ROTATION = SHEET.add(
            "rotation",
            "Rotation",
            new Vector(Vector.Role.ROTATION),
            Vec3.ZERO,
            "Degrees about the fixed X, then Y, then Z axis.");
    public static final Property<Vec3> SCALE = SHEET.add(
            "scale",
            "Scale",
            new Vector(Vector.Role.SCALE),
            Vec3.ONE,
            "Negative mirrors. Round shapes and characters take only a uniform scale.");

    public static final Property<String> SHAPE = SHEET.group("Shape")
            .require(
                    "shape",
                    "Shape",
                    PropertyType.Choice.of(
                            "box",
                            "sphere",
                            "capsule",
                            "cylinder",
                            "mesh",
                            "character",
                            "wall",
                            "floor",
                            "ramp",
                            "stairs",
                            "zone"),
                    "box",
                    "The kind of shape. It is placed around its centre.",
                    object -> true);
    public static final Property<Vec3> SIZE = SHEET.require(
            "size",
            "Size",
            new Vector(Vector.Role.SIZE),
            Vec3.ONE,
            "The full size along each axis. A ramp and stairs rise along X.",
            shapeIs("box", "floor", "ramp", "stairs", "zone"));
    public static final Property<Double> WALL_HEIGHT = SHEET.require(
            "height",
            "Height",
            Real.between(LENGTH, 0.001, 10_000),
            2.5,
            "The height of a wall above its position.",
            shapeIs("wall"));
    public static final Property<List<Vec3>> CORNERS = SHEET.require(
            "corners",
            "Corners",
            new PropertyType.ListOf<>(new Vector(Vector.Role.POINT)),
            List.of(Vec3.ZERO, Vec3.X.times(4)),
            "A wall's centre line, from its position. Their heights are ignored.",
            shapeIs("wall"));
    public static final Property<Boolean> CLOSED = SHEET.add(
            "closed", "Closed", new PropertyType.Flag(), false, "The last corner joins the first.", shapeIs("wall"));
    public static final Property<List<Entry>> LAYERS = SHEET.add(
            "layers",
            "Layers",
            new PropertyType.ListOf<>(new PropertyType.Nested(BlockoutFields.OF_LAYER)),
            List.of(),
            "The wall's layers, from right to left as seen from its first corner. If unset: 0.2 m of the wall's material.",
            shapeIs("wall"));
    public static final Property<List<Entry>> OPENINGS = SHEET.add(
            "openings",
            "Openings",
            new PropertyType.ListOf<>(new PropertyType.Nested(BlockoutFields.OF_OPENING)),
            List.of(),
            "Doors, windows and hatches.",
            shapeIs("wall", "floor"));
    public static final Property<Double> RADIUS = SHEET.require(
            "radius",
            "Radius",
            Real.positive(LENGTH),
            0.5,
            "The radius of a sphere, capsule or cylinder.",
            shapeIs("sphere", "capsule", "cylinder"));
    public static final Property<Double> LENGTH_ALONG_Z = SHEET.require(
            "length",
            "Length",
            Real.positive(LENGTH),
            1.0,
            "The length along Z. For a capsule, it is measured between the centres of the caps.",
            shapeIs("capsule", "cylinder"));
    public static final Property<String> FILE = SHEET.require(
            "file",
            "File",
            new Text(Text.Role.MESH_FILE),
            "",
            "A mesh's " + MeshFormat.titleList() + " file.",
            shapeIs("mesh"));
    public static final Property<String> AXES = SHEET.add(
            "axes",
            "Axes",
            PropertyType.Choice.of("gltf", "trajlab", "unreal", "unity", "godot", "source"),
            "",
            "The unit, up axis and handedness of a mesh's file. If unset: gltf, but trajlab for STL.",
            shapeIs("mesh"));
    public static final Property<OptionalDouble> THICKNESS = SHEET.add(
            "thickness",
            "Face thickness",
            new PropertyType.OptionalReal(Real.positive(LENGTH)),
            OptionalDouble.empty(),
            "How thick a mesh's open faces are. If unset: 0.1 m, and open ground has no bottom.",
            shapeIs("mesh"));

    public static final Property<String> MATERIAL = SHEET.group("Collision")
            .add(
                    "material",
                    "Material",
                    new Text(Text.Role.MATERIAL),
                    "",
                    "The physical material: a row of the toughness table.");
    public static final Property<Map<String, String>> MATERIALS = SHEET.add(
            "materials",
            "Materials",
            new PropertyType.ByName<>(new Text(Text.Role.MATERIAL)),
            Map.of(),
            "The physical material for each material of a mesh's file. The rest get the object's.",
            shapeIs("mesh"));
    public static final Property<String> CHANNEL = SHEET.add(
            "channel",
            "Channel",
            new Text(Text.Role.CHANNEL),
            "WorldStatic",
            "Each class blocks, overlaps or ignores a channel. A character is on Pawn.",
            object -> !isCharacter(object));
    public static final Property<String> COLLISION = SHEET.add(
            "collision",
            "Shots hit",
            PropertyType.Choice.of("meshes", "shapes"),
            "meshes",
            "The drawn meshes of a glTF file, or its physics shapes in place of them all. A shape without a mesh is hit either way.",
            shapeIs("mesh"));
    public static final Property<Boolean> HITBOX = SHEET.add(
            "hitbox",
            "Hitbox",
            new PropertyType.Flag(),
            false,
            "A part of a character. It ends the shot unless it has a material or its channel overlaps.",
            object -> !isCharacter(object));
    public static final Property<String> ZONE = SHEET.add(
            "zone",
            "Hit zone",
            new Text(Text.Role.PLAIN),
            "",
            "A hitbox's row in the damage table. If unset: its name.",
            object -> object.get(HITBOX) && !isCharacter(object));

    public static final Property<String> NODE_MATERIAL = NODE.add(
            "material", "Material", new Text(Text.Role.MATERIAL), "", "The physical material of all its faces.");
    public static final Property<Boolean> NODE_COLLIDES = NODE.add(
            "collides",
            "Collides",
            new PropertyType.Flag(),
            true,
            "Whether shots meet it. If unset, its name decides.");
    public static final Property<Boolean> NODE_HIDDEN = NODE.add(
            "hidden", "Hidden", new PropertyType.Flag(), false, "It is not drawn. If unset, its name decides.");
    public static final Property<String> NODE_CHANNEL = NODE.add(
            "channel",
            "Channel",
            new Text(Text.Role.CHANNEL),
            "",
            "If unset: that of its material in the file, or else the object's.");
    public static final Property<OptionalDouble> NODE_THICKNESS = NODE.add(
            "thickness",
            "Face thickness",
            new PropertyType.OptionalReal(Real.positive(LENGTH)),
            OptionalDouble.empty(),
            "How thick its open faces are. If unset: as the object's.");
    public static final Property<Vec3> NODE_OFFSET = NODE.add(
            "offset",
            "Offset",
            new Vector(Vector.Role.POINT),
            Vec3.ZERO,
            "How far it stands from its place in the file, along the object's axes.");
    public static final Property<Map<String, Entry>> NODES = SHEET.add(
            "nodes",
            "Nodes",
            new PropertyType.ByName<>(new PropertyType.Nested(NODE.all())),
            Map.of(),
            "Overrides for named parts of a mesh.",
            shapeIs("mesh"));

    public static final Property<Boolean> MATERIAL_COLLIDES =
            FILE_MATERIAL.add("collides", "Collides", new PropertyType.Flag(), true, "Whether shots meet its faces.");
    public static final Property<String> MATERIAL_CHANNEL = FILE_MATERIAL.add(
            "channel", "Channel", new Text(Text.Role.CHANNEL), "", "The channel of its faces. If unset: the object's.");
    public static final Property<Map<String, Entry>> FILE_MATERIALS = SHEET.add(
            "fileMaterials",
            "File materials",
            new PropertyType.ByName<>(new PropertyType.Nested(FILE_MATERIAL.all())),
            Map.of(),
            "Collision for the materials of a mesh's file, such as that of clip brushes.",
            shapeIs("mesh"));

    public static final Property<Double> KEY_TIME = KEYFRAME.require(
            "time", "Time", Real.between(Quantity.TIME, -Real.LARGE, Real.LARGE), 0.0, "World time.", key -> true);
    public static final Property<List<Entry>> KEYFRAMES = SHEET.group("Motion")
            .add(
                    "keyframes",
                    "Keyframes",
                    new PropertyType.ListOf<>(new PropertyType.Nested(List.of(KEY_TIME, POSITION, ROTATION))),
                    List.of(),
                    "The object's poses in order of time. It moves linearly between them. A value that a keyframe omits is taken from the object.");

    public static final Property<Boolean> LOOP = SHEET.add(
            "loop",
            "Loop",
            new PropertyType.Flag(),
            false,
            "It starts again after its last keyframe.",
            object -> object.has(KEYFRAMES));

    public static final Property<String> FACES = SHEET.group("Character")
            .add(
                    "faces",
                    "Faces",
                    PropertyType.Choice.of("path", "rotation"),
                    "path",
                    "Whether a character faces along its path, or keeps its own rotation and so strafes or walks backward.",
                    shapeIs("character"));
    public static final Property<String> ACTION = new Property.Sheet()
            .group("Action")
            .require(
                    "action",
                    "Action",
                    PropertyType.Choice.of("jump", "crouch", "stand"),
                    "jump",
                    "What it starts to do.",
                    action -> true);
    public static final Property<List<Entry>> ACTIONS = SHEET.add(
            "actions",
            "Actions",
            new PropertyType.ListOf<>(new PropertyType.Nested(List.of(KEY_TIME, ACTION))),
            List.of(),
            "The times at which a character starts to jump, crouch or stand.",
            shapeIs("character"));
    public static final Property<String> MODEL = SHEET.add(
            "model",
            "Model",
            new Text(Text.Role.MESH_FILE),
            "",
            "A character's skinned glTF or GLB file. If unset: the built-in humanoid.",
            shapeIs("character"));
    public static final Property<String> ANIMATION = SHEET.add(
            "animation",
            "Animation",
            new Text(Text.Role.PLAIN),
            "",
            "The model's clip to play throughout, by a part of its name. If unset: the clips that suit its gait.",
            object -> isCharacter(object) && object.has(MODEL));
    public static final Property<String> RIG = SHEET.add(
            "rig",
            "Rig",
            new Text(Text.Role.PLAIN),
            "",
            "One of the project's rigs. If unset: the humanoid's hitboxes, or capsules fitted to the model.",
            shapeIs("character"));

    public static final Property<String> TARGET = SHEET.add(
            "target",
            "Health and armour",
            new Text(Text.Role.TARGET),
            "",
            "One of the project's targets. If unset: no shield and no armour.",
            shapeIs("character"));

    public static final Property<String> GROUP =
            SHEET.group("Editor").add("group", "Group", new Text(Text.Role.PLAIN), "", "Its folder in the outliner.");
    public static final Property<Boolean> HIDDEN =
            SHEET.add("hidden", "Hidden", new PropertyType.Flag(), false, "It is not drawn. The physics is unchanged.");
    public static final Property<Boolean> LOCKED = SHEET.add(
            "locked", "Locked", new PropertyType.Flag(), false, "It cannot be picked or moved in the viewport.");

    public static final List<Property<?>> ALL = SHEET.all();
    public static final List<Property<?>> OF_NODE = NODE.all();

    public static final List<Property<?>> OF_FILE_MATERIAL = FILE_MATERIAL.all();

    private ObjectFields() {}

    private static Predicate<Entry> shapeIs(String... shapes) {
        List<String> wanted = List.of(shapes);
        return object -> wanted.contains(object.get(SHAPE));
    }

    /** Gives the object a shape, with the sizes that this needs and without those of other shapes. */
    public static Entry withShape(Entry object, String shape) {
        Entry changed = object.override(SHAPE, shape);
        for (Property<?> size : List.of(SIZE, RADIUS, LENGTH_ALONG_Z, WALL_HEIGHT, CORNERS)) {
            changed = changed.withJson(size.key(), size.appliesTo(changed) ? size.json(changed) : null);
        }
        return changed;
    }

    /** Whether it is a box, a sphere, a capsule or a cylinder. */
    public static boolean isPrimitive(Entry object) {
        return !isMesh(object)
                && !isCharacter(object)
                && !BlockoutFields.isBuilt(object)
                && !BlockoutFields.isZone(object);
    }

    public static boolean isMesh(Entry object) {
        return object.get(SHAPE).equals("mesh");
    }

    public static boolean isCharacter(Entry object) {
        return object.get(SHAPE).equals("character");
    }

    /** Returns the file of a mesh or of a character's model, or else nothing. */
    public static String meshPath(Entry object) {
        if (!object.values().containsKey(FILE.key()) && !object.values().containsKey(MODEL.key())) {
            return "";
        }
        return isMesh(object) ? object.get(FILE) : isCharacter(object) ? object.get(MODEL) : "";
    }

    public static Axes axes(Entry object) {
        return Axes.named(object.get(AXES)).orElseGet(() -> MeshFormat.defaultAxes(object.get(FILE)));
    }

    /** Returns where the object stands, keyframes aside. */
    public static Pose pose(Entry object) {
        return poseAt(object, Entry.EMPTY);
    }

    /** Returns where the object is at every time. Keyframes that are out of order are left out. */
    public static Motion motion(Entry object) {
        return Motion.keyframes(keyframes(object), object.get(LOOP));
    }

    /** Returns its keyframes in rising time; without any, one that holds its pose. */
    public static List<Keyframe> keyframes(Entry object) {
        List<Keyframe> keyframes = new ArrayList<>();
        for (Entry key : object.get(KEYFRAMES)) {
            if (keyframes.isEmpty()
                    || key.get(KEY_TIME) > keyframes.get(keyframes.size() - 1).time()) {
                keyframes.add(new Keyframe(key.get(KEY_TIME), poseAt(object, key)));
            }
        }
        return keyframes.isEmpty() ? List.of(new Keyframe(0, pose(object))) : keyframes;
    }

    /** Returns the shape of an object that is no mesh, with its scale applied. */
    public static Primitive primitive(Entry object) {
        Vec3 scale = object.get(SCALE).abs();
        double radius = object.get(RADIUS) * scale.x();
        double length = object.get(LENGTH_ALONG_Z) * scale.x();
        return switch (object.get(SHAPE)) {
            case "sphere" -> new Sphere(radius);
            case "capsule" -> new Capsule(radius, length);
            case "cylinder" -> new Cylinder(radius, length);
            default -> new Box(object.get(SIZE).times(scale));
        };
    }

    /** Returns the map from a mesh's file to the object's own frame. */
    public static Transform objectFromFile(Entry object) {
        return Transform.scaling(object.get(SCALE)).times(axes(object).internalFromLocal());
    }

    private static Pose poseAt(Entry object, Entry keyframe) {
        Vec3 degrees = (keyframe.has(ROTATION) ? keyframe : object).get(ROTATION);
        return new Pose(
                (keyframe.has(POSITION) ? keyframe : object).get(POSITION),
                degrees.equals(Vec3.ZERO) ? Quat.IDENTITY : Quat.fromDegrees(degrees));
    }
}
