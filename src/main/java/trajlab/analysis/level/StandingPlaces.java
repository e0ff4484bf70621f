package trajlab.analysis.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;

/**
 * The points of a grid at which a player can stand, on every storey. Whether one can walk there is not tested.
 *
 * @param spacing of the grid, in m
 */
public record StandingPlaces(List<Vec3> feet, double spacing) {
    public static final double EYE = 1.6;
    private static final double HEADROOM = 1.8;
    private static final double RADIUS = 0.25;
    private static final double STEP = 0.45;
    /** The upward share of the normal of the steepest floor, which is about 45°. */
    private static final double LEVEL = 0.7;

    private static final List<Vec3> AROUND = List.of(Vec3.X, Vec3.Y, Vec3.X.negated(), Vec3.Y.negated());
    private static final double FINEST = 0.5;
    private static final int MAX_A_SIDE = 96;

    /** Finds those of a zone or else of the whole level, among the solids that block a gun's class. */
    public static StandingPlaces of(AimedShooter gun, Optional<Zone> zone, Progress progress) {
        Aabb level = gun.bounds();
        Aabb area = zone.map(Zone::bounds).orElseGet(() -> MapProjection.area(gun, level.centre()));
        double spacing = Math.max(
                Math.max(area.size().x(), area.size().y()) / MAX_A_SIDE,
                Math.max(
                        0.02,
                        Math.min(FINEST, Math.min(area.size().x(), area.size().y()) / 2)));
        int columns = (int) Math.max(1, Math.round(area.size().x() / spacing));
        int rows = (int) Math.max(1, Math.round(area.size().y() / spacing));
        Vec3 first = area.centre()
                .plus(new Vec3(1 - columns, 1 - rows, 0), spacing / 2)
                .with(2, level.max().z() + HEADROOM + 1);
        ProjectileClass probe = gun.type().toBuilder()
                .hitscan(true)
                .radius(0.001)
                .range(level.size().z() + HEADROOM + 2)
                .toughness(material -> 0)
                .penetration(1)
                .explodeOnContact(false)
                .fuse(null)
                .build();
        List<Vec3> feet = ParallelBatch.map(
                        rows,
                        row -> IntStream.range(0, columns)
                                .boxed()
                                .flatMap(column ->
                                        floors(gun.world(), probe, first.plus(new Vec3(column, row, 0), spacing))
                                                .stream())
                                .filter(foot -> zone.isEmpty() || zone.get().contains(foot))
                                .filter(foot -> hasRoom(gun, foot))
                                .toList(),
                        progress)
                .stream()
                .flatMap(List::stream)
                .toList();
        return new StandingPlaces(feet, spacing);
    }

    /** Follows a ray that nothing resists, so that it knows when it is inside a solid. */
    private static List<Vec3> floors(World world, ProjectileClass probe, Vec3 top) {
        List<Vec3> floors = new ArrayList<>();
        int inside = 0;
        double ceiling = 0;
        for (ShotEvent event :
                Shot.predict(world, Launch.of(probe, top, Vec3.Z.negated())).events()) {
            Vec3 normal = event.normal();
            if (event.type() == EventType.EXIT) {
                inside = Math.max(0, inside - 1);
                ceiling = event.distance();
            } else if (event.type().isHit()) {
                if (inside == 0 && normal != null && normal.z() > LEVEL && event.distance() - ceiling >= HEADROOM) {
                    floors.add(event.position()
                            .with(2, Math.rint(1e6 * event.position().z()) / 1e6 + 0.0));
                }
                inside += event.type() == EventType.PENETRATE ? 1 : 0;
            }
        }
        return floors;
    }

    /** The body must be clear, and the floor must be wider than the top of a wall. */
    private static boolean hasRoom(AimedShooter gun, Vec3 foot) {
        World world = gun.world();
        Vec3 knee = foot.plus(Vec3.Z, STEP + RADIUS);
        BiPredicate<Solid, Integer> blocks = (solid, piece) -> gun.type().response(solid.channel()) == Response.BLOCK;
        return AROUND.stream()
                .allMatch(way -> world.raycast(knee, way, RADIUS, 0, blocks) == null
                        && world.raycast(foot.plus(Vec3.Z, EYE), way, RADIUS, 0, blocks) == null
                        && world.raycast(knee.plus(way, 0.9 * RADIUS), Vec3.Z.negated(), 2 * STEP + RADIUS, 0, blocks)
                                != null);
    }

    /** In m². */
    public double area() {
        return feet.size() * spacing * spacing;
    }
}
