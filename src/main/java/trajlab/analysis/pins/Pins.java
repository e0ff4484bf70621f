package trajlab.analysis.pins;

import static trajlab.project.LabFields.EXPECT;
import static trajlab.project.LabFields.MIN_DAMAGE;
import static trajlab.project.LabFields.MIN_SPEED;
import static trajlab.project.LabFields.NODE;
import static trajlab.project.LabFields.OBJECT;
import static trajlab.project.LabFields.POSITION;
import static trajlab.project.LabFields.RADIUS;
import static trajlab.project.LabFields.SHARE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.pins.PinResult.Status;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.mesh.NodeNames;
import trajlab.mesh.Progress;
import trajlab.project.BlockoutFields;
import trajlab.project.BlockoutMesh;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.MeshCache;
import trajlab.project.Names;
import trajlab.project.NodeRenames;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;

/** Judges a project's pins. It keeps each scene's solver, so that a second look costs only what changed. For one thread. */
public final class Pins {
    private final MeshCache meshes;
    private final Map<String, SceneSolver> solvers = new HashMap<>();

    public Pins(MeshCache meshes) {
        this.meshes = meshes;
    }

    public static boolean hasPins(Scene scene) {
        return ZonePins.anyIn(scene)
                || scene.launchers().stream()
                        .anyMatch(launcher -> !LabFields.pins(launcher).isEmpty());
    }

    /** Judges the pins of these scenes, and then those of the classes. */
    public List<PinResult> checkWithClasses(Project project, List<Scene> scenes, DisplayUnits units) {
        return Stream.concat(check(project, scenes, units).stream(), KillPins.check(project, units).stream())
                .toList();
    }

    /** Judges the pins of these scenes, and first reads their meshes if need be. */
    public List<PinResult> check(Project project, List<Scene> scenes, DisplayUnits scale) {
        solvers.keySet().retainAll(scenes.stream().map(Scene::name).toList());
        List<PinResult> verdicts = new ArrayList<>();
        for (Scene scene : scenes) {
            List<Entry> pinned = scene.launchers().stream()
                    .filter(launcher -> !LabFields.pins(launcher).isEmpty())
                    .toList();
            if (!hasPins(scene)) {
                continue;
            }
            meshes.load(project, scene, Progress.NONE);
            SolvedScene solved = solvers.computeIfAbsent(scene.name(), name -> new SceneSolver(meshes))
                    .solve(project, scene.withLaunchers(pinned));
            Map<String, Volley> volleys = new HashMap<>();
            solved.volleys().forEach(volley -> volleys.put(volley.launcher().id(), volley));
            for (Entry launcher : pinned) {
                Optional<Volley> volley = Optional.ofNullable(volleys.get(launcher.id()));
                for (int i = 0; i < LabFields.pins(launcher).size(); i++) {
                    verdicts.add(judge(solved, scene, launcher, volley, i, scale));
                }
            }
            verdicts.addAll(ZonePins.check(solved, scene));
        }
        return verdicts;
    }

    /** Words a pin, such as "stops in Brick wall". */
    public static String describe(Scene scene, Entry pin, DisplayUnits scale) {
        String object =
                objectsOf(scene, pin).stream().map(Entry::name).findFirst().orElse(pin.get(OBJECT))
                        + (pin.get(NODE).isEmpty() ? "" : " › " + pin.get(NODE));
        String what = switch (pin.get(EXPECT)) {
            case "passes" ->
                "passes " + object
                        + (pin.has(MIN_SPEED) ? " at " + scale.text(pin.get(MIN_SPEED), "m/s") + " or more" : "");
            case "blocked" -> "is stopped by " + object;
            case "stops" -> "stops in " + object;
            case "bounces" -> "bounces off " + object;
            case "hits" ->
                "hits " + object
                        + (pin.has(MIN_DAMAGE) ? " for " + scale.text(pin.get(MIN_DAMAGE), "") + " or more" : "");
            case "misses" -> "misses " + object;
            default ->
                "lands within " + scale.text(pin.get(RADIUS), "m") + " of " + scale.vector(pin.get(POSITION))
                        + RepeatPin.words(pin);
        };
        return what
                + (pin.has(SHARE) ? " with " + DisplayUnits.digits(100 * pin.get(SHARE), 3) + "% of its pellets" : "");
    }

