package trajlab.ui.display;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import trajlab.ui.controls.Theme;

/** Colours speeds from rest to the fastest launch. The scale is by square root, so slow throws keep some range. */
public final class SpeedColours {
    private static final int STEPS = 16;

    private final List<Color> steps;
    private final double fastest;

    public SpeedColours(Theme theme, double fastest) {
        List<Color> stops =
                IntStream.range(0, 5).mapToObj(i -> theme.colour("speed-" + i)).toList();
        steps = IntStream.rangeClosed(0, STEPS)
                .mapToObj(i -> MaterialColours.ramp(stops, (double) i / STEPS))
                .toList();
        this.fastest = fastest;
    }

    public Color of(double speed) {
        return steps.get((int) Math.round(STEPS * Math.sqrt(Math.min(1, speed / fastest))));
    }

    List<Color> steps() {
        return steps;
    }
}
