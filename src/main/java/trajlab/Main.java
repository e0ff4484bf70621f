package trajlab;

import trajlab.cli.Cli;

/** Starts a command or the workbench. It does not extend {@code Application}, so commands load no JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(args));
    }
}
