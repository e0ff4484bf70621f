package trajlab.cli;

import trajlab.mesh.Progress;

/** Shows on a terminal how far work has come, once it has taken a second. A pipe or a log gets nothing. */
final class ProgressLine implements Progress, AutoCloseable {
    private final java.io.PrintWriter err;
    private final String title;
    private final boolean wanted = onTerminal();
    private volatile long next = System.nanoTime() + 1_000_000_000;
    private volatile boolean shown;

    ProgressLine(Output output, String title) {
        err = output.spec.commandLine().getErr();
        this.title = title;
    }

    @SuppressWarnings("SystemConsoleNull") // Where a console need not be a terminal, it has this method to ask.
    private static boolean onTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    @Override
    public void report(double share) {
        if (wanted && System.nanoTime() - next > 0) {
            next = System.nanoTime() + 200_000_000;
            shown = true;
            err.print("\r" + title + " " + (int) (100 * share) + "% (Ctrl+C stops) ");
            err.flush();
        }
    }

    @Override
    public void close() {
        if (shown) {
            err.print("\r" + " ".repeat(title.length() + 22) + "\r");
            err.flush();
        }
    }
}
