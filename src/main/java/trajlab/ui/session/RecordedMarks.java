package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import trajlab.audit.Finding;
import trajlab.playback.RecordedMatch;
import trajlab.playback.ShotNarration;
import trajlab.session.LifeEvent;
import trajlab.session.MachineLog;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.playback.MatchLanes;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.timeline.Lane;

/** Gives the timeline a recording's lanes: the disputed shots, the bookmarks, each machine, each player and each event. */
final class RecordedMarks {
    private RecordedMarks() {}

    static void show(Workbench bench, OpenMatch match, List<Lane.Mark> bookmarks) {
        AuditedRecording now = match.snapshot()
                .get()
                .filter(any -> Double.isFinite(any.first().start()))
                .orElse(null);
        if (now == null) {
            bench.clock().show(List.of());
            return;
        }
        RecordedMatch source = now.source();
        List<MachineLog> logs = now.recording().logs().stream()
                .filter(log -> Double.isFinite(log.start()))
                .toList();
        DoubleSummaryStatistics span = logs.stream()
                .flatMapToDouble(log -> DoubleStream.of(log.mainSpan()).map(time -> source.shared(log, time)))
                .summaryStatistics();
        MatchLanes lanes = new MatchLanes(bench, match.shown, source, span.getMin(), span.getMax());
        lanes.add(
                "Disputed shots",
                now.findings().stream()
                        .filter(finding -> finding.cause().isDisputed())
                        .map(finding -> mark(match, finding, finding.evidence().time()))
                        .toList(),
                () -> {});
        lanes.add("Bookmarks", bookmarks, () -> {});
        for (MachineLog log : logs) {
            lanes.addMachine(
                    RecordedMatch.title(log),
                    RecordedMatch.title(log),
                    source.shared(log, log.mainSpan()[0]),
                    source.shared(log, log.mainSpan()[1]),
                    now.findings().stream()
                            .flatMap(finding -> Stream.ofNullable(log.shot(finding.id()))
                                    .map(shot -> mark(match, finding, source.shared(log, shot.time()))))
                            .toList(),
                    false,
                    () -> match.showMachine(log));
        }
        players(match, now)
                .forEach((player, marks) -> lanes.add(player, marks, () -> match.shown.actor.set(Optional.of(player))));
        for (MachineLog log : logs) {
            Runnable show = () -> match.showMachine(log);
            Map<String, List<Double>> events = new TreeMap<>(log.events());
            if (!log.corrections().isEmpty()) {
                // They are on the machine's own lane.
                events.remove("correction");
            }
            events.forEach((type, times) -> lanes.add(
                    type + ", " + log.header().machine(),
                    times.stream()
                            .map(time -> new Lane.Mark(
                                    source.shared(log, time), Marker.FRAME, () -> type + ": see Records", show))
                            .toList(),
                    show));
        }
        lanes.show(Stream.empty(), Optional.of((time, way) -> frameFrom(match, source, time, way)));
    }

    /** The next or the previous frame of the machine on show. */
    private static double frameFrom(OpenMatch match, RecordedMatch source, double time, double way) {
        MachineLog log = source.log(match.shown.machine.get());
        double own = source.own(log, time);
        double frame = way > 0
                ? log.frameAfter(own + ShotNarration.SAME_TIME)
                : log.frameAtOrBefore(own - ShotNarration.SAME_TIME);
        return Double.isFinite(frame) ? time + (frame - own) : time + way * source.tick();
    }

    private static Lane.Mark mark(OpenMatch match, Finding finding, double time) {
        return new Lane.Mark(
                time,
                ShotWords.marker(finding),
                () -> "Shot " + finding.id() + ": " + ShotWords.cause(finding),
                () -> match.visit(finding));
    }

    /** What each actor fired, and when it was hit, died or teleported. */
    private static Map<String, List<Lane.Mark>> players(OpenMatch match, AuditedRecording now) {
        Map<String, List<Lane.Mark>> lanes =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        Function<String, List<Lane.Mark>> lane = player -> lanes.computeIfAbsent(player, any -> new ArrayList<>());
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
        now.first().marks().stream()
                .filter(event -> event.kind() == LifeEvent.Kind.DEATH || event.kind() == LifeEvent.Kind.TELEPORT)
                .forEach(event -> lane.apply(event.actor())
                        .add(MatchLanes.mark(event, now.source().shared(now.first(), event.time()))));
        return lanes;
    }
}
