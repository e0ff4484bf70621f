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
    /**
     * A message from one lane to another, by their indices.
     *
     * @param reach the share of the way that it gets; less than 1 if it is lost
     * @param colour the name of one of the theme's colours
     */
    public record Link(int from, int to, double sent, double arrives, double reach, String colour) {
        /** The colour of messages that are drawn faintly, and left out where they would crowd. */
        public static final String ROUTINE = "track";
    }

    /** A moment worth stopping at. */
    public record Mark(double time, Marker marker, Supplier<String> text, Runnable select) {}
}
