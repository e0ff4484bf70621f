package trajlab.dynamics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.MovingSolids;
import trajlab.ballistics.Solid;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** Shows shots the bodies where one machine has them, frame by frame. Any thread may ask once the frames are complete. */
public final class BodyMovers implements MovingSolids {
    private final BodyLayout layout;
    private final FrameHistory frames;
    private final double heldUntil;
    private final Map<ScaledBody, Solid> solids = new ConcurrentHashMap<>();

    private record ScaledBody(int body, float scale) {}

    /**
     * Follows a history, which may grow.
     *
     * @param heldUntil before this time the bodies stand as they do then; 0 to rewind them fully
     */
    public BodyMovers(BodyLayout layout, FrameHistory frames, double heldUntil) {
        this.layout = layout;
        this.frames = frames;
        this.heldUntil = heldUntil;
    }

    /** The body that a solid stands for, or -1. */
    public static int bodyOf(@Nullable Solid solid) {
        return solid != null && solid.motion() instanceof BodyMotion motion ? motion.body : -1;
    }

    /** The bodies that are there at a time. */
    public List<Solid> solidsAt(double time) {
        List<Solid> present = new ArrayList<>();
        near(Vec3.ZERO, Vec3.ZERO, Double.POSITIVE_INFINITY, time, time, present::add);
        return present;
    }

    @Override
    public double nextFrameAfter(double time) {
        return frames.timeAfter(time);
    }

    @Override
    public void near(Vec3 from, Vec3 to, double reach, double start, double end, Consumer<Solid> visitor) {
        int frame = frames.frameAt(Math.max(heldUntil, (start + end) / 2));
        BodyState[] now = frames.at(frame);
        BodyState[] next = frames.at(frame + 1);
        for (int i = 0; i < layout.bodyCount(); i++) {
            if (!now[i].phase().isPresent()) {
                continue;
            }
            double within = reach + layout.body(i).reach() * now[i].scale() + now[i].distance(next[i]);
            if (now[i].position().distanceToLine(from, to) <= within + 1 / StateQuantiser.STEPS) {
                visitor.accept(solids.computeIfAbsent(new ScaledBody(i, now[i].scale()), this::solid));
            }
        }
    }

    private Solid solid(ScaledBody scaled) {
        BodySpec spec = layout.body(scaled.body());
        Solid placed = spec.definition().solid();
        return Solid.builder(spec.name(), spec.shapeAt(scaled.scale()))
                .id(placed.id())
                .actor(placed.actor())
                .motion(new BodyMotion(scaled.body()))
                .material(placed.materialOf(0))
                .channel(placed.channel())
                .hitbox(placed.isHitbox())
                .build();
    }

    private final class BodyMotion implements Motion {
        private final int body;

        BodyMotion(int body) {
            this.body = body;
        }

        @Override
        public MotionSpan spanAt(double time) {
            int frame = frames.frameAt(Math.max(heldUntil, time));
            Pose pose = layout.body(body).poseIn(frames.at(frame)[body]);
            if (time < heldUntil || frame == frames.last()) {
                return MotionSpan.still(pose, time < heldUntil ? heldUntil : Double.POSITIVE_INFINITY);
            }
            BodyState next = frames.at(frame + 1)[body];
            // A body that is gone by the next frame has no pose of its own there.
            Pose to = next.phase().isPresent() ? layout.body(body).poseIn(next) : pose;
            return MotionSpan.between(pose, frames.timeOf(frame), to, frames.timeOf(frame + 1));
        }

        // Movers are found by their own search, not through a box.
        @Override
        public Aabb sweptBounds(Aabb local) {
            return local.grown(Double.POSITIVE_INFINITY);
        }
    }
}
