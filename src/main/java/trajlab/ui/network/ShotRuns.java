package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.SimulatedShot;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;

/** The run that shows lag compensation, and which of its shots is explained. */
final class ShotRuns extends RunScheduler {
    /** A shot of the run, as a selection. */
    record Fired(String shot) implements Selected {}

    private final ReadOnlyObjectWrapper<Optional<SimulatedShot>> focus = new ReadOnlyObjectWrapper<>(Optional.empty());

    ShotRuns(Workbench bench, ObservableValue<Boolean> inFront) {
        super(bench, inFront, false);
        bench.selection().all().subscribe((before, after) -> refocus());
        bench.clock().time().subscribe((before, after) -> refocus());
        outcome.subscribe((before, after) -> refocus());
    }

    /** The shot that is explained: the selected one while the cursor is within its life, else the latest one fired. */
    ReadOnlyObjectProperty<Optional<SimulatedShot>> focus() {
        return focus.getReadOnlyProperty();
    }

    /** Selects a shot, and goes to the tick in which the server rewound or decided it. */
    void goTo(SimulatedShot shot) {
        bench.selection().set(new Fired(shot.id()));
        bench.clock().pause();
        bench.clock().seek(ShotNarration.decisive(shot));
    }

    Optional<SimulatedShot> selected() {
        List<Fired> chosen = bench.selection().of(Fired.class);
        return shots().stream()
                .filter(shot -> chosen.contains(new Fired(shot.id())))
                .findFirst();
    }

    List<SimulatedShot> shots() {
        return run().map(MatchRun::shots).orElse(List.of());
    }

    /** Who fires the shot in focus, or else the first who has a weapon. */
    Optional<MatchScenario.Player> shooter() {
        return run().map(MatchRun::scenario)
                .flatMap(scenario -> scenario.player(weapon(scenario).shooter()));
    }

    /** Whom that shot hit or was meant for, or else the first other player. */
    Optional<MatchScenario.Player> victim() {
        return run().map(MatchRun::scenario)
                .flatMap(scenario -> focus.get()
                        .flatMap(shot -> shot.counted().or(shot::seen))
                        .flatMap(hit -> scenario.player(hit.actor()))
                        .or(() -> focus.get().stream()
                                .flatMap(shot -> shot.wounds().stream()
                                        .filter(wound -> !wound.actor().equals(shot.shooter())))
                                .flatMap(wound -> scenario.player(wound.actor()).stream())
                                .findFirst())
                        .or(() -> scenario.player(weapon(scenario).entry().get(NetworkFields.TARGET)))
                        .or(() -> scenario.players().stream()
                                .filter(player ->
                                        !player.name().equals(weapon(scenario).shooter()))
                                .findFirst()));
    }

    /** All that a sweep depends on, so that moving the ping slider does not start it again. */
    List<Object> inputsOf(MatchScenario scenario) {
        return List.of(
                scenario.settings(),
                scenario.solved().level().solids(),
                bench.project().tables(),
                scenario.players().stream().map(MatchScenario.Player::entry).toList(),
                scenario.weapons().stream()
                        .map(weapon -> List.of(weapon.entry(), weapon.type()))
                        .toList());
    }

    /** How fair the run is, in words. */
    String score() {
        return run().map(MatchRun::score)
                .map(got -> {
                    // The score leaves out the shots that the end of the run cut off, but the list has them.
                    long late = shots().stream()
                                    .filter(shot ->
                                            !shot.isServers() && shot.seen().isPresent())
                                    .count()
                            - got.onTarget();
                    return got.confirmed() + " of " + got.onTarget() + " shots on target count  ·  "
                            + got.behindCover() + " of " + got.hits() + " hits behind cover"
                            + (late == 0 ? "" : "  ·  " + late + " too late to score");
                })
                .orElse("");
    }

    private MatchScenario.Weapon weapon(MatchScenario scenario) {
        return focus.get()
                .map(SimulatedShot::weapon)
                .orElseGet(() -> scenario.weapons().stream()
                        .min(Comparator.comparing(weapon -> weapon.shooter().equals(MatchScenario.SERVER)))
                        .orElseThrow());
    }

    private void refocus() {
        double now = bench.clock().time().get() + ShotNarration.SAME_TIME;
        focus.set(selected()
                .filter(shot -> shot.firedAt() <= now && now <= ShotNarration.end(shot) + ShotNarration.LINGER)
                .or(() -> shots().stream().filter(shot -> shot.firedAt() <= now).reduce((earlier, later) -> later)));
    }
}
