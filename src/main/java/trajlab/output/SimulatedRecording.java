package trajlab.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.session.Session;

/** Saves a simulated run. It may replace an earlier one, which can be made again, but never a game's recording. */
public final class SimulatedRecording {
    private static final String SIMULATED_MATCH = "simulated--?\\d+";

    private SimulatedRecording() {}

    /** Writes all of the files, given by name, or refuses before it writes any. */
    public static void save(Map<String, String> files, Path folder) {
        for (String name : files.keySet()) {
            Path file = folder.resolve(name);
            if (Files.isRegularFile(file) && !isSimulated(file)) {
                throw new BadInputException(
                        file, "", "it is not from the simulator, so it is not overwritten; choose another folder");
            }
        }
        files.forEach((name, text) -> AtomicFile.write(folder.resolve(name), text.getBytes(UTF_8)));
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
