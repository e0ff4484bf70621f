package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import trajlab.files.BadInputException;

/** Runs {@link AssimpConverter} in a process of its own, since a damaged file can crash or hang native code. */
final class AssimpProcess {
    static final int REFUSED = 3;
    static final int NOT_INSTALLED = 4;

    private static final int BASE_SECONDS = 60;
    private static final int BYTES_PER_SECOND = 200_000;

    /** Assimp lengthens a name that anything else in the file has too, which would part a node from its hull. */
    private static final Pattern MADE_UNIQUE = Pattern.compile("(.+)_(?:node|material)(?:_\\d+)?");

    private AssimpProcess() {}

    /** Reads a file as the glTF that Assimp makes of it, with the names that the file has. */
    static GltfDocument read(Path file, MeshFormat format, MeshBuilder mesh, Progress progress) throws IOException {
        GltfDocument gltf = GltfDocument.read(file, toGlb(file, file, format.title(), progress), mesh);
        Set<String> taken = new HashSet<>(gltf.root().findValuesAsText("name"));
        for (JsonNode item : gltf.root().findParents("name")) {
            Matcher suffixed = MADE_UNIQUE.matcher(item.path("name").asText());
            if (suffixed.matches() && taken.contains(suffixed.group(1))) {
                ((ObjectNode) item).put("name", suffixed.group(1));
            }
        }
        return gltf;
    }

    /**
     * Converts a file to binary glTF, in metres with Y up.
     *
     * @param named the user's file, for messages
     */
    static byte[] toGlb(Path input, Path named, String format, Progress progress) throws IOException {
        long seconds = BASE_SECONDS + Files.size(input) / BYTES_PER_SECOND;
        Path folder = Files.createTempDirectory("trajlab-");
        try {
            Path output = folder.resolve("out.glb");
            Path reason = folder.resolve("reason.txt");
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+SuppressFatalErrorMessage",
                            "-XX:-CreateCoredumpOnCrash",
                            "-cp",
                            System.getProperty("java.class.path"),
                            // By name, so that this process loads none of Assimp.
                            AssimpProcess.class.getPackageName() + ".AssimpConverter",
                            input.toAbsolutePath().toString(),
                            output.toString(),
                            reason.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String cause = !endsWithin(process, seconds, progress)
                    ? "its reader did not finish in " + seconds + " s, so it is probably damaged; export it again"
                    : switch (process.exitValue()) {
                        case 0 -> "";
                        case REFUSED ->
                            "it cannot be read as " + format
                                    + ": it may be cut short or damaged, so export it again. Assimp says: "
                                    + Files.readString(reason);
                        case NOT_INSTALLED ->
                            format + " needs the Assimp library, which did not load here (" + Files.readString(reason)
                                    + "); export it as uncompressed glTF";
                        default -> "it is damaged, and its " + format + " reader crashed on it; export it again";
                    };
            if (!cause.isEmpty()) {
                throw new BadInputException(named, "", cause);
            }
            return Files.readAllBytes(output);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static boolean endsWithin(Process process, long seconds, Progress progress) {
        try {
            for (long waits = 0; waits < 20 * seconds; waits++) {
                progress.report(0);
                if (process.waitFor(50, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
