package trajlab.ui.tables;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import trajlab.analysis.PenetrationMatrix;
import trajlab.ballistics.ProjectileClass;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.UndoStack;
import trajlab.ui.app.Workbench;
import trajlab.ui.scene.SceneWorkspace;

/** The range, angle and wall at which the workspace tries every class on every material. */
final class TestShotSettings {
    /** The scene that a cell's test is built in. The next test replaces it, unless it was edited. */
    static final String SCENE = "penetration-test";

    final DoubleProperty range = new SimpleDoubleProperty(10);
    final DoubleProperty angle = new SimpleDoubleProperty(0);
    final DoubleProperty wall = new SimpleDoubleProperty(0.1);
    private final Workbench bench;
    private final ObservableValue<PenetrationMatrix> matrix;

    /** Follows the given project, which stands still while the workspace is not in front. */
    TestShotSettings(Workbench bench, ObservableValue<Project> project) {
        this.bench = bench;
        matrix = Bindings.createObjectBinding(
                () -> new PenetrationMatrix(project.getValue(), range.get(), angle.get()), project, range, angle);
    }

    ObservableValue<PenetrationMatrix> matrix() {
        return matrix;
    }

    /** Builds the test as a scene and shows it. Returns false if there is no such class. */
    boolean open(String className, String material) {
        Optional<ProjectileClass> type = matrix.getValue().classes().stream()
                .filter(each -> each.name().equals(className))
                .findFirst();
        type.ifPresent(found -> {
            String name = Names.free(SCENE, keptScenes());
            Scene test = matrix.getValue().scene(name, found, material, wall.get());
            bench.document().adopt(project -> project.withPreview(test));
            // Going by way of another scene frames the new test even if the last one was on show.
            bench.document().showScene(bench.project().scenes().get(0).name());
            bench.document().showScene(name);
            bench.selection().setItems(List.of(test.objects().get(0).id()));
            bench.workspace().set(SceneWorkspace.NAME);
            bench.say("A preview of " + className + " on " + material + ". It is saved only if you edit it.");
        });
        return type.isPresent();
    }

    /** Lists the names of the user's own scenes, in any step that undo or redo can reach. */
    private List<String> keptScenes() {
        return Stream.concat(
                        bench.document().history().getValue().steps().stream().map(UndoStack.Step::project),
                        Stream.of(bench.document().saved().get()))
                .flatMap(project -> project.scenes().stream())
                .filter(scene -> !scene.isPreview())
                .map(Scene::name)
                .toList();
    }
}
