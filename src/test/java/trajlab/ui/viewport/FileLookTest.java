package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javafx.scene.image.Image;
import org.junit.jupiter.api.Test;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.ui.WindowTest;

/** The image formats that game artists use, each twice as wide as a texture is kept. */
class FileLookTest extends WindowTest {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 8;
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private Optional<Image> texture(String name, byte[] image) throws IOException {
        Files.write(folder.resolve(name), image);
        Files.writeString(folder.resolve("card.mtl"), "newmtl card\nmap_Kd " + name + "\n");
        Path mesh = Files.writeString(
                folder.resolve("card.obj"),
                "mtllib card.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl card\nf 1/1 2/1 3/1\n");
        Model model = Model.of(MeshFile.readWithAppearance(mesh, Progress.NONE), Progress.NONE);
        return model.parts().get(0).fileLook().orElseThrow().image();
    }

    private static void assertRedAboveBlue(Optional<Image> texture) {
        Image image = texture.orElseThrow();
        assertThat(image.getWidth()).isEqualTo(WIDTH / 2);
        assertThat(image.getPixelReader().getArgb(WIDTH / 2 - 1, 0)).isEqualTo(RED);
        assertThat(image.getPixelReader().getArgb(0, (int) image.getHeight() - 1))
                .isEqualTo(BLUE);
    }

    private static byte[] tga() {
        ByteBuffer file = ByteBuffer.allocate(18 + 4 * WIDTH * HEIGHT).order(ByteOrder.LITTLE_ENDIAN);
        file.put(2, (byte) 2).putShort(12, (short) WIDTH).putShort(14, (short) HEIGHT);
        file.put(16, (byte) 32).put(17, (byte) 8).position(18);
        // Its rows run from the bottom up.
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            file.putInt(pixel < WIDTH * HEIGHT / 2 ? BLUE : RED);
        }
        return file.array();
    }

    @Test
    void aTgaTextureIsShownUpright() throws IOException {
        assertRedAboveBlue(texture("card.tga", tga()));
    }

    @Test
    void aCompressedDdsTextureIsShownUpright() throws IOException {
        int blocks = WIDTH * HEIGHT / 16;
        ByteBuffer file = ByteBuffer.allocate(128 + 8 * blocks).order(ByteOrder.LITTLE_ENDIAN);
        file.put("DDS ".getBytes(StandardCharsets.US_ASCII));
        file.putInt(124).putInt(0x81007).putInt(HEIGHT).putInt(WIDTH).putInt(8 * blocks);
        file.position(76).putInt(32).putInt(4).put("DXT1".getBytes(StandardCharsets.US_ASCII));
        file.putInt(108, 0x1000).position(128);
        // A block is two colours of 5, 6 and 5 bits, and then each pixel's choice between them.
        for (int block = 0; block < blocks; block++) {
            file.putShort((short) (block < blocks / 2 ? 0xF800 : 0x001F))
                    .putShort((short) 0)
                    .putInt(0);
        }
        assertRedAboveBlue(texture("card.dds", file.array()));
    }

    @Test
    void anImageThatIsCutShortLeavesThePlainColour() throws IOException {
        assertThat(texture("card.tga", Arrays.copyOf(tga(), 100))).isEmpty();
    }
}
