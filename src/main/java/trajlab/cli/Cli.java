package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;
import trajlab.files.BadInputException;

/** Parses a command line, runs the command, and turns bad input into one message and exit status 2. */
@Command(
        name = "trajlab",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Cli.Version.class,
        description = {
            "A workbench for projectiles, penetration and lag compensation.",
            "Without a command, 'trajlab [PATH...]' opens the workbench's window on a project, table, mesh or recording."
        })
public final class Cli {
    static final int DONE = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            ShootCommand.class,
            AimCommand.class,
            ThrowsCommand.class,
            RangeCommand.class,
            WallbangCommand.class,
            DispersionCommand.class,
            CalibrateCommand.class,
            VerifyCommand.class,
            CheckCommand.class,
            CompareCommand.class,
            ExportVectorsCommand.class,
            MatrixCommand.class,
            ExportClassesCommand.class,
            InfoCommand.class,
            TableCommand.class,
            SimulateCommand.class,
            AuditCommand.class,
            ClipCommand.class,
            ImportCommand.class,
            RecorderCommand.class,
            ValidateCommand.class,
            CompletionCommand.class);

    static {
        // Picocli would otherwise load the classes of every type that it can convert, and look for Groovy.
        System.getProperties().putIfAbsent("picocli.converters.excludes", "java.(sql|time|net).*");
        System.getProperties().putIfAbsent("picocli.disable.closures", "true");
    }

    private Cli() {}

    /** Whether a word names a command. */
    public static boolean isCommand(String word) {
        return named(word).isPresent();
    }

    private static Optional<Class<?>> named(String word) {
        return COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(word))
                .findFirst();
    }

    /** With all the commands, or with the one that is named: reading every command's options would double the start-up. */
    static CommandLine parser(String first) {
        CommandLine line = new CommandLine(new Cli());
        named(first).<List<Class<?>>>map(List::of).orElse(COMMANDS).forEach(line::addSubcommand);
        return line;
    }

    public static int run(String... args) {
        return run(
                new PrintWriter(new OutputStreamWriter(System.out, UTF_8)),
                new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true),
                args);
    }

    /** Runs a command and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = parser(args.length == 0 ? "" : args[0])
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, typed) -> {
                    String command = fault.getCommandLine().getCommandSpec().qualifiedName();
                    err.println("trajlab: " + fault.getMessage() + " (see '" + command + " --help')");
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof BadInputException)) {
                        throw fault;
                    }
                    err.println("trajlab: " + fault.getMessage());
                    return BAD_INPUT;
                });
        // A cell's new value may begin with a dash.
        for (CommandLine command : line.getSubcommands().values()) {
            Optional.ofNullable(command.getSubcommands().get("set"))
                    .ifPresent(set -> set.setUnmatchedOptionsArePositionalParams(true));
        }
        int status;
        try {
            status = line.execute(args);
        } catch (OutOfMemoryError tooLarge) {
            err.println("trajlab: " + String.join(" ", args)
                    + ": it does not fit in memory; give Java more, as with TRAJLAB_JAVA_OPTS=-Xmx8g");
            status = BAD_INPUT;
        }
        out.flush();
        err.flush();
        return status;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Cli.class.getPackage().getImplementationVersion();
            return new String[] {"trajlab " + Objects.requireNonNullElse(version, "(development build)")};
        }
    }
}
