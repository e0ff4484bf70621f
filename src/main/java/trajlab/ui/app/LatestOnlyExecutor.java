package trajlab.ui.app;

import java.util.ArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Runs tasks on one background thread. A new task replaces any that is still waiting. */
public final class LatestOnlyExecutor implements AutoCloseable {
    private final ThreadPoolExecutor thread;
    private int unfinished;

    public LatestOnlyExecutor(String name) {
        thread = new ThreadPoolExecutor(
                0, 1, 20, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> Jobs.daemon(name, task));
    }

    /** Does the work in the background and hands its result over on the UI thread. Call it on that thread. */
    public <T> void submit(Supplier<T> work, Consumer<T> result) {
        if (thread.isShutdown()) {
            return;
        }
        unfinished += 1 - thread.getQueue().drainTo(new ArrayList<>());
        thread.execute(() -> {
            Runnable outcome = Jobs.attempt(work, result);
            Platform.runLater(() -> {
                unfinished--;
                if (!thread.isShutdown()) {
                    outcome.run();
                }
            });
        });
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
