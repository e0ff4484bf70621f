package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import trajlab.analysis.LabShots;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.analysis.fit.Verification.Contact;
import trajlab.analysis.fit.Verification.Trial;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/** Flies recorded shots again with one version of the project, in the recording's level. */
final class RecordingReplay {
    private final ProjectPhysics physics;
    private final World world;
    private final boolean hasLevel;
    private final Set<String> thrown;
    private final double noise;

    RecordingReplay(Project project, Optional<World> level, Set<String> thrown, double noise) {
        physics = ProjectPhysics.of(project);
        world = physics.air()
                .emptied()
                .addAll(level.map(World::solids).orElse(List.of()))
                .build();
        hasLevel = level.isPresent();
        this.thrown = thrown;
        this.noise = noise;
    }

    private ProjectileClass type(String name) {
        return physics.type(name).orElseThrow().toBuilder().hitscan(false).build();
    }

    private Vec3 launch(String name, RecordedPath track) {
        List<RecordedPath.Point> first =
                thrown.contains(name) ? PathSplitter.of(track, noise).get(0) : List.of();
        if (first.size() < PathSplitter.FEWEST_POINTS) {
            return track.direction().times(type(name).speed());
        }
        if (type(name).movement() != Movement.EXACT) {
            return RecordedThrow.of(track, noise).launchVelocity(physics.air(), type(name));
        }
        List<RecordedPath.Point> start = first.subList(0, Math.max(PathSplitter.FEWEST_POINTS, first.size() / 5));
        return new FittedArc(physics.air(), type(name), new FittedArc.Piece(track, 0, start)).velocityAt(0);
    }

    List<WallMeasurement> measure(String name, RecordedPath track) {
        return type(name).penetration() == 0
                ? List.of()
                : ImpactExtractor.of(world, type(name), track, launch(name, track));
    }

    private Shot predict(String name, RecordedPath track, double until) {
        ProjectileClass type = LabShots.lasting(type(name), until);
        RecordedThrow recorded = RecordedThrow.of(track, noise);
        Launch like = Launch.of(type, track.origin(), Vec3.X)
                .withTime(track.time())
                .withTickPhase(recorded.canBeFlown() ? recorded.phase(type.tickRate()) : 0);
        return Shot.predict(world, LabShots.relaunch(like, type, launch(name, track)));
    }

    Trial trial(String name, RecordedPath track, RecordingReplay before) {
        List<RecordedPath.Point> compared =
                hasLevel ? track.points() : PathSplitter.of(track, noise).get(0);
        double until = compared.get(compared.size() - 1).age() + (hasLevel ? 0.05 : 0);
        boolean flies = compared.stream()
                .anyMatch(point -> point.position().distance(compared.get(0).position()) > 10 * noise + 0.005);
        ToDoubleFunction<Shot> error = shot -> !flies
                ? Double.NaN
                : compared.stream()
                        .mapToDouble(
                                point -> shot.stateAt(point.age()).position().distance(point.position()))
                        .max()
                        .orElseThrow();
        Shot shot = predict(name, track, until);
        List<WallMeasurement> seen = ImpactExtractor.of(world, type(name), track, launch(name, track));
        List<Contact> contacts = new ArrayList<>();
        for (int i = 0; hasLevel && i < track.hits().size(); i++) {
            RecordedPath.Hit hit = track.hits().get(i);
            Optional<ShotEvent> nearest = shot.events().stream()
                    .filter(event -> event.type().isHit())
                    .min(Comparator.comparingDouble(event -> event.position().distance(hit.position())));
            String material = ImpactExtractor.surface(world, track, hit)
                    .map(RayHit::material)
                    .orElse(hit.name());
            Optional<Outcome> recorded =
                    i < seen.size() && seen.get(i).material().equals(material)
                            ? Optional.of(seen.get(i).outcome())
                            : Optional.empty();
            contacts.add(new Contact(
                    material,
                    nearest.map(event -> event.position().distance(hit.position()))
                            .orElse(Double.NaN),
                    recorded.map(outcome -> nearest.filter(
                                    event -> material.equals(event.material()) && outcome(shot, event) == outcome)
                            .isPresent())));
        }
        return new Trial(
                track,
                name,
                shot,
                error.applyAsDouble(shot),
                error.applyAsDouble(before.predict(name, track, until)),
                contacts,
                hasLevel ? milestones(name, track, shot) : Verification.Milestones.NONE);
    }

    private Verification.Milestones milestones(String name, RecordedPath track, Shot shot) {
        RecordedThrow recorded = RecordedThrow.of(track, noise);
        List<Double> impacts = recorded.impacts();
        Double fuse = type(name).fuse();
        return new Verification.Milestones(
                impacts.isEmpty() ? Double.NaN : recorded.errorAt(shot, impacts.get(0)),
                impacts.size() < 2 ? Double.NaN : recorded.errorAt(shot, impacts.get(1)),
                // A path that ends with the blast has its last point up to a tick before it.
                fuse == null || fuse > recorded.end() + 0.05
                        ? Double.NaN
                        : recorded.errorAt(shot, Math.min(fuse, recorded.end())),
                recorded.endsAtRest() ? recorded.errorAt(shot, recorded.end()) : Double.NaN);
    }

    private static Outcome outcome(Shot shot, ShotEvent hit) {
        return hit.type() == EventType.BOUNCE
                ? Outcome.BOUNCES
                : shot.events().stream()
                                .anyMatch(event -> event.type() == EventType.EXIT
                                        && event.distance() > hit.distance()
                                        && Objects.equals(event.solid(), hit.solid()))
                        ? Outcome.PASSES
                        : Outcome.EMBEDS;
    }
}
