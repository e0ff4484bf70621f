package trajlab.ui.network;

import java.util.function.Consumer;
import trajlab.analysis.DisplayUnits;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.ShotNarration;
import trajlab.ui.controls.RowTable;
import trajlab.ui.playback.ShotWords;

/** Every shot of the run, with what each side saw. Choosing one goes to the tick in which the server decided it. */
final class ShotList extends RowTable<SimulatedShot> {
    ShotList(ShownRun runs, Consumer<SimulatedShot> visit) {
        super("network-shots", "No shot was fired. Check the launcher's fire time, its target and the run's duration.");
        setMinHeight(50);
        text("Shot", 90, SimulatedShot::id);
        number("Fired (s)", 70, shot -> ShotWords.seconds(shot.firedAt()));
        text("Shooter saw", 140, ShotNarration::seen);
        number(
                "Rewound",
                76,
                shot -> shot.server()
                        .map(flight -> ShotWords.millis(
                                shot.arrivedAt() - flight.launch().time()))
                        .orElse(""));
        text("Server counted", 140, ShotNarration::counted);
        number("Damage", 66, shot -> shot.wounds().isEmpty() ? "" : DisplayUnits.digits(shot.damage(), 4));
        text(
                "Verdict",
                360,
                ShotNarration::verdict,
                shot -> RunMarks.marker(shot).icon(runs.bench.theme().get()));
        onChosen(visit);
        runs.outcome.subscribe(outcome -> {
            show(runs.shots());
            select(runs.focus.get());
        });
        runs.focus.subscribe(this::select);
        runs.bench.theme().subscribe(theme -> refresh());
    }
}
