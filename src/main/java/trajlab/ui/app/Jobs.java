package trajlab.ui.app;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import trajlab.mesh.Progress;

/** Long work off the UI thread. The status bar shows each job's progress and lets the user cancel it. */
public final class Jobs {
    /** One piece of running work. */
    public static final class Job {
        private final String title;
        private volatile double share;
        private volatile boolean cancelled;

        private Job(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public double share() {
            return share;
        }

        public void cancel() {
            cancelled = true;
        }

        private void report(double done) {
            share = done;
            if (cancelled) {
                throw new CancellationException();
            }
        }
    }

    private final ObservableList<Job> running = FXCollections.observableArrayList();

    public ObservableList<Job> running() {
        return running;
    }

    /** Starts work, which must report often, and later calls one of the last two on the UI thread. */
    public <T> void run(String title, Function<Progress, T> work, Consumer<T> done, Runnable cancelled) {
        Job job = new Job(title);
        running.add(job);
        daemon("job", () -> {
                    Runnable outcome = attempt(() -> work.apply(job::report), done);
                    Platform.runLater(() -> {
                        running.remove(job);
                        (job.cancelled ? cancelled : outcome).run();
                    });
                })
                .start();
    }

    /** Does the work now, and returns what passes on its result or throws its failure. */
    static <T> Runnable attempt(Supplier<T> work, Consumer<T> receiver) {
        try {
            T result = work.get();
            return () -> receiver.accept(result);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            return () -> {
                throw failure;
            };
        }
    }

    static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, "trajlab-" + name);
        thread.setDaemon(true);
        return thread;
    }
}
