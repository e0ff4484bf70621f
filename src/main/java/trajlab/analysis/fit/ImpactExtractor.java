package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import trajlab.analysis.LabShots;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.World;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;

/**
 * Reads measurements out of a recorded shot. A game samples a bullet metres apart, so its speeds at a wall come from the
 * flight model: up to the wall from the launch, and after it from the flight that is on time at a later point.
 */
final class ImpactExtractor {
    /** How far, in m, a recorded hit may lie from the level's surface. */
    private static final double NEAR = 0.25;

    /** How long after a wall, in s, its exit speed is best read. */
    private static final double LATER = 0.25;

    private ImpactExtractor() {}

    /** Finds the level's surface at a recorded hit. */
    static Optional<RayHit> surface(World level, RecordedPath track, RecordedPath.Hit hit) {
        Vec3 from = track.points().stream()
                .filter(point -> point.age() < hit.age() && point.position().distance(hit.position()) > 0.05)
                .reduce((earlier, later) -> later)
                .map(RecordedPath.Point::position)
                .orElse(track.origin());
        Vec3 way = hit.position().minus(from).normalized();
        // From very near first, so that a layer is not taken for the one in front of it.
        return DoubleStream.of(0.002, 0.02, NEAR)
                .mapToObj(lead -> Optional.ofNullable(
                        level.raycast(hit.position().plus(way, -lead), way, 2 * lead, track.time() + hit.age())))
                .flatMap(Optional::stream)
                .filter(found -> found.distance() > 0)
                .findFirst();
    }

    /** Follows a shot from wall to wall, for as long as its path shows what each did. */
    static List<WallMeasurement> of(World level, ProjectileClass type, RecordedPath track, Vec3 launch) {
        World air = level.emptied().build();
        List<WallMeasurement> found = new ArrayList<>();
        RecordedPath.Point last = track.points().get(track.points().size() - 1);
        Vec3 from = track.origin();
        Vec3 velocity = launch;
        double age = 0;
        for (int i = 0; i < track.hits().size(); i++) {
            RecordedPath.Hit hit = track.hits().get(i);
            Vec3 heading = hit.position().minus(from).normalized();
            RayHit wall = surface(level, track, hit).orElse(null);
            ShotState arrival = LabShots.crossing(
                            LabShots.free(air, type, from, velocity, last.age() - age + 1), hit.position(), heading)
                    .orElse(null);
            if (wall == null
                    || arrival == null
                    || arrival.position().distance(hit.position()) > 1
                    || arrival.velocity().dot(wall.normal()) >= 0) {
                break;
            }
            age += arrival.time();
            Vec3 way = arrival.velocity().normalized();
            double cosine = Math.min(1, -way.dot(wall.normal()));
            double through = wayThrough(level, type, wall, way, track.time() + age);
            BiFunction<Outcome, Double, WallMeasurement> measured = (outcome, value) -> new WallMeasurement(
                    track.id(),
                    type.name(),
                    Objects.requireNonNullElse(wall.material(), ""),
                    arrival.speed(),
                    Math.toDegrees(Math.acos(cosine)),
                    Double.isNaN(through) ? Double.POSITIVE_INFINITY : through * cosine,
                    outcome,
                    outcome == Outcome.EMBEDS ? value : Double.NaN,
                    outcome == Outcome.PASSES ? value : Double.NaN);
            Vec3 rest = last.position().minus(wall.position());
            if (i == track.hits().size() - 1 && rest.dot(wall.normal()) < 1e-3 && rest.length() < through + 1e-3) {
                // Some games end a path on the surface, which tells that it stopped but not how deep.
                found.add(measured.apply(Outcome.EMBEDS, rest.dot(way) > 1e-3 ? rest.dot(way) : Double.NaN));
                break;
            }
            double until = i + 1 < track.hits().size() ? track.hits().get(i + 1).age() : Double.POSITIVE_INFINITY;
            RecordedPath.Point later = track.points().stream()
                    .filter(point -> point.age() > hit.age() && point.age() <= until && point.age() < last.age())
                    .reduce((one, next) -> next.age() > hit.age() + LATER ? one : next)
                    .orElse(null);
            double side =
                    later == null ? 0 : later.position().minus(wall.position()).dot(wall.normal());
            if (side > type.radius()) {
                found.add(measured.apply(Outcome.BOUNCES, Double.NaN));
            }
            if (later == null || !(-side > through * cosine + 0.2)) {
                break;
            }
            from = wall.position().plus(way, through);
            Aim aim = new Aim(air, type.toBuilder().hitscan(false).build(), from, later.position(), Vec3.ZERO);
            velocity = arrival.velocity();
            double inside = 0;
            for (int round = 0; round < 4; round++) {
                inside = 2 * through / (arrival.speed() + velocity.length());
                velocity = aim.inTime(later.age() - age - inside).stream()
                        .map(Aim.Solution::velocity)
                        .findFirst()
                        .orElse(Vec3.ZERO);
            }
            if (velocity.length() == 0 || velocity.length() > 1.1 * arrival.speed()) {
                break;
            }
            age += inside;
            found.add(measured.apply(Outcome.PASSES, velocity.length()));
        }
        return found.stream().filter(one -> !one.material().isEmpty()).toList();
    }

    /** The way through a wall of one material; infinite if it has no end, and NaN if another layer follows at once. */
    private static double wayThrough(World level, ProjectileClass type, RayHit wall, Vec3 way, double time) {
        ProjectileClass ghost = LabShots.lasting(type, 1).toBuilder()
                .hitscan(true)
                .range(100)
                .penetration(1)
                .toughness(material -> 0)
                .explodeOnContact(false)
                .build();
        List<ShotEvent> events = Shot.predict(
                        level,
                        Launch.of(ghost, wall.position().plus(way, -1e-4), way).withTime(time))
                .events()
                .stream()
                .filter(event -> event.type() == EventType.PENETRATE || event.type() == EventType.EXIT)
                .toList();
        if (events.size() < 2) {
            return Double.POSITIVE_INFINITY;
        }
        boolean alone = events.get(1).type() == EventType.EXIT
                && (events.size() == 2
                        || events.get(2).distance() > events.get(1).distance() + 0.01);
        return alone ? events.get(1).distance() - events.get(0).distance() : Double.NaN;
    }
}
