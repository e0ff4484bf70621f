package trajlab.ui.lab;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.aim.AimResult;
import trajlab.analysis.aim.ThrowSearch;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Theme;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/**
 * What the aim tool found, ready to be drawn. It is made off the UI thread.
 *
 * @param nearest the path that comes nearest, if none gets there
 * @param shortfall by how much that one misses, in words
 */
record AimAnswer(List<Arc> arcs, List<Vec3> nearest, String shortfall, LabResult readout) {
    static final AimAnswer NONE = new AimAnswer(List.of(), List.of(), "", LabResult.of(""));

    /** A flight as it is drawn: clear up to where it is blocked, if it is. */
    record Arc(Vec3 velocity, double time, List<Vec3> clear, List<Vec3> beyond, String blocker, Vec3 middle) {}

    static AimAnswer of(ThrowSearch.Found found, Launch from, DisplayUnits scale) {
        List<Arc> drawn = found.within().stream()
                .map(one -> new Arc(
                        one.velocity(), one.time(), LabContext.points(one.shot()), List.of(), "", from.position()))
                .toList();
        return new AimAnswer(
                drawn,
                drawn.isEmpty() ? LabContext.points(found.nearest().shot()) : List.of(),
                scale.text(found.nearest().miss(), "m") + " off",
                new LabResult(
                        found.summary(scale),
                        List.of(),
                        profile(drawn.subList(0, Math.min(3, drawn.size())), from, scale),
                        found.figures(),
                        scale));
    }

    static AimAnswer of(AimResult all, Launch from, DisplayUnits scale) {
        AimResult plan = all.flown();
        List<Arc> drawn = plan.flights().stream().map(AimAnswer::arc).toList();
        List<String> lines = plan.flights().stream()
                .map(flight -> scale.text(flight.velocity().length(), "m/s") + " at "
                        + scale.text(LabShots.elevation(flight.velocity()), "°") + ", " + Units.time(flight.time())
                        + ": "
                        + (flight.endsEarly()
                                ? "ends before it arrives"
                                : flight.blocker().isPresent() ? "blocked by " + flight.blockedBy() : "clear"))
                .toList();
        return new AimAnswer(
                drawn,
                plan.nearest().map(flight -> LabContext.points(flight.free())).orElse(List.of()),
                scale.text(plan.shortfall(), "m") + " short",
                new LabResult(
                        String.join("\n", lines),
                        plan.note().isEmpty() ? List.of() : List.of(plan.note()),
                        profile(drawn, from, scale),
                        plan.figures(),
                        scale));
    }

    private static Arc arc(AimResult.Flight flight) {
        Shot free = flight.free();
        Vec3 start = free.launch().position();
        Vec3 end = LabShots.end(free);
        BiFunction<Double, Double, List<Vec3>> between = (from, to) -> IntStream.rangeClosed(0, 80)
                .mapToObj(i -> free.stateAt(from + (to - from) * i / 80).position())
                .toList();
        Optional<ShotEvent> blocker = flight.blocker();
        if (free.launch().type().hitscan()) {
            Vec3 stop = blocker.map(ShotEvent::position).orElse(end);
            return new Arc(flight.velocity(), 0, List.of(start, stop), List.of(stop, end), flight.blockedBy(), start);
        }
        double until = blocker.map(ShotEvent::time).orElse(flight.time());
        return new Arc(
                flight.velocity(),
                flight.time(),
                between.apply(0.0, until),
                between.apply(until, flight.time()),
                flight.blockedBy(),
                free.stateAt(flight.time() / 2).position());
    }

    private static Chart profile(List<Arc> shown, Launch from, DisplayUnits scale) {
        List<Chart.Series> series = shown.stream()
                .map(arc -> new Chart.Series(
                        scale.text(LabShots.elevation(arc.velocity), "°"),
                        true,
                        Stream.concat(arc.clear.stream(), arc.beyond.stream())
                                .map(point -> new Chart.Point(
                                        scale.value(
                                                "m",
                                                point.minus(from.position())
                                                        .with(2, 0)
                                                        .length()),
                                        scale.value("m", point.z())))
                                .toList()))
                .toList();
        return new Chart(scale.title("Distance", "m"), scale.title("Height", "m"), series, false);
    }

    /** The index of the first arc that gets there, or 0. */
    int firstClear() {
        return IntStream.range(0, arcs.size())
                .filter(i -> arcs.get(i).blocker.isEmpty())
                .findFirst()
                .orElse(0);
    }

    void draw(Painter painter, int chosen, Vec3 target, Vec3 targetVelocity) {
        Theme theme = painter.theme();
        for (int i = 0; i < arcs.size(); i++) {
            Arc arc = arcs.get(i);
            painter.polyline(arc.clear, theme.colour("ghost"), i == chosen ? 3.4 : 1.2, LineDepth.GHOSTED);
            painter.polyline(arc.beyond, theme.colour("error"), i == chosen ? 2 : 1, LineDepth.GHOSTED);
            if (!arc.blocker.isEmpty()) {
                painter.marker(arc.beyond.get(0), Marker.CROSS, 6);
                painter.label(arc.beyond.get(0), "Blocked by " + arc.blocker, theme.colour("error"));
            }
            if (targetVelocity.length() > 0 && i == chosen) {
                Vec3 meeting = target.plus(targetVelocity, arc.time);
                painter.line(target, meeting, theme.colour("handle"), 1.5, LineDepth.ON_TOP);
                painter.label(meeting, "Met after " + Units.time(arc.time), theme.colour("text"));
            }
        }
        if (!nearest.isEmpty()) {
            Vec3 end = nearest.get(nearest.size() - 1);
            painter.polyline(nearest, theme.colour("warning"), 2.4, LineDepth.GHOSTED);
            painter.line(end, target, theme.colour("error"), 1.2, LineDepth.ON_TOP);
            painter.label(end.lerp(target, 0.5), shortfall, theme.colour("warning"));
        }
    }
}
