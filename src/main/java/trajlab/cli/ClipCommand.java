package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static trajlab.cli.Output.object;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.Audit;
import trajlab.audit.Evidence;
import trajlab.audit.Finding;
import trajlab.audit.Side;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.session.Clip;
import trajlab.session.Log;
import trajlab.session.Session;

@Command(name = "clip", description = "Cut one shot's seconds into a small recording, to attach to a bug.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ClipCommand implements Callable<Integer> {
    /** Enough, in s, to fit a client's own clock on either side. */
    private static final double MARGIN = 2.5;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The recording's files, or its folder.")
    List<Path> paths;

    @Option(names = "--shot", required = true, paramLabel = "ID", description = "As the audit names it.")
    String id;

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where to write the clip.")
    Path folder;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        try (Session session = Session.read(paths)) {
            output.warnOf(session);
            List<Evidence> found = session.recordings().stream()
                    .flatMap(recording -> new Audit(recording).shots().stream())
                    .filter(shot -> shot.shot().id().equals(id))
                    .toList();
            if (found.size() != 1) {
                throw new BadInputException(
                        "--shot",
                        "",
                        (found.isEmpty() ? "no recording has" : "several recordings have") + " a shot "
                                + Json.quote(id));
            }
            Finding finding = Audit.judge(found.get(0));
            Map<Path, String> files = cut(finding.evidence());
            for (Path file : files.keySet()) {
                if (Files.exists(file)) {
                    throw new BadInputException(file, "", "it exists; give --out a new folder");
                }
            }
            files.forEach((file, text) -> AtomicFile.write(file, text.getBytes(UTF_8)));
            if (output.json) {
                output.print(object(
                        "files",
                        files.keySet().stream().map(Path::toString).toList(),
                        "cause",
                        finding.cause().key()));
            } else {
                output.line("Wrote " + id + " (" + finding.cause().key() + ") to " + folder);
            }
            return Cli.DONE;
        }
    }

    private Map<Path, String> cut(Evidence shot) {
        Map<Path, String> files = new LinkedHashMap<>();
        double after = shot.flightTime() + MARGIN;
        double from = shot.server().map(side -> side.shot().rewindTo()).orElse(shot.time()) - MARGIN;
        shot.recording()
                .server()
                .ifPresent(log -> files.put(
                        folder.resolve("server.jsonl"),
                        Clip.of(shot.recording(), log, id, from, shot.time() + after, level(log))));
        for (Side client : shot.client().stream().toList()) {
            double time = client.shot().time();
            files.put(
                    folder.resolve("client.jsonl"),
                    Clip.of(shot.recording(), client.log(), id, time - MARGIN, time + after, null));
        }
        return files;
    }

    private @Nullable String level(Log server) {
        String name = server.header().level();
        if (name == null) {
            return null;
        }
        Path level = server.file()
                .toAbsolutePath()
                .resolveSibling(name.replace('\\', '/'))
                .normalize();
        Path here = folder.toAbsolutePath().normalize();
        return (here.getRoot().equals(level.getRoot()) ? here.relativize(level) : level)
                .toString()
                .replace('\\', '/');
    }
}
