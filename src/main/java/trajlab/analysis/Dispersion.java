package trajlab.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.ObjectFields;
import trajlab.project.SolvedScene;
import trajlab.rewind.ShotResolver;

/**
 * Where many seeded shots of one launcher go. Shot n has the launcher's seed plus n, so any of them can be fired again.
 *
 * @param plane what the pattern is taken on
 * @param points where each projectile crossed or ended, to the right of and above the plane's origin
 * @param shots how often the trigger was pulled
 * @param projectiles how many were fired, including those that never came to the plane
 * @param zones for each hit zone, and for {@link #ANY}, how many shots hit it with at least one projectile
 */
public record Dispersion(
        Plane plane, List<Chart.Point> points, int shots, int projectiles, Map<String, Integer> zones) {
    public static final String ANY = "any";
    public static final int MAX_PROJECTILES = 1_000_000;

    /** For intervals of 95%. */
    private static final double Z = 1.959964;

    /**
     * A target plane through the place where the shot without spread arrives.
     *
     * @param ground whether it is level and takes where shots end, not where they cross it
     */
    public record Plane(Vec3 origin, Vec3 right, Vec3 up, boolean ground) {
        public Vec3 normal() {
            return up.cross(right);
        }

        public Vec3 at(Chart.Point point) {
            return origin.plus(right, point.x()).plus(up, point.y());
        }
    }

    /**
     * What to fire.
     *
     * @param spread replaces the class's own, in degrees
     * @param distance of the plane along the shot's way. Without one it is at the first hitbox, or else the first solid;
     *     a class that never penetrates is followed to its end.
     */
    public record Setup(int shots, OptionalDouble spread, OptionalDouble distance) {}

    private record Pull(List<Chart.Point> points, Set<String> zones) {}

    /** Fires on all cores, and hands over the result so far at growing counts. */
    public static Dispersion of(
            SolvedScene solved, Launch launch, Setup setup, Progress progress, Consumer<Dispersion> soFar) {
        ProjectileClass type = launch.type().toBuilder()
                .spread(setup.spread().orElse(launch.type().spread()))
                .blastNeedsSight(false)
                .build();
        if ((long) setup.shots() * type.pellets() > MAX_PROJECTILES) {
            throw new BadInputException(
                    "the shots", "", "counting their pellets, they exceed the limit of 1,000,000 projectiles");
        }
        Vec3 velocity = launch.direction().times(type.speed());
        Plane plane =
                plane(Shot.predict(solved.world(), LabShots.relaunch(launch, LabShots.steady(type), velocity)), setup);
        // The direction is kept to the bit, so that a launcher with a shot's seed fires that very shot.
        Launch first = launch.withType(type);
        List<Chart.Point> points = new ArrayList<>();
        Map<String, Integer> zones = new TreeMap<>();
        for (int done = 0; ; ) {
            int start = done;
            done = Math.min(setup.shots(), Math.max(250, 3 * done));
            Progress part = ParallelBatch.part(progress, start / (double) setup.shots(), done / (double) setup.shots());
            for (Pull pull : ParallelBatch.map(
                    done - start, i -> pull(solved, first.withSeed(launch.seed() + start + i), plane), part)) {
                points.addAll(pull.points());
                pull.zones().forEach(zone -> zones.merge(zone, 1, Integer::sum));
            }
            Dispersion result =
                    new Dispersion(plane, List.copyOf(points), done, done * type.pellets(), new TreeMap<>(zones));
            if (done == setup.shots()) {
                return result;
            }
            soFar.accept(result);
        }
    }

    private static Plane plane(Shot centre, Setup setup) {
        Launch launch = centre.launch();
        Optional<ShotEvent> hit = firstHitbox(centre)
                .or(() -> centre.events().stream()
                        .filter(event -> event.type().isHit())
                        .findFirst());
        if (setup.distance().isEmpty()
                && launch.type().penetration() == 0
                && !launch.type().hitscan()
                && firstHitbox(centre).isEmpty()) {
            Vec3 right = launch.direction().perpendicular().negated();
            return new Plane(LabShots.end(centre), right, Vec3.Z.cross(right), true);
        }
        Vec3 origin = hit.map(ShotEvent::position).orElse(LabShots.end(centre));
        if (setup.distance().isPresent() || hit.isEmpty()) {
            Vec3 mark =
                    launch.position().plus(launch.direction(), setup.distance().orElse(25));
            origin = LabShots.crossing(centre, mark, launch.direction())
                    .map(ShotState::position)
                    .orElse(mark);
        }
        Vec3 right = launch.direction().perpendicular().negated();
        return new Plane(origin, right, right.cross(launch.direction()), false);
    }

    private static Optional<ShotEvent> firstHitbox(Shot shot) {
        return shot.events().stream().filter(ShotResolver::isDirectHit).findFirst();
    }

    private static Pull pull(SolvedScene solved, Launch launch, Plane plane) {
        List<Chart.Point> points = new ArrayList<>();
        Set<String> zones = new HashSet<>();
        for (Launch pellet : launch.pellets()) {
            Shot shot = Shot.predict(solved.world(), pellet);
            Optional<ShotEvent> hit = firstHitbox(shot);
            hit.map(ShotEvent::solid).ifPresent(solid -> {
                String zone = solved.objectOf(solid)
                        .map(object -> object.get(ObjectFields.ZONE))
                        .orElse("");
                zones.add(zone.isEmpty() ? solid.name() : zone);
                zones.add(ANY);
            });
            (plane.ground() ? Optional.of(LabShots.end(shot)) : onPlane(shot, plane))
                    .map(point -> point.minus(plane.origin()))
                    .ifPresent(off -> points.add(new Chart.Point(off.dot(plane.right()), off.dot(plane.up()))));
        }
        return new Pull(points, zones);
    }

    /** A target is not flat, so what strikes it a little before the plane is carried on to it. */
    private static Optional<Vec3> onPlane(Shot shot, Plane plane) {
        Vec3 normal = plane.normal();
        double depth = Math.min(0.5, 0.1 * plane.origin().distance(shot.launch().position()));
        for (ShotEvent event : shot.events()) {
            double gap = plane.origin().minus(event.position()).dot(normal);
            double rate = event.velocityBefore().dot(normal);
            if (gap < 0) {
                break;
            } else if (event.type().isHit()
                    && gap <= depth
                    && rate > 0.5 * event.velocityBefore().length()) {
                return Optional.of(event.position().plus(event.velocityBefore(), gap / rate));
            }
        }
        return LabShots.crossing(shot, plane.origin(), normal).map(ShotState::position);
    }

    /** The pattern's mean point. */
    public Chart.Point centre() {
        return new Chart.Point(
                points.stream().mapToDouble(Chart.Point::x).average().orElse(0),
                points.stream().mapToDouble(Chart.Point::y).average().orElse(0));
    }

    /** An estimate, with the ends of its 95% confidence interval. */
    public record Estimate(double value, double low, double high) {}

    /** The radius around the centre that holds that share of the pattern. The interval is by order statistics. */
    public Estimate radius(double share) {
        Chart.Point centre = centre();
        double[] radii = points.stream()
                .mapToDouble(point -> Math.hypot(point.x() - centre.x(), point.y() - centre.y()))
                .sorted()
                .toArray();
        double doubt = Z * Math.sqrt(share * (1 - share) / Math.max(1, radii.length));
        return new Estimate(
                LabShots.quantile(radii, share),
                LabShots.quantile(radii, share - doubt),
                LabShots.quantile(radii, share + doubt));
    }

    /** The chance that a shot hits a zone. The interval is Wilson's, which holds near 0 and 1 too. */
    Estimate chance(String zone) {
        double p = zones.getOrDefault(zone, 0) / (double) shots;
        double spare = Z * Z / shots;
        double middle = (p + spare / 2) / (1 + spare);
        double half = Math.sqrt(spare * p * (1 - p) + spare * spare / 4) / (1 + spare);
        return new Estimate(p, p == 0 ? 0 : middle - half, p == 1 ? 1 : middle + half);
    }

    public String summary(DisplayUnits scale) {
        String fired = DisplayUnits.count(projectiles, "projectile");
        if (points.isEmpty()) {
            return "None of " + fired + " came as far as the target plane.";
        }
        return "Of " + fired
                + (points.size() < projectiles ? ", " + points.size() + " came to the target. Of those" : "")
                + ", half " + (plane.ground() ? "end" : "lie") + " within " + interval(radius(0.5), scale)
                + " and 95% within " + interval(radius(0.95), scale) + ".";
    }

    private static String interval(Estimate radius, DisplayUnits scale) {
        return scale.text(radius.value(), "m") + " (" + DisplayUnits.digits(scale.value("m", radius.low()), 3) + " to "
                + DisplayUnits.digits(scale.value("m", radius.high()), 3) + ")";
    }

    public ResultTable chances() {
        ResultTable figures = new ResultTable()
                .column("zone", "Zone")
                .column("hits", "Hits")
                .column("chance", "Chance", "%")
                .column("low", "95% sure: from", "%")
                .column("high", "to", "%");
        Stream.concat(Stream.of(ANY), zones.keySet().stream()).distinct().forEach(zone -> {
            Estimate chance = chance(zone);
            figures.row(zone, zones.getOrDefault(zone, 0), chance.value(), chance.low(), chance.high());
        });
        return figures;
    }

    public ResultTable pattern() {
        ResultTable figures =
                new ResultTable().column("right", "Right", "m").column("up", plane.ground() ? "Beyond" : "Up", "m");
        points.forEach(point -> figures.row(point.x(), point.y()));
        return figures;
    }

    /** The circle around the centre that holds a share of the pattern. */
    public List<Chart.Point> ring(double share) {
        double radius = radius(share).value();
        Chart.Point centre = centre();
        return IntStream.rangeClosed(0, points.isEmpty() ? -1 : 72)
                .mapToObj(i -> new Chart.Point(
                        centre.x() + radius * Math.cos(i * Math.PI / 36),
                        centre.y() + radius * Math.sin(i * Math.PI / 36)))
                .toList();
    }

    public Chart chart(DisplayUnits scale) {
        UnaryOperator<List<Chart.Point>> shown = all -> all.stream()
                .map(point -> new Chart.Point(scale.value("m", point.x()), scale.value("m", point.y())))
                .toList();
        return new Chart(
                scale.title("Right", "m"),
                scale.title(plane.ground() ? "Beyond" : "Up", "m"),
                List.of(
                        new Chart.Series("Projectiles", false, shown.apply(points)),
                        new Chart.Series("Half", true, shown.apply(ring(0.5))),
                        new Chart.Series("95%", true, shown.apply(ring(0.95)))),
                true);
    }
}
