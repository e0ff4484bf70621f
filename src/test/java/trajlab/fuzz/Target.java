package trajlab.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.audit.Audit;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.Finding;
import trajlab.audit.ReplayChecks;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.session.RecorderChecks;
import trajlab.session.Session;
import trajlab.session.csv.CsvImport;
import trajlab.session.csv.ImportFileKind;
import trajlab.table.CellValue;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;

/** Each of our readers, fed with any bytes. It may refuse them with a message, and must do nothing else but work. */
public enum Target {
    TABLE {
        @Override
        void take(byte[] bytes, Path scratch) {
            String name = new String(bytes, UTF_8).stripLeading().startsWith("[") ? "t.json" : "t.csv";
            DataTable table = DataTable.parse(name, TextFile.decode(name, bytes));
            require(Arrays.equals(table.bytes(), bytes), "an untouched table changed");
            if (table.rowCount() > 0 && table.columnCount() > 0) {
                int row = table.rowCount() - 1;
                CellValue.of(table, row, 0);
                DataTable edited = table.withCell(row, 0, "7");
                require(edited.cell(row, 0).equals("7") && edited.bytes().length > 0, "an edit was lost");
            }
        }
    },
    /** The bytes are three files, with a form feed between them: the project, its classes and a scene. */
    PROJECT {
        @Override
        void take(byte[] bytes, Path scratch) {
            List<String> names = List.of("project.json", "projectiles.json", "scenes/main.json");
            String[] texts = new String(bytes, StandardCharsets.ISO_8859_1).split("\f", names.size());
            Map<String, byte[]> files = new HashMap<>();
            for (int i = 0; i < texts.length; i++) {
                files.put(names.get(i), texts[i].getBytes(StandardCharsets.ISO_8859_1));
            }
            Project project = ProjectFiles.restore(Optional.of(scratch.resolve("none")), files);
            Problems.of(project, new MeshCache());
            if (project.unreadFiles().isEmpty()) {
                Map<String, byte[]> saved = ProjectFiles.files(project);
                files.forEach(
                        (name, read) -> require(Arrays.equals(read, saved.get(name)), "an untouched file changed"));
            }
            Scene scene = project.mainScene();
            new SceneSolver(new MeshCache())
                    .solve(
                            project,
                            scene.withLaunchers(
                                    scene.launchers().stream().limit(1).toList()));
        }
    },
    RECORDING {
        @Override
        void take(byte[] bytes, Path scratch) throws IOException {
            try (Session session = Session.read(List.of(Files.write(scratch.resolve("r.jsonl"), bytes)))) {
                RecorderChecks.of(session);
                session.recordings().forEach(recording -> {
                    Audit audit = new Audit(recording);
                    List<Finding> findings = audit.findings();
                    DisputePatterns.of(findings);
                    Diagnosis.of(findings);
                    ReplayChecks.of(audit);
                });
            }
        }
    },
    MESH {
        @Override
        void take(byte[] bytes, Path scratch) throws IOException {
            String start = new String(bytes, 0, Math.min(5, bytes.length), UTF_8);
            String kind = start.startsWith("glTF")
                    ? "glb"
                    : start.startsWith("{") ? "gltf" : start.startsWith("s") ? "stl" : "obj";
            MeshFile mesh = MeshFile.read(Files.write(scratch.resolve("m." + kind), bytes));
            require(
                    Arrays.stream(mesh.triangles())
                            .allMatch(vertex ->
                                    Vec3.of(mesh.positions(), 3 * vertex).isFinite()),
                    "a corner is not finite");
            new MeshCache()
                    .shapes(
                            mesh,
                            Entry.named("m").with(ObjectFields.SHAPE, "mesh").with(ObjectFields.FILE, "m." + kind));
        }
    },
    NUMBER {
        @Override
        void take(byte[] bytes, Path scratch) {
            String text = new String(bytes, UTF_8);
            for (Measure measure : Measure.values()) {
                try {
                    require(Double.isFinite(Units.UNREAL.parse(measure, text)), "a number is not finite");
                } catch (IllegalArgumentException refused) {
                    require(refused.getMessage() != null, "a refusal has no reason");
                }
            }
            for (VectorKind kind : VectorKind.values()) {
                require(kind.paste(Units.UNREAL, text).map(Vec3::isFinite).orElse(true), "a vector is not finite");
            }
            for (NumberStyle numbers : NumberStyle.values()) {
                require(!Double.isInfinite(numbers.parseOrNaN(text)), "a cell is infinite");
            }
        }
    },
    /** The bytes are up to four files, with a form feed between them: positions, shots, hits and paths. */
    IMPORT {
        @Override
        void take(byte[] bytes, Path scratch) throws IOException {
            String[] texts = new String(bytes, StandardCharsets.ISO_8859_1).split("\f", ImportFileKind.values().length);
            Map<ImportFileKind, Path> files = new EnumMap<>(ImportFileKind.class);
            for (int i = 0; i < texts.length; i++) {
                files.put(
                        List.of(ImportFileKind.values()).get(i),
                        Files.writeString(scratch.resolve(i + ".csv"), texts[i], StandardCharsets.ISO_8859_1));
            }
            Files.deleteIfExists(scratch.resolve("server.jsonl"));
            Path written = new CsvImport(files, List.of(), Map.of(), null, null)
                    .into(scratch, Progress.NONE)
                    .file();
            try (Session session = Session.read(List.of(written))) {
                require(session.warnings().isEmpty(), "it wrote what cannot be read: " + session.warnings());
            }
        }
    };

    abstract void take(byte[] bytes, Path scratch) throws IOException;

    /** Returns the message with which the bytes were refused, if they were. */
    public Optional<String> read(byte[] bytes, Path scratch) throws IOException {
        try {
            take(bytes, scratch);
            return Optional.empty();
        } catch (BadInputException refused) {
            return Optional.of(refused.getMessage());
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
