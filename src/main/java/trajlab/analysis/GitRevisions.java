package trajlab.analysis;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.TextFile;
import trajlab.project.Classes;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

/** Reads a project as it is in a git revision, by running {@code git}. The working tree is not touched. */
public final class GitRevisions {
    private GitRevisions() {}

    /** Opens a commit, branch or tag, such as {@code HEAD~1}. Meshes, and tables that git lacks, are those on disk. */
    public static Project open(Project project, String revision) {
        Path folder = project.folder();
        if (project.isUntitled() || git(folder, "rev-parse", "--git-dir").isEmpty()) {
            throw new BadInputException(folder, "", "the project is not in a git repository");
        }
        String commit = Optional.of(revision)
                .filter(name -> !name.startsWith("-") && name.chars().noneMatch(Character::isISOControl))
                .flatMap(name -> git(folder, "rev-parse", "--verify", "--quiet", name + "^{commit}"))
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8).strip())
                .orElseThrow(() -> new BadInputException(folder, "", "git has no revision " + Json.quote(revision)));
        Map<String, byte[]> files = new LinkedHashMap<>();
        Consumer<String> fetch = path ->
                git(folder, "cat-file", "blob", commit + ":./" + path).ifPresent(bytes -> files.put(path, bytes));
        List.of(ProjectFiles.SETTINGS, Classes.FILE).forEach(fetch);
        if (!files.containsKey(ProjectFiles.SETTINGS)) {
            throw new BadInputException(
                    folder, "", "the revision " + Json.quote(revision) + " has no " + ProjectFiles.SETTINGS + " here");
        }
        git(folder, "ls-tree", "-z", "--name-only", commit, "scenes/").stream()
                .flatMap(bytes -> Stream.of(new String(bytes, StandardCharsets.UTF_8).split("\0", -1)))
                .filter(path -> path.endsWith(".json"))
                .forEach(fetch);
        ProjectVersions.fromFiles(project, files).namedTables().forEach(fetch);
        return ProjectVersions.fromFiles(project, files);
    }

    /** Returns what git prints, or nothing if it fails. */
    private static Optional<byte[]> git(Path folder, String... arguments) {
        try {
            Process git = new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments))
                            .toList())
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            git.getOutputStream().close();
            byte[] bytes = git.getInputStream().readNBytes(TextFile.MAX_MEGABYTES << 20);
            git.getInputStream().close();
            return git.waitFor() == 0 ? Optional.of(bytes) : Optional.empty();
        } catch (IOException missing) {
            throw new BadInputException(folder, "", "git could not be run; install it, and put it on the PATH");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
