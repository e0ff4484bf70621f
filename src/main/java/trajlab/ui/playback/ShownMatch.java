package trajlab.ui.playback;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import trajlab.files.BadInputException;
import trajlab.playback.Correction;
import trajlab.playback.MatchSource;
import trajlab.ui.timeline.Clock;

/** The match on show, simulated or recorded, and the machine, the actor and the correction chosen in it. It has no nodes. */
public final class ShownMatch {
    private static final int MAX_TRAIL_STEPS = 64;

    public final ObjectProperty<Optional<MatchSource>> source = new SimpleObjectProperty<>(Optional.empty());
    public final StringProperty machine = new SimpleStringProperty("");
    public final ObjectProperty<Optional<String>> actor = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the camera follows the chosen actor. */
    public final BooleanProperty followed = new SimpleBooleanProperty();

    public final ObjectProperty<Optional<OpenCorrection>> correction = new SimpleObjectProperty<>(Optional.empty());

    private final Clock clock;
    private final Consumer<BadInputException> unread;

    /** A correction at one of its frames, and enough of its frames to draw the bodies' trails. */
    public record OpenCorrection(Correction made, int step, Correction.Step shown, List<Correction.Step> trail) {}

    /** {@code unread} is told, on any thread, of a file that could not be read. */
    public ShownMatch(Clock clock, Consumer<BadInputException> unread) {
        this.clock = clock;
        this.unread = unread;
        actor.subscribe(now -> followed.set(followed.get() && now.isPresent()));
        clock.time().subscribe(time -> leaveCorrection());
        machine.subscribe(name -> leaveCorrection());
        // A recording that grows keeps its corrections, and a new run has others.
        source.subscribe(now ->
                correction.set(correction.get().filter(open -> corrections().contains(open.made()))));
    }

    /** Runs what reads the match's files. It gives nothing if they have been closed or cut short. */
    public <T> Optional<T> attempt(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (BadInputException changed) {
            unread.accept(changed);
            return Optional.empty();
        }
    }

    /** The same, for what gives no result. */
    public void tryTo(Runnable reader) {
        attempt(() -> {
            reader.run();
            return true;
        });
    }

    /** Those of the chosen machine. The server has none, so it stands for the first client that has some. */
    public List<Correction> corrections() {
        List<String> all = source.get().map(MatchSource::machines).orElse(List.of());
        List<String> asked = all.indexOf(machine.get()) > 0 ? List.of(machine.get()) : all;
        return asked.stream()
                .map(name -> source.get().orElseThrow().corrections(name))
                .filter(made -> !made.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Goes to one frame of a correction, on its client. */
    public void enter(Correction made, int step) {
        machine.set(made.machine());
        clock.pause();
        clock.seek(made.timeOf(step));
        MatchSource match = source.get().orElseThrow();
        int stride = 1 + made.frames() / MAX_TRAIL_STEPS;
        Stream<Correction.Step> trail =
                IntStream.iterate(0, i -> i <= made.frames(), i -> i + stride).mapToObj(i -> match.step(made, i));
        correction.set(attempt(() -> new OpenCorrection(made, step, match.step(made, step), trail.toList())));
    }

    public void leaveCorrection() {
        correction.set(Optional.empty());
    }
}
