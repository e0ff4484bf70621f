package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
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
        AuditedRecording now = match.snapshot().get().orElse(null);
        if (now == null || !Double.isFinite(now.first().start())) {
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
        Stream<Finding> disputed =
                now.findings().stream().filter(finding -> finding.cause().isDisputed());
        lanes.add(
                "Disputed shots",
                disputed.map(one -> mark(match, one, one.evidence().time())),
                () -> {});
        lanes.add("Bookmarks", bookmarks.stream(), () -> {});
        for (MachineLog log : logs) {
            String name = RecordedMatch.title(log);
            double[] ran = DoubleStream.of(log.mainSpan())
                    .map(time -> source.shared(log, time))
                    .toArray();
            List<Lane.Mark> shots = now.findings().stream()
                    .flatMap(finding -> Stream.ofNullable(log.shot(finding.id()))
                            .map(shot -> mark(match, finding, source.shared(log, shot.time()))))
                    .toList();
            lanes.addMachine(name, new Lane(name, ran[0], ran[1], shots, false, () -> match.showMachine(log)));
        }
        players(match, now)
                .forEach((id, marks) -> lanes.add(id, marks.stream(), () -> match.shown.actor.set(Optional.of(id))));
        for (MachineLog log : logs) {
            Runnable show = () -> match.showMachine(log);
            Map<String, List<Double>> events = new TreeMap<>(log.events());
            if (!log.corrections().isEmpty()) {
                // They are on the machine's own lane.
                events.remove("correction");
            }
            events.forEach((type, times) -> {
                Stream<Lane.Mark> marks = times.stream()
                        .map(time -> new Lane.Mark(
                                source.shared(log, time), Marker.FRAME, () -> type + ": see Records", show));
                lanes.add(type + ", " + log.header().machine(), marks, show);
            });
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
        Supplier<String> text = () -> "Shot " + finding.id() + ": " + ShotWords.cause(finding);
        return new Lane.Mark(time, ShotWords.marker(finding), text, () -> match.visit(finding));
    }

    /** What each actor fired, and when it was hit, died or teleported. */
    private static Map<String, List<Lane.Mark>> players(OpenMatch match, AuditedRecording now) {
        Map<String, List<Lane.Mark>> lanes =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        Function<String, List<Lane.Mark>> lane = player -> lanes.computeIfAbsent(player, any -> new ArrayList<>());
        for (Finding finding : now.findings()) {
            double time = finding.evidence().time();
            String shooter = finding.shot().shooter();
            lane.apply(shooter).add(mark(match, finding, time));
            for (HitTarget hit : finding.serverVerdict()) {
                Supplier<String> text = () -> "Hit in the " + hit.hitbox() + " by " + shooter;
                lane.apply(hit.actor()).add(new Lane.Mark(time, Marker.TRIANGLE, text, () -> match.visit(finding)));
            }
        }
        now.first().marks().stream()
                .filter(event -> event.kind() == LifeEvent.Kind.DEATH || event.kind() == LifeEvent.Kind.TELEPORT)
                .forEach(event -> lane.apply(event.actor())
                        .add(MatchLanes.mark(event, now.source().shared(now.first(), event.time()))));
        return lanes;
    }
}
