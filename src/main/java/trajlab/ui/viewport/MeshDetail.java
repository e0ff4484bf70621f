package trajlab.ui.viewport;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/**
 * Whether huge meshes are drawn simplified, in every viewport. The UI thread waits for each frame, so a million
 * triangles would freeze a window that has no graphics card behind it.
 */
public final class MeshDetail {
    private static final BooleanProperty SIMPLIFIED = new SimpleBooleanProperty(isDrawnInSoftware());

    private MeshDetail() {}

    public static BooleanProperty simplified() {
        return SIMPLIFIED;
    }

    /** JavaFX does not name its driver, but Mesa's software renderer names its threads. */
    private static boolean isDrawnInSoftware() {
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path thread : threads) {
                if (nameOf(thread).startsWith("llvmpipe")) {
                    return true;
                }
            }
            return false;
        } catch (IOException notLinux) {
            return false;
        }
    }

    private static String nameOf(Path thread) {
        try {
            return Files.readString(thread.resolve("comm"));
        } catch (IOException ended) {
            return "";
        }
    }
}
