package trajlab.engines;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Loads the native libraries that the engines' jars carry. */
public final class Natives {
    private Natives() {}

    public static void load(String resource) {
        try (InputStream in = Natives.class.getResourceAsStream(resource)) {
            Path file = Files.createTempFile("trajlab-native", ".so");
            file.toFile().deleteOnExit();
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
