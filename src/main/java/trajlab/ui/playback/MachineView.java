package trajlab.ui.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import trajlab.audit.SampledPath;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.playback.MachineFrame;
import trajlab.playback.ShownActor;
import trajlab.playback.StagedShot;
import trajlab.project.Project;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** A 3D view of what one machine shows, simulated or recorded. A click selects an actor. */
public final class MachineView {
    /** Pieces differ in brightness, or a broken object would look whole until it falls apart. */
    private static final double[] SHADES = {1, 0.62, 1.2, 0.8, 0.5};

    private static final List<Color> TEAM_COLOURS = Stream.of(
                    "#c9ced8", "#d9b89a", "#a9c9b0", "#c4aed6", "#d6d09a", "#9ac3d6", "#d6a3a3")
            .map(Color::web)
            .toList();

    public final Viewport viewport;

    /** Fetches the frame again. */
    public final RepaintScheduler refresh = new RepaintScheduler(this::show);

    final ShownMatch match;
    /** The shot that it explains. */
    public final ShotInspection shot;

    private final SceneBodies level;
    private final Supplier<Optional<MachineFrame>> frames;
    private final HitboxBodies shapes = new HitboxBodies();
    private final List<String> teams = new ArrayList<>();
    private MachineFrame frame = MachineFrame.EMPTY;
    private BooleanSupplier leadsCamera = () -> false;

    /** It asks for a frame whenever the time, the match or its machine changes. */
    public MachineView(String id, ShotInspection shot, SceneBodies level, Supplier<Optional<MachineFrame>> frames) {
        this.shot = shot;
        match = shot.match;
        Workbench bench = shot.bench;
        this.level = level;
        this.frames = frames;
        viewport = bench.newViewport();
        viewport.setId(id);
        viewport.setPrefSize(120, 80);
        viewport.addLayer(this::draw, match.actor, match.correction, shot.replay, shot.tried, shot.age);
        viewport.setTool(pointer -> {
            match.actor.set(viewport.solids().pick(pointer.ray()).flatMap(this::actorAt));
            return Tool.Drag.NONE;
        });
        refresh.follow(match.source, match.machine, bench.clock().time(), viewport.sceneProperty());
    }

    /** The frame that is on show. */
    public MachineFrame frame() {
        return frame;
    }

    /** Names the server's ghosts in a legend, and draws the open correction. */
    public void drawCorrection(Painter painter, ViewLegend legend, String ghostsFrom) {
        if (!frame.ghosts().isEmpty()) {
            legend.add("ghost", "Server ghosts", ghostsFrom);
        }
        match.correction.get().ifPresent(open -> ActorOverlay.correction(painter, open, frame, legend));
    }

    /** Frames the open correction, or else the shot, or else the selected actor. Returns false if there is none. */
    public boolean frameSubject() {
        Optional<ShownMatch.OpenCorrection> open = match.correction.get();
        Optional<StagedShot> staged = shot.replay.get();
        if (open.isPresent()) {
            MatchFraming.correction(viewport, open.get());
        } else if (staged.isPresent()) {
            MatchFraming.close(viewport, staged.get());
        } else {
            MatchFraming.actors(viewport, chosenActor().stream(), 1);
        }
        return open.isPresent() || staged.isPresent() || chosenActor().isPresent();
    }

    /** Widens the view once a stepped projectile has left it. */
    public void keepShotInSight() {
        shot.replay.get().filter(StagedShot::flies).ifPresent(staged -> {
            SampledPath path = staged.main().orElseThrow().path();
            if (!path.path().isEmpty() && !shows(path.at(shot.age.get()))) {
                MatchFraming.flight(viewport, staged, Math.max(shot.age.get(), staged.age()));
            }
        });
    }

    public boolean shows(Vec3 point) {
        return viewport.view().shows(viewport.view().project(point));
    }

