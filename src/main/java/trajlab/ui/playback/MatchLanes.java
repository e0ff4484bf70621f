package trajlab.ui.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkMessage;
import trajlab.playback.MatchSource;
import trajlab.playback.ShotNarration;
import trajlab.session.LifeEvent;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.timeline.Clock;
import trajlab.ui.timeline.Lane;

/** Lays a match out on the timeline, simulated or recorded: a lane for each machine, and the messages between them. */
public final class MatchLanes {
    private final Workbench bench;
    private final ShownMatch match;
    private final MatchSource source;
    private final Clock.Span span;
    private final List<Lane> lanes = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();

    public MatchLanes(Workbench bench, ShownMatch match, MatchSource source, double start, double end) {
        this.bench = bench;
        this.match = match;
        this.source = source;
        span = new Clock.Span(start, Math.max(end, start + 1e-3));
    }

    /** Adds a lane over the whole match, unless it has no marks. */
    public void add(String title, Stream<Lane.Mark> all, Runnable select) {
        List<Lane.Mark> marks = inOrder(all);
        if (!marks.isEmpty()) {
            lanes.add(new Lane(title, span.start(), span.end(), marks, false, select));
        }
    }

    /** Adds a machine's lane, within the match's span, and marks its corrections on it. */
    public void addMachine(String machine, Lane lane) {
        // The mark is at a correction's last frame. Entering an earlier one would move the cursor back before the mark.
        Stream<Lane.Mark> corrections = source.corrections(machine).stream()
                .map(one -> new Lane.Mark(
                        one.time(),
                        Marker.DIAMOND,
                        () -> CorrectionList.describe(one, bench.units().get()),
                        () -> match.enter(one, one.frames())));
        double start = Math.min(lane.start(), span.end());
        double end = Math.max(start, Math.min(lane.end(), span.end()));
        List<Lane.Mark> marks = inOrder(Stream.concat(lane.marks().stream(), corrections));
        places.put(machine, lanes.size());
        lanes.add(new Lane(lane.name(), start, end, marks, lane.selected(), lane.select()));
    }

    private List<Lane.Mark> inOrder(Stream<Lane.Mark> marks) {
        return marks.filter(mark -> mark.time() <= span.end() + ShotNarration.SAME_TIME)
                .sorted(Comparator.comparingDouble(Lane.Mark::time))
                .toList();
    }

    /** A spawn, a teleport, a death or a despawn, at the time at which a machine shows it. */
    public static Lane.Mark mark(LifeEvent event, double time) {
        String verb = switch (event.kind()) {
            case SPAWN -> " spawns";
            case TELEPORT -> " teleports";
            case DEATH -> " dies";
            case DESPAWN -> " is removed";
        };
        return new Lane.Mark(time, Marker.FRAME, () -> event.actor() + verb, () -> {});
    }

    /** Gives the clock the lanes. With {@code frames}, it steps by those and not by even ticks. */
    public void show(Stream<NetworkMessage> messages, Optional<DoubleBinaryOperator> frames) {
        List<Lane.Link> links =
                messages.filter(one -> one.sent() >= 0).map(this::link).toList();
        bench.clock().tickRate().set((int) Math.max(1, Math.round(1 / source.tick())));
        bench.clock().show(span, lanes, links, frames);
    }

    private Lane.Link link(NetworkMessage message) {
        int from = places.getOrDefault(message.from(), 0);
        int to = places.getOrDefault(message.to(), 0);
        // A lost message ends just off its client's lane, so that it is not taken for another client's.
        double near = 0.35 / Math.abs(to - from);
        double reach = !message.lost() ? 1 : message.from().equals(MatchScenario.SERVER) ? 1 - near : near;
        String colour = switch (message.kind()) {
            case SNAPSHOT, COMMAND -> Lane.Link.ROUTINE;
            case FIRE -> ShotWords.CLIENT;
            case CLAIM -> "mark-overlap";
            case MULTICAST -> ShotWords.SERVER;
        };
        return new Lane.Link(from, to, message.sent(), message.arrives(), reach, colour);
    }
}
