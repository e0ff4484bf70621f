package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.playback.CorrectionStepper;

/** The run that shows physics objects, and which client and which correction are looked at. */
final class BodyRuns extends RunScheduler implements CorrectionStepper.Corrections<BodyCorrection> {
    /** The id of the chosen player's entry. */
    final StringProperty player = new SimpleStringProperty("");

    final ObjectProperty<Optional<CorrectionStep<BodyCorrection>>> inside =
            new SimpleObjectProperty<>(Optional.empty());
    /** Counts up a few times a second while a live run grows. */
    final IntegerProperty growth = new SimpleIntegerProperty();

    BodyRuns(Workbench bench, ObservableValue<Boolean> inFront) {
        super(bench, inFront, true);
        outcome.subscribe((before, after) -> inside.set(Optional.empty()));
        bench.document().opened().subscribe((before, after) -> player.set(""));
        player.subscribe((before, after) -> inside.set(Optional.empty()));
        bench.clock()
                .time()
                .subscribe(time ->
                        inside.set(inside.get().filter(at -> at.correction().tick() == tick())));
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

    /** Goes to a correction of a client's, and shows one of its frames. */
    void enter(ClientLog client, BodyCorrection correction, int step) {
        if (!outcome.get().live()) {
            player.set(client.player().entry().id());
            bench.clock().pause();
            run().ifPresent(run -> bench.clock().seek(run.timeOf(correction.tick())));
            inside.set(Optional.of(new CorrectionStep<>(correction, step)));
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
