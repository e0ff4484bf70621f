package trajlab.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import trajlab.ui.WindowTest;
import trajlab.ui.timeline.Clock;

class ViewPicturesTest extends WindowTest {
    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theViewIsSavedAsAPictureAndAStretchOfTheTimelineAsAGif() throws IOException {
        openSample("engines");
        settle();
        willPick(folder.resolve("view.png"));
        fx(() -> shell.commands().get("save-picture").run());
        BufferedImage picture = ImageIO.read(folder.resolve("view.png").toFile());
        assertThat((double) picture.getWidth())
                .isCloseTo(get(() -> scene().viewport().getWidth()), within(2.0));
        assertThat(Arrays.stream(pixels(picture)).distinct().count()).isGreaterThan(100);

        Path gif = folder.resolve("throw.gif");
        willPick(gif);
        fx(() -> {
            bench.clock().range().set(Optional.of(new Clock.Span(0.5, 0.55)));
            bench.clock().speed().set(0.25);
            shell.commands().get("save-gif").run();
        });
        await(() -> Files.exists(gif));
        fx(() -> bench.clock().range().set(Optional.empty()));
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(5);
            assertThat(Arrays.equals(pixels(reader.read(0)), pixels(reader.read(4))))
                    .as("the grenades have not moved")
                    .isFalse();
        }
        assertThat(get(() -> bench.clock().time().get())).isZero();
    }
}
