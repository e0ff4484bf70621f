package trajlab.ui.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The time cursor that every panel shares, in seconds of world time, and how it plays. */
public final class Clock {
    public static final List<Double> SPEEDS = List.of(0.001, 0.003, 0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);
    public static final List<Integer> TICK_RATES = List.of(20, 30, 60, 64, 120, 128, 144, 240, 1000);

    private static final double SAME_TIME = 1e-9;

    /** A stretch of time. */
    public record Span(double start, double end) {
        public double length() {
            return end - start;
        }

        double clamp(double time) {
            return Math.max(start, Math.min(end, time));
        }
    }

    private final ReadOnlyDoubleWrapper time = new ReadOnlyDoubleWrapper();
    private final ReadOnlyIntegerWrapper direction = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<Span> span = new ReadOnlyObjectWrapper<>(new Span(0, 1));
    private final ReadOnlyObjectWrapper<List<Lane>> lanes = new ReadOnlyObjectWrapper<>(List.of());
    private final ObjectProperty<Optional<Span>> range = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(0.25);
    private final ObjectProperty<Integer> tickRate = new SimpleObjectProperty<>(60);
    private final BooleanProperty looping = new SimpleBooleanProperty();

    private List<Lane.Link> links = List.of();
    private Optional<DoubleBinaryOperator> frames = Optional.empty();

    public List<Lane.Link> links() {
        return links;
    }

    public ReadOnlyDoubleProperty time() {
        return time.getReadOnlyProperty();
    }

    /** 1 while it plays, -1 while it plays backward, else 0. */
    public ReadOnlyIntegerProperty direction() {
        return direction.getReadOnlyProperty();
    }

    /** From the first moment of any lane to the last. */
    public ReadOnlyObjectProperty<Span> span() {
        return span.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<List<Lane>> lanes() {
        return lanes.getReadOnlyProperty();
    }

    /** The part that plays while it loops; without one, everything does. */
    public ObjectProperty<Optional<Span>> range() {
        return range;
    }

    public ObjectProperty<Double> speed() {
        return speed;
    }

    public ObjectProperty<Integer> tickRate() {
        return tickRate;
    }

    public BooleanProperty looping() {
        return looping;
    }

    /** Sets what there is to play. The workspace in front calls this. */
    public void show(List<Lane> shown) {
        double start = shown.stream().mapToDouble(Lane::start).reduce(0, Math::min);
        double end = shown.stream().mapToDouble(Lane::end).max().orElse(1);
        show(new Span(start, Math.max(end, start + 1e-3)), shown, List.of(), Optional.empty());
    }

    /** The same for a match, with its messages. A recording also gives its frame after (1) or before (-1) each time. */
    public void show(Span whole, List<Lane> shown, List<Lane.Link> between, Optional<DoubleBinaryOperator> frameFrom) {
        links = between;
        frames = frameFrom;
        span.set(whole);
        lanes.set(shown);
    }

    public void seek(double seconds) {
        time.set(span.get().clamp(seconds));
    }

    public void pause() {
        direction.set(0);
    }

    /** Plays forward (1) or backward (-1), from the other end if it is at this one; or pauses if it is playing so. */
    public void toggle(int way) {
        Span played = played();
        if (direction.get() != way && (way > 0 ? time.get() >= played.end() : time.get() <= played.start())) {
            seek(way > 0 ? played.start() : played.end());
        }
        direction.set(direction.get() == way ? 0 : way);
    }

    /** Lets real time pass. */
    public void advance(double realSeconds) {
        Span played = played();
        double next = time.get() + direction.get() * speed.get() * realSeconds;
        if (looping.get()) {
            double turns = Math.floor((next - played.start()) / played.length());
            seek(next - turns * played.length());
        } else {
            seek(next);
            if (next < played.start() || next > played.end()) {
                pause();
            }
        }
    }

    /** The tick that the cursor is in. */
    public long tick() {
        return (long) Math.floor(time.get() * tickRate.get() + 1e-6);
    }

    /** Moves by whole ticks, and lands on one. */
    public void step(int ticks) {
        pause();
        if (frames.isPresent()) {
            seek(IntStream.range(0, Math.abs(ticks))
                    .asDoubleStream()
                    .reduce(time.get(), (now, count) -> frames.get().applyAsDouble(now, Math.signum(ticks))));
            return;
        }
        double from = ticks > 0 ? (double) tick() : Math.ceil(time.get() * tickRate.get() - 1e-6);
        seek((from + ticks) / tickRate.get());
    }

    /** Goes to the next (1) or the previous (-1) mark, of the selected lanes if there are any. */
    public void jump(int way) {
        pause();
        boolean narrowed = lanes.get().stream().anyMatch(Lane::selected);
        lanes.get().stream()
                .filter(lane -> lane.selected() || !narrowed)
                .flatMap(lane -> lane.marks().stream())
                .filter(mark -> way * (mark.time() - time.get()) > SAME_TIME)
                .min(Comparator.comparingDouble(mark -> way * mark.time()))
                .ifPresent(mark -> {
                    seek(mark.time());
                    mark.select().run();
                });
    }

    /** Makes the cursor the start or the end of the range, and loops. */
    public void markRange(boolean start) {
        Span before = range.get().orElse(span.get());
        double now = time.get();
        Span after = start
                ? new Span(now, before.end() > now ? before.end() : span.get().end())
                : new Span(before.start() < now ? before.start() : span.get().start(), now);
        if (after.length() > SAME_TIME) {
            range.set(Optional.of(after));
            looping.set(true);
        }
    }

    /** Goes to the next faster (1) or slower (-1) speed. */
    public void changeSpeed(int way) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed.get()) + way))));
    }

    private Span played() {
        return range.get()
                .filter(chosen -> looping.get())
                .map(chosen ->
                        new Span(span.get().clamp(chosen.start()), span.get().clamp(chosen.end())))
                .filter(chosen -> chosen.length() > SAME_TIME)
                .orElse(span.get());
    }
}
