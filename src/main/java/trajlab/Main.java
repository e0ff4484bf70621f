package trajlab;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.cli.Cli;
import trajlab.files.SystemEncoding;
import trajlab.ui.Startup;

/** Starts a command or the workbench. It does not extend {@code Application}, so commands load no JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] typed) {
        Optional<String> garbled = Stream.concat(Arrays.stream(typed), Stream.of(System.getProperty("user.dir")))
                .filter(text -> SystemEncoding.isGarbled(text) && !new File(text).exists())
                .findFirst();
        if (garbled.isPresent()) {
            System.err.println("trajlab: " + garbled.get() + ": " + SystemEncoding.advice());
            System.exit(2);
        }
        String[] args = Arrays.stream(typed).map(Main::withSamples).toArray(String[]::new);
        if (args.length > 0 && !namesPaths(args[0])) {
            System.exit(Cli.run(args));
        }
        Optional<String> missing =
                Arrays.stream(args).filter(path -> !new File(path).exists()).findFirst();
        missing.ifPresent(path -> System.err.println("trajlab: " + path + ": no such file or folder"));
        System.exit(missing.isPresent() ? 2 : Startup.run(args));
    }

    /** The manual's commands name the samples as they lie in a checkout, and must work from any folder. */
    private static String withSamples(String argument) {
        if (!argument.startsWith("sample-projects") || new File(argument).exists()) {
            return argument;
        }
        File sample = new File(System.getProperty("trajlab.home", "."), argument);
        return sample.exists() ? sample.getPath() : argument;
    }

    /** A word that is neither a command nor a file goes to the commands, which say what there is. */
    private static boolean namesPaths(String first) {
        return !first.startsWith("-")
                && !Cli.isCommand(first)
                && (new File(first).exists() || first.matches(".*[./\\\\].*"));
    }
}
