package trajlab.netsim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Shot;
import trajlab.project.NetworkFields;

/** Tells clients of the server's shots, and works out how each of them shows those, by the chosen method. */
final class RemoteProjectiles {
    private final MatchScenario scenario;
    private final RemoteProjectileMethod method;
    /** By the name of the client. */
    private final Map<String, List<Notice>> notices = new HashMap<>();
    /** Those of them whose projectiles the server is still flying. */
    private final Map<String, List<Notice>> inFlight = new HashMap<>();

    /** One client's knowledge of one projectile. */
    private static final class Notice {
        final SimulatedShot shot;
        double arrives = Double.POSITIVE_INFINITY;
        int snapshots;
        /** Flown from the seed against the client's own doors and bodies, so its bounces may differ. */
        @Nullable
        Shot reflown;

        Notice(SimulatedShot shot) {
            this.shot = shot;
        }
    }

    RemoteProjectiles(MatchScenario scenario) {
        this.scenario = scenario;
        method = NetworkFields.constant(
                RemoteProjectileMethod.class, scenario.settings().get(NetworkFields.REMOTE));
    }

    private static List<Notice> of(Map<String, List<Notice>> lists, String client) {
        return lists.computeIfAbsent(client, key -> new ArrayList<>());
    }

    void announce(List<SimulatedShot> pellets, MatchClient client, double now) {
        boolean flies = !pellets.get(0).weapon().launch().type().hitscan();
        List<Notice> told = flies ? pellets.stream().map(Notice::new).toList() : List.of();
        of(notices, client.player.name()).addAll(told);
        of(inFlight, client.player.name()).addAll(told);
        // A manager's list rides on the next snapshot, and shares its packet.
        boolean rides = flies && method == RemoteProjectileMethod.MANAGER;
        double sent = rides ? Math.ceil(now / scenario.sendInterval() - 1e-6) * scenario.sendInterval() : now;
        int bytes = (rides ? 0 : MessageSizes.PACKET) + MessageSizes.LAUNCH;
        client.down.send(
                NetworkMessage.Kind.MULTICAST,
                pellets.get(0).id(),
                bytes,
                sent,
                true,
                arrives -> told.forEach(notice -> notice.arrives = arrives));
    }

    /** What the projectiles in flight add to a snapshot. */
    int snapshotBytes(MatchClient client, double now) {
        List<Notice> flying = of(inFlight, client.player.name());
        flying.removeIf(notice -> now > endOf(notice.shot));
        flying.forEach(notice -> notice.snapshots++);
        boolean listed =
                method == RemoteProjectileMethod.INTERPOLATED || method == RemoteProjectileMethod.SPAWNED_BEHIND;
        return listed ? flying.size() * MessageSizes.MOTION : 0;
    }

    /** What all the projectiles of the run would cost, to all clients, by a method. */
    long bytes(RemoteProjectileMethod by) {
        return notices.values().stream()
                .flatMap(List::stream)
                .mapToLong(notice -> by.bytes(notice.snapshots))
                .sum();
    }

    /** The age at which a flight ended; infinite while it goes on. */
    private static double lifeOf(Shot flight) {
        return flight.hasEnded() ? flight.age() : Double.POSITIVE_INFINITY;
    }

    private static double endOf(SimulatedShot shot) {
        Shot flight = shot.server().orElseThrow();
        return Math.max(shot.arrivedAt(), flight.launch().time() + lifeOf(flight));
    }

    /** The projectiles that a machine shows, as far as the run has been played. */
    List<ShownProjectile> shownOn(SimulatedMachine machine, List<SimulatedShot> shots) {
        List<ShownProjectile> shown = new ArrayList<>();
        // With this method the owner predicts only the muzzle effect, and sees the projectile as the others do.
        boolean predicts = method != RemoteProjectileMethod.INTERPOLATED;
        for (SimulatedShot shot : shots) {
            if (shot.client().launch().type().hitscan()) {
                continue;
            }
            if (machine.name().equals(MatchScenario.SERVER)) {
                shot.server()
                        .ifPresent(flight -> shown.add(new ShownProjectile(
                                shot, flight, shot.arrivedAt(), flight.launch().time(), true, endOf(shot))));
            } else if (predicts && machine.name().equals(shot.shooter())) {
                shown.add(new ShownProjectile(
                        shot,
                        shot.client(),
                        shot.firedAt(),
                        shot.firedAt(),
                        true,
                        shot.firedAt() + lifeOf(shot.client())));
            }
        }
        of(notices, machine.name()).stream()
                .filter(notice -> notice.arrives < Double.POSITIVE_INFINITY
                        && !(predicts && machine.name().equals(notice.shot.shooter())))
                .forEach(notice -> shown.add(shown(notice, machine)));
        return shown;
    }

    private ShownProjectile shown(Notice notice, SimulatedMachine machine) {
        SimulatedShot shot = notice.shot;
        Shot server = shot.server().orElseThrow();
        double removed =
                endOf(shot) + scenario.player(machine.name()).orElseThrow().ping() / 2;
        double delayed = server.launch().time() + machine.lag();
        return switch (method) {
            case INTERPOLATED -> new ShownProjectile(shot, server, notice.arrives, delayed, true, removed);
            case SPAWNED_BEHIND ->
                new ShownProjectile(shot, server, notice.arrives, delayed, false, delayed + lifeOf(server));
            case FAST_FORWARDED ->
                reflown(notice, machine, notice.arrives, server.launch().time());
            case MANAGER -> reflown(notice, machine, Math.max(notice.arrives, delayed), delayed);
        };
    }

    private static ShownProjectile reflown(Notice notice, SimulatedMachine machine, double appears, double ageZero) {
        Shot server = notice.shot.server().orElseThrow();
        if (notice.reflown == null) {
            notice.reflown = Shot.predict(machine.level, server.launch().withTime(ageZero - machine.lag()));
        }
        double struck =
                notice.shot.hitsOnPlayers(server).findAny().isPresent() ? lifeOf(server) : Double.POSITIVE_INFINITY;
        return new ShownProjectile(
                notice.shot, notice.reflown, appears, ageZero, true, ageZero + Math.min(notice.reflown.age(), struck));
    }
}
