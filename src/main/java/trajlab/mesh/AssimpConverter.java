package trajlab.mesh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** The program that {@link AssimpProcess} runs. Its arguments are the input, the output, and a file for its reason. */
final class AssimpConverter {
    private AssimpConverter() {}

    public static void main(String[] args) throws IOException {
        // It must not outlive a parent that was killed.
        ProcessHandle.current().parent().ifPresent(parent -> {
            var unused = parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
        });
        try {
            if (!Native.convert(args[0], args[1])) {
                fail(AssimpProcess.REFUSED, Native.reason().replace(args[0], "the file"), args[2]);
            }
        } catch (LinkageError missing) {
            fail(AssimpProcess.NOT_INSTALLED, String.valueOf(missing.getMessage()), args[2]);
        }
    }

    private static void fail(int status, String reason, String file) throws IOException {
        String line = reason.replaceAll("[\\p{C}\\s]+", " ").strip();
        Files.writeString(Path.of(file), line.substring(0, Math.min(300, line.length())));
        System.exit(status);
    }

    /** Apart from the program, so that a missing library is an error that it can catch. */
    private static final class Native {
        private static final int UNUSED_PARTS = Assimp.aiComponent_NORMALS
                | Assimp.aiComponent_TANGENTS_AND_BITANGENTS
                | Assimp.aiComponent_COLORS
                | Assimp.aiComponent_BONEWEIGHTS
                | Assimp.aiComponent_ANIMATIONS
                | Assimp.aiComponent_LIGHTS
                | Assimp.aiComponent_CAMERAS;

        static boolean convert(String input, String output) {
            AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
            Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_PP_RVC_FLAGS, UNUSED_PARTS);
            Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
            Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
            AIScene scene = Assimp.aiImportFileExWithProperties(
                    input,
                    Assimp.aiProcess_ValidateDataStructure
                            | Assimp.aiProcess_RemoveComponent
                            | Assimp.aiProcess_Triangulate
                            | Assimp.aiProcess_SortByPType
                            | Assimp.aiProcess_GlobalScale,
                    null,
                    settings);
            return scene != null && Assimp.aiExportScene(scene, "glb2", output, 0) == Assimp.aiReturn_SUCCESS;
        }

        static String reason() {
            String reason = Assimp.aiGetErrorString();
            return reason == null || reason.isBlank() ? "it holds nothing that can be converted" : reason;
        }
    }
}
