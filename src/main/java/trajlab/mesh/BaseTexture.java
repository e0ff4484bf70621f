package trajlab.mesh;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A material's base-colour image, still encoded: a file near the mesh, or bytes from within it. */
public final class BaseTexture {
    private final String name;
    private final @Nullable Path file;
    private final byte @Nullable [] bytes;

    private BaseTexture(String name, @Nullable Path file, byte @Nullable [] bytes) {
        this.name = name;
        this.file = file;
        this.bytes = bytes;
    }

    static BaseTexture embedded(String name, byte[] bytes) {
        return new BaseTexture(name, null, bytes);
    }

    /** Looks for an image where the mesh says, then by its bare name beside the mesh and in the usual folders. */
    static BaseTexture near(Path mesh, String written) {
        String path = written.replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        String media = String.valueOf(mesh.getFileName()).replaceFirst("\\.[^.]*$", ".fbm/");
        for (String place : List.of(path, name, "textures/" + name, "Textures/" + name, media + name)) {
            Optional<Path> found = localFile(mesh, place);
            if (found.isPresent()) {
                return new BaseTexture(name, found.get(), null);
            }
        }
        return new BaseTexture(name, null, null);
    }

    /** A file that a mesh names by a relative path. Others are the artist's own, or on a network, and stay shut. */
    static Optional<Path> localFile(Path mesh, String path) {
        try {
            return GltfDocument.isLocal(path)
                    ? Optional.of(mesh.resolveSibling(path).normalize()).filter(Files::isRegularFile)
                    : Optional.empty();
        } catch (InvalidPathException unnameable) {
            return Optional.empty();
        }
    }

    /** The image's file name, or its name within the mesh. */
    public String name() {
        return name;
    }

    public boolean isFound() {
        return file != null || bytes != null;
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** The encoded image; empty if it was not found. */
    public InputStream open() throws IOException {
        return file != null
                ? Files.newInputStream(file)
                : new ByteArrayInputStream(bytes == null ? new byte[0] : bytes);
    }
}
