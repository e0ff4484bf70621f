package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trajlab.audit.Finding;
import trajlab.playback.RecordedMatch;
import trajlab.session.LifeEvent;
import trajlab.session.MachineLog;
import trajlab.ui.controls.Marker;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.timeline.Clock;
import trajlab.ui.timeline.Lane;

/** Gives the timeline a lane for the disputed shots, the bookmarks, each machine and each player. */
final class MatchLanes {
    private MatchLanes() {}

    static void show(Clock clock, OpenMatch match, BookmarkList bookmarks, RecordedCorrections corrections) {
        AuditedRecording now = match.snapshot()
                .get()
                .filter(any -> Double.isFinite(any.first().start()))
                .orElse(null);
        if (now == null) {
            clock.show(List.of());
            return;
        }
        List<MachineLog> logs = now.recording().logs().stream()
                .filter(log -> Double.isFinite(log.start()))
                .toList();
        double start = logs.stream()
                .mapToDouble(log -> now.shared(log, log.mainSpan()[0]))
                .min()
                .orElseThrow();
        double end = logs.stream()
                .mapToDouble(log -> now.shared(log, log.mainSpan()[1]))
                .max()
                .orElseThrow();
        List<Lane> lanes = new ArrayList<>();
        List<Lane.Mark> disputed = shots(match, finding -> finding.cause().isDisputed());
        if (!disputed.isEmpty()) {
            lanes.add(new Lane("Disputed shots", start, end, disputed, false, () -> {}));
        }
        if (!bookmarks.marks().isEmpty()) {
            lanes.add(new Lane("Bookmarks", start, end, bookmarks.marks(), false, () -> {}));
        }
        for (MachineLog log : logs) {
            List<Lane.Mark> fired = Stream.concat(
                            now.findings().stream()
                                    .flatMap(finding -> Stream.ofNullable(log.shot(finding.id()))
                                            .map(shot -> mark(match, finding, now.shared(log, shot.time())))),
                            log.corrections().stream()
                                    .map(correction -> new Lane.Mark(
                                            now.shared(log, correction.time()),
                                            Marker.DIAMOND,
                                            () -> "Correction of " + correction.frames() + " frames",
                                            () -> corrections.enter(log, correction, 0))))
                    .sorted(Comparator.comparingDouble(Lane.Mark::time))
                    .toList();
            lanes.add(new Lane(
                    RecordedMatch.title(log),
                    now.shared(log, log.mainSpan()[0]),
                    now.shared(log, log.mainSpan()[1]),
                    fired,
                    false,
                    () -> match.machine().set(Optional.of(log))));
        }
        players(match, now).forEach((player, marks) -> {
            marks.sort(Comparator.comparingDouble(Lane.Mark::time));
            lanes.add(new Lane(player, start, end, marks, false, () -> {}));
        });
        for (MachineLog log : logs) {
            Runnable show = () -> match.machine().set(Optional.of(log));
            Map<String, List<Double>> events = new TreeMap<>(log.events());
            if (!log.corrections().isEmpty()) {
                // They are on the machine's own lane.
                events.remove("correction");
            }
            events.forEach((type, times) -> lanes.add(new Lane(
                    type + ", " + log.header().machine(),
                    start,
                    end,
                    times.stream()
                            .map(time -> new Lane.Mark(
                                    now.shared(log, time), Marker.FRAME, () -> type + ": see Records", show))
                            .toList(),
                    false,
                    show)));
        }
        clock.tickRate().set((int) Math.max(1, Math.round(1 / now.tick())));
        clock.showRecorded(
                new Clock.Span(start, Math.max(end, start + 1e-3)), lanes, (time, way) -> frameFrom(match, time, way));
    }

    /** The next or the previous frame of the machine on show. */
    private static double frameFrom(OpenMatch match, double time, double way) {
        AuditedRecording now = match.snapshot().get().orElse(null);
        MachineLog log = match.machine().get().orElse(null);
        if (now == null || log == null) {
            return time;
        }
        double own = now.own(log, time);
        double frame = way > 0
                ? log.frameAfter(own + FocusedShot.SAME_TIME)
                : log.frameAtOrBefore(own - FocusedShot.SAME_TIME);
        return Double.isFinite(frame) ? time + (frame - own) : time + way * now.tick();
    }

    private static List<Lane.Mark> shots(OpenMatch match, Predicate<Finding> wanted) {
        return match.findings().stream()
                .filter(wanted)
                .map(finding -> mark(match, finding, finding.evidence().time()))
                .toList();
    }

    private static Lane.Mark mark(OpenMatch match, Finding finding, double time) {
        return new Lane.Mark(
                time,
                ShotWords.marker(finding),
                () -> "Shot " + finding.id() + ": " + ShotWords.cause(finding),
                () -> match.visit(finding));
    }

    /** Actors that neither shoot nor are hit, die or jump get no lane: they are the scenery. */
    private static Map<String, List<Lane.Mark>> players(OpenMatch match, AuditedRecording now) {
        Map<String, List<Lane.Mark>> lanes =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        Function<String, List<Lane.Mark>> lane = player -> lanes.computeIfAbsent(player, any -> new ArrayList<>());
        now.first().actors().stream()
                .filter(actor -> actor.spawns().stream().anyMatch(spawn -> spawn.team() != null)
                        || now.recording().client(actor.id()).isPresent())
                .forEach(actor -> lanes.put(actor.id(), new ArrayList<>()));
        for (Finding finding : now.findings()) {
            double time = finding.evidence().time();
            lane.apply(finding.shot().shooter()).add(mark(match, finding, time));
            finding.serverVerdict()
                    .forEach(hit -> lane.apply(hit.actor())
                            .add(new Lane.Mark(
                                    time,
                                    Marker.TRIANGLE,
                                    () -> "Hit in the " + hit.hitbox() + " by "
                                            + finding.shot().shooter(),
                                    () -> match.visit(finding))));
        }
        for (LifeEvent mark : now.first().marks()) {
            boolean death = mark.kind() == LifeEvent.Kind.DEATH;
            if (death || mark.kind() == LifeEvent.Kind.TELEPORT) {
                lane.apply(mark.actor())
                        .add(new Lane.Mark(
                                now.shared(now.first(), mark.time()),
                                death ? Marker.FRAME : Marker.DIAMOND,
                                () -> mark.actor() + (death ? " dies" : " teleports"),
                                () -> {}));
            }
        }
        return lanes;
    }
}