    private static List<Entry> objectsOf(Scene scene, Entry pin) {
        return scene.objectsCalled(pin.get(OBJECT));
    }

    private static PinResult judge(
            SolvedScene solved, Scene scene, Entry launcher, Optional<Volley> volley, int index, DisplayUnits scale) {
        Entry pin = LabFields.pins(launcher).get(index);
        List<Entry> objects = objectsOf(scene, pin);
        String expected = EXPECT.fault(pin).isPresent() ? "pin " + (index + 1) : describe(scene, pin, scale);
        Optional<String> fault = fault(solved, pin, objects)
                .or(() -> Optional.of("the launcher or its class has a fault, so it cannot be fired")
                        .filter(cause -> volley.isEmpty()));
        if (fault.isPresent()) {
            List<Problem.Fix> fixes = lacksNode(solved, pin, objects) && !objects.isEmpty()
                    ? NodeRenames.fixes(scene, objects.get(0), pin.get(NODE), nodeNames(solved, objects))
                    : List.of();
            return new PinResult(Optional.of(scene), launcher, index, Status.BROKEN, expected, fault.get(), fixes);
        }
        if (RepeatPin.is(pin)) {
            RepeatPin repeats =
                    RepeatPin.judge(solved.world(), volley.orElseThrow().launch(), pin);
            return new PinResult(
                    Optional.of(scene),
                    launcher,
                    index,
                    repeats.holds() ? Status.PASS : Status.FAIL,
                    expected,
                    repeats.found(),
                    List.of());
        }
        List<Finding> findings = volley.orElseThrow().shots().stream()
                .map(shot -> find(solved, volley.orElseThrow(), shot, pin, objects, scale))
                .toList();
        long good = findings.stream().filter(Finding::holds).count();
        boolean holds = good >= pin.get(SHARE) * findings.size() - 1e-9;
        String found = findings.stream()
                .filter(finding -> finding.holds() == holds)
                .findFirst()
                .orElseThrow()
                .words();
        return new PinResult(
                Optional.of(scene),
                launcher,
                index,
                holds ? Status.PASS : Status.FAIL,
                expected,
                findings.size() > 1 ? good + " of " + findings.size() + " pellets do; one " + found : "it " + found,
                List.of());
    }

