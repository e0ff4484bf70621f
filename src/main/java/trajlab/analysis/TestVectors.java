package trajlab.analysis;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.JsonText;
import trajlab.files.TextFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Shape;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;
import trajlab.project.WeaponFields;

/** A scene's shots with all that went into them, in an engine's own units and axes, for testing a game's implementation. */
public final class TestVectors {
    public static final String FORMAT = "trajlab-vectors/1";
    static final int MAX_SAMPLES = 1_000_000;

    private final SolvedScene solved;
    private final Axes axes;
    private final double rate;

    /** Samples are taken so many times a second, and at each shot's end. */
    public TestVectors(SolvedScene solved, Axes axes, double rate) {
        this.solved = solved;
        this.axes = axes;
        this.rate = rate;
        if (solved.volleys().stream()
                        .flatMap(volley -> volley.shots().stream())
                        .mapToDouble(shot -> shot.age() * rate)
                        .sum()
                > MAX_SAMPLES) {
            throw new BadInputException(
                    "the sample rate", "", "it gives more than the limit of 1,000,000 samples; lower it");
        }
    }

    public Map<String, Object> json() {
        World world = solved.world();
        return object(
                "format", FORMAT,
                "axes", axes.key(),
                "scene", solved.scene().name(),
                "gravity", point(Vec3.Z.times(-world.gravity())),
                "wind", point(world.wind()),
                "airDensity", world.airDensity(),
                "speedOfSound", length(world.speedOfSound()),
                "objects", solved.scene().objects().stream().map(this::body).toList(),
                "shots",
                        solved.volleys().stream()
                                .flatMap(volley -> volley.shots().stream().map(shot -> shot(volley, shot)))
                                .toList());
    }

    public void write(Path file) {
        AtomicFile.write(file, TextFile.utf8(JsonText.fresh(json())).bytes());
    }

    public ResultTable figures() {
        ResultTable figures = new ResultTable()
                .column("launcher", "Launcher")
                .column("class", "Class")
                .column("shots", "Shots")
                .column("events", "Events")
                .column("samples", "Samples");
        for (Volley volley : solved.volleys()) {
            figures.row(
                    volley.launcher().name(),
                    volley.type().name(),
                    volley.shots().size(),
                    volley.shots().stream()
                            .mapToInt(shot -> shot.events().size())
                            .sum(),
                    volley.shots().stream().mapToInt(shot -> steps(shot) + 1).sum());
        }
        return figures;
    }

    private int steps(Shot shot) {
        return (int) Math.ceil(shot.age() * rate - 1e-9);
    }

    private Map<String, Object> body(Entry entry) {
        Map<String, Object> body = object("name", entry.name(), "shape", entry.get(ObjectFields.SHAPE));
        body.putAll(pose(ObjectFields.pose(entry)));
        Shape shape = solved.bodies()
                .of(entry.id())
                .map(known -> known.solid().shape())
                .orElse(null);
        if (shape instanceof Box box) {
            body.put("size", numbers(axes.fromInternal(box.size()).abs()));
        } else if (shape instanceof Primitive) {
            double radius = shape.bounds().size().x() / 2;
            double height = shape.bounds().size().z();
            body.putAll(object(
                    "radius",
                    length(radius),
                    "length",
                    shape instanceof Sphere ? null : length(shape instanceof Capsule ? height - 2 * radius : height)));
        } else {
            body.putAll(object(
                    "scale",
                    numbers(axes.directionFromInternal(entry.get(ObjectFields.SCALE))
                            .times(axes.directionFromInternal(Vec3.ONE)))));
        }
        for (Property<?> field : List.<Property<?>>of(
                ObjectFields.FILE,
                ObjectFields.AXES,
                ObjectFields.MODEL,
                ObjectFields.MATERIAL,
                ObjectFields.MATERIALS,
                ObjectFields.FILE_MATERIALS,
                ObjectFields.COLLISION,
                ObjectFields.THICKNESS,
                ObjectFields.CHANNEL,
                ObjectFields.HITBOX,
                ObjectFields.LOOP)) {
            if (entry.has(field)) {
                body.put(field.key(), converted(field, entry));
            }
        }
        if (entry.has(ObjectFields.KEYFRAMES)) {
            body.put(
                    "keyframes",
                    ObjectFields.keyframes(entry).stream()
                            .map(key -> Json.with(pose(key.pose()), "time", key.time()))
                            .toList());
        }
        return body;
    }

    private Map<String, Object> pose(Pose pose) {
        Quat q = axes.fromInternal(pose.rotation());
        return object(
                "position", point(pose.position()), "rotation", List.of(q.x() + 0.0, q.y() + 0.0, q.z() + 0.0, q.w()));
    }

    private Object converted(Property<?> field, Entry entry) {
        Object json = field.json(entry);
        return json instanceof Double number && field.quantity().hasLength() ? (Object) length(number) : json;
    }

    private Map<String, Object> shot(Volley volley, Shot shot) {
        Launch launch = shot.launch();
        Map<String, Object> type = new LinkedHashMap<>();
        ClassFields.ALL.stream()
                .filter(field -> field.appliesTo(volley.type())
                        && !field.equals(ClassFields.PARENT)
                        && !WeaponFields.ALL.contains(field)
                        && !field.key().startsWith("tracer")
                        && !field.key().endsWith("Table"))
                .forEach(field -> type.put(field.key(), converted(field, volley.type())));
        return object(
                "launcher",
                volley.launcher().name(),
                "class",
                type,
                "position",
                point(launch.position()),
                "direction",
                numbers(axes.directionFromInternal(launch.direction())),
                "throwerVelocity",
                launch.type().inheritVelocity() > 0 ? point(launch.ownerVelocity()) : null,
                "target",
                launch.target() == null ? null : volley.launcher().get(NetworkFields.TARGET),
                "seed",
                (double) launch.seed(),
                "pellet",
                (double) launch.pellet(),
                "fireTime",
                launch.time(),
                "owner",
                solved.scene().ownerOf(volley.launcher()).map(Entry::name).orElse(null),
                "events",
                shot.events().stream().map(event -> event(launch.type(), event)).toList(),
                "samples",
                IntStream.rangeClosed(0, steps(shot))
                        .mapToObj(i -> shot.stateAt(Math.min(i / rate, shot.age())))
                        .map(state -> object(
                                "time",
                                state.time(),
                                "position",
                                point(state.position()),
                                "velocity",
                                point(state.velocity())))
                        .toList());
    }

    private Map<String, Object> event(ProjectileClass type, ShotEvent event) {
        Solid solid = event.solid();
        Vec3 normal = event.normal();
        return object(
                "type", event.type().key(),
                "time", event.time(),
                "position", point(event.position()),
                "velocity", point(event.velocity()),
                "normal", normal == null ? null : numbers(axes.directionFromInternal(normal)),
                "object", solid == null ? null : solid.name(),
                "node", event.node(),
                "material", event.material(),
                "toughness",
                        solid == null
                                ? null
                                : solved.physics().toughness(type, Objects.requireNonNullElse(event.material(), "")));
    }

    private double length(double metres) {
        return metres / axes.metresPerUnit();
    }

    private List<Double> point(Vec3 internal) {
        return numbers(axes.fromInternal(internal));
    }

    private static List<Double> numbers(Vec3 v) {
        return List.of(v.x() + 0.0, v.y() + 0.0, v.z() + 0.0);
    }

    private static Map<String, Object> object(@Nullable Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (keysAndValues[i + 1] != null) {
                object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
            }
        }
        return object;
    }
}
