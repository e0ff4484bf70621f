package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import trajlab.ui.app.LatestOnlyExecutor;

/** The points of a chart, which are played in the background and arrive one by one on the UI thread. */
final class SweepRunner<P> {
    private final LatestOnlyExecutor thread;
    private final Runnable changed;
    private final List<P> points = new ArrayList<>();
    private AtomicBoolean stopped = new AtomicBoolean();

    SweepRunner(String name, Runnable changed) {
        thread = new LatestOnlyExecutor(name);
        this.changed = changed;
    }

    List<P> points() {
        return Collections.unmodifiableList(points);
    }

    /** Stops the sweep that is running, and forgets its points. */
    void clear() {
        stopped.set(true);
        points.clear();
        changed.run();
    }

    /** Starts anew. The work is given where to put each point, and what says that it should stop. */
    void start(BiConsumer<Consumer<P>, BooleanSupplier> work) {
        clear();
        AtomicBoolean own = new AtomicBoolean();
        stopped = own;
        Consumer<P> add = point -> Platform.runLater(() -> {
            if (!own.get()) {
                points.add(point);
                changed.run();
            }
        });
        thread.submit(
                () -> {
                    work.accept(add, own::get);
                    return true;
                },
                done -> {});
    }
}
