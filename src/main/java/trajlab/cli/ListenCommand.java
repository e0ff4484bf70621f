package trajlab.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.session.RecordedLevel;
import trajlab.session.RecordingListener;

@Command(name = "listen", description = "Save the recordings that running games send over TCP.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ListenCommand implements Callable<Integer> {
    /** A sender whose connection broke is back within this time. */
    private static final long QUIET_NANOS = 2_000_000_000L;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FOLDER",
            description = "The folder to save in. Each match gets a new subfolder.")
    Path folder;

    @Option(
            names = "--address",
            paramLabel = "IP",
            description = "The address to listen on. Default: 127.0.0.1. An address that other machines can reach"
                    + " needs a token.")
    String address = RecordingListener.LOOPBACK;

    @Option(names = "--port", paramLabel = "N", description = "The TCP port, or 0 for any free port. Default: 7878.")
    int port = RecordingListener.PORT;

    @Option(
            names = "--token",
            paramLabel = "TEXT",
            description = "The token that senders must give. Default: $TRAJLAB_TOKEN.")
    String token = Objects.toString(System.getenv("TRAJLAB_TOKEN"), "");

    @Option(names = "--level", paramLabel = "PATH", description = "The project or mesh that the matches are played in.")
    @Nullable
    Path level;

    @Option(names = "--max-disk", paramLabel = "MB", description = "The most data to save. Default: 10000.")
    double megabytes = RecordingListener.MEGABYTES;

    @Option(names = "--once", description = "Stop when every sender has disconnected.")
    boolean once;

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this many seconds.")
    double seconds = 1e9;

    @Mixin
    Output output;

    private record Result(List<FileJson> files) {}

    private record FileJson(Path file, String machine, long dropped, long damaged) {}

    @Override
    public Integer call() throws InterruptedException {
        OptionChecks.between("--port", port, 0, 65_535);
        OptionChecks.between("--seconds", seconds, 0, 1e9);
        long bytes = (long) (1e6 * OptionChecks.between("--max-disk", megabytes, 0.001, 1e9));
        Optional.ofNullable(level).ifPresent(RecordedLevel::load);
        try (RecordingListener listener = new RecordingListener(
                new RecordingListener.Setup(
                        folder, address, port, token, bytes, RecordingListener.Setup.IDLE_MILLIS, level),
                output::note)) {
            output.note("listening on " + address + ":" + listener.port());
            output.spec.commandLine().getErr().flush();
            long start = System.nanoTime();
            long busy = start;
            while (System.nanoTime() - start < seconds * 1e9 && !(once && System.nanoTime() - busy > QUIET_NANOS)) {
                Thread.sleep(50);
                busy = listener.isFinished() ? busy : System.nanoTime();
            }
            if (output.json) {
                output.print(new Result(listener.files().stream()
                        .map(file -> new FileJson(file.path(), file.header().machine(), file.dropped(), file.damaged()))
                        .toList()));
            } else {
                listener.files().forEach(file -> output.line(file.path() + " (" + file.status() + ")"));
            }
            return Cli.DONE;
        }
    }
}
