package trajlab.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import trajlab.ballistics.ShotEvent;
import trajlab.mesh.Progress;

/** A small project in a scratch folder. Its texts are written with single quotes in place of double ones. */
public record Fixture(Path folder) {
    public static final String WALL =
            "{'name': 'Wall', 'shape': 'box', 'size': [0.1, 4, 3], 'position': [10, 0, 0], 'material': 'Pine'}";

    public static Fixture standard(Path folder) {
        return new Fixture(folder)
                .settings("")
                .classes("{'name': 'Pistol'}, {'name': 'AP', 'parent': 'Pistol', 'penetration': 2}")
                .scene(WALL, "{'name': 'Lane', 'class': 'Pistol'}")
                .write("tables/t.csv", "---,Toughness\r\nPine,'54.000000'\r\nSteel,'4500.000000'\r\n");
    }

    /** Copies one of the shipped samples. */
    public static Fixture sample(String name, Path folder) {
        Path from = Path.of("sample-projects", name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new Fixture(folder);
    }

    public Fixture settings(String more) {
        return write(
                "project.json", "{'format': 'trajlab-project/1', 'tables': {'toughness': 'tables/t.csv'}" + more + "}");
    }

    public Fixture classes(String classes) {
        return write("projectiles.json", "{'format': 'trajlab-projectiles/1', 'classes': [" + classes + "]}");
    }

    public Fixture scene(String objects, String launchers) {
        return write(
                "scenes/main.json",
                "{'format': 'trajlab-scene/1',\n 'objects': [" + objects + "],\n 'launchers': [" + launchers + "]}");
    }

    public Fixture write(String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text.replace('\'', '"'));
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String read(String path) {
        try {
            return Files.readString(folder.resolve(path)).replace('"', '\'');
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Project load() {
        return ProjectFiles.load(folder);
    }

    public static SolvedScene solve(Project project, Scene scene) {
        MeshCache meshes = new MeshCache();
        meshes.load(project, scene, Progress.NONE);
        return new SceneSolver(meshes).solve(project, scene);
    }

    public static List<Problem> problems(Project project) {
        MeshCache meshes = new MeshCache();
        project.scenes().forEach(scene -> meshes.load(project, scene, Progress.NONE));
        return Problems.of(project, meshes);
    }

    /** Returns the events of the main scene's first shot. */
    public static List<ShotEvent> events(Project project) {
        return solve(project, project.mainScene())
                .volleys()
                .get(0)
                .shots()
                .get(0)
                .events();
    }
}
