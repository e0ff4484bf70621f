package trajlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/**
 * Holds the Source movement against recorded grenades whose map is not at hand. Each first impact gets a plane, placed
 * and tilted as the path around it shows, and the flight is then predicted from its start up to its second impact.
 */
public final class RecordedBounces {
    private static final double UNIT = 0.0254;
    private static final double RADIUS = 2 * UNIT;

    private RecordedBounces() {}

    /** Takes a CSV of {@code tick,grenade_entity_id,grenade_type,x,y,z} in game units, and its tick rate. */
    public static void main(String[] args) throws IOException {
        double rate = Double.parseDouble(args[1]);
        Map<String, List<Vec3>> flights = new LinkedHashMap<>();
        for (String line : Files.readAllLines(Path.of(args[0])).stream().skip(1).toList()) {
            double[] xyz = Arrays.stream(line.split(",", -1), 3, 6)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            flights.computeIfAbsent(line.split(",", -1)[1], id -> new ArrayList<>())
                    .add(Vec3.of(xyz, 0).times(UNIT));
        }
        System.out.println("| Grenade | Ticks before, after | Worst before | Worst after |\n|---|---|---|---|");
        flights.forEach((id, points) -> compare(id, points, rate));
    }

    private static void compare(String id, List<Vec3> points, double rate) {
        Vec3 fall = Vec3.Z.times(-320 * UNIT);
        int first = nextImpact(points, 1, fall, rate);
        int second = nextImpact(points, first + 3, fall, rate);
        if (first < 12 || second < first + 8) {
            return;
        }
        Vec3 start = velocity(points, 0, first - 1, fall, rate);
        Vec3 arriving = start.plus(fall, (first + 1) / rate);
        Vec3 leaving = velocity(points, first + 2, second - 1, fall, rate).plus(fall, -1 / rate);
        Vec3 normal = leaving.normalized().minus(arriving.normalized()).normalized();
        // The recording rounds positions, so a surface within 3° of an axis is taken to lie along it.
        for (int axis = 0; axis < 3; axis++) {
            normal = Math.abs(normal.get(axis)) > 0.9986 ? Vec3.ZERO.with(axis, Math.signum(normal.get(axis))) : normal;
        }
        ProjectileClass type = Movement.SOURCE
                .builder()
                .tickRate(rate)
                .radius(RADIUS)
                .penetration(0)
                .speed(start.length())
                .build();
        Quat tilt = normal.z() > 0.999999 ? Quat.IDENTITY : Quat.aboutAxis(Vec3.Z.cross(normal), Math.acos(normal.z()));
        double best = Double.POSITIVE_INFINITY;
        double before = 0;
        // Where in its tick the impact fell is not recorded, so the plane is set where the next point fits best.
        double nearest = Double.POSITIVE_INFINITY;
        for (double share = -0.5; share <= 1.5; share += 0.02) {
            Vec3 surface = points.get(first).plus(arriving, share / rate).plus(normal, -RADIUS - 0.5);
            World world = World.builder()
                    .gravity(-fall.z())
                    .add(Solid.builder("Plane", new Box(new Vec3(1, 1, 1)))
                            .pose(new Pose(surface, tilt))
                            .build())
                    .build();
            Shot shot = Shot.predict(world, Launch.of(type, points.get(0), start));
            double next = worst(shot, points, first + 1, first + 3, rate);
            if (next < nearest) {
                nearest = next;
                before = worst(shot, points, 0, first, rate);
                best = worst(shot, points, first, second, rate);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %d, %d | %.1f mm | %.1f mm |%n",
                id,
                first,
                second - first,
                1000 * before,
                1000 * best);
    }

    /** The last point before the next one that free fall does not explain. */
    private static int nextImpact(List<Vec3> points, int from, Vec3 fall, double rate) {
        int i = from;
        while (i + 1 < points.size()
                && points.get(i + 1)
                                .plus(points.get(i), -2)
                                .plus(points.get(i - 1))
                                .distance(fall.times(1 / rate / rate))
                        < 0.15 * UNIT
                && points.get(i + 1).distance(points.get(i)) > 0) {
            i++;
        }
        return Math.min(i, points.size());
    }

    private static Vec3 velocity(List<Vec3> points, int from, int to, Vec3 fall, double rate) {
        double time = (to - from) / rate;
        return points.get(to).minus(points.get(from)).times(1 / time).plus(fall, -time / 2);
    }

    private static double worst(Shot shot, List<Vec3> points, int from, int to, double rate) {
        return IntStream.range(from, to)
                .mapToDouble(i -> shot.stateAt(i / rate).position().distance(points.get(i)))
                .max()
                .orElseThrow();
    }
}
