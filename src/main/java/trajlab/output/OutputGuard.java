package trajlab.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.mesh.MeshFile;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.session.Session;
import trajlab.session.SessionFile;

/** Keeps the output of every command, and every export of the window, from replacing an input. */
public final class OutputGuard {
    private OutputGuard() {}

    /**
     * Refuses an output that is, by any path or link, an input or a file that an input refers to. The JSON files of
     * any project, and recordings, are refused even if they are not among the inputs.
     *
     * @param inputs files, projects and folders of recordings
     * @param open projects in memory, which may name files that their saved form does not
     * @throws BadInputException naming the output and the file that it would replace
     */
    public static void check(Path output, Collection<Path> inputs, List<Project> open) {
        if (!Files.isRegularFile(output)) {
            return;
        }
        Optional<Path> input = Stream.concat(
                        open.stream().flatMap(project -> ProjectFiles.pathsOf(project).stream()),
                        inputs.stream().flatMap(OutputGuard::filesOf))
                .filter(file -> isSameFile(output, file))
                .findFirst();
        if (input.isPresent()) {
            throw refusal(output, input.get() + ", which is an input or a file of the project");
        }
        try {
            Path real = output.toRealPath();
            if (ProjectFiles.isOwnFile(real)) {
                throw refusal(output, "a file of a project");
            }
            if (SessionFile.isSession(real)) {
                throw refusal(output, "a recording");
            }
        } catch (IOException unnamed) {
            // Standard output may lead to a file that was deleted.
        }
    }

    private static BadInputException refusal(Path output, String what) {
        return new BadInputException(output, "", "the output would write over " + what + "; choose another name");
    }

    private static Stream<Path> filesOf(Path input) {
        try {
            if (!ProjectFiles.isProject(input) && Session.holdsRecordings(input)) {
                try (Session session = Session.open(List.of(input))) {
                    return Stream.concat(
                            session.files().stream().map(SessionFile::path),
                            session.levelPaths().stream().flatMap(OutputGuard::filesOfLevel));
                }
            }
        } catch (BadInputException unreadable) {
            // Whoever reads it reports the fault.
        }
        return filesOfLevel(input);
    }

    private static Stream<Path> filesOfLevel(Path input) {
        try {
            if (ProjectFiles.isProject(input)) {
                return ProjectFiles.pathsOf(ProjectFiles.load(input)).stream();
            }
            return MeshFile.isMesh(input) ? ProjectFiles.withBuffers(input).stream() : Stream.of(input);
        } catch (BadInputException | InvalidPathException unreadable) {
            return Stream.of(input);
        }
    }

    private static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException missing) {
            return false;
        }
    }
}
