package trajlab.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import trajlab.ui.WindowTest;

class RepaintSchedulerTest extends WindowTest {
    @Test
    void aChainOfDrawingsTakesOneFrameAndNoneIsDrawnTwiceInIt() {
        List<String> log = new CopyOnWriteArrayList<>();
        RepaintScheduler[] first = new RepaintScheduler[1];
        RepaintScheduler second = new RepaintScheduler(() -> {
            log.add("second");
            first[0].request();
        });
        first[0] = new RepaintScheduler(() -> {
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