    /** Says which of a pin's fields is faulty or misspelt, if any. */
    static Optional<String> fieldFault(Entry pin, List<Property<?>> fields) {
        List<String> keys = fields.stream().map(Property::key).toList();
        for (Property<?> field : fields) {
            if (field.fault(pin).isPresent()) {
                return field.fault(pin).map(cause -> field.key() + " " + cause);
            }
        }
        // A misspelt limit would let a pin pass that should fail.
        for (String key : pin.values().keySet()) {
            if (!keys.contains(key) && Names.nearest(key, keys).isPresent()) {
                return Optional.of("a pin has no field " + Json.quote(key) + Names.hint(key, keys));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> fault(SolvedScene solved, Entry pin, List<Entry> objects) {
        Optional<String> faultyField = fieldFault(pin, LabFields.OF_PIN);
        if (faultyField.isPresent()) {
            return faultyField;
        }
        if (pin.get(EXPECT).equals("lands")) {
            return pin.has(POSITION) ? Optional.empty() : Optional.of("it needs the position at which to land");
        }
        if (objects.isEmpty()) {
            return Optional.of(
                    pin.get(OBJECT).isEmpty()
                            ? "it needs an object"
                            : "its object " + Json.quote(pin.get(OBJECT)) + " was deleted or renamed"
                                    + Names.hint(pin.get(OBJECT), solved.scene().objectNames()));
        }
        boolean solid = objects.stream()
                .allMatch(object -> solved.bodies().of(object.id()).isPresent()
                        || solved.characters().containsKey(object.id()));
        if (!solid) {
            return Optional.of(
                    "its object " + Json.quote(objects.get(0).name()) + " has a fault, so nothing can hit it");
        }
        return lacksNode(solved, pin, objects)
                ? Optional.of(objects.get(0).name() + " has no node " + Json.quote(pin.get(NODE))
                        + Names.hint(pin.get(NODE), nodeNames(solved, objects)))
                : Optional.empty();
    }

    private static boolean lacksNode(SolvedScene solved, Entry pin, List<Entry> objects) {
        return !pin.get(NODE).isEmpty() && !nodeNames(solved, objects).contains(pin.get(NODE));
    }

    private static List<String> nodeNames(SolvedScene solved, List<Entry> objects) {
        Stream<String> panes = objects.stream()
                .filter(BlockoutFields::isBuilt)
                .flatMap(object -> BlockoutMesh.of(object).pieces().stream())
                .map(BlockoutMesh.Piece::node);
        return Stream.concat(
                        panes,
                        objects.stream()
                                .flatMap(object -> solved.bodies().of(object.id()).stream())
                                .flatMap(body -> body.meshes().stream().limit(1))
                                .flatMap(mesh -> mesh.file().nodes().stream())
                                .map(MeshNode::name))
                .toList();
    }

    private record Finding(boolean holds, String words) {}

    private static Finding find(
            SolvedScene solved, Volley volley, Shot shot, Entry pin, List<Entry> objects, DisplayUnits scale) {
        if (pin.get(EXPECT).equals("lands")) {
            double miss = LabShots.end(shot).distance(pin.get(POSITION));
            return new Finding(miss <= pin.get(RADIUS), "ends " + scale.text(miss, "m") + " from there");
        }
        List<ShotEvent> there = eventsAt(solved, shot, objects, pin.get(NODE));
        if (there.isEmpty()) {
            Optional<ShotEvent> stop = last(shot.events(), EventType.STOP);
            return new Finding(
                    pin.get(EXPECT).equals("misses"),
                    "never meets it"
                            + stop.filter(event -> event.solid() != null)
                                    .map(event -> ", and stops at " + LabShots.place(event))
                                    .orElse(""));
        }
        boolean stops = last(there, EventType.STOP).isPresent();
        Optional<ShotEvent> exit = last(there, EventType.EXIT).filter(event -> !stops);
        Optional<ShotEvent> bounce = last(there, EventType.BOUNCE).or(() -> last(there, EventType.EJECT));
        double damage = there.stream()
                .mapToDouble(event -> DamageRule.of(solved, volley, event).orElse(0))
                .max()
                .orElse(0);
        String words = exit.map(
                        event -> "leaves it at " + scale.text(event.velocity().length(), "m/s"))
                .or(() -> last(there, EventType.EMBED)
                        .flatMap(embed -> last(there, EventType.PENETRATE)
                                .map(entry -> "stops " + scale.text(embed.distance() - entry.distance(), "m")
                                        + " deep in it")))
                .orElse(stops ? "stops at it" : bounce.isPresent() ? "bounces off it" : "touches it");
        boolean holds = switch (pin.get(EXPECT)) {
            case "passes" ->
                exit.filter(event -> event.velocity().length() >= pin.get(MIN_SPEED))
                        .isPresent();
            case "blocked" -> blocks(there);
            case "stops" -> stops;
            case "bounces" -> bounce.isPresent();
            case "hits" -> damage >= pin.get(MIN_DAMAGE);
            default -> false;
        };
        if (stops && last(there, EventType.EXIT).isPresent() && pin.get(EXPECT).equals("blocked")) {
            ShotEvent first = there.stream()
                    .filter(event -> event.type() == EventType.EXIT)
                    .findFirst()
                    .orElseThrow();
            words = "first gets through " + LabShots.place(first) + " at "
                    + scale.text(first.velocity().length(), "m/s");
        } else if (stops
                && pin.get(EXPECT).equals("passes")
                && last(there, EventType.EXIT).isPresent()) {
            words = "gets through only a part of it, and " + words;
        }
        if (there.stream().anyMatch(event -> event.guess() != null)) {
            words += " (thickness guessed)";
        }
        boolean aboutDamage = damage > 0 || (pin.get(EXPECT).equals("hits") && !holds);
        return new Finding(holds, aboutDamage ? "does " + scale.text(damage, "") + " damage and " + words : words);
    }

    /** Whether a shot with these events at an object ends or bounces there, and gets through no part of it. */
    private static boolean blocks(List<ShotEvent> there) {
        return last(there, EventType.EXIT).isEmpty() && there.stream().anyMatch(Pins::isBlock);
    }

    private static boolean isBlock(ShotEvent event) {
        return switch (event.type()) {
            case STOP, BOUNCE, EJECT, EXPLODE -> true;
            default -> false;
        };
    }

    private static List<ShotEvent> eventsAt(SolvedScene solved, Shot shot, List<Entry> objects, String node) {
        return shot.events().stream()
                .filter(event -> node.isEmpty() || isAt(event, node))
                .filter(event ->
                        objectOf(solved, event).filter(objects::contains).isPresent())
                .toList();
    }

    /** A collision hull counts as the node that it is named after. */
    private static boolean isAt(ShotEvent event, String node) {
        String hit = event.node();
        return hit != null && (hit.equals(node) || NodeNames.standsInFor(hit, node));
    }

    private static Optional<Entry> objectOf(SolvedScene solved, ShotEvent event) {
        return Optional.ofNullable(event.solid()).flatMap(solved::objectOf);
    }

    private static Optional<ShotEvent> last(List<ShotEvent> events, EventType type) {
        return events.stream().filter(event -> event.type() == type).reduce((earlier, later) -> later);
    }

    public static Entry pin(String expect) {
        return new Entry("", Map.of()).with(EXPECT, expect);
    }

    /** Lists what a launcher's first projectile does now, as pins that name their objects by id, and their nodes. */
    public static List<Entry> offers(SolvedScene solved, Volley volley) {
        Shot shot = volley.shots().get(0);
        List<Entry> offers = new ArrayList<>();
        Optional<ShotEvent> firstBlock =
                shot.events().stream().filter(Pins::isBlock).findFirst();
        for (ShotEvent event : shot.events()) {
            String node = LabShots.nodeSuffix(event).isEmpty() ? "" : Objects.requireNonNull(event.node());
            if (firstBlock.equals(Optional.of(event))) {
                objectOf(solved, event)
                        .filter(object -> blocks(eventsAt(solved, shot, List.of(object), node)))
                        .ifPresent(object -> offers.add(
                                pin("blocked").with(OBJECT, object.id()).with(NODE, node)));
            }
            String expect = switch (event.type()) {
                case EXIT -> "passes";
                case STOP -> "stops";
                case BOUNCE, EJECT -> "bounces";
                default -> DamageRule.of(solved, volley, event).isPresent() ? "hits" : "";
            };
            objectOf(solved, event)
                    .filter(object -> !expect.isEmpty())
                    .ifPresent(object ->
                            offers.add(pin(expect).with(OBJECT, object.id()).with(NODE, node)));
        }
        // One whose lifetime runs out in the air lands nowhere.
        if (last(shot.events(), EventType.STOP)
                .or(() -> last(shot.events(), EventType.EXPLODE))
                .isPresent()) {
            Vec3 end = LabShots.end(shot);
            offers.add(pin("lands")
                    .override(POSITION, new Vec3(centimetres(end.x()), centimetres(end.y()), centimetres(end.z()))));
        }
        // A shot that passes one wall of a house and stops in the next does not pass the house.
        return offers.stream()
                .distinct()
                .filter(pin -> !pin.get(EXPECT).equals("passes")
                        || last(eventsAt(solved, shot, objectsOf(solved.scene(), pin), pin.get(NODE)), EventType.STOP)
                                .isEmpty())
                .toList();
    }

    private static double centimetres(double metres) {
        return Math.rint(100 * metres) / 100;
    }

    /** Adds a pin. Its object is written by name or, where that is not the object's alone, by an id that is then saved. */
    public static Project add(Project project, String sceneName, String launcherId, Entry pin) {
        Scene scene = project.scene(sceneName).orElseThrow();
        Optional<Entry> object = scene.find(pin.get(OBJECT));
        Optional<Entry> byName = object.map(found -> pin.with(OBJECT, found.name()))
                .filter(named -> objectsOf(scene, named).size() == 1);
        Project ready = object.isPresent() && byName.isEmpty()
                ? project.edit(object.get().id(), entry -> entry.withJson("id", entry.id()))
                : project;
        return ready.edit(
                launcherId,
                launcher -> LabFields.withPins(
                        launcher,
                        Stream.concat(LabFields.pins(launcher).stream(), Stream.of(byName.orElse(pin)))
                                .distinct()
                                .toList()));
    }
}
