package trajlab.netsim.body;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Movers;
import trajlab.ballistics.Solid;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
import trajlab.geometry.Span;
import trajlab.geometry.Vec3;
import trajlab.project.ObjectFields;

/** Shows shots the bodies where the server has them frame by frame, and the characters. */
final class BodyMovers implements Movers {
    private final Layout layout;
    private final List<BodyState[]> frames;
    private final double rate;
    private final double[] reaches;
    private final Map<Sized, Solid> solids = new HashMap<>();

    private record Sized(int body, float scale) {}

    /** Follows a list of frames, which grows. */
    BodyMovers(Layout layout, List<BodyState[]> frames) {
        this.layout = layout;
        this.frames = frames;
        rate = layout.tickRate();
        reaches = layout.bodies().stream().mapToDouble(BodySpec::reach).toArray();
    }

    /** The body that a solid stands for, or -1. */
    static int bodyOf(@Nullable Solid solid) {
        return solid != null && solid.motion() instanceof Track track ? track.body : -1;
    }

    private int frameAt(double time) {
        return (int) Math.max(0, Math.min(frames.size() - 1, Math.floor(time * rate + 1e-9)));
    }

    @Override
    public double nextFrameAfter(double time) {
        int next = frameAt(time) + 1;
        Movers characters = layout.characters();
        return next >= frames.size()
                ? Double.POSITIVE_INFINITY
                : Math.min(next / rate, characters == null ? next / rate : characters.nextFrameAfter(time));
    }

    @Override
    public void near(Vec3 from, Vec3 to, double reach, double start, double end, Consumer<Solid> visitor) {
        int frame = frameAt((start + end) / 2);
        BodyState[] now = frames.get(frame);
        BodyState[] next = frames.get(Math.min(frames.size() - 1, frame + 1));
        for (int i = 0; i < now.length; i++) {
            if (now[i].phase().isPresent()
                    && now[i].position().distanceToLine(from, to)
                            <= reach + reaches[i] * now[i].scale() + now[i].distance(next[i])) {
                visitor.accept(solids.computeIfAbsent(new Sized(i, now[i].scale()), this::solid));
            }
        }
        Movers characters = layout.characters();
        if (characters != null) {
            characters.near(from, to, reach, start, end, visitor);
        }
    }

    private Solid solid(Sized sized) {
        BodySpec spec = layout.body(sized.body());
        String material = spec.object().get(ObjectFields.MATERIAL);
        return Solid.builder(spec.name(), spec.shapeAt(sized.scale()))
                .actor(spec.object().id())
                .motion(new Track(sized.body()))
                .material(material.isEmpty() ? null : material)
                .channel(spec.object().get(ObjectFields.CHANNEL))
                .build();
    }

    private final class Track implements Motion {
        private final int body;

        Track(int body) {
            this.body = body;
        }

        @Override
        public Span spanAt(double time) {
            int frame = frameAt(time);
            BodyState now = frames.get(frame)[body];
            return frame + 1 == frames.size()
                    ? Span.still(now.pose(), Double.POSITIVE_INFINITY)
                    : Span.between(now.pose(), frame / rate, frames.get(frame + 1)[body].pose(), (frame + 1) / rate);
        }

        // Movers are found by their own search, not through a box.
        @Override
        public Aabb sweptBounds(Aabb local) {
            return local.grown(Double.POSITIVE_INFINITY);
        }
    }
}
