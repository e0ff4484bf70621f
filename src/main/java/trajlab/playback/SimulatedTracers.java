package trajlab.playback;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.audit.SampledPath;
import trajlab.ballistics.Blast;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.MatchScenario.Player;
import trajlab.netsim.NetworkMessage;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.rewind.ShotResolver;

/** Finds the shots that one simulated machine shows at a time. The shot in focus stays for longer than the others. */
record SimulatedTracers(MatchRun run, SimulatedMachine machine, double now, String focus) {
    private static final double LONGEST_LINE = 300;

    /** A hitscan line that is not in focus shows for so long, in s. */
    private static final double FLASH = 0.08;

    List<ShownShot> all() {
        Stream<ShownShot> flying = run.projectiles(machine).stream()
                .filter(one -> now >= one.appears() && (isFocus(one.shot()) || now <= one.vanishes()))
                .map(one -> new ShownShot(
                        one.shot().id(),
                        line(one.flight(), Math.min(now, one.vanishes()) - one.ageZero()),
                        one.positionAt(now),
                        List.of(),
                        List.of()));
        Stream<ShownShot> ended = run.shots().stream()
                .filter(shot -> now >= shot.firedAt() - ShotNarration.SAME_TIME
                        && (isFocus(shot) || now <= ShotNarration.end(shot) + 2))
                .flatMap(shot -> outcome(shot).stream());
        return Stream.concat(flying, ended).toList();
    }

    private boolean isFocus(SimulatedShot shot) {
        return shot.id().equals(focus);
    }

    /** A shot's hits and blasts, and for hitscan its line, from when the machine learns of them. */
    private Optional<ShownShot> outcome(SimulatedShot shot) {
        boolean own = machine.name().equals(shot.shooter());
        Shot flight = own ? shot.client() : shot.server().orElse(null);
        if (flight == null) {
            return Optional.empty();
        }
        ProjectileClass type = flight.launch().type();
        // A bystander hears of the server's blast half a ping after it.
        double ping = run.scenario().player(machine.name()).map(Player::ping).orElse(0.0);
        boolean server = machine.name().equals(MatchScenario.SERVER);
        double begins = own ? shot.firedAt() : server ? shot.arrivedAt() : heardAt(shot);
        double from =
                type.hitscan() ? begins : Math.max(begins, own ? begins + flight.age() : shot.decidedAt() + ping / 2);
        double until = !isFocus(shot)
                ? from + (type.hitscan() ? FLASH : ShotNarration.LINGER)
                : type.hitscan() ? Math.max(from, ShotNarration.end(shot)) + ShotNarration.LINGER : now;
        if (!(now >= from - ShotNarration.SAME_TIME && now <= until)) {
            return Optional.empty();
        }
        boolean knowsHits = type.hitscan() || own || server;
        Stream<ShotEvent> hits = knowsHits ? ShotResolver.contacts(flight).stream() : Stream.empty();
        Stream<Blast> blasts = flight.events().stream().flatMap(event -> Stream.ofNullable(event.blast()));
        List<Vec3> line = type.hitscan() ? line(flight, LONGEST_LINE / type.speed()) : List.of();
        return Optional.of(new ShownShot(
                shot.id(), line, Optional.empty(), hits.map(ShotEvent::position).toList(), blasts.toList()));
    }

    /** When the client learnt of someone else's shot; infinite if it never did. */
    private double heardAt(SimulatedShot shot) {
        Stream<NetworkMessage> heard =
                run.shotsHeardBy(machine.name()).filter(one -> one.shot().equals(shot.id()));
        return heard.mapToDouble(NetworkMessage::arrives).min().orElse(Double.POSITIVE_INFINITY);
    }

    private static List<Vec3> line(Shot flight, double age) {
        return new SampledPath(flight.stretches()).between(0, age);
    }
}
