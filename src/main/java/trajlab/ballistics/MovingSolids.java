package trajlab.ballistics;

import java.util.function.Consumer;
import trajlab.geometry.Vec3;

/**
 * Solids whose motion becomes known frame by frame, such as the hitboxes in a server's history. Shots look at them
 * one frame at a time, so a shot that is ticked as the frames come in equals one that catches up through them later.
 */
public interface MovingSolids {
    /** The first world time after this one at which any of them changes its motion; infinite past the last frame. */
    double nextFrameAfter(double time);

    /** Visits the solids that may be within reach of a line at some time in a stretch that holds no frame. */
    void near(Vec3 from, Vec3 to, double reach, double start, double end, Consumer<Solid> visitor);

    /** Returns these movers together with others. */
    default MovingSolids and(MovingSolids others) {
        MovingSolids first = this;
        return new MovingSolids() {
            @Override
            public double nextFrameAfter(double time) {
                return Math.min(first.nextFrameAfter(time), others.nextFrameAfter(time));
            }

            @Override
            public void near(Vec3 from, Vec3 to, double reach, double start, double end, Consumer<Solid> visitor) {
                first.near(from, to, reach, start, end, visitor);
                others.near(from, to, reach, start, end, visitor);
            }
        };
    }
}
