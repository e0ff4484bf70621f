package trajlab.ui.timeline;

import java.util.List;
import java.util.function.Supplier;
import trajlab.ui.controls.Marker;

/**
 * One row of the timeline: a bar over a span of world time, with marks on it.
 *
 * @param select what a click on its name does
 */
public record Lane(String name, double start, double end, List<Mark> marks, boolean selected, Runnable select) {
    /** A moment worth stopping at. */
    public record Mark(double time, Marker marker, Supplier<String> text, Runnable select) {}
}
