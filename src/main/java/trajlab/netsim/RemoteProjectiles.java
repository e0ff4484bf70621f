package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Shot;
import trajlab.project.NetworkFields;

/** Tells one client of the server's shots, and works out how it shows projectiles, by the chosen method. */
final class RemoteProjectiles {
    private final SimulatedMachine machine;
    private final NetworkLink down;
    private final double ping;
    private final RemoteProjectileMethod method;
    private final List<Notice> notices = new ArrayList<>();
    /** Those of them whose projectiles the server is still flying. */
    private final List<Notice> inFlight = new ArrayList<>();

    /** The client's knowledge of one projectile. */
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

    RemoteProjectiles(SimulatedMachine machine, NetworkLink down, double ping) {
        this.machine = machine;
        this.down = down;
        this.ping = ping;
        method = NetworkFields.constant(
                RemoteProjectileMethod.class, machine.scenario.settings().get(NetworkFields.REMOTE));
    }

    void announce(List<SimulatedShot> pellets, double now) {
        boolean flies = !pellets.get(0).isHitscan();
        List<Notice> told = flies ? pellets.stream().map(Notice::new).toList() : List.of();
        notices.addAll(told);
        inFlight.addAll(told);
        // A manager's list rides on the next snapshot, and shares its packet.
        boolean rides = flies && method == RemoteProjectileMethod.MANAGER;
        double interval = machine.scenario.sendInterval();
        double sent = rides ? Math.ceil(now / interval - 1e-6) * interval : now;
        int bytes = (rides ? 0 : MessageSizes.PACKET) + MessageSizes.LAUNCH;
        DoubleConsumer onArrival = arrives -> told.forEach(notice -> notice.arrives = arrives);
        down.send(NetworkMessage.Kind.MULTICAST, pellets.get(0).id(), bytes, sent, true, onArrival);
    }

    /** What the projectiles in flight add to a snapshot. */
    int snapshotBytes(double now) {
        inFlight.removeIf(notice -> now > endOf(notice.shot));
        inFlight.forEach(notice -> notice.snapshots++);
        boolean listed =
                method == RemoteProjectileMethod.INTERPOLATED || method == RemoteProjectileMethod.SPAWNED_BEHIND;
        return listed ? inFlight.size() * MessageSizes.MOTION : 0;
    }

    /** What the projectiles of the run would cost by a method. */
    long bytes(RemoteProjectileMethod by) {
        return notices.stream().mapToLong(notice -> by.bytes(notice.snapshots)).sum();
    }

    /** The age at which a flight ended; infinite while it goes on. */
    private static double lifeOf(Shot flight) {
        return flight.hasEnded() ? flight.age() : Double.POSITIVE_INFINITY;
    }

    private static double endOf(SimulatedShot shot) {
        Shot flight = shot.serverFlight();
        return Math.max(shot.arrivedAt(), flight.launch().time() + lifeOf(flight));
    }

    /** How the server shows a projectile that it has flown. */
    static ShownProjectile onServer(SimulatedShot shot) {
        Shot flight = shot.serverFlight();
        return new ShownProjectile(
                shot, flight, shot.arrivedAt(), flight.launch().time(), true, endOf(shot));
    }

    /** How the client shows these projectiles: those that it predicts, then those that it has heard of. */
    List<ShownProjectile> shown(Stream<SimulatedShot> projectiles) {
        Stream<ShownProjectile> own = projectiles.filter(this::predicts).map(shot -> {
            double fired = shot.firedAt();
            return new ShownProjectile(shot, shot.client(), fired, fired, true, fired + lifeOf(shot.client()));
        });
        Stream<Notice> heard =
                notices.stream().filter(notice -> notice.arrives < Double.POSITIVE_INFINITY && !predicts(notice.shot));
        return Stream.concat(own, heard.map(this::shown)).toList();
    }

    private boolean predicts(SimulatedShot shot) {
        return method != RemoteProjectileMethod.INTERPOLATED && machine.name().equals(shot.shooter());
    }

    private ShownProjectile shown(Notice notice) {
        SimulatedShot shot = notice.shot;
        Shot server = shot.serverFlight();
        double fired = server.launch().time();
        double delayed = fired + machine.lag();
        return switch (method) {
            case INTERPOLATED ->
                new ShownProjectile(shot, server, notice.arrives, delayed, true, endOf(shot) + ping / 2);
            case SPAWNED_BEHIND ->
                new ShownProjectile(shot, server, notice.arrives, delayed, false, delayed + lifeOf(server));
            case FAST_FORWARDED -> reflown(notice, notice.arrives, fired);
            case MANAGER -> reflown(notice, Math.max(notice.arrives, delayed), delayed);
        };
    }

    private ShownProjectile reflown(Notice notice, double appears, double ageZero) {
        Shot server = notice.shot.serverFlight();
        if (notice.reflown == null) {
            notice.reflown = Shot.predict(machine.level, server.launch().withTime(ageZero - machine.lag()));
        }
        boolean struck = notice.shot.hitsOnPlayers(server).findAny().isPresent();
        double life = struck ? Math.min(notice.reflown.age(), lifeOf(server)) : notice.reflown.age();
        return new ShownProjectile(notice.shot, notice.reflown, appears, ageZero, true, ageZero + life);
    }
}
