package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshFormat;
import trajlab.mesh.MeshNode;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.session.ActorLog;
import trajlab.session.MachineLog;
import trajlab.session.Session;
import trajlab.session.ShotRecord;
import trajlab.table.DataTable;

@Command(name = "info", description = "Describe a mesh, a table, a recording or a project.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class InfoCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A mesh, a table, a recording or a project.")
    Path file;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        Map<String, Object> facts = facts();
        if (output.json) {
            output.print(facts);
        } else {
            facts.forEach((name, value) ->
                    output.line(name + " ".repeat(Math.max(1, 12 - name.length())) + text(value)));
        }
        return Cli.DONE;
    }

    private Map<String, Object> facts() {
        if (MeshFile.isMesh(file)) {
            MeshFile mesh = MeshFile.read(file);
            mesh.warnings().forEach(warning -> output.warn(file + ": " + warning));
            List<MeshNode> nodes = mesh.nodes().stream()
                    .filter(node -> !node.role().isPhysicsShape())
                    .toList();
            Aabb bounds =
                    nodes.stream().map(mesh::bounds).reduce(Aabb::union).orElse(Aabb.around(Vec3.ZERO, Vec3.ZERO));
            return object(
                    "kind", "mesh",
                    "triangles",
                            nodes.stream().mapToInt(MeshNode::triangleCount).sum(),
                    "min", bounds.min(),
                    "max", bounds.max(),
                    "materials", mesh.materials(),
                    "nodes", nodes.size(),
                    "shapes", mesh.nodes().size() - nodes.size());
        }
        if (ProjectFiles.isProject(file)) {
            Project project = ProjectFiles.load(file);
            output.warn(project.unreadFiles());
            return object(
                    "kind",
                    "project",
                    "name",
                    project.name(),
                    "scenes",
                    project.scenes().stream().map(Scene::name).toList(),
                    "classes",
                    project.classes().names(),
                    "tables",
                    project.namedTables());
        }
        if (Session.holdsRecordings(file)) {
            return sessionFacts();
        }
        if (DataTable.isTable(file)) {
            DataTable table = TableCommand.read(file, output);
            return object(
                    "kind", "table", "rows", table.rowCount(), "columns", table.columns(), "savedAs", table.dialect());
        }
        throw new BadInputException(
                file,
                "",
                "this is not a mesh (" + MeshFormat.extensionList()
                        + "), table (.csv, .tsv, .txt, .json), recording (.jsonl) or project");
    }

    private Map<String, Object> sessionFacts() {
        try (Session session = Session.read(List.of(file))) {
            List<MachineLog> logs = session.recordings().stream()
                    .flatMap(recording -> recording.logs().stream())
                    .toList();
            output.warnOf(session);
            MachineLog first = logs.get(0);
            return object(
                    "kind", "session",
                    "recordings", session.recordings().size(),
                    "machines",
                            logs.stream()
                                    .map(log -> log.header().machine())
                                    .distinct()
                                    .toList(),
                    "tickRate", first.header().tickRate(),
                    "axes", first.header().axes().key(),
                    "start", first.frameCount() + first.shots().size() == 0 ? null : first.start(),
                    "end", first.frameCount() + first.shots().size() == 0 ? null : first.end(),
                    "frames", logs.stream().mapToInt(MachineLog::frameCount).sum(),
                    "shots",
                            logs.stream()
                                    .flatMap(log -> log.shots().stream())
                                    .map(ShotRecord::id)
                                    .distinct()
                                    .count(),
                    "actors",
                            logs.stream()
                                    .flatMap(log -> log.actors().stream())
                                    .map(ActorLog::id)
                                    .distinct()
                                    .toList());
        }
    }

    private static String text(Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }
        return value instanceof Vec3 v ? Output.fixed(v, 4) : value.toString();
    }
}
