package trajlab.ui.shell;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import trajlab.files.BadInputException;
import trajlab.ui.app.Dialogs;

/**
 * Handles uncaught exceptions. Bad input shows its message; anything else is logged and shown in a dialog, and the
 * project stays open.
 */
final class UncaughtErrors implements Thread.UncaughtExceptionHandler {
    private static final long LONGEST_LOG = 2 << 20;

    private final Dialogs dialogs;
    private final Path log;
    private boolean showing;

    UncaughtErrors(Dialogs dialogs, Path log) {
        this.dialogs = dialogs;
        this.log = log;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (failure instanceof BadInputException) {
            Platform.runLater(() -> dialogs.tell("That did not work", String.valueOf(failure.getMessage())));
            return;
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String where = write(Instant.now() + " on " + thread.getName() + "\n" + trace + "\n");
        Platform.runLater(() -> report(failure, where, trace.toString()));
    }

    private synchronized String write(String entry) {
        System.err.print(entry);
        try {
            Files.createDirectories(log.resolveSibling(""));
            boolean full = Files.exists(log) && Files.size(log) > LONGEST_LOG;
            Files.writeString(
                    log,
                    entry,
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return "The details are in " + log + ".";
        } catch (IOException unwritable) {
            return "The log could not be written.";
        }
    }

    private void report(Throwable failure, String where, String trace) {
        // A fault in drawing recurs with every frame.
        if (showing) {
            return;
        }
        showing = true;
        dialogs.ask(
                "Something went wrong",
                "Your work is still open, and you can save it. " + where + "\n\n" + failure,
                new Dialogs.Answer("Copy details", () -> {
                    showing = false;
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, trace));
                }),
                new Dialogs.Answer("Continue", () -> showing = false));
    }
}
