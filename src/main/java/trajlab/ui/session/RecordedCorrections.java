package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.playback.RecordedMatch;
import trajlab.session.CorrectionRecord;
import trajlab.session.MachineLog;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.playback.CorrectionStepper;
import trajlab.ui.timeline.Clock;

/** The corrections of a recorded client. Stepping into one moves the time cursor through the frames that it redid. */
final class RecordedCorrections implements CorrectionStepper.Corrections<CorrectionRecord> {
    private final Clock clock;
    private final OpenMatch match;
    private final ObjectProperty<Optional<CorrectionStep<CorrectionRecord>>> open =
            new SimpleObjectProperty<>(Optional.empty());

    RecordedCorrections(Clock clock, OpenMatch match) {
        this.clock = clock;
        this.match = match;
        clock.time().subscribe(time -> leave());
        match.machine().subscribe(log -> leave());
        match.chosen().subscribe(shot -> leave());
    }

    ReadOnlyObjectProperty<Optional<CorrectionStep<CorrectionRecord>>> open() {
        return open;
    }

    /** The machine on show if it has corrections, or else the first that has. */
    Optional<MachineLog> client() {
        return Stream.concat(
                        match.machine().get().stream(),
                        match.snapshot().get().stream().flatMap(now -> now.recording().clients().stream()))
                .filter(log -> !log.corrections().isEmpty())
                .findFirst();
    }

    @Override
    public String clientName() {
        return client().map(RecordedMatch::title).orElse("The recording");
    }

    @Override
    public List<CorrectionRecord> all() {
        return client().map(MachineLog::corrections).orElse(List.of());
    }

    @Override
    public int frames(CorrectionRecord correction) {
        return correction.frames();
    }

    @Override
    public long ticksAhead(CorrectionRecord correction) {
        AuditedRecording now = match.snapshot().get().orElseThrow();
        MachineLog log = match.machine().get().orElse(now.first());
        return Math.round((correction.time() - now.own(log, clock.time().get()))
                * log.header().tickRate());
    }

    @Override
    public void enter(CorrectionRecord correction, int step) {
        client().ifPresent(log -> enter(log, correction, step));
    }

    void enter(MachineLog log, CorrectionRecord correction, int step) {
        match.choose(Optional.empty());
        match.machine().set(Optional.of(log));
        clock.pause();
        clock.seek(match.snapshot().get().orElseThrow().shared(log, timeOf(log, correction, step)));
        open.set(Optional.of(new CorrectionStep<>(correction, step)));
    }

    /** The time of one of a correction's frames, on its client's clock. */
    static double timeOf(MachineLog log, CorrectionRecord correction, int step) {
        return correction.time() - (correction.frames() - step) / log.header().tickRate();
    }

    @Override
    public void leave() {
        open.set(Optional.empty());
    }
}
