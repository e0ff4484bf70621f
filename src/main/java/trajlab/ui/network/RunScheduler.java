package trajlab.ui.network;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trajlab.files.BadInputException;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.project.BodyLayouts;
import trajlab.project.SolvedScene;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** Plays the shown scene off the UI thread after every edit, while its view is in front. The latest edit wins. */
class RunScheduler {
    /** A run, or else why there is none. A live run is still growing. */
    record Outcome(Optional<MatchRun> run, String refusal, int opened, boolean live) {
        static final Outcome NONE = new Outcome(Optional.empty(), "", -1, false);
    }

    final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(Outcome.NONE);
    /** Whether the run on show is about to be replaced. */
    final BooleanProperty busy = new SimpleBooleanProperty();

    final Workbench bench;
    final ObservableValue<Boolean> inFront;

    private final boolean ofBodies;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("network");
    private AtomicBoolean stale = new AtomicBoolean();

    /** A run of bodies is slow, so an edit cancels it. A run of shots finishes, so that a drag shows each step. */
    RunScheduler(Workbench bench, ObservableValue<Boolean> inFront, boolean ofBodies) {
        this.bench = bench;
        this.inFront = inFront;
        this.ofBodies = ofBodies;
        bench.shots().solution().subscribe((before, after) -> request());
        inFront.subscribe((before, after) -> request());
    }

    final Optional<MatchRun> run() {
        return outcome.get().run();
    }

    final boolean isIdle() {
        return thread.isIdle();
    }

    final void dimWhileBusy(Node results) {
        busy.subscribe(on -> results.setOpacity(on ? 0.45 : 1));
    }

    /** Shows a run that the caller plays, in place of any that is being computed. */
    final void showLive(MatchRun run) {
        stale.set(true);
        busy.set(false);
        outcome.set(new Outcome(Optional.of(run), "", outcome.get().opened(), true));
    }

    final void request() {
        stale.set(ofBodies);
        SolvedScene solved = bench.shots().solution().get().solved();
        int opened = bench.document().opened().get();
        if (ofBodies && (!inFront.getValue() || opened != outcome.get().opened())) {
            outcome.set(Outcome.NONE);
        }
        // A solution of the scene that was shown before is about to be replaced.
        if (inFront.getValue()
                && solved.scene().name().equals(bench.scene().name())
                && solved.project().folder().equals(bench.project().folder())
                && (!ofBodies || BodyLayouts.needsSolver(solved.scene()))) {
            AtomicBoolean cancelled = new AtomicBoolean();
            stale = cancelled;
            busy.set(true);
            thread.submit(() -> play(solved, opened, cancelled), played -> {
                if (!cancelled.get()) {
                    outcome.set(played);
                    busy.set(!thread.isIdle());
                }
            });
        }
    }

    private Outcome play(SolvedScene solved, int opened, AtomicBoolean cancelled) {
        boolean playable = ofBodies || (!solved.volleys().isEmpty() && MatchScenario.isPlayable(solved.scene()));
        try {
            return new Outcome(
                    playable ? Optional.of(MatchRun.play(MatchScenario.of(solved), cancelled::get)) : Optional.empty(),
                    "",
                    opened,
                    false);
        } catch (BadInputException impossible) {
            return new Outcome(Optional.empty(), impossible.getMessage() + ".", opened, false);
        }
    }

    /** Returns a pane that shows the results while there is a run, and otherwise says why there is none. */
    final Node orNotice(Node results, String id, String advice, Node actions) {
        Label title = Ui.label("", "sheet-title");
        Label text = Ui.styled(Ui.hint(""), "plain");
        title.setId(id + "-title");
        text.setId(id);
        VBox card = Ui.column("stack", title, text, actions);
        card.setMaxSize(440, Region.USE_PREF_SIZE);
        Stream.<ObservableValue<?>>of(outcome, busy, bench.document().opened())
                .forEach(input -> input.subscribe(value -> {
                    // The last outcome says nothing of a scene that is still being played.
                    boolean waiting = busy.get()
                            || outcome.get().opened()
                                    != bench.document().opened().get();
                    boolean refused = !waiting && !outcome.get().refusal().isEmpty();
                    title.setText(
                            waiting
                                    ? "Playing the scene…"
                                    : refused ? "These settings cannot be played" : "Nobody shoots yet");
                    text.setText(waiting ? "" : refused ? outcome.get().refusal() : advice);
                    Ui.mark(title, "error", refused);
                    Ui.show(actions, !waiting && !refused);
                    results.setVisible(run().isPresent());
                    card.setVisible(run().isEmpty());
                }));
        return new StackPane(results, card);
    }
}
