package trajlab.ui.balance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.balance.BalanceChart;
import trajlab.analysis.balance.BreakpointSolver;
import trajlab.analysis.balance.ExpectedKill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.TestRange;
import trajlab.analysis.plot.Chart;
import trajlab.files.BadInputException;
import trajlab.project.Entry;
import trajlab.project.Property;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;

/** The chart of the line-up. Dragging a breakpoint changes that weapon's falloff or damage, as one undo step. */
final class BreakpointChart {
    private static final int MAX_CURVES = 8;
    private static final double GRAB_PIXELS = 9;

    final Plot plot;

    /** A breakpoint under the mouse, with the project as it was when it was grabbed. */
    private record Handle(TestRange range, Entry weapon, int shots) {}

    private final BalanceState state;
    private final Workbench bench;
    private List<KillCurve> shown = List.of();
    private Optional<Handle> held = Optional.empty();
    private Object gesture = new Object();

    BreakpointChart(BalanceState state) {
        this.state = state;
        bench = state.bench;
        plot = Ui.grow(new Plot(bench.theme()));
        plot.setId("balance-plot");
        plot.addEventHandler(
                MouseEvent.MOUSE_MOVED,
                event -> plot.setCursor(handleAt(event).isPresent() ? Cursor.H_RESIZE : Cursor.DEFAULT));
        plot.setOnMousePressed(event -> {
            held = handleAt(event);
            gesture = new Object();
            held.ifPresent(handle -> state.chosenId.set(handle.weapon().id()));
        });
        plot.setOnMouseDragged(event -> held.ifPresent(handle ->
                plot.frame().ifPresent(frame -> drag(handle, frame.x().value(event.getX())))));
        plot.setOnMouseReleased(event -> held = Optional.empty());
    }

    /** Charts these weapons, as many as can be told apart, and always the chosen one. */
    void show(List<KillCurve> wanted, Map<String, List<ExpectedKill>> expected) {
        shown = new ArrayList<>(wanted.subList(0, Math.min(MAX_CURVES, wanted.size())));
        state.chosen().filter(curve -> !shown.contains(curve)).ifPresent(curve -> shown.add(curve));
        if (shown.size() > MAX_CURVES) {
            shown.remove(MAX_CURVES - 1);
        }
        String chosen = state.chosen().map(KillCurve::name).orElse("");
        Map<String, List<ExpectedKill>> likely = new LinkedHashMap<>();
        shown.forEach(curve -> likely.put(curve.name(), expected.getOrDefault(curve.name(), List.of())));
        plot.show(
                shown.isEmpty()
                        ? Chart.EMPTY
                        : state.expected
                                ? BalanceChart.expected(
                                        likely, state.lineUp().ranges(), chosen, state.charted, bench.scale())
                                : BalanceChart.ideal(
                                        shown,
                                        chosen,
                                        state.answer.get().before(),
                                        state.charted,
                                        state.distance,
                                        bench.scale()));
    }

    private Optional<Handle> handleAt(MouseEvent event) {
        Chart.Frame frame = plot.frame().filter(any -> !state.expected).orElse(null);
        Optional<Handle> nearest = Optional.empty();
        double best = GRAB_PIXELS;
        for (KillCurve curve : frame == null ? List.<KillCurve>of() : shown) {
            for (KillCurve.Step step :
                    BalanceChart.breakpoints(curve, state.charted, BalanceChart.limit(shown, state.charted))) {
                // Where breakpoints coincide, the chosen weapon's is taken.
                double gap = Math.hypot(
                                Objects.requireNonNull(frame)
                                                .x()
                                                .pixel(bench.scale().value("m", step.to()))
                                        - event.getX(),
                                frame.y().pixel(state.charted.atEnd(step)) - event.getY())
                        - (state.chosen().equals(Optional.of(curve)) ? 2 : 0);
                if (gap < best) {
                    best = gap;
                    nearest = Optional.of(new Handle(state.lineUp().range(), curve.weapon(), (int) step.shots()));
                }
            }
        }
        return nearest;
    }

    private void drag(Handle handle, double shownRange) {
        double step = Math.pow(10, Math.floor(Math.log10(bench.scale().value("m", state.distance) / 100)));
        double distance = Math.max(
                0,
                Math.min(
                        state.distance,
                        bench.units().get().toStored(Measure.LENGTH, step * Math.rint(shownRange / step))));
        try {
            Map<Property<Double>, Double> values = BreakpointSolver.solve(
                    handle.range(),
                    handle.weapon(),
                    handle.shots(),
                    distance,
                    BreakpointSolver.usualLever(handle.range(), handle.weapon(), handle.shots(), distance));
            // Each step starts from the project at the grab, so that a change of lever leaves nothing behind.
            bench.document()
                    .edit(
                            "Move a breakpoint of " + handle.weapon().name(),
                            gesture,
                            project -> handle.range()
                                    .project()
                                    .edit(handle.weapon().id(), type -> BreakpointSolver.with(type, values)));
            bench.say(DisplayUnits.count(handle.shots(), "shot") + " out to " + KillCurve.words(distance, bench.scale())
                    + ": " + BreakpointSolver.words(values, bench.scale()));
        } catch (BadInputException impossible) {
            bench.say(impossible.reason());
        }
    }
}
