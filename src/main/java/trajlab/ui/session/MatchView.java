package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;
import trajlab.audit.Finding;
import trajlab.audit.Side;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.rewind.HitTest;
import trajlab.session.Level;
import trajlab.session.Log;
import trajlab.session.RecordedFigure;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Repaint;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.viewport.Body;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The level and the actors as one machine has them at the time cursor, and the camera that looks at them. */
final class MatchView {
    private static final int MOST_NAMES = 40;
    private static final String TEAM = "\0team";
    private static final List<Color> TEAM_COLOURS = Stream.of(
                    "#c9ced8", "#d9b89a", "#a9c9b0", "#c4aed6", "#d6d09a", "#9ac3d6", "#d6a3a3")
            .map(Color::web)
            .toList();

    private final Workbench bench;
    private final Match match;
    private final Focus focus;
    private final Viewport viewport;
    private final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.FREE);
    private final SceneBodies level;
    private final HitboxBodies hitboxes = new HitboxBodies();
    private final Repaint refresh = new Repaint(this::refresh);
    private final List<String> teams = new ArrayList<>();
    private Map<String, Vec3> names = Map.of();
    private Optional<Recording> shown = Optional.empty();
    private Camera placed = Camera.HOME;

    MatchView(Workbench bench, Match match, Focus focus, Prediction prediction) {
        this.bench = bench;
        this.match = match;
        this.focus = focus;
        level = new SceneBodies(
                object -> match.snapshot().get().map(now -> now.meshes().get(object.id())));
        viewport = new Viewport(bench.theme(), bench.units());
        viewport.setId("session-view");
        viewport.addLayer(painter -> names.forEach(
                (name, top) -> painter.label(top, name, painter.theme().colour("text"))));
        viewport.addLayer(new Tracers(match, bench.clock()));
        viewport.addLayer(
                new ShotPicture(match, focus, prediction, bench.clock(), viewpoint),
                focus.tried(),
                prediction.result());
        refresh.follow(
                match.snapshot(),
                match.machine(),
                focus.replay(),
                focus.age(),
                bench.clock().time(),
                viewpoint);
        refresh.follow(viewport.sceneProperty());
        viewpoint.subscribe((before, after) -> {
            if (after == Viewpoint.FREE && viewport.camera().get().equals(placed)) {
                match.machine().set(match.snapshot().get().map(Snapshot::first));
            }
            // A camera that the user has taken over stays where it is.
            if (after != Viewpoint.FREE || viewport.camera().get().equals(placed)) {
                frame();
            }
        });
        viewport.camera().subscribe((before, after) -> {
            if (!after.equals(placed)
                    && !after.eye().equals(before.eye())
                    && after.eye().distance(placed.eye()) > 0.01) {
                viewpoint.set(Viewpoint.FREE);
            }
        });
        focus.onArrival(this::frame);
        focus.onStep(this::keepInSight);
    }

    Viewport viewport() {
        return viewport;
    }

    ObjectProperty<Viewpoint> viewpoint() {
        return viewpoint;
    }

    private void refresh() {
        Optional<Snapshot> snapshot = match.snapshot().get();
        if (!shown.equals(snapshot.map(Snapshot::recording))) {
            shown = snapshot.map(Snapshot::recording);
            level.forget();
            teams.clear();
            Project project =
                    shown.flatMap(Recording::level).map(Level::project).orElseGet(Project::untitled);
            viewport.solids()
                    .setColours(look -> look.startsWith(TEAM)
                            ? TEAM_COLOURS.get(Integer.parseInt(look.substring(TEAM.length())))
                            : MaterialColours.of(project, look));
        }
        names = new LinkedHashMap<>();
        if (viewport.getScene() != null || snapshot.isEmpty()) {
            viewport.solids()
                    .show(snapshot.flatMap(now -> match.attempt(() -> bodies(now)))
                            .orElse(List.of()));
            viewport.repaint();
        }
    }

    /** The time on the shown machine's clock. The shooter's client is kept level with the shot, whatever its delay. */
    private double time(Snapshot now, Log log) {
        double cursor = bench.clock().time().get();
        return focus.replay()
                .get()
                .flatMap(replay -> replay.finding()
                        .evidence()
                        .client()
                        .filter(side -> side.log().equals(log))
                        .map(side -> side.shot().time()
                                + focus.age().get()
                                + cursor
                                - replay.timeAt(focus.age().get())))
                .orElseGet(() -> now.own(log, cursor));
    }

    private List<Body> bodies(Snapshot now) {
        Log log = match.machine().get().orElse(now.first());
        double time = time(now, log);
        List<Body> bodies = new ArrayList<>();
        now.recording()
                .level()
                .ifPresent(known -> bodies.addAll(level.at(known.scene(), now.shared(log, time), Set.of())));
        Optional<String> eyes = match.chosen().get().flatMap(viewpoint.get()::actor);
        for (RecordedFigure figure : now.recording().figures(log, time)) {
            if (eyes.equals(Optional.of(figure.id()))) {
                look(figure, time, false);
            } else if (figure.isAliveAt(time)) {
                List<Body> own = hitboxes.of(figure.id(), figure, time, lookOf(figure), true);
                bodies.addAll(own);
                Vec3 root = figure.rootAt(time).position();
                double top = own.stream()
                        .mapToDouble(body -> body.bounds().max().z())
                        .max()
                        .orElse(root.z());
                // A crate or a door is named only while it is a shot's target.
                boolean named = figure.rig().size() > 1
                        || focus.replay()
                                .get()
                                .filter(replay -> replay.actors().contains(figure.id()))
                                .isPresent()
                        || now.recording().client(figure.id()).isPresent();
                if (named && names.size() < MOST_NAMES) {
                    names.put(figure.spawn().name(), root.with(2, top));
                }
            }
        }
        return bodies;
    }

    private String lookOf(RecordedFigure figure) {
        // Things of one kind, such as "Crate 1" and "Crate 2", get one colour.
        String team = Objects.requireNonNullElse(
                figure.spawn().team(),
                figure.rig().size() > 1 ? "" : figure.id().replaceAll("\\d", ""));
        if (!teams.contains(team)) {
            teams.add(team);
        }
        return TEAM + teams.indexOf(team) % TEAM_COLOURS.size();
    }

    /** Puts the camera at an actor's eyes. It keeps its heading unless it is to turn to the shot. */
    private void look(RecordedFigure figure, double time, boolean turn) {
        Finding finding = match.chosen().get().orElseThrow();
        ShotRecord shot = finding.evidence().client().map(Side::shot).orElse(finding.shot());
        Vec3 eye;
        if (viewpoint.get() == Viewpoint.SHOOTER) {
            double fired = figure.actor().log().header().isServer()
                    ? finding.evidence().time()
                    : shot.time();
            eye = shot.origin()
                    .plus(figure.rootAt(time)
                            .position()
                            .minus(figure.rootAt(fired).position()));
        } else {
            eye = head(figure, time);
        }
        Vec3 way = viewpoint.get() == Viewpoint.SHOOTER
                ? shot.direction()
                : shot.origin().minus(eye);
        place(Camera.at(
                eye, turn && way.length() > 0 ? way : viewport.camera().get().forward(), 4));
    }

    private static Vec3 head(RecordedFigure figure, double time) {
        return IntStream.range(0, figure.rig().size())
                .mapToObj(i -> figure.hitboxInWorld(i, time).position())
                .max(Comparator.comparingDouble(Vec3::z))
                .orElse(figure.rootAt(time).position());
    }

    /** Widens a free view once a stepped projectile has left it. */
    private void keepInSight() {
        focus.replay()
                .get()
                .flatMap(Replay::main)
                .filter(take ->
                        viewpoint.get() == Viewpoint.FREE && !take.path().path().isEmpty())
                .ifPresent(take -> {
                    Vec3 place = take.path().at(focus.age().get());
                    if (!viewport.view().shows(viewport.view().project(place))) {
                        Framing.frameFlight(
                                viewport,
                                focus.replay().get().orElseThrow(),
                                Math.max(
                                        focus.age().get(),
                                        take.nearest()
                                                .map(HitTest.Encounter::age)
                                                .orElse(0.0)));
                    }
                });
    }

    private void place(Camera camera) {
        placed = camera;
        viewport.camera().set(camera);
    }

    /** Shows the chosen shot from the viewpoint, or else everyone. */
    void frame() {
        match.snapshot()
                .get()
                .ifPresent(now -> match.attempt(() -> {
                    Optional<Replay> replay = focus.replay().get();
                    Optional<String> eyes = replay.map(Replay::finding).flatMap(viewpoint.get()::actor);
                    Log log = eyes.isEmpty()
                            ? match.machine().get().orElse(now.first())
                            : eyes.flatMap(now.recording()::client).orElse(now.first());
                    match.machine().set(Optional.of(log));
                    double time = time(now, log);
                    Optional<RecordedFigure> own = eyes.map(log::actor)
                            .flatMap(actor -> now.recording().figure(actor, time));
                    if (own.isPresent()) {
                        look(own.get(), time, true);
                    } else if (eyes.isPresent() && viewpoint.get() == Viewpoint.SHOOTER) {
                        ShotRecord shot = replay.orElseThrow().finding().shot();
                        place(Camera.at(shot.origin(), shot.direction(), 4));
                    } else {
                        viewpoint.set(Viewpoint.FREE);
                        Framing.frame(viewport, now, replay, time);
                    }
                    refresh.request();
                    return true;
                }));
    }
}
