package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;
import trajlab.audit.Finding;
import trajlab.audit.MachineShot;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.playback.StagedShot;
import trajlab.project.Project;
import trajlab.rewind.HitTest;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.RecordedLevel;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.playback.ActorSelection;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.playback.ShotFraming;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Viewport;

/** The level and the actors as one machine has them at the time cursor, and the camera that looks at them. */
final class MatchView {
    private static final int MAX_NAMES = 40;

    private static final List<Color> TEAM_COLOURS = Stream.of(
                    "#c9ced8", "#d9b89a", "#a9c9b0", "#c4aed6", "#d6d09a", "#9ac3d6", "#d6a3a3")
            .map(Color::web)
            .toList();

    private final Workbench bench;
    private final OpenMatch match;
    private final FocusedShot focus;
    private final Viewport viewport;
    private final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.FREE);
    private final SceneBodies level;
    private final MachineViewport picture;
    private final RecordedBodyLayer bodies;
    private final RepaintScheduler refresh = new RepaintScheduler(this::refresh);
    private final List<String> teams = new ArrayList<>();

    private Optional<Recording> shown = Optional.empty();
    private Camera placed = Camera.HOME;

    MatchView(
            Workbench bench,
            OpenMatch match,
            FocusedShot focus,
            PredictionLayer prediction,
            ActorSelection actors,
            RecordedCorrections corrections) {
        this.bench = bench;
        this.match = match;
        this.focus = focus;
        level = new SceneBodies(
                object -> match.snapshot().get().map(now -> now.meshes().get(object.id())));
        picture = new MachineViewport(bench, "session-view", level, actors);
        viewport = picture.viewport();
        // An eye view places the camera itself.
        actors.followed().subscribe(on -> viewpoint.set(on ? Viewpoint.FREE : viewpoint.get()));
        viewpoint.subscribe(now -> actors.followed().set(actors.followed().get() && now == Viewpoint.FREE));
        bodies = new RecordedBodyLayer(match, corrections, viewport);
        viewport.addLayer(bodies, corrections.open());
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
                match.machine().set(match.snapshot().get().map(AuditedRecording::first));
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

    List<PosedActor> ghosts() {
        return bodies.ghosts();
    }

    ObjectProperty<Viewpoint> viewpoint() {
        return viewpoint;
    }

    private void refresh() {
        Optional<AuditedRecording> snapshot = match.snapshot().get();
        if (!shown.equals(snapshot.map(AuditedRecording::recording))) {
            shown = snapshot.map(AuditedRecording::recording);
            level.forget();
            teams.clear();
            picture.colourBy(
                    shown.flatMap(Recording::level).map(RecordedLevel::project).orElseGet(Project::untitled));
        }
        if (viewport.getScene() != null || snapshot.isEmpty()) {
            picture.clear();
            bodies.clear();
            snapshot.ifPresent(now -> match.attempt(() -> fill(now)));
            picture.show();
        }
    }

    /** The time on the shown machine's clock. The shooter's client is kept level with the shot, whatever its delay. */
    private double time(AuditedRecording now, MachineLog log) {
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

    private boolean fill(AuditedRecording now) {
        MachineLog log = match.machine().get().orElse(now.first());
        double time = time(now, log);
        now.recording().level().ifPresent(known -> picture.addLevel(known.scene(), now.shared(log, time)));
        Optional<String> eyes = match.chosen().get().flatMap(viewpoint.get()::actor);
        bodies.update(now, log, time);
        int names = 0;
        for (RecordedHitboxes figure : now.recording().figures(log, time)) {
            if (eyes.equals(Optional.of(figure.id()))) {
                look(figure, time, false);
            } else if (figure.isAliveAt(time)) {
                PosedActor actor = PosedActor.of(figure, time);
                picture.add(actor, lookOf(figure));
                // A crate or a door is named only while it is a shot's target.
                boolean named = figure.rig().size() > 1
                        || focus.replay()
                                .get()
                                .filter(replay -> replay.actors().contains(figure.id()))
                                .isPresent()
                        || now.recording().client(figure.id()).isPresent();
                if (named && names++ < MAX_NAMES) {
                    picture.name(actor, figure.spawn().name());
                }
            }
        }
        return true;
    }

    private Look lookOf(RecordedHitboxes figure) {
        // Things of one kind, such as "Crate 1" and "Crate 2", get one colour.
        String team = Objects.requireNonNullElse(
                figure.spawn().team(),
                figure.rig().size() > 1 ? "" : figure.id().replaceAll("\\d", ""));
        if (!teams.contains(team)) {
            teams.add(team);
        }
        return new Look.Tint("", TEAM_COLOURS.get(teams.indexOf(team) % TEAM_COLOURS.size()));
    }

    /** Puts the camera at an actor's eyes. It keeps its heading unless it is to turn to the shot. */
    private void look(RecordedHitboxes figure, double time, boolean turn) {
        Finding finding = match.chosen().get().orElseThrow();
        ShotRecord shot = finding.evidence().client().map(MachineShot::shot).orElse(finding.shot());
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

    private static Vec3 head(RecordedHitboxes figure, double time) {
        return IntStream.range(0, figure.rig().size())
                .mapToObj(i -> figure.hitboxInWorld(i, time).position())
                .max(Comparator.comparingDouble(Vec3::z))
                .orElse(figure.rootAt(time).position());
    }

    /** Widens a free view once a stepped projectile has left it. */
    private void keepInSight() {
        focus.replay()
                .get()
                .flatMap(StagedShot::main)
                .filter(take ->
                        viewpoint.get() == Viewpoint.FREE && !take.path().path().isEmpty())
                .ifPresent(take -> {
                    Vec3 place = take.path().at(focus.age().get());
                    if (!viewport.view().shows(viewport.view().project(place))) {
                        ShotFraming.frameFlight(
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
                    Optional<StagedShot> replay = focus.replay().get();
                    Optional<String> eyes = replay.map(StagedShot::finding).flatMap(viewpoint.get()::actor);
                    MachineLog log = eyes.isEmpty()
                            ? match.machine().get().orElse(now.first())
                            : eyes.flatMap(now.recording()::client).orElse(now.first());
                    match.machine().set(Optional.of(log));
                    double time = time(now, log);
                    Optional<RecordedHitboxes> own = eyes.map(log::actor)
                            .flatMap(actor -> now.recording().figure(actor, time));
                    if (own.isPresent()) {
                        look(own.get(), time, true);
                    } else if (eyes.isPresent() && viewpoint.get() == Viewpoint.SHOOTER) {
                        ShotRecord shot = replay.orElseThrow().finding().shot();
                        place(Camera.at(shot.origin(), shot.direction(), 4));
                    } else {
                        viewpoint.set(Viewpoint.FREE);
                        replay.ifPresentOrElse(
                                shot -> ShotFraming.frame(viewport, shot),
                                () -> ShotFraming.frameActors(
                                        viewport, now.source().actorsAt(now.first(), time)));
                    }
                    refresh.request();
                    return true;
                }));
    }
}
