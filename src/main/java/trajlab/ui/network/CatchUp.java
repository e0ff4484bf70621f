package trajlab.ui.network;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import trajlab.netsim.SimulatedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** Steps through the fast-forward of the shot in focus. All of its steps happen within one tick of the server. */
final class CatchUp {
    private final Workbench bench;
    private final ShotRuns runs;
    private final ReadOnlyIntegerWrapper step = new ReadOnlyIntegerWrapper();
    private final BooleanProperty any = new SimpleBooleanProperty();
    private final Label text = Ui.label("", "spaced");
    private final HBox bar;
    private List<SimulatedShot.Step> steps = List.of();

    CatchUp(Workbench bench, ShotRuns runs, Commands commands) {
        this.bench = bench;
        this.runs = runs;
        commands.add("catch-up-back", "Previous catch-up step", () -> move(-1))
                .in("Time", 4)
                .icon(Feather.CHEVRON_LEFT)
                .keys("Alt+Left")
                .when(any);
        commands.add("catch-up-on", "Next catch-up step", () -> move(1))
                .in("Time", 4)
                .icon(Feather.CHEVRON_RIGHT)
                .keys("Alt+Right")
                .when(any);
        text.setId("catch-up-step");
        text.setMinWidth(Region.USE_PREF_SIZE);
        bar = Ui.row("tools", text, CommandControls.toolbar(commands, "catch-up-back", "catch-up-on"));
        runs.focus().subscribe(shot -> {
            steps = shot.map(SimulatedShot::catchUp).orElse(List.of());
            step.set(steps.size() - 1);
            any.set(!steps.isEmpty());
            Ui.show(bar, any.get());
            describe();
        });
        bench.clock().time().subscribe(time -> describe());
    }

    Node bar() {
        return bar;
    }

    ReadOnlyIntegerProperty step() {
        return step.getReadOnlyProperty();
    }

    List<SimulatedShot.Step> steps() {
        return steps;
    }

    /** The step on show, or -1 unless the time is in the tick in which the shot arrived. */
    int shown(double now) {
        double tick = runs.run().map(run -> 1 / run.scenario().tickRate()).orElse(0.0);
        double since = now
                + ShotNarration.SAME_TIME
                - runs.focus().get().map(SimulatedShot::arrivedAt).orElse(Double.NaN);
        return since >= 0 && since < tick ? step.get() : -1;
    }

    private void move(int way) {
        runs.focus().get().ifPresent(shot -> {
            boolean there = shown(bench.clock().time().get()) >= 0;
            bench.selection().set(new ShotRuns.Fired(shot.id()));
            bench.clock().pause();
            bench.clock().seek(shot.arrivedAt());
            step.set(Math.floorMod(there ? step.get() + way : Math.min(0, way), steps.size()));
            describe();
        });
    }

    private void describe() {
        int shown = shown(bench.clock().time().get());
        text.setText(
                shown < 0
                        ? "Catch-up: " + steps.size() + " steps"
                        : "Catch-up step " + (shown + 1) + " of " + steps.size());
    }
}
