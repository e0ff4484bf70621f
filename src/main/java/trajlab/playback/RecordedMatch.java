package trajlab.playback;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.audit.Audit;
import trajlab.geometry.Pose;
import trajlab.netsim.PosedActor;
import trajlab.session.ActorLog;
import trajlab.session.MachineLog;
import trajlab.session.Recording;

/** A recording as a source. The audit gives the offset of each client's clock. */
public record RecordedMatch(Recording recording, Audit audit) implements MatchSource {
    public static String title(MachineLog log) {
        return log.header().isServer() ? "Server" : "Client " + log.header().machine();
    }

    /** A time of the server's, on a log's own clock. */
    public double own(MachineLog log, double shared) {
        double rough = shared - audit.shiftOf(log, log.start());
        return shared - audit.shiftOf(log, rough);
    }

    /** The living actors of a log, at a time on its own clock. */
    public List<PosedActor> actorsAt(MachineLog log, double own) {
        return recording.figures(log, own).stream()
                .filter(figure -> figure.isAliveAt(own))
                .map(figure -> PosedActor.of(figure, own))
                .toList();
    }

    /** The server's rigid bodies in the frame that a client has at a time on its own clock, where the two differ. */
    public List<PosedActor> differingBodies(MachineLog client, double own) {
        MachineLog server =
                recording.server().filter(log -> !log.equals(client)).orElse(null);
        if (server == null) {
            return List.of();
        }
        double shared = own + audit.shiftOf(client, own);
        return Stream.concat(server.rigidBodies().stream(), client.rigidBodies().stream())
                .distinct()
                .sorted()
                .flatMap(id -> actorAt(server, id, shared)
                        .filter(truth -> actorAt(client, id, own)
                                .filter(truth::coincidesWith)
                                .isEmpty())
                        .stream())
                .toList();
    }

    /** Empty while the log does not have the actor. */
    public Optional<PosedActor> actorAt(MachineLog log, String id, double own) {
        return Optional.ofNullable(log.actor(id))
                .filter(actor -> actor.isAliveAt(own))
                .flatMap(actor -> recording.figure(actor, own))
                .map(figure -> PosedActor.of(figure, own));
    }

    private Optional<MachineLog> log(String machine) {
        return recording.logs().stream()
                .filter(log -> title(log).equals(machine))
                .findFirst();
    }

    private MachineLog first() {
        return recording.logs().get(0);
    }

    @Override
    public List<String> machines() {
        return recording.logs().stream().map(RecordedMatch::title).toList();
    }

    @Override
    public List<String> actorIds() {
        return recording.logs().stream()
                .flatMap(log -> log.actors().stream())
                .sorted(Comparator.comparing(actor -> recording
                        .figure(actor, actor.log().end())
                        .filter(figure -> figure.rig().size() > 1)
                        .isEmpty()))
                .map(ActorLog::id)
                .distinct()
                .toList();
    }

    @Override
    public List<PosedActor> actorsAt(String machine, double time) {
        return log(machine).map(log -> actorsAt(log, own(log, time))).orElse(List.of());
    }

    @Override
    public Optional<Pose> rootAt(String machine, String actor, double time) {
        return log(machine).flatMap(log -> {
            double own = own(log, time);
            return Optional.ofNullable(log.actor(actor))
                    .filter(found -> found.isAliveAt(own))
                    .map(found -> found.rootAt(own));
        });
    }

    @Override
    public double start() {
        return first().mainSpan()[0];
    }

    @Override
    public double end() {
        return first().mainSpan()[1];
    }

    @Override
    public double tick() {
        return 1 / first().header().tickRate();
    }
}
