package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.plot.PngWriter;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** One of the lab's tools. It works its result out again, off the UI thread, whenever its options or the scene change. */
abstract class LabTool implements Tool, Layer {
    static final String NO_LAUNCHER =
            "This tool works on a launcher. Add one in the Scene workspace, and give it a class.";

    final String title;
    final Feather icon;
    final LabContext lab;
    final Workbench bench;
    final OptionsForm options;

    /** Its own controls, under the headline of its result. */
    final VBox controls = Ui.column("stack");

    final ObjectProperty<LabResult> readout = new SimpleObjectProperty<>(LabResult.of(""));
    private final RepaintScheduler again = new RepaintScheduler(this::update);
    private Optional<Runnable> waiting = Optional.empty();
    private Optional<Object> solvedFor = Optional.empty();
    private boolean running;
    private boolean inFront;
    private boolean due;
    private volatile boolean stale;

    LabTool(LabContext lab, String title, Feather icon) {
        this.lab = lab;
        this.title = title;
        this.icon = icon;
        bench = lab.bench;
        options = new OptionsForm(bench, id(), this::changed);
    }

    final String id() {
        return title.toLowerCase(Locale.ROOT);
    }

    /** Works out and shows the result for the options and the scene as they are. */
    abstract void solve();

    /** The question that it answers, shown above its options. */
    abstract String summary();

    /** Whether it ignores launchers and pins, so that an edit of those need not start a long search again. */
    boolean dependsOnLevelOnly() {
        return false;
    }

    /** What the mouse does in the viewport, for the status bar. */
    String help() {
        return "Click a launcher to work on it · Alt-drag orbits · F frames";
    }

    /** Forgets the places and files of another scene. */
    void reset() {}

    /** Takes out of the viewport what it put there. */
    void leave() {}

    /** A row of its table was picked. */
    void chose(int row) {}

    /** What to frame beside the level. */
    List<Vec3> extent() {
        return List.of();
    }

    boolean hasPicture() {
        return !readout.get().chart().isEmpty();
    }

    void writePng(Path file) {
        PngWriter.write(file, readout.get().chart());
    }

    void writeCsv(Path file) {
        readout.get().table().writeCsv(file, readout.get().scale());
    }

    @Override
    public void draw(Painter painter) {}

    @Override
    public Drag press(Pointer pointer) {
        return Drag.NONE;
    }

    final void setInFront(boolean front) {
        inFront = front;
        changed();
        if (!front) {
            waiting = Optional.empty();
            leave();
        }
    }

    final void changed() {
        stale = true;
        if (inFront) {
            due = true;
            options.refresh();
            again.request();
            lab.viewport.repaint();
        }
    }

    /** The scene, the chosen launcher or the units have changed. */
    final void sceneChanged() {
        if (dependsOnLevelOnly() && solvedFor.equals(Optional.of(lab.levelInputs()))) {
            options.refresh();
            lab.viewport.repaint();
        } else {
            changed();
        }
    }

    final boolean isIdle() {
        return !due && !running;
    }

    private void update() {
        due = false;
        waiting = Optional.empty();
        if (inFront) {
            solvedFor = Optional.of(dependsOnLevelOnly() ? lab.levelInputs() : List.of());
            solve();
        }
    }

    final void show(LabResult shown) {
        readout.set(shown);
        lab.viewport.repaint();
    }

    /** Shows a result that is not the last, from any thread. */
    final void meanwhile(Runnable showing) {
        Platform.runLater(() -> {
            if (inFront) {
                showing.run();
            }
        });
    }

    /**
     * Does work as a job, which returns what to do with its result on the UI thread. Work that is running is stopped
     * first. Bad input becomes the readout, after {@code failed} has run.
     */
    final void run(String job, Function<Progress, Runnable> work, Runnable failed) {
        if (running) {
            waiting = Optional.of(() -> run(job, work, failed));
            return;
        }
        running = true;
        stale = false;
        bench.jobs()
                .<Runnable>run(
                        job,
                        progress -> attempt(work, progress, failed),
                        this::finish,
                        () -> finish(() -> {
                            LabResult part = readout.get();
                            show(new LabResult(
                                    part.headline(),
                                    List.of(
                                            "Cancelled, so this result is incomplete or out of date. Change an option to run again."),
                                    part.chart(),
                                    part.table(),
                                    part.scale()));
                        }));
    }

    private Runnable attempt(Function<Progress, Runnable> work, Progress progress, Runnable failed) {
        try {
            return work.apply(share -> {
                progress.report(share);
                if (stale) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException overtaken) {
            return () -> {};
        } catch (BadInputException bad) {
            return () -> {
                failed.run();
                String message = String.valueOf(bad.getMessage());
                show(LabResult.warning(message.replaceFirst("^the ", "The ") + (message.endsWith("?") ? "" : ".")));
            };
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void finish(Runnable outcome) {
        running = false;
        Optional<Runnable> next = waiting;
        waiting = Optional.empty();
        next.ifPresent(Runnable::run);
        if (inFront) {
            outcome.run();
        }
    }
}
