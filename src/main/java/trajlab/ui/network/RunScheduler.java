package trajlab.ui.network;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import trajlab.files.BadInputException;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.project.BodyLayouts;
import trajlab.project.SolvedScene;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;

/** Plays the shown scene off the UI thread after every edit, while the workspace is in front. The latest edit wins. */
class RunScheduler {
    /** A run, or else why there is none. A live run is still growing. */
    record Outcome(Optional<MatchRun> run, String refusal, int opened, boolean live) {
        static final Outcome NONE = new Outcome(Optional.empty(), "", -1, false);
    }

    final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(Outcome.NONE);

    /** Whether the run on show is about to be replaced. */
    final BooleanProperty busy = new SimpleBooleanProperty();

    /** Counts up a few times a second while a live run grows. */
    final IntegerProperty growth = new SimpleIntegerProperty();

    final Workbench bench;
    final ObservableValue<Boolean> inFront;

    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("network");
    private AtomicBoolean stale = new AtomicBoolean();

    RunScheduler(Workbench bench, ObservableValue<Boolean> inFront) {
        this.bench = bench;
        this.inFront = inFront;
        bench.shots().solution().subscribe((before, after) -> request());
        inFront.subscribe((before, after) -> request());
    }

    final Optional<MatchRun> run() {
        return outcome.get().run();
    }

    final Optional<MatchScenario> scenario() {
        return run().map(MatchRun::scenario);
    }

    /** The run, unless it is still being driven. */
    final Optional<MatchRun> finished() {
        return run().filter(any -> !outcome.get().live());
    }

    final boolean isIdle() {
        return thread.isIdle();
    }

    /** Dims results while the scene is played again. */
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
        SolvedScene solved = bench.shots().solution().get().solved();
        int opened = bench.document().opened().get();
        boolean leaves = !inFront.getValue() || opened != outcome.get().opened();
        // A run with bodies is slow, so an edit cancels it. One without finishes, so that a drag shows each step.
        stale.set(stale.get() || leaves || BodyLayouts.needsSolver(solved.scene()));
        if (leaves) {
            outcome.set(Outcome.NONE);
        }
        // A solution of the scene that was shown before is about to be replaced.
        if (inFront.getValue()
                && solved.scene().name().equals(bench.scene().name())
                && solved.project().folder().equals(bench.project().folder())) {
            AtomicBoolean cancelled = stale.get() ? new AtomicBoolean() : stale;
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

    private static Outcome play(SolvedScene solved, int opened, AtomicBoolean cancelled) {
        boolean playable = BodyLayouts.needsSolver(solved.scene())
                || (!solved.volleys().isEmpty() && MatchScenario.isPlayable(solved.scene()));
        try {
            MatchRun run = playable ? MatchRun.play(MatchScenario.of(solved), cancelled::get) : null;
            return new Outcome(Optional.ofNullable(run), "", opened, false);
        } catch (BadInputException impossible) {
            return new Outcome(Optional.empty(), impossible.getMessage() + ".", opened, false);
        }
    }
}
