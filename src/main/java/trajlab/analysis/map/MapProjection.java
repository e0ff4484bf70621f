package trajlab.analysis.map;

import org.jspecify.annotations.Nullable;
import trajlab.analysis.LabShots;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Response;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.geometry.Aabb;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Maps a wallbang map's coordinates, from 0 to 1 with v downward, to places in the level and to the shot for each. */
public sealed interface MapProjection {
    /**
     * A point of the map.
     *
     * @param surface what is painted there
     * @param far the other end of the shot from or into the map's spot
     */
    record Site(RayHit surface, Vec3 far) {}

    /** The place that shots go from or into. */
    Vec3 spot();

    Vec3 origin(double u, double v);

    Vec3 direction(double u, double v);

    @Nullable
    Site site(double u, double v);

    /** Returns u and v, as x and y, of a point of the level. */
    Vec3 locate(Vec3 point);

    /** The storey of the spot, seen from above: each point is someone whose chest is that high above the floor. */
    static MapProjection floor(AimedShooter gun, Vec3 spot, double height, double storey) {
        Aabb area = area(gun, spot);
        double side = Math.max(1, Math.max(area.size().x(), area.size().y()));
        return new Floor(
                gun, spot, new Vec3(area.centre().x() - side / 2, area.centre().y() + side / 2, storey), side, height);
    }

    /** The part of a level that is worth mapping, with a spot in it. */
    static Aabb area(AimedShooter gun, Vec3 spot) {
        Aabb all = gun.bounds();
        // A ground of kilometres would leave no cells for what stands on it.
        Aabb standing = gun.world().solids().stream()
                .map(Solid::bounds)
                .filter(box -> box.size().z()
                                > 0.01 * Math.min(box.size().x(), box.size().y())
                        || box.size().length() < 150)
                .reduce(Aabb::union)
                .orElse(all)
                .including(spot);
        Aabb near = standing.grown(0.25 * standing.size().length() + 2);
        return new Aabb(
                /* min= */ near.min().max(all.min()), /* max= */ near.max().min(all.max()));
    }

    /** The first wall in each direction from the spot, all round and up to 60° above and below. */
    static MapProjection walls(AimedShooter gun, Vec3 spot) {
        ProjectileClass probe = gun.type().toBuilder()
                .hitscan(true)
                .range(Math.max(10, 2 * gun.bounds().including(spot).size().length()))
                .toughness(material -> 0)
                .penetration(1)
                .explodeOnContact(false)
                .fuse(null)
                .build();
        return new Walls(gun, spot, probe);
    }

    private static @Nullable RayHit cast(AimedShooter gun, Vec3 origin, Vec3 direction, double length) {
        return gun.world()
                .raycast(
                        origin,
                        direction,
                        length,
                        gun.time(),
                        (solid, piece) -> gun.type().response(solid.channel()) == Response.BLOCK);
    }

    /** The floor is the first surface below the corner's height. */
    record Floor(AimedShooter gun, @Override Vec3 spot, Vec3 corner, double side, double height)
            implements MapProjection {
        private static final Vec3 DOWN = Vec3.Z.negated();

        @Override
        public Vec3 origin(double u, double v) {
            return corner.plus(new Vec3(u, -v, 0), side);
        }

        @Override
        public Vec3 direction(double u, double v) {
            return DOWN;
        }

        @Override
        public @Nullable Site site(double u, double v) {
            RayHit floor = cast(gun, origin(u, v), DOWN, Double.POSITIVE_INFINITY);
            if (floor == null || floor.distance() == 0 || floor.normal().z() < 0.5 || isUnderside(floor)) {
                return null;
            }
            Vec3 chest = floor.position().plus(Vec3.Z, height);
            boolean room =
                    height <= floor.distance() || cast(gun, origin(u, v), Vec3.Z, height - floor.distance()) == null;
            return room ? new Site(floor, chest) : null;
        }

        /** Whether the ray began within a closed part of a mesh, and so met its bottom from the inside. */
        private static boolean isUnderside(RayHit hit) {
            if (!(hit.solid().shape() instanceof TriangleMesh mesh)
                    || !mesh.isClosed(mesh.part(hit.piece()))
                    || mesh.facesInward(mesh.part(hit.piece()))) {
                return false;
            }
            return hit.solid()
                            .motion()
                            .poseAt(0)
                            .rotation()
                            .rotate(mesh.piece(hit.piece()).normal())
                            .z()
                    < 0;
        }

        @Override
        public Vec3 locate(Vec3 point) {
            return new Vec3((point.x() - corner.x()) / side, (corner.y() - point.y()) / side, 0);
        }
    }

    /** The far end of each shot is just behind the wall, with all the layers that touch it. */
    record Walls(AimedShooter gun, @Override Vec3 spot, ProjectileClass probe) implements MapProjection {
        private static final double PITCH = 60;
        private static final double BEHIND = 0.25;

        /** Layers nearer to each other than this, in m, are one wall. */
        private static final double GAP = 0.05;

        @Override
        public Vec3 origin(double u, double v) {
            return spot;
        }

        @Override
        public Vec3 direction(double u, double v) {
            return LabShots.heading(180 - 360 * u, PITCH - 2 * PITCH * v);
        }

        @Override
        public @Nullable Site site(double u, double v) {
            Vec3 direction = direction(u, v);
            RayHit wall = cast(gun, spot, direction, Double.POSITIVE_INFINITY);
            // The ground has no far side that anyone could be on.
            if (wall == null || wall.distance() == 0 || (wall.normal().z() > 0.7 && isGround(wall))) {
                return null;
            }
            int inside = 0;
            double left = Double.NaN;
            double next = Double.POSITIVE_INFINITY;
            for (ShotEvent event : Shot.predict(
                            gun.world(), Launch.of(probe, spot, direction).withTime(gun.time()))
                    .events()) {
                if (event.type() == EventType.PENETRATE && inside == 0 && event.distance() > left + GAP) {
                    next = event.distance();
                    break;
                }
                inside += event.type() == EventType.PENETRATE ? 1 : event.type() == EventType.EXIT ? -1 : 0;
                left = event.type() == EventType.EXIT ? event.distance() : left;
            }
            return inside > 0 || Double.isNaN(left)
                    ? null
                    : new Site(wall, spot.plus(direction, left + Math.min(BEHIND, (next - left) / 2)));
        }

        private boolean isGround(RayHit hit) {
            return cast(gun, hit.position().plus(Vec3.Z, -1.5), Vec3.Z.negated(), Double.POSITIVE_INFINITY) == null;
        }

        @Override
        public Vec3 locate(Vec3 point) {
            Vec3 way = point.minus(spot);
            return new Vec3(
                    0.5 - Math.atan2(way.y(), way.x()) / (2 * Math.PI), 0.5 - LabShots.elevation(way) / (2 * PITCH), 0);
        }
    }
}
