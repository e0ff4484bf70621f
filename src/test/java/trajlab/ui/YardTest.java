package trajlab.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.ui.tools.Gizmo;
import trajlab.ui.tools.GizmoTool;
import trajlab.ui.viewport.Camera;

/** Starts each test on a saved project of a wall, a crate and a gun, seen from a known place. */
abstract class YardTest extends WindowTest {
    static final Vec3 WALL = new Vec3(3, 0, 1);
    static final Vec3 ON_WALL = new Vec3(2.95, -0.7, 0.4);
    static final Vec3 ON_CRATE = new Vec3(-0.2, -3.5, 0.3);

    Path project;

    @BeforeEach
    void openYard() throws IOException {
        project = folder.resolve("yard");
        write("project.json", "{'format': 'trajlab-project/1', 'tables': {'toughness': 'toughness.csv'}}");
        write("toughness.csv", "---,Toughness\r\nPine,'54.000000'\r\nSteel,'4500.000000'\r\nPlaster,'25.000000'\r\n");
        write("projectiles.json", """
                {'format': 'trajlab-projectiles/1', 'classes': [
                  {'name': 'Pistol', 'speed': 370, 'lifetime': 0.5},
                  {'name': 'Magnum', 'parent': 'Pistol'}]}
                """);
        write("scenes/main.json", """
                {'format': 'trajlab-scene/1',
                 'objects': [
                  {'name': 'Wall', 'shape': 'box', 'size': [0.1, 2, 2], 'position': [3, 0, 1], 'material': 'Pine'},
                  {'name': 'Crate', 'shape': 'box', 'size': [1, 1, 1], 'position': [0, -3, 0.5], 'material': 'Pine'}],
                 'launchers': [{'name': 'Gun', 'class': 'Magnum', 'position': [-3, 0, 1.5]}]}
                """);
        fx(() -> shell.open(project));
        settle();
        fx(() -> scene().viewport()
                .camera()
                .set(new Camera(new Vec3(0, -0.5, 0.8), Math.toRadians(48), Math.toRadians(-30), 12)));
        nextFrame();
    }

    void write(String path, String text) throws IOException {
        Files.createDirectories(project.resolve(path).getParent());
        Files.writeString(project.resolve(path), text.replace('\'', '"'));
    }

    String read(String path) throws IOException {
        return Files.readString(project.resolve(path));
    }

    static List<EventType> types(String launcher) {
        return events(launcher).stream().map(ShotEvent::type).toList();
    }

    static List<String> selectedNames() {
        return get(() -> scene().editor().selected().stream().map(Entry::name).toList());
    }

    /** A point of a gizmo's handle, in the world. */
    static Vec3 grip(Gizmo.Grip grip, int axis) {
        List<Vec3> shape = get(() -> ((GizmoTool) scene().tool())
                .gizmo(scene().viewport().view())
                .orElseThrow()
                .shape(new Gizmo.Handle(grip, axis)));
        return shape.get(0).lerp(shape.get(shape.size() / 2), grip == Gizmo.Grip.PLANE ? 0.5 : 1);
    }
}
