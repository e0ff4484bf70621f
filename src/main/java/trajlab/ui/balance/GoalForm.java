package trajlab.ui.balance;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.balance.BreakpointSolver;
import trajlab.analysis.balance.Kill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.TestRange;
import trajlab.analysis.pins.KillPins;
import trajlab.files.BadInputException;
import trajlab.project.Entry;
import trajlab.project.KillPinFields;
import trajlab.project.Property;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.lab.OptionsForm;
import trajlab.ui.units.Measure;

/** Asks for "so many shots out to a range" of the chosen weapon, shows the values that give it, and sets or pins them. */
final class GoalForm {
    /** A pin on time allows this share either way. */
    private static final double TIME_SLACK = 0.05;

    final OptionsForm form;

    private final BalanceState state;
    private final Workbench bench;
    private final Label answer = Ui.hint("");
    private final Button apply;
    private int shots = 3;
    private double distance = 30;
    private BreakpointSolver.Lever lever = BreakpointSolver.Lever.DAMAGE;
    private Map<Property<Double>, Double> solution = Map.of();

    GoalForm(BalanceState state) {
        this.state = state;
        bench = state.bench;
        form = new OptionsForm(bench, "goal", this::refresh);
        form.getStyleClass().add("goal");
        form.add(Ui.label("Goal", "section-title"));
        form.number(
                "Shots to kill",
                "How many shots the weapon should need to kill.",
                Measure.NUMBER,
                1,
                10_000,
                () -> shots,
                value -> shots = (int) Math.round(value));
        form.number(
                "Up to range",
                "The longest range at which it should kill in that many shots.",
                Measure.LENGTH,
                0,
                100_000,
                () -> distance,
                value -> distance = value);
        form.choice(
                "By changing",
                "Which of the weapon's values is changed to reach the goal.",
                () -> List.of(BreakpointSolver.Lever.values()),
                one -> one.name().toLowerCase(Locale.ROOT),
                () -> lever,
                one -> lever = one);
        apply = Ui.styled(form.button("Apply", this::apply), "primary");
        Button pinShots = form.button("Pin shots", () -> pin(true));
        Button pinTime = form.button("Pin time", () -> pin(false));
        Ui.tip(pinShots, "Pin the present shots to kill at this range, so that 'trajlab check' fails if they change.");
        Ui.tip(pinTime, "Pin the present time to kill at this range, within 5%.");
        answer.setId("goal-answer");
        answer.setPadding(Insets.EMPTY);
        form.add(answer);
        form.add(Ui.row("property", apply, pinShots, pinTime));
    }

    void refresh() {
        form.refresh();
        solution = Map.of();
        form.setDisable(state.chosen().isEmpty());
        answer.setText("");
        state.chosen().ifPresent(curve -> {
            try {
                solution = BreakpointSolver.solve(state.lineUp().range(), curve.weapon(), shots, distance, lever);
                answer.setText((isSet(curve) ? "It has " : "Needs ")
                        + BreakpointSolver.words(solution, bench.scale()).toLowerCase(Locale.ROOT) + ".");
            } catch (BadInputException impossible) {
                answer.setText(impossible.reason());
            }
        });
        apply.setDisable(state.chosen().filter(curve -> !isSet(curve)).isEmpty());
    }

    private boolean isSet(KillCurve curve) {
        return solution.entrySet().stream()
                .allMatch(value -> Math.abs(curve.weapon().get(value.getKey()) - value.getValue()) < 1e-9);
    }

    private void apply() {
        refresh();
        Map<Property<Double>, Double> values = solution;
        state.chosen()
                .ifPresent(curve -> bench.document()
                        .edit(
                                "Make " + curve.name() + " kill in " + DisplayUnits.count(shots, "shot"),
                                project -> project.edit(
                                        curve.weapon().id(), type -> BreakpointSolver.with(type, values))));
    }

    private void pin(boolean ofShots) {
        state.chosen().ifPresent(curve -> {
            TestRange range = state.lineUp().range();
            Kill kill = range.kill(curve.weapon(), distance);
            if (!(kill.shots() <= 1e6)) {
                bench.say(curve.name() + " does not kill at that range, so there is nothing to pin.");
                return;
            }
            Entry place = KillPins.pin(range.project(), range.engagement(), distance);
            Entry pin = ofShots
                    ? place.with(KillPinFields.SHOTS, OptionalDouble.of(kill.shots()))
                    : place.with(
                                    KillPinFields.MIN_TIME,
                                    OptionalDouble.of(Math.floor(1000 * kill.time() * (1 - TIME_SLACK)) / 1000))
                            .with(
                                    KillPinFields.MAX_TIME,
                                    OptionalDouble.of(Math.ceil(1000 * kill.time() * (1 + TIME_SLACK)) / 1000));
            bench.document()
                    .edit(
                            "Pin " + curve.name(),
                            project -> KillPins.add(project, curve.weapon().id(), pin));
            bench.say("Pinned how " + curve.name() + " kills at " + KillCurve.words(distance, bench.scale())
                    + ". The Pins tab lists it.");
        });
    }
}
