package trajlab.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import trajlab.output.OutputGuard;

/** Sorts a command's paths into outputs and inputs by their names, so that no command has to guard its own. */
final class PathArguments {
    private static final Set<String> OUTPUTS =
            Set.of("OUT", "--out", "--csv", "--png", "--junit", "--report", "--markdown", "--page");

    private PathArguments() {}

    static boolean isOutput(ArgSpec argument) {
        return OUTPUTS.contains(argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel());
    }

    /** Refuses, before any work is done, an output that would replace an input. */
    static void guard(ParseResult parsed) {
        ParseResult command = parsed;
        while (command.hasSubcommand()) {
            command = command.subcommand();
        }
        List<Path> inputs = paths(command, false);
        paths(command, true).forEach(output -> OutputGuard.check(output, inputs, List.of()));
    }

    private static List<Path> paths(ParseResult command, boolean outputs) {
        return command.matchedArgs().stream()
                .distinct()
                .filter(argument -> isOutput(argument) == outputs)
                .<Object>map(ArgSpec::getValue)
                .flatMap(value -> value instanceof Collection<?> values ? values.stream() : Stream.ofNullable(value))
                .filter(Path.class::isInstance)
                .map(Path.class::cast)
                .toList();
    }
}
