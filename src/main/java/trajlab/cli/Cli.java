package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import trajlab.files.BadInputException;
import trajlab.files.SystemEncoding;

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
            LandingsCommand.class,
            RangeCommand.class,
            BalanceCommand.class,
            SnapshotCommand.class,
            WallbangCommand.class,
            LeaksCommand.class,
            LineUpsCommand.class,
            ReportCommand.class,
            ExportSceneCommand.class,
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
            FairnessCommand.class,
            AuditCommand.class,
            ListenCommand.class,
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

    /** Takes the name of the stage that the command is in. */
    final Consumer<String> stage;

    private Cli(Consumer<String> stage) {
        this.stage = stage;
    }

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
        return parser(first, stage -> {});
    }

    private static CommandLine parser(String first, Consumer<String> stage) {
        CommandLine line = new CommandLine(new Cli(stage));
        named(first).<List<Class<?>>>map(List::of).orElse(COMMANDS).forEach(line::addSubcommand);
        return line;
    }

    public static int run(String... args) {
        try (TerminalStatus status = TerminalStatus.onStandardError()) {
            if (TerminalStatus.isOnTerminal()) {
                status.start();
            }
            // System.out would hide a failed write.
            OutputStream out = status.erasingBefore(new FileOutputStream(FileDescriptor.out));
            return run(
                    new PrintWriter(new OutputStreamWriter(out, UTF_8)),
                    new PrintWriter(new OutputStreamWriter(status.erasingBefore(System.err), UTF_8), true),
                    status::stage,
                    args);
        }
    }

    /** Runs a command and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(out, err, stage -> {}, args);
    }

    private static int run(PrintWriter out, PrintWriter err, Consumer<String> stage, String... args) {
        CommandLine line = parser(args.length == 0 ? "" : args[0], stage)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, typed) -> {
                    String command = fault.getCommandLine().getCommandSpec().qualifiedName();
                    err.println("trajlab: " + fault.getMessage() + " (see '" + command + " --help')");
                    return BAD_INPUT;
                })
                .setExecutionStrategy(Cli::execute)
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (fault instanceof InvalidPathException path) {
                        err.println("trajlab: " + path.getInput() + ": " + SystemEncoding.whyInvalid(path));
                    } else if (fault instanceof BadInputException) {
                        err.println("trajlab: " + fault.getMessage());
                    } else {
                        throw fault;
                    }
                    return BAD_INPUT;
                });
        for (CommandLine command : line.getSubcommands().values()) {
            Optional.ofNullable(command.getSubcommands().get("set")).ifPresent(TableCommand::allowDashedValues);
        }
        int status;
        try {
            status = line.execute(args);
        } catch (OutOfMemoryError tooLarge) {
            err.println("trajlab: " + String.join(" ", args)
                    + ": it does not fit in memory; give Java more, as with TRAJLAB_JAVA_OPTS=-Xmx8g");
            status = BAD_INPUT;
        }
        if (out.checkError()) {
            err.println("trajlab: standard output: it could not be written; the disk is full or the pipe is closed");
            status = BAD_INPUT;
        }
        err.flush();
        return status;
    }

    private static int execute(ParseResult parsed) {
        try {
            PathArguments.guard(parsed);
        } catch (BadInputException refused) {
            throw new ExecutionException(parsed.commandSpec().commandLine(), refused.reason(), refused);
        }
        return new RunLast().execute(parsed);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Cli.class.getPackage().getImplementationVersion();
            return new String[] {"trajlab " + Objects.requireNonNullElse(version, "(development build)")};
        }
    }
}
