package trajlab.ui.balance;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.balance.AimModel;
import trajlab.analysis.balance.BalanceChart;
import trajlab.files.Json;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Property;
import trajlab.project.Targets;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.lab.OptionsForm;
import trajlab.ui.units.Measure;

/** The side panel: the target and its values, the zone and the wall, and how well the shooter aims. */
final class EngagementForm {
    private final BalanceState state;
    private final Workbench bench;
    private final OptionsForm form;

    private EngagementForm(BalanceState state) {
        this.state = state;
        bench = state.bench;
        form = new OptionsForm(bench, "balance", state::update);
    }

    static OptionsForm of(BalanceState state) {
        EngagementForm builder = new EngagementForm(state);
        builder.target();
        builder.shot();
        builder.aim();
        return builder.form;
    }

    private void target() {
        Button add = Ui.iconButton(Feather.PLUS, "Add a target, as a copy of this one", this::addTarget);
        Button remove = Ui.iconButton(
                Feather.TRASH_2,
                "Delete this target",
                () -> bench.document()
                        .edit(
                                "Delete the target " + state.target().name(),
                                project ->
                                        Targets.without(project, state.target().name())));
        add.setId("balance-add-target");
        form.onRefresh(() -> remove.setDisable(Targets.all(bench.project()).size() < 2));
        form.add(Ui.row("property", Ui.label("Target", "section-title"), Ui.spacer(), add, remove));
        form.choice(
                "Target",
                "A set of health, shield and armour values. A character chooses one under Health and armour.",
                () -> Targets.names(bench.project()),
                name -> name,
                () -> state.target().name(),
                name -> state.target = name);
        for (Property<Double> field : List.of(Targets.HEALTH, Targets.SHIELD)) {
            form.number(
                    field.label(),
                    field.help(),
                    Measure.NUMBER,
                    field.equals(Targets.HEALTH) ? 0.001 : 0,
                    1e9,
                    () -> state.target().get(field),
                    value -> editTarget(field.key(), state.target().with(field, value)));
        }
        form.choice(
                "Zone",
                "The hit zone that is aimed at. Default aims at the chest.",
                () -> DamageRule.zones(bench.project()),
                name -> name,
                () -> state.zone,
                name -> state.zone = name);
        form.number(
                "Zone armour",
                "The share of damage that the target's armour stops in this zone. The value for Default applies to every zone that has none.",
                Measure.PERCENT,
                0,
                1,
                () -> DamageRule.byZone(state.target().get(Targets.ARMOUR), state.zone)
                        .orElse(0.0),
                share -> {
                    Map<String, Double> armour = state.target().get(Targets.ARMOUR);
                    String key = armour.keySet().stream()
                            .filter(zone -> Names.same(zone, state.zone))
                            .findFirst()
                            .orElse(state.zone);
                    editTarget("armour", state.target().with(Targets.ARMOUR, Json.with(armour, key, share)));
                });
    }

    private void editTarget(String what, Entry target) {
        bench.document()
                .edit(
                        "Set " + what + " of " + target.name(),
                        List.of(this, what, target.name()),
                        project -> Targets.with(project, target));
    }

    private void addTarget() {
        bench.dialogs()
                .askText(
                        "New target",
                        "It starts with the values of " + state.target().name() + ".",
                        Names.free("Armoured", Targets.names(bench.project())),
                        name -> {
                            if (name.isEmpty()
                                    || Targets.named(bench.project(), name).isPresent()) {
                                throw new IllegalArgumentException(
                                        name.isEmpty()
                                                ? "A target needs a name."
                                                : "There is already a target called " + name + ".");
                            }
                            Entry copy = state.target().withName(name);
                            state.target = name;
                            bench.document().edit("Add the target " + name, project -> Targets.with(project, copy));
                        });
    }

    private void shot() {
        form.add(Ui.label("Line of fire", "section-title"));
        form.number(
                "Max range",
                "The longest range of the grid and the chart.",
                Measure.LENGTH,
                1,
                10_000,
                () -> state.distance,
                value -> state.distance = value);
        form.choice(
                "Wall",
                "A wall to shoot through, half a metre before the target.",
                () -> Stream.concat(Stream.of(""), Materials.all(bench.project()).stream())
                        .toList(),
                name -> name.isEmpty() ? "none" : name,
                () -> state.wall,
                name -> state.wall = name);
        form.when(() -> !state.wall.isEmpty());
        form.number(
                "Thickness",
                "The thickness of the wall.",
                Measure.LENGTH,
                0.0001,
                100,
                () -> state.thickness,
                value -> state.thickness = value);
        form.when(() -> true);
    }

    private void aim() {
        form.add(Ui.label("Aim", "section-title"));
        form.choice(
                "Aim",
                "Ideal: every shot hits the zone. Expected: the mean of simulated duels against a strafing target.",
                () -> List.of(false, true),
                on -> on ? "Expected" : "Ideal",
                () -> state.expected,
                on -> state.expected = on);
        form.when(() -> state.expected);
        form.number(
                "Aim error",
                "The standard deviation of each shot's aim, sideways and up.",
                Measure.ANGLE,
                0,
                20,
                () -> state.aim.error(),
                value -> state.aim = new AimModel(value, state.aim.strafeSpeed(), state.aim.reaction(), 0));
        form.number(
                "Strafe speed",
                "The target's sideways speed. It turns back every 4 m.",
                Measure.SPEED,
                0,
                30,
                () -> state.aim.strafeSpeed(),
                value -> state.aim = new AimModel(state.aim.error(), value, state.aim.reaction(), 0));
        form.number(
                "Reaction time",
                "The shooter sees the target this late, and leads it as if it kept going.",
                Measure.LATENCY,
                0,
                2,
                () -> state.aim.reaction(),
                value -> state.aim = new AimModel(state.aim.error(), state.aim.strafeSpeed(), value, 0));
        form.when(() -> true);
        form.choice(
                "Chart",
                "What the chart shows against range.",
                () -> List.of(BalanceChart.Value.values()),
                value -> value == BalanceChart.Value.TIME ? "Time to kill" : "Shots to kill",
                () -> state.charted,
                value -> state.charted = value);
    }
}
