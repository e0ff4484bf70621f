package trajlab.ui.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trajlab.audit.Finding;
import trajlab.files.BadInputException;
import trajlab.playback.RecordedMatch;
import trajlab.session.MachineLog;
import trajlab.session.RecordedLevel;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.ShownMatch;

/** The recording that is open, and the shot that is chosen in it. It has no nodes. */
final class OpenMatch implements AutoCloseable {
    private static final String JOB = "Reading the recording";

    final ShownMatch shown;

    private final Workbench bench;
    private final ObjectProperty<Optional<AuditedRecording>> snapshot = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Finding>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty opened = new SimpleIntegerProperty();
    private final LatestOnlyExecutor follower = new LatestOnlyExecutor("follow");
    private final Timeline poll = new Timeline(new KeyFrame(Duration.millis(500), event -> follow()));
    private final List<Consumer<Finding>> visitors = new ArrayList<>();
    private final ObjectProperty<Optional<Double>> tolerance = new SimpleObjectProperty<>(Optional.empty());
    private Optional<String> wanted = Optional.empty();
    private List<Path> paths = List.of();
    private Optional<Supplier<Optional<RecordedLevel>>> otherLevel = Optional.empty();
    private @Nullable RecordingLoader reading;

    OpenMatch(Workbench bench) {
        this.bench = bench;
        // The files may be cut short or closed at any moment. That is told in the status bar alone.
        shown = new ShownMatch(
                bench.clock(),
                changed -> Platform.runLater(() -> snapshot.get()
                        .filter(AuditedRecording::complete)
                        .ifPresent(any -> bench.say(String.valueOf(changed.getMessage())))));
        snapshot.subscribe(now -> shown.source.set(now.map(AuditedRecording::source)));
        opened.subscribe(count -> shown.actor.set(Optional.empty()));
        shown.correction.subscribe(open -> chosen.set(chosen.get().filter(any -> open.isEmpty())));
        poll.setCycleCount(Animation.INDEFINITE);
    }

    ReadOnlyObjectProperty<Optional<AuditedRecording>> snapshot() {
        return snapshot;
    }

    ReadOnlyObjectProperty<Optional<Finding>> chosen() {
        return chosen;
    }

    /** The machine whose picture and records are on show. */
    Optional<MachineLog> machine() {
        return snapshot.get().map(now -> now.source().log(shown.machine.get()));
    }

    void showMachine(MachineLog log) {
        shown.machine.set(RecordedMatch.title(log));
    }

    /** Rises when other files are on show. */
    ReadOnlyIntegerProperty opened() {
        return opened;
    }

    boolean isReading() {
        return bench.jobs().running().stream().anyMatch(job -> job.title().equals(JOB));
    }

    List<Path> paths() {
        return paths;
    }

    List<Finding> findings() {
        return snapshot.get().map(AuditedRecording::findings).orElse(List.of());
    }

    /** Chooses a shot, and has the views go to it. */
    void visit(Finding finding) {
        shown.leaveCorrection();
        chosen.set(Optional.of(finding));
        visitors.forEach(visitor -> visitor.accept(finding));
    }

    void onVisit(Consumer<Finding> visitor) {
        visitors.add(visitor);
    }

    /** Chooses a shot or none, without moving the cursor or the camera. */
    void choose(Optional<Finding> finding) {
        chosen.set(finding);
    }

    /** Opens files in the level that they name. If they cannot be read, what is open stays. */
    void open(List<Path> files, int index) {
        open(files, index, Optional.empty());
    }

    /** The same, and goes to a shot once it is judged. */
    void open(List<Path> files, int index, Optional<String> shot) {
        wanted = shot;
        tolerance.set(Optional.empty());
        read(files, index, Optional.empty(), true);
    }

    /** Judges the recording again in another level or none; or, if empty, in its own. */
    void setLevel(Optional<Supplier<Optional<RecordedLevel>>> level) {
        // A machine may have joined since the files were named.
        snapshot.get()
                .ifPresent(now -> read(
                        Stream.concat(
                                        paths.stream(),
                                        now.recording().logs().stream()
                                                .map(MachineLog::file)
                                                .filter(file -> !paths.contains(file.getParent())))
                                .distinct()
                                .toList(),
                        now.index(),
                        level,
                        false));
    }

