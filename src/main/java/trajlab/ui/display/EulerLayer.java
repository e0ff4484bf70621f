package trajlab.ui.display;

import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;
import trajlab.ballistics.EulerOverlay;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Viewport;

/** Overlays shots as a plain engine would step them, with the distance from the exact path. */
public final class EulerLayer implements Layer {
    public static final List<Integer> RATES = List.of(20, 30, 60, 144);

    private static final int MAX = 16;

    private record Stepped(ShotTrace exact, EulerOverlay overlay, List<Vec3> points) {}

    private final Workbench bench;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("euler");
    private final ObjectProperty<Integer> rate = new SimpleObjectProperty<>(0);
    private final ObjectProperty<List<Stepped>> stepped = new SimpleObjectProperty<>(List.of());

    public EulerLayer(Workbench bench, Viewport viewport) {
        this.bench = bench;
        rate.subscribe(hertz -> request());
        bench.shots().solution().subscribe(solution -> request());
        bench.selection().all().subscribe(selected -> request());
        viewport.addLayer(this, stepped);
    }

    /** Steps a second, or 0 for no overlay. */
    public ObjectProperty<Integer> rate() {
        return rate;
    }

    /** The overlays on show: those of the selected launchers, or else of the first few. */
    public List<EulerOverlay> overlays() {
        return stepped.get().stream().map(Stepped::overlay).toList();
    }

    private void request() {
        int hertz = rate.get();
        if (hertz == 0 && stepped.get().isEmpty() && thread.isIdle()) {
            return;
        }
        SceneSolution solution = bench.shots().solution().get();
        Set<String> selected = bench.selection().ids();
        boolean narrowed = solution.traces().stream().anyMatch(trace -> selected.contains(trace.id()));
        List<ShotTrace> traces = solution.traces().stream()
                .filter(trace -> hertz > 0
                        && trace.pellet() == 0
                        && !trace.volley().launch().type().hitscan())
                .filter(trace -> !trace.volley().launcher().get(LauncherFields.HIDDEN))
                .filter(trace -> !narrowed || selected.contains(trace.id()))
                .limit(MAX)
                .toList();
        thread.submit(
                () -> traces.stream().map(trace -> step(solution, trace, hertz)).toList(), stepped::set);
    }

    private static Stepped step(SceneSolution solution, ShotTrace trace, int hertz) {
        EulerOverlay overlay = EulerOverlay.of(solution.solved().world(), trace.shot(), hertz);
        return new Stepped(trace, overlay, overlay.stepped().positions(0.005));
    }

    @Override
    public void draw(Painter painter) {
        Color colour = painter.theme().colour("ghost");
        for (Stepped one : stepped.get()) {
            EulerOverlay overlay = one.overlay();
            for (int i = 1; i < one.points().size(); i++) {
                painter.line(one.points().get(i - 1), one.points().get(i), colour, 1.2, LineDepth.GHOSTED);
            }
            for (int tick = 1;
                    tick < 300 && tick / overlay.rate() < overlay.stepped().age();
                    tick++) {
                painter.dot(overlay.stepped().stateAt(tick / overlay.rate()).position(), colour, 1.8);
            }
            double age = bench.clock().time().get() - one.exact().fireTime();
            if (age > 0 && age < overlay.exact().age()) {
                gap(painter, overlay, age, "now ");
            }
            gap(painter, overlay, overlay.largestGapAge(), Units.digits(overlay.rate(), 4) + " Hz: up to ");
        }
    }

    private static void gap(Painter painter, EulerOverlay overlay, double age, String prefix) {
        Color colour = painter.theme().colour("ghost");
        Vec3 stepped = overlay.stepped().stateAt(age).position();
        painter.line(overlay.exact().stateAt(age).position(), stepped, colour, 1.2, LineDepth.ON_TOP);
        painter.marker(stepped, Marker.RING, 4);
        painter.label(stepped, prefix + painter.units().format(Measure.LENGTH, overlay.gapAt(age)) + " apart", colour);
    }
}
