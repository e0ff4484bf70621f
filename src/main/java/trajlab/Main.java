package trajlab;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import trajlab.cli.Cli;
import trajlab.ui.Startup;

/** Starts a command or the workbench. It does not extend {@code Application}, so commands load no JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (args.length > 0 && !namesPaths(args[0])) {
            System.exit(Cli.run(args));
        }
        Optional<String> missing =
                Arrays.stream(args).filter(path -> !new File(path).exists()).findFirst();
        missing.ifPresent(path -> System.err.println("trajlab: " + path + ": no such file or folder"));
        System.exit(missing.isPresent() ? 2 : Startup.run(args));
    }

    /** A word that is neither a command nor a file goes to the commands, which say what there is. */
    private static boolean namesPaths(String first) {
        return !first.startsWith("-")
                && !Cli.isCommand(first)
                && (new File(first).exists() || first.matches(".*[./\\\\].*"));
    }
}
