package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
import trajlab.playback.ShotPage;
import trajlab.session.MatchFolders;
import trajlab.session.Session;

@Command(name = "clip", description = "Save one shot as a small recording or an HTML page, to attach to a bug report.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ClipCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The recording's files, or its folder.")
    List<Path> paths;

    @Option(names = "--shot", required = true, paramLabel = "ID", description = "The shot's id, as the audit gives it.")
    String id;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where to write the clip.")
    @Nullable
    Path folder;

    @Option(
            names = "--page",
            paramLabel = "FILE",
            description = "Write the shot as one HTML page, for someone without this tool.")
    @Nullable
    Path page;

    @Option(
            names = "--match",
            paramLabel = "NAME",
            description = "In a folder of many matches, the match's name as the audit gives it.")
    @Nullable
    String match;

    @Mixin
    Output output;

    private record Result(List<Path> files, String cause, String match) {}

    @Override
    public Integer call() {
        if (folder == null && page == null) {
            throw new BadInputException("clip", "", "give --out, --page or both");
        }
        try (Session session = Session.read(match == null ? paths : MatchFolders.filesOf(match, paths))) {
            output.warnOf(session);
            List<ShotEvidence> found = session.recordings().stream()
                    .filter(recording ->
                            match == null || session.recordings().size() == 1 || match.equals(recording.name()))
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
            List<Path> files = new ArrayList<>(folder == null ? List.of() : ShotClip.write(finding.evidence(), folder));
            if (page != null) {
                ShotPage.save(page, finding);
                files.add(page);
            }
            if (output.json) {
                output.print(new Result(
                        files,
                        finding.cause().key(),
                        finding.evidence().recording().name()));
            } else {
                output.line("Wrote " + id + " (" + finding.cause().key() + ") of "
                        + finding.evidence().recording().name() + " to "
                        + Stream.of(folder, page)
                                .filter(Objects::nonNull)
                                .map(String::valueOf)
                                .collect(Collectors.joining(" and ")));
            }
            return Cli.DONE;
        }
    }
}
