package trajlab.netsim;

import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.REMOTE;

import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.Shot;
import trajlab.netsim.Machine.Projectile;
import trajlab.project.NetworkFields;

/** Tells clients of the server's shots, and works out how each of them shows those, by the chosen method. */
final class RemoteShots {
    private final Scenario scenario;
    private final RemoteMethod method;
    private final double sendInterval;
    private final List<Notice> notices = new ArrayList<>();

    /** One client's knowledge of one projectile. */
    private static final class Notice {
        final ShotStory shot;
        final Client client;

        double arrives = Double.POSITIVE_INFINITY;
        int snapshots;

        Notice(ShotStory shot, Client client) {
            this.shot = shot;
            this.client = client;
        }
    }

    RemoteShots(Scenario scenario, double sendInterval) {
        this.scenario = scenario;
        this.sendInterval = sendInterval;
        method = NetworkFields.constant(RemoteMethod.class, scenario.settings().get(REMOTE));
    }

    void announce(List<ShotStory> pellets, Client client, double now) {
        boolean flies = !pellets.get(0).weapon().launch().type().hitscan();
        List<Notice> told =
                flies ? pellets.stream().map(shot -> new Notice(shot, client)).toList() : List.of();
        notices.addAll(told);
        // A manager's list rides on the next snapshot, and shares its packet.
        boolean rides = flies && method == RemoteMethod.MANAGER;
        double sent = rides ? Math.ceil(now / sendInterval - 1e-6) * sendInterval : now;
        int bytes = (rides ? 0 : Wire.PACKET) + Wire.LAUNCH;
        client.down.send(
                Message.Kind.MULTICAST,
                pellets.get(0).id(),
                bytes,
                sent,
                true,
                arrives -> told.forEach(notice -> notice.arrives = arrives));
    }

    /** What the projectiles in flight add to a snapshot. */
    int snapshotBytes(Client client, double now) {
        int bytes = 0;
        for (Notice notice : notices) {
            if (notice.client == client && now <= endOf(notice.shot)) {
                notice.snapshots++;
                bytes += method == RemoteMethod.INTERPOLATED || method == RemoteMethod.SPAWNED_BEHIND ? Wire.MOTION : 0;
            }
        }
        return bytes;
    }

    /** What all the projectiles of the run would cost, to all clients, by a method. */
    long bytes(RemoteMethod by) {
        return notices.stream().mapToLong(notice -> by.bytes(notice.snapshots)).sum();
    }

    private static double endOf(ShotStory shot) {
        Attempt attempt = shot.server().orElseThrow();
        return Math.max(shot.arrivedAt(), attempt.instant() + attempt.endAge());
    }

    /** Gives each machine its projectiles, once the run is over and their ends are known. */
    void show(List<ShotStory> shots, Machine server, List<Client> clients) {
        for (ShotStory shot : shots) {
            Attempt own = shot.client();
            if (own.flight().launch().type().hitscan()) {
                continue;
            }
            shot.server()
                    .ifPresent(attempt -> server.projectiles.add(new Projectile(
                            shot, attempt.flight(), shot.arrivedAt(), attempt.instant(), true, endOf(shot))));
            if (method != RemoteMethod.INTERPOLATED) {
                Projectile predicted = new Projectile(
                        shot, own.flight(), shot.firedAt(), shot.firedAt(), true, shot.firedAt() + own.endAge());
                clients.stream()
                        .filter(client -> client.player.id().equals(shot.shooter()))
                        .forEach(client -> client.view.projectiles.add(predicted));
            }
        }
        for (Notice notice : notices) {
            // The owner has fired it already, unless it predicts only the muzzle effect.
            boolean known = method != RemoteMethod.INTERPOLATED
                    && notice.client.player.id().equals(notice.shot.shooter());
            if (!known && notice.arrives < Double.POSITIVE_INFINITY) {
                notice.client.view.projectiles.add(shown(notice));
            }
        }
    }

    private Projectile shown(Notice notice) {
        ShotStory shot = notice.shot;
        Attempt server = shot.server().orElseThrow();
        double lag = notice.client.view.lag();
        double removed = endOf(shot) + notice.client.player.entry().get(PING) / 2;
        double delayed = server.instant() + lag;
        return switch (method) {
            case INTERPOLATED -> new Projectile(shot, server.flight(), notice.arrives, delayed, true, removed);
            case SPAWNED_BEHIND ->
                new Projectile(shot, server.flight(), notice.arrives, delayed, false, delayed + server.endAge());
            case FAST_FORWARDED -> reflown(notice, notice.arrives, server.instant());
            case MANAGER -> reflown(notice, Math.max(notice.arrives, delayed), delayed);
        };
    }

    /** Flown from the seed against this client's own picture of the moving objects, so its bounces may differ. */
    private Projectile reflown(Notice notice, double appears, double ageZero) {
        Attempt server = notice.shot.server().orElseThrow();
        Shot flight =
                Shot.predict(scenario.level(), server.flight().launch().withTime(ageZero - notice.client.view.lag()));
        double age = server.hit().isPresent() ? Math.min(flight.age(), server.endAge()) : flight.age();
        return new Projectile(notice.shot, flight, appears, ageZero, true, ageZero + age);
    }
}
