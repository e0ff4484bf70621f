package trajlab.playback;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import trajlab.geometry.Vec3;

/**
 * A client found that the server disagreed about its rigid bodies, and simulated some frames again.
 *
 * @param index its place among the client's corrections
 * @param time when the client made it
 * @param tick the length of the client's frames, in s
 * @param frames how many it simulated again; 0 for a snap
 * @param body the body with the largest error; empty if the record names none
 * @param reason which comparison failed, such as {@link #POSITION}
 * @param error that body's distance from the server's, in m, in the frame that the server sent; NaN if unknown
 * @param touched how many bodies it changed; 0 if unknown
 */
public record Correction(
        String machine,
        int index,
        double time,
        double tick,
        int frames,
        String body,
        String reason,
        double error,
        int touched) {

    public static final String POSITION = "position";

    /**
     * The corrected bodies in one frame.
     *
     * @param corrected as the client simulated them again. A recording does not hold that, so it gives the server's
     * @param origin says which of those it is, for the legend
     */
    public record Step(List<ShownActor> predicted, List<ShownActor> corrected, String origin) {
        /** The predicted and the corrected position of the body that differs most. */
        public Optional<List<Vec3>> widestGap() {
            return predicted.stream()
                    .flatMap(was -> corrected.stream()
                            .filter(is -> is.id().equals(was.id()))
                            .map(is -> List.of(was.position(), is.position())))
                    .max(Comparator.comparingDouble(pair -> pair.get(0).distance(pair.get(1))));
        }
    }

    /** When the client first showed one of those frames. */
    public double timeOf(int step) {
        return time - (frames - step) * tick;
    }
}
