package trajlab.audit;

import java.util.List;
import java.util.stream.DoubleStream;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.HitRecord;

/**
 * How far a machine's recorded result is from our replay of that machine's own inputs, in m.
 *
 * @param verdict by how much hitboxes must grow or shrink for the verdict to follow; infinite beyond the largest tolerance
 * @param position how far a recorded hit lies from its hitbox's surface; NaN if no hit has a position
 */
record ReplayError(double verdict, double position) {
    /** The largest error, in m, that is put down to the engine. Bullet's rays hit up to 16 mm outside a box. */
    static final double ENGINE_LIMIT = 0.016;

    /** No tolerance is estimated above this, in m. */
    static final double MAX_TOLERANCE = 0.03;

    private static final double[] STEPS = {0, 0.002, 0.004, 0.006, 0.008, 0.012, ENGINE_LIMIT, 0.02};

    static ReplayError of(StagedHitTest replay, MachineShot machine) {
        List<HitTarget> recorded = machine.verdict();
        double verdict = !replay.allows(recorded, MAX_TOLERANCE)
                ? Double.POSITIVE_INFINITY
                : DoubleStream.of(STEPS)
                        .filter(step -> replay.allows(recorded, step))
                        .findFirst()
                        .orElse(MAX_TOLERANCE);
        double position = replay.test().flies() || replay.blast()
                ? Double.NaN
                : machine.hits().stream()
                        .mapToDouble(hit -> offSurface(replay, hit))
                        .filter(Double::isFinite)
                        .max()
                        .orElse(Double.NaN);
        return new ReplayError(verdict, position);
    }

    private static double offSurface(StagedHitTest replay, HitRecord hit) {
        Vec3 point = hit.position();
        double least = Double.POSITIVE_INFINITY;
        for (HitboxTimeline actor : replay.figures()) {
            for (int i = 0;
                    point != null
                            && actor.id().equals(hit.target())
                            && i < actor.rig().size();
                    i++) {
                Hitbox box = actor.rig().hitboxes().get(i);
                if (box.name().equalsIgnoreCase(hit.hitbox())) {
                    double distance = box.shape()
                            .nearest(actor.hitboxInWorld(i, 0).toLocal(point))
                            .distance();
                    // A sphere cast may report its contact point or its centre.
                    least = Math.min(
                            least,
                            Math.min(
                                    Math.abs(distance),
                                    Math.abs(distance - replay.test().radius())));
                }
            }
        }
        return least;
    }

    /** Whether the verdict follows only if the engine's shapes are a little inexact. */
    boolean isGraze() {
        return verdict > StagedHitTest.ROUNDING && verdict <= ENGINE_LIMIT;
    }

    double largest() {
        return Double.isNaN(position) ? verdict : Math.max(verdict, position);
    }

    /** The error with a limit, so that one wild shot does not outweigh many close ones in a sum. */
    double cost() {
        return Math.min(largest(), MAX_TOLERANCE) + (verdict > MAX_TOLERANCE ? MAX_TOLERANCE : 0);
    }
}
