package trajlab.ui.inspector;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import trajlab.ballistics.Blast;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.geometry.Vec3;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.EventRow;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** All the figures of one event and, for a blast, what it did to each thing in reach. */
final class EventForm {
    private static final int MAX_HITS = 60;

    private EventForm() {}

    static FormView.Plan plan(Workbench bench, Selected.Moment moment, EventRow first) {
        Supplier<EventRow> row = () -> {
            SceneSolution solution = bench.shots().solution().get();
            return solution.trace(moment)
                    .map(trace -> new EventRow(solution, trace, moment.index()))
                    .orElse(first);
        };
        Units units = bench.units().get();
        Blast blast = first.event().blast();
        List<Blast.Hit> hits = blast == null
                ? List.of()
                : blast.hits().subList(0, Math.min(MAX_HITS, blast.hits().size()));
        List<Object> shape =
                List.of(units, hits, first.material().isEmpty(), first.event().normal() == null);
        return new FormView.Plan("event " + moment, shape, form -> {
            form.fact("Event", () -> EventRow.title(row.get().event().type()));
            form.fact("Launcher", () -> row.get().launcher());
            form.fact("Age", () -> Units.time(row.get().event().time()));
            form.fact(
                    "Distance",
                    () -> units.format(Measure.LENGTH, row.get().event().distance()));
            form.fact("Position", () -> units.format(row.get().event().position()));
            form.fact(
                    "Speed",
                    () -> units.format(Measure.SPEED, row.get().speedIn()) + " → "
                            + units.format(Measure.SPEED, row.get().speedOut()));
            form.fact(
                    "Energy",
                    () -> units.format(
                                    Measure.ENERGY, row.get().energy(row.get().speedIn())) + " → "
                            + units.format(
                                    Measure.ENERGY, row.get().energy(row.get().speedOut())));
            if (first.event().normal() != null) {
                form.fact(
                        "Angle",
                        () -> units.format(Measure.ANGLE, angle(row.get().event())) + " to the surface");
            }
            form.remark(() -> row.get().notes(units), "outcome");
            if (!first.material().isEmpty()) {
                form.heading("Solid");
                form.fact("Object", () -> row.get().object());
                form.fact("Material", () -> row.get().material());
                MaterialForm.toughness(
                        form, () -> Objects.requireNonNullElse(row.get().event().material(), ""));
            }
            if (!hits.isEmpty()) {
                form.heading("In the blast");
            }
            hits.forEach(hit -> form.fact(hit.solid().name(), () -> describe(hit, units)));
            form.heading("Launcher");
            form.add(Ui.button(
                    "Select " + first.trace().volley().launcher().name(),
                    () -> bench.selection().set(new Selected.Item(moment.id()))));
        });
    }

    private static double angle(ShotEvent event) {
        Vec3 normal = Objects.requireNonNullElse(event.normal(), Vec3.Z);
        return Math.toDegrees(
                Math.asin(Math.min(1, Math.abs(normal.dot(event.velocityBefore().normalized())))));
    }

    private static String describe(Blast.Hit hit, Units units) {
        Solid cover = hit.cover();
        return "at " + units.format(Measure.LENGTH, hit.distance()) + ": "
                + (cover != null
                        ? "covered by " + cover.name()
                        : Units.digits(hit.damage(), 3) + " damage, "
                                + units.format(Measure.IMPULSE, hit.impulse().length()));
    }
}
