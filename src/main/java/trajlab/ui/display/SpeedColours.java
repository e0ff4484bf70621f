package trajlab.ui.display;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import trajlab.ui.controls.Theme;

/** Colours speeds from rest to the fastest launch. The scale is by square root, so slow throws keep some range. */
public final class SpeedColours {
    private static final int STEPS = 16;
    private static final Map<Theme, List<Color>> RAMPS = new ConcurrentHashMap<>();

    private final List<Color> steps;
    private final double fastest;

    public SpeedColours(Theme theme, double fastest) {
        steps = RAMPS.computeIfAbsent(theme, SpeedColours::ramp);
        this.fastest = fastest;
    }

    private static List<Color> ramp(Theme theme) {
        List<Color> stops =
                IntStream.range(0, 5).mapToObj(i -> theme.colour("speed-" + i)).toList();
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(i -> MaterialColours.ramp(stops, (double) i / STEPS))
                .toList();
    }

    public Color of(double speed) {
        return steps.get((int) Math.round(STEPS * Math.sqrt(Math.min(1, speed / fastest))));
    }

    List<Color> steps() {
        return steps;
    }
}
