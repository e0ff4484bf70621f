package trajlab.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.session.Session;

/** Saves a simulated run. It may replace an earlier one, which can be made again, but never a game's recording. */
public final class SimulatedRecording {
    private static final String SIMULATED_MATCH = "simulated--?\\d+";

    private SimulatedRecording() {}

    /**
     * Writes a run and a copy of its level, or refuses before it writes anything. The level goes into a folder of its own.
     * An earlier run's level is used again if it is the same, and is otherwise left alone.
     *
     * @param recording the text of each file by its name, given the name of the level's folder
     */
    public static void save(Function<String, Map<String, String>> recording, Project level, Path folder) {
        String levelName = "level";
        for (int i = 2; Files.exists(folder.resolve(levelName)) && !holds(folder.resolve(levelName), level); i++) {
            levelName = "level-" + i;
        }
        Map<String, String> files = recording.apply(levelName);
        for (String name : files.keySet()) {
            Path file = folder.resolve(name);
            if (Files.isRegularFile(file) && !isSimulated(file)) {
                throw new BadInputException(
                        file, "", "it is not from the simulator, so it is not overwritten; choose another folder");
            }
        }
        files.forEach((name, text) -> AtomicFile.write(folder.resolve(name), text.getBytes(UTF_8)));
        if (!Files.exists(folder.resolve(levelName))) {
            ProjectFiles.saveAs(level, folder.resolve(levelName));
        }
    }

    /** Whether a folder has all that saving a project there would write. */
    private static boolean holds(Path folder, Project project) {
        Map<String, byte[]> own = ProjectFiles.files(ProjectFiles.relocated(project, folder));
        try {
            for (Map.Entry<String, byte[]> file : own.entrySet()) {
                if (!Arrays.equals(file.getValue(), Files.readAllBytes(folder.resolve(file.getKey())))) {
                    return false;
                }
            }
            for (Path file : ProjectFiles.pathsOf(project)) {
                String path = project.pathTo(file);
                boolean copied = file.startsWith(project.folder())
                        && !own.containsKey(path)
                        && Files.isRegularFile(file)
                        && !ProjectFiles.isOwnFile(file);
                if (copied && Files.mismatch(file, folder.resolve(path)) >= 0) {
                    return false;
                }
            }
            return true;
        } catch (IOException missing) {
            return false;
        }
    }

    /** Reads the whole file, since a game's recorder appends to one that exists. */
    private static boolean isSimulated(Path file) {
        try (Session session = Session.read(List.of(file))) {
            return session.files().stream()
                    .flatMap(one -> one.logs().stream())
                    .allMatch(log -> String.valueOf(log.header().match()).matches(SIMULATED_MATCH));
        } catch (BadInputException noRecording) {
            return false;
        }
    }
}
