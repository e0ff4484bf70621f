package trajlab.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import trajlab.ui.WindowTest;

class RepaintTest extends WindowTest {
    @Test
    void aChainOfDrawingsTakesOneFrameAndNoneIsDrawnTwiceInIt() {
        List<String> log = new CopyOnWriteArrayList<>();
        Repaint[] first = new Repaint[1];
        Repaint second = new Repaint(() -> {
            log.add("second");
            first[0].request();
        });
        first[0] = new Repaint(() -> {
            log.add("first");
            if (log.size() == 1) {
                Platform.runLater(() -> log.add("frame over"));
                second.request();
                second.request();
            }
        });
        fx(first[0]::request);
        await(() -> log.size() >= 4);
        assertThat(log).containsExactly("first", "second", "frame over", "first");
    }
}
