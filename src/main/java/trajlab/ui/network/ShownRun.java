package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.MatchScenario.Player;
import trajlab.netsim.MatchScenario.Weapon;
import trajlab.netsim.SimulatedShot;
import trajlab.netsim.replica.ClientLog;
import trajlab.playback.MatchSource;
import trajlab.playback.ShotNarration;
import trajlab.playback.SimulatedMatch;
import trajlab.project.BodyFields;
import trajlab.project.IncrementalFilter;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.ShownMatch;

/** The run on show, how its views are laid out, and the player and the shot that are looked at. It has no nodes. */
final class ShownRun extends RunScheduler {
    /** A shot of the run, as a selection. */
    record Fired(String shot) implements Selected {}

    final ShownMatch match;

    /** The id of the chosen player's entry. It can be chosen also while there is no run. */
    final StringProperty player = new SimpleStringProperty("");

    /** The layout that the user has asked for. */
    final ObjectProperty<ViewLayout> wanted = new SimpleObjectProperty<>(ViewLayout.CLIENT);

    /** The layout on show. One client is shown only with bodies, and a shot's machines only with a launcher. */
    final ObjectProperty<ViewLayout> layout = new SimpleObjectProperty<>(ViewLayout.SIDE_BY_SIDE);

    final BooleanProperty hasBodies = new SimpleBooleanProperty();
    final BooleanProperty hasShots = new SimpleBooleanProperty();

    /** The shot that is explained: the selected one while the cursor is within its life, else the latest one fired. */
    final ObjectProperty<Optional<SimulatedShot>> focus = new SimpleObjectProperty<>(Optional.empty());

    private Optional<SimulatedMatch> source = Optional.empty();

    ShownRun(Workbench bench, ObservableValue<Boolean> inFront) {
        super(bench, inFront);
        // A shot's files are closed when the focus leaves it, also under a test that is still running.
        match = new ShownMatch(bench.clock(), closed -> {});
        IncrementalFilter rigid = new IncrementalFilter(BodyFields::needsSolver);
        bench.document().scene().subscribe(scene -> {
            hasBodies.set(!rigid.of(scene.objects()).isEmpty());
            hasShots.set(!hasBodies.get() || !scene.launchers().isEmpty());
            arrange();
        });
        bench.document().opened().subscribe(opened -> {
            wanted.set(ViewLayout.CLIENT);
            player.set("");
            match.actor.set(Optional.empty());
        });
        wanted.subscribe(any -> arrange());
        outcome.subscribe(any -> arrange());
        match.correction.subscribe(open -> open.ifPresent(any -> wanted.set(ViewLayout.CLIENT)));
        player.subscribe(id -> chosen().ifPresent(one -> match.machine.set(one.name())));
        match.machine.subscribe(name -> named(name).ifPresent(this::choose));
        bench.selection().all().subscribe((before, after) -> refocus());
        bench.clock().time().subscribe((before, after) -> refocus());
    }

    private void arrange() {
        boolean client =
                outcome.get().live() || !hasShots.get() || (hasBodies.get() && wanted.get() == ViewLayout.CLIENT);
        if (!source.map(SimulatedMatch::run).equals(run()) || client != showsOneClient()) {
            source = run().map(run -> new SimulatedMatch(run, client));
            match.leaveCorrection();
            chosen().ifPresent(one -> match.machine.set(one.name()));
            match.source.set(source.map(MatchSource.class::cast));
        }
        ViewLayout ofShots = wanted.get() == ViewLayout.CLIENT ? ViewLayout.SIDE_BY_SIDE : wanted.get();
        layout.set(client ? ViewLayout.CLIENT : ofShots);
        refocus();
    }

    boolean showsOneClient() {
        return layout.get() == ViewLayout.CLIENT;
    }

    Optional<SimulatedMatch> source() {
        return source;
    }

    Optional<Player> named(String name) {
        return scenario().flatMap(scenario -> scenario.player(name));
    }

    void choose(Player one) {
        player.set(one.entry().id());
    }

    /** The chosen player, or else the first who drives a body, or who has a weapon. */
    Optional<Player> chosen() {
        return scenario()
                .flatMap(scenario -> scenario.players().stream()
                        .min(Comparator.comparingInt(one -> one.entry().id().equals(player.get())
                                ? 0
                                : one.figure() == null ? 1 : scenario.isArmed(one) ? 2 : 3)));
    }

    /** What the chosen player's client made of the bodies. */
    Optional<ClientLog> client() {
        return source.flatMap(shown -> shown.client(match.machine.get()));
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
    Optional<Player> shooter() {
        return weapon().flatMap(weapon -> named(weapon.shooter()));
    }

    /** Whom that shot hit or was meant for, or else the first other player. */
    Optional<Player> victim() {
        List<String> names = new ArrayList<>();
        focus.get().ifPresent(shot -> {
            shot.counted().or(shot::seen).ifPresent(hit -> names.add(hit.actor()));
            shot.wounds().forEach(wound -> names.add(wound.actor()));
        });
        weapon().ifPresent(weapon -> {
            names.add(weapon.entry().get(NetworkFields.TARGET));
            scenario().orElseThrow().players().forEach(one -> names.add(one.name()));
            names.removeIf(weapon.shooter()::equals);
        });
        return names.stream().flatMap(name -> named(name).stream()).findFirst();
    }

    private Optional<Weapon> weapon() {
        List<Weapon> all = scenario().map(MatchScenario::weapons).orElse(List.of());
        Comparator<Weapon> serversLast =
                Comparator.comparing(one -> one.shooter().equals(MatchScenario.SERVER));
        return focus.get()
                .map(SimulatedShot::weapon)
                .filter(all::contains)
                .or(() -> all.stream().min(serversLast));
    }

    /** All that a sweep depends on, so that moving the ping slider does not start it again. */
    List<Object> inputsOf(MatchScenario scenario) {
        return List.of(
                scenario.settings(),
                scenario.solved().level().solids(),
                bench.project().tables(),
                scenario.players().stream().map(Player::entry).toList(),
                scenario.weapons().stream()
                        .map(weapon -> List.of(weapon.entry(), weapon.type()))
                        .toList());
    }

    private void refocus() {
        double now = bench.clock().time().get() + ShotNarration.SAME_TIME;
        focus.set(selected()
                .filter(shot -> shot.firedAt() <= now && now <= ShotNarration.end(shot) + ShotNarration.LINGER)
                .or(() -> shots().stream().filter(shot -> shot.firedAt() <= now).reduce((earlier, later) -> later))
                .filter(any -> !showsOneClient()));
    }
}
