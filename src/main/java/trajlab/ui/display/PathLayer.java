package trajlab.ui.display;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.ballistics.Medium;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Solution;
import trajlab.ui.app.Trace;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Depth;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.View;

/** Every predicted path, coloured by speed, with a marker for each event and the projectile at the time cursor. */
final class PathLayer implements Layer {
    private record Line(Vec3 from, Vec3 to, Color colour, boolean inside) {}

    private final Workbench bench;
    private final ObservableValue<Optional<String>> only;
    /** The lines of each path in the last frame. An edit leaves most paths as they are, and the camera too. */
    private IdentityHashMap<List<ShotState>, List<Line>> lines = new IdentityHashMap<>();

    private List<Object> linesFrom = List.of();

    PathLayer(Workbench bench, ObservableValue<Optional<String>> only) {
        this.bench = bench;
        this.only = only;
    }

    @Override
    public void draw(Painter painter) {
        Solution solution = bench.shots().solution().get();
        SpeedColours colours = new SpeedColours(painter.theme(), solution.fastest());
        Set<String> selected = bench.selection().ids();
        List<Trace> shown = solution.traces().stream()
                .filter(trace -> !trace.volley().launcher().get(LauncherFields.HIDDEN))
                .filter(trace -> only.getValue().map(trace.id()::equals).orElse(true))
                .toList();
        Set<Long> marked = new HashSet<>();
        View view = painter.view();
        List<Object> inputs = List.of(view.camera(), view.width(), view.height(), painter.theme(), solution.fastest());
        IdentityHashMap<List<ShotState>, List<Line>> known = inputs.equals(linesFrom) ? lines : new IdentityHashMap<>();
        lines = new IdentityHashMap<>();
        linesFrom = inputs;
        for (Trace trace : shown) {
            boolean chosen = selected.contains(trace.id());
            double width = (chosen ? 3.2 : 2) * (trace.volley().shots().size() > 1 ? 0.6 : 1);
            List<Line> own = known.computeIfAbsent(trace.path(), path -> linesOf(view, path, colours));
            lines.put(trace.path(), own);
            for (Line line : own) {
                painter.line(
                        line.from(),
                        line.to(),
                        line.colour(),
                        line.inside() ? width + 1.6 : width,
                        line.inside() ? Depth.ON_TOP : Depth.GHOSTED);
            }
            markers(painter, trace, chosen ? 4.2 : shown.size() > 30 ? 2.6 : 3.3, marked);
        }
        for (Selected.Moment moment : bench.selection().of(Selected.Moment.class)) {
            solution.trace(moment).ifPresent(trace -> {
                ShotEvent event = trace.shot().events().get(moment.index());
                painter.dot(event.position(), painter.theme().colour("outline").deriveColor(0, 1, 1, 0.4), 12);
                painter.marker(event.position(), EventRow.marker(event.type()), 5.5);
                painter.label(
                        event.position(),
                        EventRow.caption(event, painter.units()),
                        painter.theme().colour("text"));
            });
        }
        shown.forEach(trace -> projectile(painter, trace, colours, selected.contains(trace.id())));
    }

    private static List<Line> linesOf(View view, List<ShotState> path, SpeedColours colours) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0, end = 1; end < path.size(); start = end++) {
            ShotState from = path.get(start);
            Color colour = colours.of((from.speed() + path.get(end).speed()) / 2);
            while (end + 1 < path.size()
                    && colours.of(path.get(end + 1).speed()).equals(colour)
                    && looksStraight(view, path, start, end + 1)) {
                end++;
            }
            Vec3 to = path.get(end).position();
            if (!from.position().equals(to)) {
                lines.add(new Line(from.position(), to, colour, from.medium() == Medium.INSIDE));
            }
        }
        return lines;
    }

    /** Whether one line can stand for a stretch of the path: it is in one medium, and bends by under half a pixel. */
    private static boolean looksStraight(View view, List<ShotState> path, int first, int last) {
        ShotState from = path.get(first);
        Vec3 way = path.get(last).position().minus(from.position()).normalized();
        return path.get(last - 1).medium() == from.medium()
                && path.get(last - 1).velocity().dot(way) > 0
                && from.velocity().dot(way) > 0
                && isNear(view, path.get(last - 1).position(), from.position(), way)
                && isNear(view, path.get((first + last) / 2).position(), from.position(), way);
    }

    private static boolean isNear(View view, Vec3 point, Vec3 origin, Vec3 way) {
        double reach = 0.4 * view.metresPerPixel(point);
        return point.minus(origin).across(way).lengthSquared() <= reach * reach;
    }

    /** Of markers that would cover each other, only the last is drawn: it says how the shot came off. */
    private static void markers(Painter painter, Trace trace, double radius, Set<Long> marked) {
        List<ShotEvent> events = trace.shot().events();
        Vec3 last = Vec3.ONE.times(Double.POSITIVE_INFINITY);
        for (int i = events.size() - 1; i >= 0; i--) {
            ShotEvent event = events.get(i);
            Vec3 pixel = painter.view().project(event.position()).with(2, 0);
            boolean afterword = EventRow.isAfterword(events, i);
            long cell = Math.round(pixel.x() / radius) * 100_000 + Math.round(pixel.y() / radius);
            if (!afterword && pixel.distance(last) > radius && marked.add(cell)) {
                painter.marker(event.position(), EventRow.marker(event.type()), radius);
                last = pixel;
            }
        }
    }

    private void projectile(Painter painter, Trace trace, SpeedColours colours, boolean labelled) {
        double age = bench.clock().time().get() - trace.fireTime();
        if (age <= 0) {
            return;
        }
        ShotState state = trace.shot().stateAt(age);
        boolean flying = age < trace.shot().age();
        // Once it has ended, it shows only where it rides away from its last marker.
        if (!flying
                && state.position()
                                .distance(trace.path()
                                        .get(trace.path().size() - 1)
                                        .position())
                        < 1e-3) {
            return;
        }
        double pixels = trace.volley().launch().type().radius() / painter.view().metresPerPixel(state.position());
        double radius = Math.max(3.5, Math.min(200, pixels));
        Color colour = colours.of(state.speed());
        painter.dot(state.position(), colour.deriveColor(0, 1, 1, 0.3), radius + 5.5);
        painter.dot(state.position(), colour, radius + 1.5);
        painter.dot(state.position(), Color.WHITE, radius);
        if (labelled && state.speed() > 0 && flying && trace.pellet() == 0) {
            painter.label(
                    state.position(),
                    painter.units().format(Measure.SPEED, state.speed()),
                    painter.theme().colour("text"));
        }
    }
}
