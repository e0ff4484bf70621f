package trajlab.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.project.TableRole;
import trajlab.table.DataTable;

/** The geometry that a recording was played in: a project's main scene, or a mesh. */
public record RecordedLevel(Project project, Scene scene, MeshCache meshes, SolvedScene solved) {
    /** Reads a project or a mesh, and refuses one with a fault that would change where shots go. */
    public static RecordedLevel load(Path path) {
        return load(path, Axes.TRAJLAB);
    }

    /** The same for a recording in an engine's axes. A mesh is placed as that engine's exporters usually write it. */
    public static RecordedLevel load(Path path, Axes engine) {
        MeshCache meshes = new MeshCache();
        Project project;
        if (MeshFile.isMesh(path)) {
            meshes.load(path.toAbsolutePath().normalize(), Progress.NONE);
            Project blank = Project.untitled();
            Entry mesh = Entry.named(String.valueOf(path.getFileName()))
                    .with(ObjectFields.SHAPE, "mesh")
                    .with(ObjectFields.FILE, blank.pathTo(path.toAbsolutePath().normalize()));
            project = blank.mapScenes(scene -> scene.withObjects(List.of(asExported(mesh, path, engine))));
        } else {
            project = ProjectFiles.load(path);
        }
        return of(project, project.mainScene(), meshes);
    }

    private static Entry asExported(Entry mesh, Path file, Axes engine) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (engine == Axes.UNITY && !name.endsWith(".stl")) {
            // Unity's exporters negate X and keep Z, so what is forward in Unity would arrive along -Y.
            return mesh.with(ObjectFields.ROTATION, new Vec3(0, 0, 90));
        }
        // Unreal's OBJ files are in centimetres. Its glTF and FBX files state their unit.
        return engine == Axes.UNREAL && name.endsWith(".obj")
                ? mesh.with(ObjectFields.SCALE, Vec3.ONE.times(engine.metresPerUnit()))
                : mesh;
    }

    /** The same for a scene of a project that is open. */
    public static RecordedLevel of(Project project, Scene scene) {
        return of(project, scene, new MeshCache());
    }

    /** Returns a project with only what a level needs: some objects, the air, and its own copy of the toughness table. */
    public static Project projectFor(Project source, List<Entry> objects) {
        Project level = source.withScenes(List.of(Scene.empty("main").withObjects(objects)))
                .withSettings(settings -> settings.withJson("tables", null).withJson("workspace", null));
        for (String path : source.tables().keySet()) {
            level = level.withoutTable(path);
        }
        level = level.remove(level.classes().all().stream().map(Entry::id).toList());
        String toughness = TableRole.TOUGHNESS.path(source);
        String copy = "tables/" + Path.of(toughness).getFileName();
        DataTable table = source.tables().get(toughness);
        return table == null
                ? level
                : level.withTable(copy, table).withSettings(settings -> settings.withJson("tables.toughness", copy));
    }

    /** The same, with meshes that may be loaded already. */
    public static RecordedLevel of(Project project, Scene whole, MeshCache meshes) {
        // The scene's characters are left out, since the recording has the players.
        Scene scene = whole.withLaunchers(List.of())
                .withObjects(whole.objects().stream()
                        .filter(object -> !ObjectFields.isCharacter(object))
                        .toList());
        meshes.load(project, scene, Progress.NONE);
        for (Problem problem : Problems.ofShots(project, List.of(scene), meshes)) {
            if (problem.isError()) {
                throw new BadInputException(project.resolve(problem.file()), problem.place(), problem.cause());
            }
        }
        return new RecordedLevel(project, scene, meshes, new SceneSolver(meshes).place(project, scene));
    }

    public World world() {
        return solved.world();
    }
}
