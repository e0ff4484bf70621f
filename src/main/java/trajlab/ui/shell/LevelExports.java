package trajlab.ui.shell;

import java.nio.file.Path;
import java.util.Optional;
import trajlab.analysis.level.DesignReport;
import trajlab.analysis.level.GltfExport;
import trajlab.mesh.Progress;
import trajlab.project.MeshCache;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;

/** The File menu's exports of the scene on show: its geometry and its design report. */
final class LevelExports {
    private LevelExports() {}

    static void register(Workbench bench, Commands commands) {
        commands.add(
                        "export-gltf",
                        "Export the scene as glTF…",
                        () -> export(bench, ".gltf", (solved, file, progress) -> GltfExport.write(solved, file)))
                .in("File", 3);
        commands.add("export-report", "Write a design report…", () -> {
                    Optional<Project> saved = Optional.of(
                                    bench.document().saved().get())
                            .filter(project -> bench.document().dirty().get() && !project.isUntitled());
                    export(
                            bench,
                            ".html",
                            (solved, file, progress) -> DesignReport.write(
                                    file, solved, bench.meshes().cache(), saved, progress));
                })
                .in("File", 3);
    }

    @FunctionalInterface
    private interface LevelWriter {
        void write(SolvedScene solved, Path file, Progress progress);
    }

    private static void export(Workbench bench, String extension, LevelWriter writer) {
        Project project = bench.project();
        Scene scene = bench.scene();
        MeshCache meshes = bench.meshes().cache();
        bench.files()
                .create(
                        extension.equals(".html") ? "Write a design report" : "Export the scene",
                        scene.name() + extension)
                .ifPresent(file -> bench.jobs()
                        .run(
                                "Writing " + file.getFileName(),
                                progress -> {
                                    meshes.load(project, scene, progress);
                                    writer.write(new SceneSolver(meshes).place(project, scene), file, progress);
                                    return file;
                                },
                                written -> bench.say("Wrote " + written.getFileName()),
                                () -> {}));
    }
}
