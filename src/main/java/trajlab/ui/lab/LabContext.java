package trajlab.ui.lab;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.project.LabFields;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Viewport;

/** What the lab's tools share: the viewport, the plot, and the launcher that they work on. */
final class LabContext {
    final Workbench bench;
    final Viewport viewport;
    final Plot plot;

    /** The id of the launcher that was selected last. */
    final StringProperty launcher = new SimpleStringProperty("");

    LabContext(Workbench bench) {
        this.bench = bench;
        viewport = bench.newViewport();
        plot = new Plot(bench.theme());
        bench.selection()
                .all()
                .subscribe(selected -> selected.stream()
                        .map(Selected::id)
                        .filter(id -> bench.scene().isLauncher(id))
                        .findFirst()
                        .ifPresent(launcher::set));
    }

    SolvedScene solved() {
        return bench.shots().solution().get().solved();
    }

    /** All that a search of the level depends on: the project without its launchers and pins, and the units. */
    Object levelInputs() {
        SolvedScene solved = solved();
        return List.of(
                solved.scene().objects().stream()
                        .map(object -> LabFields.withPins(object, List.of()))
                        .toList(),
                solved.project().classes().all(),
                solved.project().settings(),
                solved.project().tables(),
                solved.level().solids(),
                bench.document().opened().get(),
                bench.units().get());
    }

    /** That launcher's shots or, if it is gone, the first launcher's. */
    Optional<Volley> volley() {
        List<Volley> all = solved().volleys();
        return all.stream()
                .filter(one -> one.launcher().id().equals(launcher.get()))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** The names of the classes that can be fired. */
    List<String> classNames() {
        return solved().project().classes().names().stream()
                .filter(name -> solved().physics().type(name).isPresent())
                .toList();
    }

    /** The class of that name or, if there is none, the launcher's, or else the first. */
    Optional<ProjectileClass> type(String name) {
        ProjectPhysics physics = solved().physics();
        return physics.type(name)
                .or(() -> volley().map(volley -> volley.launch().type()))
                .or(() -> classNames().stream().findFirst().flatMap(physics::type));
    }

    /** The point under the pointer, that far off its surface. */
    Optional<Vec3> pick(Pointer pointer, double clearance) {
        return viewport.solids()
                .pickOrGround(pointer.ray(), id -> true)
                .map(pick -> Units.rounded(pick.point().plus(pick.normal(), clearance)));
    }

    /** The points at which to draw a shot. Call it off the UI thread for a long one. */
    static List<Vec3> points(Shot shot) {
        List<Vec3> all = shot.positions(0.004);
        int every = shot.events().size() > 2 ? 1 : 1 + all.size() / 300;
        return IntStream.range(0, all.size())
                .filter(i -> i % every == 0 || i == all.size() - 1)
                .mapToObj(all::get)
                .toList();
    }

    /** A point that can be dragged. */
    static void handle(Painter painter, Vec3 point, String name) {
        painter.dot(point, painter.theme().colour("halo"), 8);
        painter.dot(point, painter.theme().colour("handle"), 6.5);
        painter.dot(point, painter.theme().colour("halo"), 2);
        painter.label(point, name, painter.theme().colour("text"));
    }
}
