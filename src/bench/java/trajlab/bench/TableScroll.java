package trajlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import trajlab.ui.QueuedFilePicker;
import trajlab.ui.Startup;
import trajlab.ui.WorkbenchApp;
import trajlab.ui.app.Settings;
import trajlab.ui.grid.SheetGrid;
import trajlab.ui.shell.Shell;
import trajlab.ui.tables.TablesWorkspace;

/** Scrolls the real window through a table of 100,000 rows, a new screenful each frame, beside one of 500 rows. */
public final class TableScroll {
    private static final int FRAMES = 120;

    private TableScroll() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "scroll");
        Startup.prepare();
        Platform.startup(() -> {});
        try {
            Shell shell = onUiThread(() -> window(folder));
            SheetGrid grid = ((TablesWorkspace) shell.workspace(TablesWorkspace.NAME)).grid();
            for (int rows : new int[] {499, 500, 100_000}) {
                Path file = Files.writeString(folder.resolve(rows + ".csv"), TableOpen.text(rows));
                double open = millis(() -> shell.open(file));
                double rate = framesPerSecond(grid, rows);
                String sort = reordering(grid, () -> grid.sortBy(1));
                String filter = reordering(grid, () -> grid.filter("item 7"));
                String delete = reordering(grid, shell.commands().get("row-delete")::run);
                String add = reordering(grid, shell.commands().get("row-add")::run);
                // The first table only warms the code up.
                if (rows != 499) {
                    System.out.printf(
                            Locale.ROOT,
                            "%7d rows: %.1f frames/s; open %.0f ms, sort %s, filter %s, delete a row %s, add one %s%n",
                            rows,
                            rate,
                            open,
                            sort,
                            filter,
                            delete,
                            add);
                }
            }
        } finally {
            Platform.exit();
        }
    }

    private static Shell window(Path folder) {
        Stage stage = new Stage();
        Shell shell = WorkbenchApp.window(stage, new Settings(folder), new QueuedFilePicker());
        shell.show();
        return shell;
    }

    private static double framesPerSecond(SheetGrid grid, int rows) {
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Platform.runLater(new AnimationTimer() {
            private int frame = -FRAMES / 4;
            private long start;

            @Override
            public void handle(long now) {
                start = frame == 0 ? System.nanoTime() : start;
                grid.goTo(Math.floorMod(frame * 7919, rows), -1);
                if (frame++ == FRAMES) {
                    stop();
                    rate.complete(FRAMES * 1e9 / (System.nanoTime() - start));
                }
            }
        }::start);
        return rate.join();
    }

    /** The time until the new rows are there, and how much of it the UI thread took to ask for them. */
    private static String reordering(SheetGrid grid, Runnable action) {
        long start = System.nanoTime();
        double held = millis(action);
        while (onUiThread(grid.ordering()::getValue)) {
            LockSupport.parkNanos(2_000_000);
        }
        return String.format(
                Locale.ROOT, "%.0f ms (%.1f ms on the UI thread)", (System.nanoTime() - start) / 1e6, held);
    }

    private static double millis(Runnable action) {
        return onUiThread(() -> {
            long start = System.nanoTime();
            action.run();
            return (System.nanoTime() - start) / 1e6;
        });
    }

    private static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
