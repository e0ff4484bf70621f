package trajlab.ui.viewport;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import trajlab.mesh.Appearance;
import trajlab.mesh.BaseTexture;

/** A material of a mesh file as it is drawn in the file's own colours. Compared by identity. */
public final class FileLook {
    /** Textures are thinned to about this many pixels a side, so that hundreds of them fit in memory. */
    private static final int MAX_SIDE = 512;

    private final Color colour;
    private final Optional<Texture> texture;
    private @Nullable PhongMaterial material;

    /** An image that is decoded once, when it is first asked for, however many materials share it. */
    static final class Texture {
        private final BaseTexture source;
        private boolean tried;
        private @Nullable Image image;

        Texture(BaseTexture source) {
            this.source = source;
        }

        synchronized Optional<Image> image() {
            if (!tried) {
                tried = true;
                try (InputStream in = source.open();
                        ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
                    Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
                    image = readers.hasNext() ? decode(readers.next(), stream) : null;
                } catch (IOException | RuntimeException | OutOfMemoryError broken) {
                    // The material is drawn in its plain colour, and the table of materials says so.
                    image = null;
                }
            }
            return Optional.ofNullable(image);
        }

        private static Image decode(ImageReader reader, ImageInputStream stream) throws IOException {
            try {
                reader.setInput(stream);
                ImageReadParam thinned = reader.getDefaultReadParam();
                thinned.setSourceSubsampling(
                        1 + (reader.getWidth(0) - 1) / MAX_SIDE, 1 + (reader.getHeight(0) - 1) / MAX_SIDE, 0, 0);
                BufferedImage read = reader.read(0, thinned);
                int width = read.getWidth();
                int[] pixels = read.getRGB(0, 0, width, read.getHeight(), null, 0, width);
                // Shots meet a leaf's whole card, so it is drawn whole.
                for (int i = 0; i < pixels.length; i++) {
                    pixels[i] |= 0xFF000000;
                }
                WritableImage image = new WritableImage(width, read.getHeight());
                image.getPixelWriter()
                        .setPixels(0, 0, width, read.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
                return image;
            } finally {
                reader.dispose();
            }
        }
    }

    FileLook(Appearance appearance, Optional<Texture> texture) {
        int rgb = appearance.rgb();
        Optional<BaseTexture> missing = appearance.texture().filter(named -> !named.isFound());
        // White stands for "as the texture says". Without the image, a tint from its name keeps surfaces apart.
        colour = rgb == 0xFFFFFF && missing.isPresent()
                ? Color.hsb(Math.floorMod(47 * missing.get().name().hashCode(), 360), 0.22, 0.82)
                : Color.rgb(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
        this.texture = texture;
    }

    public Color colour() {
        return colour;
    }

    boolean isTextured() {
        return texture.isPresent();
    }

    /** Its texture, if that can be read. The first call takes a while, so make it off the UI thread. */
    public Optional<Image> image() {
        return texture.flatMap(Texture::image);
    }

    PhongMaterial material() {
        if (material == null) {
            material = new PhongMaterial(colour);
            material.setDiffuseMap(image().orElse(null));
        }
        return material;
    }
}
