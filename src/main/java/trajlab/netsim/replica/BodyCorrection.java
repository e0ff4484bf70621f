package trajlab.netsim.replica;

import java.util.List;
import trajlab.dynamics.BodyState;

/**
 * A client found that the server disagreed, and changed its bodies.
 *
 * @param tick when, in the server's real time
 * @param frame the server's frame that it went back to; for a snap, its own present one
 * @param frames how many it simulated again; 0 for a snap
 * @param causes the bodies that were over a threshold, the worst first
 * @param touched how many bodies it changed or simulated again
 * @param bodies those of them that the steps show: the causes, then those that moved most
 * @param steps each frame from the server's to the present
 */
public record BodyCorrection(
        int tick, int frame, int frames, List<Cause> causes, int touched, List<Integer> bodies, List<Step> steps) {
    /** Keeps a long run's memory in bounds. */
    static final int MAX_SHOWN = 24;

    /** Which comparison failed. */
    public enum Reason {
        /** It had broken, appeared, or been attached or detached. */
        EVENT,
        POSITION,
        ROTATION,
        VELOCITY,
        /** It is at rest on the server, and not quite there on the client. */
        REST
    }

    /** The error is the distance, in m, between the client's body and the server's. */
    public record Cause(int body, Reason reason, double error) {}

    /** One frame of {@link #bodies}, as the client had it and as it has it now. */
    public record Step(int frame, List<BodyState> replaced, List<BodyState> resimulated) {
        /** How far one of them moved; 0 unless it is in both. */
        public double shift(int index) {
            return replaced.get(index).phase().isPresent()
                            && resimulated.get(index).phase().isPresent()
                    ? replaced.get(index).distance(resimulated.get(index))
                    : 0;
        }
    }

    public Cause worst() {
        return causes.get(0);
    }
}
