package trajlab.rewind;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import trajlab.ballistics.MovingSolids;
import trajlab.ballistics.Solid;
import trajlab.geometry.Vec3;

/** Presents actors' hitboxes to projectiles as moving solids, each named after its hitbox and owned by its actor. */
public final class HitboxSolids implements MovingSolids {
    private final List<? extends HitboxTimeline> figures;
    private final DoubleUnaryOperator frameAfter;
    private final DoubleSupplier present;
    private final Predicate<Hitbox> wanted;
    private final Map<HitboxTimeline, List<Solid>> solids = new ConcurrentHashMap<>();

    /**
     * Follows a list of figures, which may change.
     *
     * @param frameAfter the first key of any figure after a time
     * @param present a figure must still be in the same life then, if that is later than the instant tested
     * @param wanted the other hitboxes are left out
     */
    public HitboxSolids(
            List<? extends HitboxTimeline> figures,
            DoubleUnaryOperator frameAfter,
            DoubleSupplier present,
            Predicate<Hitbox> wanted) {
        this.wanted = wanted;
        this.figures = figures;
        this.frameAfter = frameAfter;
        this.present = present;
    }

    /** Shows all the hitboxes of figures whose motion is known in advance. */
    public static HitboxSolids of(List<? extends HitboxTimeline> figures) {
        return new HitboxSolids(
                figures, time -> keyAfter(figures, time), () -> Double.NEGATIVE_INFINITY, hitbox -> true);
    }

    /** The first key of any of the figures after a time; infinite if there is none. */
    public static double keyAfter(List<? extends HitboxTimeline> figures, double time) {
        double next = Double.POSITIVE_INFINITY;
        for (HitboxTimeline figure : figures) {
            next = Math.min(next, figure.keyAfter(time));
        }
        return next;
    }

    @Override
    public double nextFrameAfter(double time) {
        return frameAfter.applyAsDouble(time);
    }

    @Override
    public void near(Vec3 from, Vec3 to, double reach, double start, double end, Consumer<Solid> visitor) {
        if (solids.size() > 2 * figures.size()) {
            solids.keySet().retainAll(figures);
        }
        double middle = (start + end) / 2;
        for (HitboxTimeline figure : figures) {
            if (figure.livesThrough(middle, present.getAsDouble())
                    && HitTest.mayTouch(figure, from, to, reach, start, end)) {
                solids.computeIfAbsent(figure, this::solidsOf).forEach(visitor);
            }
        }
    }

    private List<Solid> solidsOf(HitboxTimeline figure) {
        return IntStream.range(0, figure.rig().size())
                .filter(index -> wanted.test(figure.rig().hitboxes().get(index)))
                .mapToObj(index -> {
                    Hitbox hitbox = figure.rig().hitboxes().get(index);
                    return Solid.builder(hitbox.name(), hitbox.shape())
                            .id(figure.id() + "/" + hitbox.name())
                            .motion(new HitboxMotion(figure, index))
                            .actor(figure.id())
                            .hitbox(!hitbox.isScenery())
                            .material(hitbox.material())
                            .channel(hitbox.channel())
                            .build();
                })
                .toList();
    }
}
