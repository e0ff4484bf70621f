package trajlab.ui.display;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.ballistics.Medium;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.IncrementalFilter;
import trajlab.project.LauncherFields;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.View;

/** Every predicted path, coloured by speed, with a marker for each event and the projectile at the time cursor. */
final class PathLayer implements Layer {
    /** An eye this near a muzzle, in m, looks down its barrel. */
    private static final double AT_THE_MUZZLE = 0.3;

    /** With more shots than this, markers are smaller. */
    private static final int CROWD = 30;

    /** An event's marker at a pixel. */
    private record Spot(Marker marker, Vec3 pixel) {}

    /** How a shot is drawn in one view. It is compared by identity, as the key of its lines. */
    private static final class Drawing {
        final double width;
        final double radius;
        final List<Spot> spots;

        Drawing(double width, double radius, List<Spot> spots) {
            this.width = width;
            this.radius = radius;
            this.spots = spots;
        }
    }

    private final IncrementalFilter hidden = new IncrementalFilter(launcher -> launcher.get(LauncherFields.HIDDEN));
    private final Workbench bench;
    private final ObservableValue<Optional<String>> only;
    /** Those of the last frame. An edit leaves most shots as they are, and the camera too. */
    private IdentityHashMap<Shot, Drawing> drawings = new IdentityHashMap<>();

    private List<Object> drawnFrom = List.of();

    PathLayer(Workbench bench, ObservableValue<Optional<String>> only) {
        this.bench = bench;
        this.only = only;
    }

    @Override
    public void draw(Painter painter) {
        SceneSolution solution = bench.shots().solution().get();
        double fastest = solution.fastest();
        SpeedColours colours = new SpeedColours(painter.theme(), fastest);
        Set<String> selected = bench.selection().ids();
        Set<String> left = hidden.of(solution.solved().scene().launchers()).stream()
                .map(Entry::id)
                .collect(Collectors.toSet());
        List<ShotTrace> shown = left.isEmpty() && only.getValue().isEmpty()
                ? solution.traces()
                : solution.traces().stream()
                        .filter(trace -> !left.contains(trace.id()))
                        .filter(trace -> only.getValue().map(trace.id()::equals).orElse(true))
                        .toList();
        View view = painter.view();
        List<Object> inputs = List.of(view, fastest, selected, shown.size() > CROWD);
        IdentityHashMap<Shot, Drawing> known = inputs.equals(drawnFrom) ? drawings : new IdentityHashMap<>();
        drawings = new IdentityHashMap<>(shown.size());
        drawnFrom = inputs;
        Set<Long> marked = new HashSet<>();
        for (ShotTrace trace : shown) {
            Drawing drawing = known.computeIfAbsent(
                    trace.shot(), shot -> drawing(view, trace, selected.contains(trace.id()), shown.size() > CROWD));
            drawings.put(trace.shot(), drawing);
            painter.keptLines(drawing, () -> lines(painter, trace.path(), colours, drawing.width));
            for (Spot spot : drawing.spots) {
                if (marked.add(Math.round(spot.pixel().x() / drawing.radius) * 100_000
                        + Math.round(spot.pixel().y() / drawing.radius))) {
                    painter.markerAtPixel(spot.pixel(), spot.marker(), drawing.radius);
                }
            }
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
        if (bench.clock().time().get() > solution.firstFireTime()) {
            // A chosen event's own tag gives the speed.
            boolean named = bench.selection().of(Selected.Moment.class).isEmpty();
            shown.forEach(trace -> projectile(painter, trace, colours, named && selected.contains(trace.id())));
        }
    }

    private static Drawing drawing(View view, ShotTrace trace, boolean chosen, boolean crowded) {
        double width = (chosen ? 3.2 : 2) * (trace.volley().shots().size() > 1 ? 0.6 : 1);
        double radius = chosen ? 4.2 : crowded ? 2.6 : 3.3;
        return new Drawing(width, radius, spots(view, trace.shot().events(), radius));
    }

    private static void lines(Painter painter, List<ShotState> path, SpeedColours colours, double width) {
        View view = painter.view();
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
                boolean inside = from.medium() == Medium.INSIDE;
                painter.line(
                        from.position(),
                        to,
                        colour,
                        inside ? width + 1.6 : width,
                        inside ? LineDepth.ON_TOP : LineDepth.GHOSTED);
            }
        }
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
    private static List<Spot> spots(View view, List<ShotEvent> events, double radius) {
        List<Spot> spots = new ArrayList<>();
        Vec3 last = Vec3.ONE.times(Double.POSITIVE_INFINITY);
        for (int i = events.size() - 1; i >= 0; i--) {
            Vec3 pixel = view.project(events.get(i).position());
            if (view.shows(pixel)
                    && !EventRow.isAfterword(events, i)
                    && pixel.with(2, 0).distance(last) > radius) {
                spots.add(new Spot(EventRow.marker(events.get(i).type()), pixel));
                last = pixel.with(2, 0);
            }
        }
        return spots;
    }

    private void projectile(Painter painter, ShotTrace trace, SpeedColours colours, boolean labelled) {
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
        Vec3 eye = painter.view().eye();
        if (eye.distance(trace.volley().launch().position()) < AT_THE_MUZZLE) {
            // Seen down the barrel, a disc would cover what it is aimed at.
            if (eye.distance(state.position()) > 1) {
                painter.marker(state.position(), Marker.RING, 5);
            }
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
