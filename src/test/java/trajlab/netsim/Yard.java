package trajlab.netsim;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Vec3;
import trajlab.netsim.replica.BodyChange;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.Fixture;
import trajlab.project.Project;

/** Builds scenes of physics objects for tests, from JSON with single quotes. */
public final class Yard {
    public static final String FLOOR =
            "{'name': 'Floor', 'shape': 'box', 'size': [400, 400, 1], 'position': [0, 0, -0.5], 'material': 'Steel'}";

    private final Fixture files;
    private final List<String> objects = new ArrayList<>();
    private final List<String> launchers = new ArrayList<>();
    private String network = "";
    private String physics = "";
    private String settings = "";

    public Yard(Path folder) {
        files = Fixture.standard(folder).classes("""
                {'name': 'Slug', 'speed': 400, 'mass': 0.03, 'radius': 0.009, 'damage': 60, 'gravityScale': 0},
                {'name': 'Ray', 'parent': 'Slug', 'hitscan': true},
                {'name': 'Needle', 'parent': 'Slug', 'penetration': 20},
                {'name': 'Ball', 'speed': 20, 'mass': 0.5, 'radius': 0.03, 'penetration': 0, 'gravityScale': 0},
                {'name': 'Charge', 'speed': 0.001, 'gravityScale': 0, 'fuse': 0.1, 'blastRadius': 3, 'blastDamage': 100,
                 'blastImpulse': 30}""");
    }

    public Yard floor() {
        return add(FLOOR);
    }

    public Yard add(String object) {
        objects.add(object);
        return this;
    }

    /** A pine cube of 0.5 m and, unless the fields say otherwise, 10 kg. */
    public Yard crate(String name, double x, double y, double z, String fields) {
        return add("{'name': '" + name + "', 'shape': 'box', 'size': [0.5, 0.5, 0.5], 'material': 'Pine', 'position': ["
                + x + ", " + y + ", " + z + "], 'body': {'dynamic': true" + more(fields) + "}}");
    }

    public Yard boulder(String link, String inputs) {
        return add("{'name': 'Boulder', 'shape': 'sphere', 'radius': 0.5, 'position': [0, 0, 0.5], 'link': {" + link
                + "}, 'body': {'dynamic': true, 'driven': true, 'mass': 60, 'rolling': 0.3, 'inputs': [" + inputs
                + "]}}");
    }

    public Yard player(String name, String link) {
        return add("{'name': '" + name + "', 'shape': 'character', 'position': [-20, " + objects.size()
                + ", 0], 'link': {" + link + "}}");
    }

    public Yard fire(String type, double time, double x, double y, double z, String fields) {
        launchers.add("{'name': 'L" + launchers.size() + "', 'class': '" + type + "', 'fireTime': " + time
                + ", 'position': [" + x + ", " + y + ", " + z + "]" + more(fields) + "}");
        return this;
    }

    /** Replaces the projectile classes. */
    public Yard classes(String classes) {
        files.classes(classes);
        return this;
    }

    public Yard character(String name, double x, double y, String fields) {
        return add("{'name': '" + name + "', 'shape': 'character', 'position': [" + x + ", " + y + ", 0]" + more(fields)
                + "}");
    }

    /** Further fields of the project, each after a comma. The damage table is tables/damage.csv, if that is written. */
    public Yard settings(String fields) {
        settings = fields;
        return this;
    }

    public Yard network(String fields) {
        network = fields;
        return this;
    }

    public Yard physics(String fields) {
        physics = fields;
        return this;
    }

    public Yard file(String path, String text) {
        files.write(path, text);
        return this;
    }

    private static String more(String fields) {
        return fields.isEmpty() ? "" : ", " + fields;
    }

    public Project project(double duration) {
        String damage =
                Files.exists(files.folder().resolve("tables/damage.csv")) ? ", 'damage': 'tables/damage.csv'" : "";
        return files.write(
                        "project.json",
                        "{'format': 'trajlab-project/1', 'tables': {'toughness': 'tables/t.csv'" + damage
                                + "}, 'network': {'duration': " + duration + more(network) + "}, 'physics': {" + physics
                                + "}" + settings + "}")
                .scene(String.join(",\n", objects), String.join(",\n", launchers))
                .load();
    }

    public MatchScenario setup(double duration) {
        Project project = project(duration);
        return MatchScenario.of(Fixture.solve(project, project.mainScene()));
    }

    public MatchRun play(double duration) {
        return MatchRun.play(setup(duration));
    }

    /** Where a character's feet are on the server. */
    public static Vec3 feet(MatchRun run, String name, double time) {
        return run.machines().get(0).actorsAt(time).stream()
                .filter(actor -> actor.id().equals(name))
                .findFirst()
                .orElseThrow()
                .root()
                .position();
    }

    public static int index(MatchRun run, String name) {
        return run.scenario().layout().bodies().stream()
                .map(BodySpec::name)
                .toList()
                .indexOf(name);
    }

    /** The server's state of a body. */
    public static BodyState at(MatchRun run, String name, double time) {
        return run.states(run.tickAt(time)).get(index(run, name));
    }

    public static BodyState last(MatchRun run, String name) {
        return at(run, name, 1e6);
    }

    public static ClientLog client(MatchRun run, String name) {
        return run.clients().stream()
                .filter(client -> client.player().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The first frame in which that happened on the server. */
    public static int frameOf(MatchRun run, BodyChange.Kind kind) {
        return IntStream.rangeClosed(1, run.lastTick())
                .filter(frame -> BodyChange.between(run.states(frame - 1), run.states(frame)).stream()
                        .anyMatch(change -> change.kind() == kind))
                .findFirst()
                .orElseThrow();
    }
}
