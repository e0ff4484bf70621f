package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.Audit;
import trajlab.audit.Finding;
import trajlab.audit.ShotClip;
import trajlab.audit.ShotEvidence;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.session.Session;

@Command(name = "clip", description = "Cut one shot's seconds into a small recording, to attach to a bug.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ClipCommand implements Callable<Integer> {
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
            List<ShotEvidence> found = session.recordings().stream()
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
            List<Path> files = ShotClip.write(finding.evidence(), folder);
            if (output.json) {
                output.print(object(
                        "files",
                        files.stream().map(Path::toString).toList(),
                        "cause",
                        finding.cause().key()));
            } else {
                output.line("Wrote " + id + " (" + finding.cause().key() + ") to " + folder);
            }
            return Cli.DONE;
        }
    }
}