    private void show() {
        MachineFrame before = frame;
        frame = Optional.ofNullable(viewport.getScene())
                .flatMap(any -> match.attempt(frames))
                .flatMap(found -> found)
                .orElse(MachineFrame.EMPTY);
        Project project = frame.project();
        if (project != before.project()) {
            viewport.solids().setColours(material -> MaterialColours.of(project, material));
        }
        List<DrawnBody> bodies = new ArrayList<>();
        frame.level().ifPresent(scene -> bodies.addAll(level.at(scene, frame.levelTime(), Set.of())));
        for (ShownActor actor : frame.actors()) {
            for (int i = 0; i < actor.shapes().size() && actor.drawing() != ShownActor.Drawing.BY_LEVEL; i++) {
                Pose pose = actor.posed().hitboxes().get(i);
                boolean moves = actor.drawing() == ShownActor.Drawing.MOVING;
                bodies.add(shapes.of(actor.objectId(), actor.shapes().get(i), pose, lookOf(actor), moves));
            }
        }
        viewport.solids().show(bodies);
        viewport.repaint();
        follow();
    }

    private Look lookOf(ShownActor actor) {
        String team = actor.team();
        if (team == null) {
            String material = Objects.requireNonNullElse(
                    actor.posed().rig().hitboxes().get(0).material(), "");
            return actor.posed().scenery()
                    ? new Look.OfMaterial(material, SHADES[actor.piece() % SHADES.length])
                    : Look.HITBOX;
        }
        if (!teams.contains(team)) {
            teams.add(team);
        }
        return new Look.Tint("", TEAM_COLOURS.get(teams.indexOf(team) % TEAM_COLOURS.size()));
    }

    /** The pieces of an object share its id, and a door has that of the level's object, so those are found by place. */
    private Optional<String> actorAt(Pick pick) {
        Stream<ShownActor> named =
                frame.actors().stream().filter(actor -> actor.id().equals(pick.id()));
        Stream<ShownActor> touched = frame.actors().stream()
                .filter(actor -> actor.posed().scenery() && touches(actor, pick.point()))
                .sorted(Comparator.comparingDouble(actor -> actor.position().distance(pick.point())));
        return Stream.concat(named, touched).findFirst().map(ShownActor::id);
    }

    private static boolean touches(ShownActor actor, Vec3 point) {
        Vec3 local = actor.posed().hitboxes().get(0).toLocal(point);
        return actor.shapes().stream()
                .anyMatch(shape -> shape.bounds().grown(1e-3).contains(local));
    }

    public Optional<ShownActor> chosenActor() {
        return frame.actors().stream().filter(this::isChosen).findFirst();
    }

    private boolean isChosen(ShownActor actor) {
        return match.actor.get().equals(Optional.of(actor.id()));
    }

    /** Has this view's picture of the followed actor move the camera. Of the views that share a camera, only one may at a time. */
    public void leadCamera(BooleanSupplier leads) {
        leadsCamera = leads;
        refresh.follow(match.followed, match.actor);
    }

    private void follow() {
        ShownActor actor = chosenActor().orElse(null);
        if (actor != null && leadsCamera.getAsBoolean() && match.followed.get()) {
            // A character's root is at its feet. Its hitboxes would shake the camera with every step.
            Vec3 centre = actor.position().plus(Vec3.Z, actor.shapes().size() > 1 ? 1 : 0);
            Camera camera = viewport.camera().get();
            viewport.camera().set(camera.moved(centre.minus(camera.target())));
        }
    }

    private void draw(Painter painter) {
        ActorOverlay.ballRings(painter, frame.actors());
        // Two outlines in one place would mix their colours.
        List<ShownActor> corrected =
                match.correction.get().map(open -> open.shown().corrected()).orElse(List.of());
        Theme theme = painter.theme();
        ActorOverlay.ghosts(painter, ShownActor.differing(frame.ghosts(), corrected), theme.colour("ghost"), 1.2);
        chosenActor().ifPresent(actor -> ActorOverlay.highlight(painter, actor, match.followed.get()));
        for (ShownActor actor : frame.actors()) {
            String name =
                    actor.label().isEmpty() && actor.posed().scenery() && isChosen(actor) ? actor.id() : actor.label();
            if (!name.isEmpty()) {
                painter.label(actor.position().with(2, actor.bounds().max().z()), name, theme.colour("text"));
            }
        }
    }
}
