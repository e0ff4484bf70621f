package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import trajlab.files.BadInputException;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.BodyLayouts;
import trajlab.project.SolvedScene;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.playback.CorrectionStepper;

/** Plays the shown scene's physics objects after every edit, and holds which client and which correction are looked at. */
final class BodyRuns implements CorrectionStepper.Corrections<BodyCorrection> {
    /** A run, or else why there is none. A live one is still growing. */
    record Outcome(Optional<MatchRun> run, String refusal, int opened, boolean live) {
        static final Outcome NONE = new Outcome(Optional.empty(), "", -1, false);
    }

    final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(Outcome.NONE);
    /** The id of the chosen player's entry. */
    final StringProperty player = new SimpleStringProperty("");

    final ObjectProperty<Optional<CorrectionStep<BodyCorrection>>> inside =
            new SimpleObjectProperty<>(Optional.empty());
    /** Counts up a few times a second while a live run grows. */
    final IntegerProperty growth = new SimpleIntegerProperty();

    /** Whether the run on show is about to be replaced. */
    final BooleanProperty busy = new SimpleBooleanProperty();

    private final Workbench bench;
    private final ObservableValue<Boolean> inFront;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("physics");
    private AtomicBoolean stale = new AtomicBoolean();

    BodyRuns(Workbench bench, ObservableValue<Boolean> inFront) {
        this.bench = bench;
        this.inFront = inFront;
        bench.shots().solution().subscribe((before, after) -> request());
        inFront.subscribe((before, after) -> request());
        outcome.subscribe((before, after) -> inside.set(Optional.empty()));
        player.subscribe((before, after) -> inside.set(Optional.empty()));
        bench.clock()
                .time()
                .subscribe(time ->
                        inside.set(inside.get().filter(at -> at.correction().tick() == tick())));
    }

    Optional<MatchRun> run() {
        return outcome.get().run();
    }

    /** The chosen client, or else the first. */
    Optional<ClientLog> client() {
        return run().map(run -> run.clients().stream()
                .filter(client -> client.player().entry().id().equals(player.get()))
                .findFirst()
                .orElse(run.clients().get(0)));
    }

    /** The tick at the time cursor. */
    int tick() {
        return run().map(run -> run.tickAt(bench.clock().time().get())).orElse(0);
    }

    boolean isIdle() {
        return thread.isIdle();
    }

    void dimWhileBusy(Node results) {
        busy.subscribe(on -> results.setOpacity(on ? 0.45 : 1));
    }

    /** Goes to a correction of a client's, and shows one of its frames. */
    void enter(ClientLog client, BodyCorrection correction, int step) {
        if (!outcome.get().live()) {
            player.set(client.player().entry().id());
            bench.clock().pause();
            run().ifPresent(run -> bench.clock().seek(run.timeOf(correction.tick())));
            inside.set(Optional.of(new CorrectionStep<>(correction, step)));
        }
    }

    /** Shows a run that the caller plays, in place of any that is on its way. */
    void showLive(MatchRun run) {
        stale.set(true);
        busy.set(false);
        outcome.set(new Outcome(Optional.of(run), "", outcome.get().opened(), true));
    }

    void request() {
        stale.set(true);
        SolvedScene solved = bench.shots().solution().get().solved();
        int opened = bench.document().opened().get();
        if (!inFront.getValue() || opened != outcome.get().opened()) {
            outcome.set(Outcome.NONE);
        }
        // A solution of the scene that was shown before is about to be replaced.
        if (inFront.getValue()
                && solved.scene().name().equals(bench.scene().name())
                && solved.project().folder().equals(bench.project().folder())
                && BodyLayouts.needsSolver(solved.scene())) {
            AtomicBoolean cancelled = new AtomicBoolean();
            stale = cancelled;
            busy.set(true);
            thread.submit(() -> play(solved, opened, cancelled), played -> {
                if (!cancelled.get()) {
                    outcome.set(played);
                    busy.set(false);
                }
            });
        }
    }

    private static Outcome play(SolvedScene solved, int opened, AtomicBoolean cancelled) {
        try {
            return new Outcome(Optional.of(MatchRun.play(MatchScenario.of(solved), cancelled::get)), "", opened, false);
        } catch (BadInputException impossible) {
            return new Outcome(Optional.empty(), impossible.getMessage() + ".", opened, false);
        }
    }

    @Override
    public String clientName() {
        return client().orElseThrow().player().name();
    }

    @Override
    public List<BodyCorrection> all() {
        return client().orElseThrow().corrections();
    }

    @Override
    public int frames(BodyCorrection correction) {
        return correction.frames();
    }

    @Override
    public long ticksAhead(BodyCorrection correction) {
        return correction.tick() - (long) tick();
    }

    @Override
    public void enter(BodyCorrection correction, int step) {
        enter(client().orElseThrow(), correction, step);
    }

    @Override
    public void leave() {
        inside.set(Optional.empty());
    }
}
