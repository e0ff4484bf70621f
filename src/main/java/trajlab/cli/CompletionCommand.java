package trajlab.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print completion for bash and zsh. Use it as: source <(trajlab completion)")
@SuppressWarnings("NullAway.Init") // Picocli sets the field.
final class CompletionCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Override
    public Integer call() {
        // Its line ends must stay as they are on Windows too, or bash would not read it.
        spec.commandLine().getOut().print(AutoComplete.bash("trajlab", Cli.parser("")));
        return Cli.DONE;
    }
}
