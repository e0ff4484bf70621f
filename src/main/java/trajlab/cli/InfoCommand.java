package trajlab.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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

    private record MeshInfo(
            String kind, int triangles, Vec3 min, Vec3 max, List<String> materials, int nodes, int shapes) {}

    private record ProjectInfo(
            String kind, String name, List<String> scenes, List<String> classes, Set<String> tables) {}

    private record TableInfo(String kind, int rows, List<String> columns, String savedAs) {}

    private record SessionInfo(
            String kind,
            int recordings,
            List<String> machines,
            double tickRate,
            String axes,
            @Nullable Double start,
            @Nullable Double end,
            int frames,
            long shots,
            List<String> actors) {}

    @Override
    public Integer call() {
        Record facts = facts();
        if (output.json) {
            output.print(facts);
        } else {
            JsonResults.members(facts)
                    .forEach((name, value) ->
                            output.line(name + " ".repeat(Math.max(1, 12 - name.length())) + text(value)));
        }
        return Cli.DONE;
    }

    private Record facts() {
        if (MeshFile.isMesh(file)) {
            MeshFile mesh = MeshFile.read(file);
            mesh.warnings().forEach(warning -> output.warn(file + ": " + warning));
            List<MeshNode> nodes = mesh.nodes().stream()
                    .filter(node -> !node.role().isPhysicsShape())
                    .toList();
            Aabb bounds =
                    nodes.stream().map(mesh::bounds).reduce(Aabb::union).orElse(Aabb.around(Vec3.ZERO, Vec3.ZERO));
            return new MeshInfo(
                    "mesh",
                    nodes.stream().mapToInt(MeshNode::triangleCount).sum(),
                    bounds.min(),
                    bounds.max(),
                    mesh.materials(),
                    nodes.size(),
                    mesh.nodes().size() - nodes.size());
        }
        if (ProjectFiles.isProject(file)) {
            Project project = ProjectFiles.load(file);
            output.warn(project.unreadFiles());
            return new ProjectInfo(
                    "project",
                    project.name(),
                    project.scenes().stream().map(Scene::name).toList(),
                    project.classes().names(),
                    project.namedTables());
        }
        if (Session.holdsRecordings(file)) {
            return sessionFacts();
        }
        if (DataTable.isTable(file)) {
            DataTable table = TableCommand.read(file, output);
            return new TableInfo("table", table.rowCount(), table.columns(), table.dialect());
        }
        throw new BadInputException(
                file,
                "",
                "this is not a mesh (" + MeshFormat.extensionList()
                        + "), table (.csv, .tsv, .txt, .json), recording (.jsonl) or project");
    }

    private SessionInfo sessionFacts() {
        try (Session session = Session.read(List.of(file))) {
            List<MachineLog> logs = session.recordings().stream()
                    .flatMap(recording -> recording.logs().stream())
                    .toList();
            output.warnOf(session);
            MachineLog first = logs.get(0);
            return new SessionInfo(
                    "session",
                    session.recordings().size(),
                    logs.stream().map(log -> log.header().machine()).distinct().toList(),
                    first.header().tickRate(),
                    first.header().axes().key(),
                    first.frameCount() + first.shots().size() == 0 ? null : first.start(),
                    first.frameCount() + first.shots().size() == 0 ? null : first.end(),
                    logs.stream().mapToInt(MachineLog::frameCount).sum(),
                    logs.stream()
                            .flatMap(log -> log.shots().stream())
                            .map(ShotRecord::id)
                            .distinct()
                            .count(),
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
