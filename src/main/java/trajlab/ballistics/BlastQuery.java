package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/** Works out what an explosion reaches. */
final class BlastQuery {
    /** Sight lines end this short of a surface, in m, so that a solid flush with it is no cover. */
    private static final double SHORT_OF = 1e-4;

    private BlastQuery() {}

    /**
     * Measures a blast.
     *
     * @param eye where sight lines start: for an embedded charge, the point where it went in
     */
    static Blast measure(FilteredWorld around, Vec3 centre, Vec3 eye, double time) {
        ProjectileClass type = around.type();
        List<Blast.Hit> hits = new ArrayList<>();
        for (Solid solid : around.solidsNear(centre, type.blastRadius(), time)) {
            // The grace period is about collisions: an owner is not spared by their own blast.
            Contact nearest = type.response(solid.channel()) == Response.IGNORE
                    ? null
                    : around.nearest(solid, centre, type.blastRadius(), time);
            if (nearest != null) {
                double distance = Math.max(0, nearest.distance());
                Solid cover = type.blastNeedsSight() && distance > 0 ? cover(around, eye, nearest, time) : null;
                double strength = cover == null ? type.blastStrengthAt(distance) : 0;
                Vec3 impulse = nearest.normal().times(-strength * type.blastImpulse());
                hits.add(
                        new Blast.Hit(solid, nearest.point(), distance, strength * type.blastDamage(), impulse, cover));
            }
        }
        hits.sort(Comparator.comparingDouble(Blast.Hit::distance));
        return new Blast(centre, type.blastRadius(), List.copyOf(hits));
    }

    /** A solid is covered if both its nearest point and its middle are out of sight. */
    private static @Nullable Solid cover(FilteredWorld around, Vec3 eye, Contact target, double time) {
        Solid solid = target.solid();
        Solid cover = between(around, eye, target.point(), solid, time);
        Vec3 middle = around.pose(solid, time).toWorld(solid.shape().bounds().centre());
        return cover != null && between(around, eye, middle, solid, time) != null ? cover : null;
    }

    private static @Nullable Solid between(FilteredWorld around, Vec3 eye, Vec3 point, Solid target, double time) {
        double length = eye.distance(point) - SHORT_OF;
        RayHit hit = length <= 0
                ? null
                : around.world()
                        .raycast(
                                eye,
                                point.minus(eye),
                                length,
                                around.worldTime(time),
                                (solid, piece) -> solid != target
                                        && !solid.isHitbox()
                                        && around.response(solid) == Response.BLOCK
                                        && around.toughness(new SolidPiece(solid, piece)) > 0);
        return hit == null ? null : hit.solid();
    }
}
