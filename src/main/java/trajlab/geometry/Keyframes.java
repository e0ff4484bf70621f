package trajlab.geometry;

import java.util.Arrays;
import java.util.List;

/** A motion through keyframes. */
final class Keyframes implements Motion {
    private final double[] times;
    private final MotionSpan before;
    private final MotionSpan[] spans;
    private final boolean loop;

    Keyframes(List<Keyframe> keyframes, boolean loop) {
        if (keyframes.isEmpty()) {
            throw new IllegalArgumentException("a motion needs at least one keyframe");
        }
        int count = keyframes.size();
        times = new double[count];
        spans = new MotionSpan[count];
        for (int i = 0; i < count; i++) {
            Keyframe key = keyframes.get(i);
            times[i] = key.time();
            if (!Double.isFinite(key.time()) || (i > 0 && times[i] <= times[i - 1])) {
                throw new IllegalArgumentException("keyframe times must be finite and rising, unlike " + key.time());
            }
            if (!key.pose().position().isFinite()) {
                throw new IllegalArgumentException(
                        "a position must be finite, not " + key.pose().position());
            }
            Keyframe next = keyframes.get(Math.min(i + 1, count - 1));
            spans[i] = i + 1 < count
                    ? MotionSpan.between(key.pose(), key.time(), next.pose(), next.time())
                    : MotionSpan.still(key.pose(), Double.POSITIVE_INFINITY);
        }
        before = count == 1 ? spans[0] : MotionSpan.still(spans[0].pose(), times[0]);
        this.loop = loop && count > 1;
    }

    @Override
    public MotionSpan spanAt(double time) {
        if (spans.length == 1 || time < times[0]) {
            return before;
        }
        if (!loop) {
            return spans[indexAt(time)];
        }
        double period = times[times.length - 1] - times[0];
        double shift = Math.floor((time - times[0]) / period) * period;
        int index = Math.max(0, indexAt(time - shift));
        // Rounding in the shift can leave the time at the very end of a stretch.
        while (index == spans.length - 1 || spans[index].end() + shift <= time + 4 * Math.ulp(time)) {
            if (++index >= spans.length - 1) {
                index = 0;
                shift = Math.max(shift + period, Math.nextUp(shift));
            }
        }
        MotionSpan span = spans[index];
        return new MotionSpan(span.pose(), span.time() + shift, span.end() + shift, span.velocity(), span.spin(), null);
    }

    @Override
    public Pose poseAt(double time) {
        return spans.length == 1 ? before.pose() : spanAt(time).poseAt(time);
    }

    private int indexAt(double time) {
        int found = Arrays.binarySearch(times, time + 0.0);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public Aabb sweptBounds(Aabb local) {
        if (local.isEmpty()) {
            return local;
        }
        double reach = local.min().abs().max(local.max().abs()).length();
        Aabb all = Aabb.EMPTY;
        for (MotionSpan span : spans) {
            all = all.union(local.transformed(span.pose().toTransform()));
            if (span.turns()) {
                all = all.union(Aabb.around(span.pose().position(), Vec3.ONE.times(reach)))
                        .union(Aabb.around(span.originAt(span.end()), Vec3.ONE.times(reach)));
            }
        }
        return all;
    }

    @Override
    public boolean isFixed() {
        return spans.length == 1;
    }
}