    /** The tolerance that the user has set for every machine, in m; empty while each machine's is estimated. */
    ReadOnlyObjectProperty<Optional<Double>> tolerance() {
        return tolerance;
    }

    /** Judges the recording again with it. */
    void setTolerance(Optional<Double> metres) {
        if (!metres.equals(tolerance.get())) {
            tolerance.set(metres);
            setLevel(otherLevel);
        }
    }

    /** Shows another of the recordings that the files hold. */
    void showRecording(int index) {
        read(paths, index, otherLevel, true);
    }

    private void read(List<Path> files, int index, Optional<Supplier<Optional<RecordedLevel>>> level, boolean fresh) {
        RecordingLoader next =
                new RecordingLoader(files, index, level, tolerance.get().orElse(Double.NaN));
        boolean[] begun = {false};
        Consumer<AuditedRecording> show = now -> {
            boolean first = !begun[0];
            if (first) {
                begun[0] = true;
                Optional.ofNullable(reading).ifPresent(RecordingLoader::close);
                poll.stop();
                reading = next;
                paths = files;
                otherLevel = level;
            }
            if (next.equals(reading)) {
                show(now, first && fresh);
            }
        };
        bench.jobs()
                .run(
                        JOB,
                        progress -> {
                            try {
                                return Optional.of(
                                        next.readAll(progress, now -> Platform.runLater(() -> show.accept(now))));
                            } catch (BadInputException | CancellationException stopped) {
                                Platform.runLater(() -> stop(next, begun[0], stopped));
                                return Optional.<AuditedRecording>empty();
                            }
                        },
                        last -> last.ifPresent(now -> {
                            show.accept(now);
                            if (next.equals(reading)) {
                                poll.play();
                            }
                        }),
                        () -> bench.say("Stopped reading; the part that was read stays open"));
    }

    /** Reports a failure, unless a later load closed this one and so caused it. */
    private void stop(RecordingLoader stopped, boolean wasShown, RuntimeException why) {
        if (!wasShown) {
            stopped.close();
        }
        if (why instanceof BadInputException && (!wasShown || stopped.equals(reading))) {
            throw why;
        }
    }

    private void show(AuditedRecording now, boolean fresh) {

        if (fresh) {
            chosen.set(Optional.empty());
        }
        showMachine(now.source().log(fresh ? "" : shown.machine.get()));
        snapshot.set(Optional.of(now));
        if (now.complete()) {
            chosen.set(chosen.get().map(Finding::id).flatMap(this::find));
        }
        if (fresh) {
            opened.set(opened.get() + 1);
        }
        if (now.complete()) {
            wanted.flatMap(this::find).ifPresent(this::visit);
            wanted = Optional.empty();
        }
    }

    Optional<Finding> find(String shot) {
        return findings().stream().filter(finding -> finding.id().equals(shot)).findFirst();
    }

    private void follow() {
        RecordingLoader followed = reading;
        if (followed == null || !follower.isIdle()) {
            return;
        }
        follower.<Runnable>submit(
                () -> {
                    try {
                        if (followed.wasRestarted()) {
                            return () -> {
                                poll.stop();
                                showRecording(0);
                            };
                        }
                        Optional<AuditedRecording> grown = followed.follow();
                        return () -> grown.ifPresent(now -> show(now, false));
                    } catch (BadInputException unread) {
                        return () -> bench.say(String.valueOf(unread.getMessage()));
                    }
                },
                outcome -> {
                    if (followed.equals(reading)) {
                        outcome.run();
                    }
                });
    }

    /** Closes the files. */
    void clear() {
        poll.stop();
        RecordingLoader last = reading;
        reading = null;
        paths = List.of();
        chosen.set(Optional.empty());
        snapshot.set(Optional.empty());
        Optional.ofNullable(last).ifPresent(RecordingLoader::close);
    }

    @Override
    public void close() {
        clear();
        follower.close();
    }
}
