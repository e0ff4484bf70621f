package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;

/** The last line of a terminal, which shows how long a command has run and, where it can tell, how far it has come. */
final class TerminalStatus implements AutoCloseable {
    private static final long FIRST_MILLIS = 1000;
    private static final long PERIOD_MILLIS = 200;

    private final PrintStream terminal;
    private final long started = System.nanoTime();
    private final Timer timer = new Timer("status", true);
    private volatile String stage = "";
    private int shownLength;
    private boolean atLineStart = true;
    private boolean closed;

    TerminalStatus(PrintStream terminal) {
        this.terminal = terminal;
    }

    static TerminalStatus onStandardError() {
        return new TerminalStatus(System.err);
    }

    /** Whether standard error is a terminal. Java can tell only if no stream is redirected, so the launcher says. */
    @SuppressWarnings("SystemConsoleNull") // Where a console need not be a terminal, it has this method to ask.
    static boolean isOnTerminal() {
        String told = System.getProperty("trajlab.terminal");
        if (told != null) {
            return Boolean.parseBoolean(told);
        }
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Begins to draw the line, after a second. */
    void start() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                FIRST_MILLIS,
                PERIOD_MILLIS);
    }

    /** Names the present stage, such as {@code Mapping 40%}; empty for none. */
    void stage(String text) {
        stage = text;
    }

    synchronized void draw() {
        if (atLineStart && !closed) {
            long seconds = (System.nanoTime() - started) / 1_000_000_000;
            String text = (stage.isEmpty() ? "Working" : stage) + ", " + seconds + " s (Ctrl+C stops) ";
            print("\r" + text + " ".repeat(Math.max(0, shownLength - text.length())));
            shownLength = Math.max(shownLength, text.length());
        }
    }

    private void erase() {
        if (shownLength > 0) {
            print("\r" + " ".repeat(shownLength) + "\r");
            shownLength = 0;
        }
    }

    private void print(String text) {
        terminal.writeBytes(text.getBytes(UTF_8));
        terminal.flush();
    }

    /** Returns the stream so wrapped that the line is erased before anything is written to it. */
    OutputStream erasingBefore(OutputStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                synchronized (TerminalStatus.this) {
                    erase();
                    out.write(bytes, from, length);
                    atLineStart = length == 0 ? atLineStart : bytes[from + length - 1] == '\n';
                }
            }
        };
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        erase();
    }
}
