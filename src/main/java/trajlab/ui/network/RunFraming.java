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
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** Frames the camera on a simulated shot and its victim. */
final class RunFraming {
    private static final double MARGIN = 1.1;
    private static final double FARTHEST = 40;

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

    static void frame(Viewport viewport, ShotRuns runs, double now) {
        List<Vec3> places = new ArrayList<>();
        Optional<SimulatedShot> shot = runs.focus().get().or(() -> telling(runs.shots()));
        Optional<SimulatedMachine> server = MachineRole.SERVER.machine(runs);
        runs.victim().or(runs::shooter).ifPresent(player -> {
            for (double time : List.of(
                    shot.map(one -> one.client().launch().time()).orElse(now),
                    shot.map(ShotNarration::decisive).orElse(now))) {
                server.stream()
                        .flatMap(machine -> machine.actorsAt(time).stream())
                        .filter(actor -> actor.id().equals(player.name()))
                        .forEach(actor -> places.add(actor.root().position()));
            }
        });
        List<Vec3> points = new ArrayList<>();
        places.forEach(place -> points.addAll(Camera.corners(Aabb.around(place.plus(Vec3.Z), Vec3.ONE.times(MARGIN)))));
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
