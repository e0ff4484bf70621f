package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.ballistics.Launch;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PosedActor;
import trajlab.netsim.SimulatedShot;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.View;
import trajlab.ui.viewport.Viewport;

/** Frames the camera on a simulated shot and its victim. */
final class RunFraming {
    private static final double MARGIN = 1.1;
    /** Half of the room above the victim for the view's captions, in m. */
    private static final double HEADROOM = 0.5;

    private static final double FARTHEST = 40;
    private static final double HEAD_HEIGHT = 1.6;

    private RunFraming() {}

    /** The shot that says most about a run: one behind cover, else one that did not count, else a player's first. */
    static Optional<SimulatedShot> telling(List<SimulatedShot> shots) {
        return shots.stream()
                .min(Comparator.comparingInt(shot -> shot.isBehindCover()
                        ? 0
                        : shot.seen().isPresent() && !shot.isConfirmed()
                                ? 1
                                : shot.shooter().equals(MatchScenario.SERVER) ? 3 : 2));
    }

    private static Optional<SimulatedShot> shot(ShotRuns runs) {
        return runs.focus().get().or(() -> telling(runs.shots()));
    }

    /** Where the victim stands as the shooter saw it, and as the server has it when it decides the shot. */
    private static List<Vec3> victimPlaces(ShotRuns runs, double now) {
        Optional<SimulatedShot> shot = shot(runs);
        return runs.victim().or(runs::shooter).stream()
                .flatMap(player -> Stream.concat(
                                actors(
                                        MachineRole.SHOOTER,
                                        runs,
                                        shot.map(SimulatedShot::firedAt).orElse(now)),
                                actors(
                                        MachineRole.SERVER,
                                        runs,
                                        shot.map(ShotNarration::decisive).orElse(now)))
                        .filter(actor -> actor.id().equals(player.name())))
                .map(actor -> actor.root().position())
                .toList();
    }

    private static Stream<PosedActor> actors(MachineRole role, ShotRuns runs, double time) {
        return role.machine(runs).stream().flatMap(machine -> machine.actorsAt(time).stream());
    }

    /** Whether the victim's head is in view at both of those places. */
    static boolean showsVictim(Viewport viewport, ShotRuns runs, double now) {
        View view = viewport.view();
        return viewport.getWidth() == 0
                || victimPlaces(runs, now).stream()
                        .map(place -> view.project(place.plus(Vec3.Z, HEAD_HEIGHT)))
                        .allMatch(pixel -> pixel.z() > 0 && pixel.x() > 0 && pixel.x() < view.width());
    }

    static void frame(Viewport viewport, ShotRuns runs, double now) {
        Optional<SimulatedShot> shot = shot(runs);
        List<Vec3> places = victimPlaces(runs, now);
        List<Vec3> points = new ArrayList<>();
        places.forEach(place -> points.addAll(Camera.corners(
                Aabb.around(place.plus(Vec3.Z, 1 + HEADROOM), new Vec3(MARGIN, MARGIN, MARGIN + HEADROOM)))));
        shot.ifPresent(story -> {
            Launch launch = story.client().launch();
            double yaw = Math.atan2(launch.direction().y(), launch.direction().x());
            boolean hitscan = launch.type().hitscan();
            // From beyond the victim, cover does not hide it; from above, paths are seen to part.
            viewport.camera()
                    .set(Camera.HOME.facing(
                            yaw + Math.toRadians(hitscan ? 168 : 20), Math.toRadians(hitscan ? -16 : -42)));
            Stream.concat(Stream.of(story.client()), story.server().stream())
                    .filter(flight -> !hitscan)
                    .flatMap(flight -> flight.path(0.05).stream())
                    .filter(state -> state.distance() < FARTHEST)
                    .forEach(
                            state -> points.addAll(Camera.corners(Aabb.around(state.position(), Vec3.ONE.times(0.5)))));
        });
        viewport.frame(points);
    }
}
