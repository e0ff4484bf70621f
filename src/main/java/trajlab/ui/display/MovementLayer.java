package trajlab.ui.display;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.ballistics.Movement;
import trajlab.ballistics.MovementOverlay;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;
import trajlab.project.EngineProfile;
import trajlab.project.LauncherFields;
import trajlab.project.MovementFields;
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

/** Overlays shots under another movement or tick rate, with the distance from their own paths. */
public final class MovementLayer implements Layer {
    public static final List<Integer> RATES = List.of(20, 30, 50, 60, 64, 128, 144);

    private static final int MAX = 16;

    private record Stepped(ShotTrace exact, MovementOverlay overlay, List<Vec3> points) {}

    private final Workbench bench;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("movement overlay");
    private final ObjectProperty<Integer> rate = new SimpleObjectProperty<>(0);
    private final ObjectProperty<Optional<Movement>> movement = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Stepped>> stepped = new SimpleObjectProperty<>(List.of());

    public MovementLayer(Workbench bench, Viewport viewport) {
        this.bench = bench;
        rate.subscribe(hertz -> request());
        movement.subscribe(chosen -> request());
        bench.shots().solution().subscribe(solution -> request());
        bench.selection().all().subscribe(selected -> request());
        viewport.addLayer(this, stepped);
    }

    /** The overlay's movement. Without one it is the class's own engine, or a scripted sweep for an exact class. */
    public ObjectProperty<Optional<Movement>> movement() {
        return movement;
    }

    /** What the menu's button says. */
    public ObservableValue<String> title() {
        return rate.flatMap(hertz -> movement.map(chosen -> chosen.isEmpty() && hertz == 0
                ? "Overlay"
                : (chosen.map(one -> EngineProfile.of(one).title().split(" [(]", -1)[0])
                                        .orElse("")
                                + (hertz == 0 ? "" : " " + hertz + " Hz"))
                        .strip()));
    }

    /** The overlay's ticks a second, or 0 for its movement's own. With neither a rate nor a movement there is none. */
    public ObjectProperty<Integer> rate() {
        return rate;
    }

    /** The overlays on show: those of the selected launchers, or else of the first few. */
    public List<MovementOverlay> overlays() {
        return stepped.get().stream().map(Stepped::overlay).toList();
    }

    private void request() {
        int hertz = rate.get();
        Optional<Movement> chosen = movement.get();
        boolean shown = hertz > 0 || chosen.isPresent();
        if (!shown && stepped.get().isEmpty() && thread.isIdle()) {
            return;
        }
        SceneSolution solution = bench.shots().solution().get();
        Set<String> selected = bench.selection().ids();
        boolean narrowed = solution.traces().stream().anyMatch(trace -> selected.contains(trace.id()));
        List<ShotTrace> traces = solution.traces().stream()
                .filter(trace -> shown
                        && trace.pellet() == 0
                        && !trace.volley().launch().type().hitscan())
                .filter(trace -> !trace.volley().launcher().get(LauncherFields.HIDDEN))
                .filter(trace -> !narrowed || selected.contains(trace.id()))
                .limit(MAX)
                .toList();
        thread.submit(
                () -> traces.stream()
                        .map(trace -> step(solution, trace, chosen, hertz))
                        .toList(),
                stepped::set);
    }

    private static Stepped step(SceneSolution solution, ShotTrace trace, Optional<Movement> chosen, int hertz) {
        ProjectileClass own = trace.volley().launch().type();
        Movement other = chosen.orElse(own.movement() == Movement.EXACT ? Movement.KINEMATIC : own.movement());
        ProjectileClass type = MovementFields.movedBy(solution.solved().project(), own, other);
        MovementOverlay overlay = MovementOverlay.of(
                solution.solved().world(),
                trace.shot(),
                hertz == 0 ? type : type.toBuilder().tickRate(hertz).build());
        return new Stepped(trace, overlay, overlay.other().positions(0.005));
    }

    @Override
    public void draw(Painter painter) {
        Color colour = painter.theme().colour("ghost");
        for (Stepped one : stepped.get()) {
            MovementOverlay overlay = one.overlay();
            painter.polyline(one.points(), colour, 1.2, LineDepth.GHOSTED);
            ProjectileClass type = overlay.other().launch().type();
            boolean ticks = type.movement() != Movement.EXACT;
            for (int tick = 1;
                    ticks
                            && tick < 300
                            && tick / type.tickRate() < overlay.other().age();
                    tick++) {
                painter.dot(overlay.other().stateAt(tick / type.tickRate()).position(), colour, 1.8);
            }
            double age = bench.clock().time().get() - one.exact().fireTime();
            if (age > 0 && age < overlay.original().age()) {
                gap(painter, overlay, age, "now ");
            }
            gap(
                    painter,
                    overlay,
                    overlay.largestGapAge(),
                    EngineProfile.of(type.movement()).title()
                            + (ticks ? " at " + Units.digits(type.tickRate(), 4) + " Hz" : "") + ": up to ");
        }
    }

    private static void gap(Painter painter, MovementOverlay overlay, double age, String prefix) {
        Color colour = painter.theme().colour("ghost");
        Vec3 stepped = overlay.other().stateAt(age).position();
        painter.line(overlay.original().stateAt(age).position(), stepped, colour, 1.2, LineDepth.ON_TOP);
        painter.marker(stepped, Marker.RING, 4);
        painter.label(stepped, prefix + painter.units().format(Measure.LENGTH, overlay.gapAt(age)) + " apart", colour);
    }
}
