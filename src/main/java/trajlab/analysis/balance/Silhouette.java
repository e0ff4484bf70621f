package trajlab.analysis.balance;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.character.RoutedCharacter;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Characters;
import trajlab.project.Project;

/** A standing target's hitboxes as seen from the front, for the share of a cone of pellets that each one stops. */
final class Silhouette {
    /** The side of a cell of the picture, in m. */
    private static final double CELL = 0.01;
    /** No hitbox is looked for further than this from the point of aim, in cells. */
    private static final int REACH = 220;

    private static final int MAX_CACHED = 64;
    private static final Map<List<Object>, Silhouette> CACHE = new ConcurrentHashMap<>();

    private final List<String> zones;
    /** For each radius in cells, how many cells within it show each hitbox; the last counts every cell. */
    private final int[][] within;

    private Silhouette(TargetDummy dummy) {
        RoutedCharacter figure = dummy.figure();
        int count = figure.rig().size();
        zones = IntStream.range(0, count).mapToObj(dummy::zoneOf).toList();
        World world = World.builder().addAll(dummy.solidsAt(0)).build();
        Aabb bounds = world.solids().stream().map(Solid::bounds).reduce(Aabb.EMPTY, Aabb::union);
        Vec3 aim = dummy.aimPoint(0).with(0, bounds.centre().x());
        within = new int[REACH + 1][count + 1];
        for (int y = -REACH; y <= REACH; y++) {
            for (int z = -REACH; z <= REACH; z++) {
                int ring = (int) Math.round(Math.sqrt(y * y + z * z));
                Vec3 point = aim.plus(new Vec3(0, y * CELL, z * CELL));
                if (ring <= REACH) {
                    within[ring][count]++;
                    RayHit hit = bounds.contains(point)
                            ? world.raycast(
                                    point.with(0, bounds.min().x() - 1),
                                    Vec3.X,
                                    bounds.size().x() + 2,
                                    0)
                            : null;
                    if (hit != null) {
                        within[ring][TargetDummy.indexOf(hit.solid())]++;
                    }
                }
            }
        }
        for (int ring = 1; ring <= REACH; ring++) {
            for (int i = 0; i <= count; i++) {
                within[ring][i] += within[ring - 1][i];
            }
        }
    }

    static Silhouette of(Project project, Engagement engagement) {
        if (CACHE.size() > MAX_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(
                List.of(Characters.rig(project, TargetDummy.object(engagement)), engagement.zone()),
                key -> new Silhouette(TargetDummy.of(project, engagement, 0)));
    }

    /** The zone of each hitbox. */
    List<String> zones() {
        return zones;
    }

    /** Returns the share of pellets that strike a hitbox first, when they spread evenly over a disc of this radius in m. */
    double share(int hitbox, double radius) {
        double rings = Math.max(0, radius / CELL - 0.5);
        if (rings >= REACH) {
            return within[REACH][hitbox] * CELL * CELL / (Math.PI * radius * radius);
        }
        int inner = (int) rings;
        double along = rings - inner;
        return (1 - along) * within[inner][hitbox] / within[inner][zones.size()]
                + along * within[inner + 1][hitbox] / within[inner + 1][zones.size()];
    }
}
