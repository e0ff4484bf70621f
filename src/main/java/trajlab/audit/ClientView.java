package trajlab.audit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import trajlab.session.Recording;

/** The actors as a client's trace met them: where the shot's {@code tested} has them, or else as in its frames. */
final class ClientView {
    /** The frame that a trace saw is looked for this far to either side of the shot's time, in s. */
    private static final double SEARCH = 0.1;

    private final Recording recording;
    private final MachineShot client;
    private final Map<String, Double> seenTimes = new ConcurrentHashMap<>();
    private double commonTime = Double.NaN;

    ClientView(Recording recording, MachineShot client) {
        this.recording = recording;
        this.client = client;
    }

    List<StagedActor> actors(Predicate<String> wanted) {
        double time = client.shot().time();
        return recording.figures(client.log(), time, wanted).stream()
                .map(actor -> StagedActor.at(
                        actor, time, client.log().tested(client.shot().id(), actor.id())))
                .toList();
    }

    /** Empty if the client did not have it. */
    Optional<StagedActor> actor(String id) {
        double time = client.shot().time();
        return Optional.ofNullable(client.log().actor(id))
                .flatMap(known -> recording.figure(known, time))
                .filter(drawn -> drawn.isAliveAt(time))
                .map(drawn -> StagedActor.at(
                        drawn, time, client.log().tested(client.shot().id(), id)));
    }

    /**
     * The time, on the client's clock, of the frame that the trace saw of an actor. A trace that runs before the actors
     * move sees the previous frame. An actor that stood still, or that is unknown, takes the time of the others.
     */
    double seenTime(String id) {
        if (!client.log().hasTested(client.shot().id())) {
            return client.shot().time();
        }
        return seenTimes.computeIfAbsent(id, any -> bestFrame(testedOthers(id::equals), commonTime()));
    }

    private synchronized double commonTime() {
        if (Double.isNaN(commonTime)) {
            commonTime = bestFrame(testedOthers(any -> true), client.shot().time());
        }
        return commonTime;
    }

    private List<StagedActor> testedOthers(Predicate<String> wanted) {
        return actors(id -> wanted.test(id)
                && !id.equals(client.shot().shooter())
                && client.log().hasTested(client.shot().id(), id));
    }

    private double bestFrame(List<StagedActor> tested, double usual) {
        double best = usual;
        double limit = gap(tested, usual) / 4;
        double time = client.shot().time();
        for (double frame = client.log().frameAfter(time - SEARCH);
                frame <= time + SEARCH && limit > StagedHitTest.ROUNDING / 4;
                frame = client.log().frameAfter(frame)) {
            double gap = gap(tested, frame);
            if (gap < limit) {
                best = frame;
                limit = gap;
            }
        }
        return best;
    }

    private static double gap(List<StagedActor> tested, double time) {
        return tested.stream()
                .mapToDouble(
                        actor -> actor.distanceTo(StagedActor.at(actor.base().figure(), time, null)))
                .sum();
    }
}
