package trajlab.cli;

import java.util.function.Consumer;
import trajlab.mesh.Progress;

/** Shows in the {@link TerminalStatus} how far one stage of a command has come. */
final class ProgressLine implements Progress, AutoCloseable {
    private final Consumer<String> stage;
    private final String title;
    private volatile int shownPercent = -1;

    ProgressLine(Output output, String title) {
        stage = ((Cli) output.spec.root().userObject()).stage;
        this.title = title;
    }

    @Override
    public void report(double share) {
        int percent = (int) (100 * share);
        if (percent != shownPercent) {
            shownPercent = percent;
            stage.accept(title + " " + percent + "%");
        }
    }

    @Override
    public void close() {
        stage.accept("");
    }
}
