package trajlab.ui.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.project.BodyFields;
import trajlab.project.IncrementalFilter;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** A 3D view of one machine's level and actors, simulated or recorded. A click selects an actor. */
public final class MachineViewport {
    private final Viewport viewport;
    private final ActorSelection selection;
    private final SceneBodies level;
    private final HitboxBodies hitboxes = new HitboxBodies();
    private final List<DrawnBody> bodies = new ArrayList<>();
    private final Map<String, Vec3> names = new LinkedHashMap<>();
    private final List<PosedActor> actors = new ArrayList<>();
    private final IncrementalFilter notBodies = new IncrementalFilter(object -> !BodyFields.isBody(object));
    private boolean leadsCamera = true;

    public MachineViewport(Workbench bench, String id, SceneBodies level, ActorSelection selection) {
        this.level = level;
        this.selection = selection;
        viewport = new Viewport(bench.theme(), bench.units());
        viewport.setId(id);
        viewport.setPrefSize(120, 80);
        viewport.addLayer(this::draw, selection.actor());
        viewport.setTool(pointer -> {
            select(viewport.solids().pick(pointer.ray()));
            return Tool.Drag.NONE;
        });
        selection.followed().subscribe((before, after) -> follow());
        selection.actor().subscribe((before, after) -> follow());
    }

    /** A view of the open project's scene as a simulated machine has it. */
    public static MachineViewport ofProject(Workbench bench, String id, ActorSelection selection) {
        SceneBodies level = new SceneBodies(bench.meshes()::of);
        bench.meshes().version().subscribe(version -> level.forget());
        return new MachineViewport(bench, id, level, selection);
    }

    /** Takes the colours of physical materials from a project. */
    public void colourBy(Project project) {
        viewport.solids().setColours(material -> MaterialColours.of(project, material));
    }

    /** Adds a scene without its physics objects, which the run moves. */
    public void addStaticLevel(Scene scene, double time) {
        addLevel(scene.withObjects(notBodies.of(scene.objects())), time);
    }

    public Viewport viewport() {
        return viewport;
    }

    /** Shares another view's camera. That view's picture of an actor is then the one that is followed. */
    public void shareCameraOf(MachineViewport leader) {
        leadsCamera = false;
        viewport.camera().bindBidirectional(leader.viewport.camera());
    }

    /** Starts a new picture. It is drawn by {@link #show}. */
    public void clear() {
        bodies.clear();
        actors.clear();
        names.clear();
    }

    public void addLevel(Scene scene, double time) {
        bodies.addAll(level.at(scene, time, Set.of()));
    }

    /** Adds an actor as its hitboxes. */
    public void add(PosedActor actor, Look look) {
        actors.add(actor);
        for (int i = 0; i < actor.rig().size(); i++) {
            bodies.add(hitboxes.of(
                    actor.id(),
                    actor.rig().hitboxes().get(i).shape(),
                    actor.hitboxes().get(i),
                    look,
                    true));
        }
    }

    /** Adds an actor that is drawn as one shape of its own, such as a rigid body. */
    public void add(PosedActor actor, DrawnBody shape) {
        actors.add(actor);
        bodies.add(shape);
    }

    /** Adds an actor that the level draws, such as a door. */
    public void addUndrawn(PosedActor actor) {
        actors.add(actor);
    }

    public void name(PosedActor actor, String text) {
        names.put(text, actor.top());
    }

    public void show() {
        viewport.solids().show(List.copyOf(bodies));
        viewport.repaint();
        follow();
    }

    /** Selects the actor whose hitbox has a picked point on it, or none. */
    public void select(Optional<Pick> pick) {
        selection
                .actor()
                .set(pick.flatMap(hit -> actors.stream()
                        .filter(actor ->
                                actor.id().equals(hit.id()) || (actor.scenery() && touches(actor, hit.point())))
                        .min(Comparator.comparingDouble(actor -> actor.id().equals(hit.id())
                                ? 0
                                : actor.root().position().distance(hit.point())))
                        .map(PosedActor::id)));
    }

    private static boolean touches(PosedActor actor, Vec3 point) {
        Aabb box = actor.rig().hitboxes().get(0).shape().bounds().grown(1e-3);
        return box.contains(actor.hitboxes().get(0).inverse().toWorld(point));
    }

    private Optional<PosedActor> selected() {
        return selection
                .actor()
                .get()
                .flatMap(id ->
                        actors.stream().filter(actor -> actor.id().equals(id)).findFirst());
    }

    private void follow() {
        if (leadsCamera && selection.followed().get() && viewport.getScene() != null) {
            selected().ifPresent(actor -> {
                // A character's root is at its feet. Its hitboxes would shake the camera with every step.
                Vec3 centre = actor.root().position().plus(Vec3.Z, actor.rig().size() > 1 ? 1 : 0);
                Camera camera = viewport.camera().get();
                viewport.camera().set(camera.moved(centre.minus(camera.target())));
            });
        }
    }

    private void draw(Painter painter) {
        selected().ifPresent(actor -> {
            Color colour = painter.theme().colour("outline");
            if (actor.rig().size() > 1) {
                painter.circle(actor.root().position().plus(Vec3.Z, 0.01), Vec3.Z, 0.5, colour, 2, LineDepth.GHOSTED);
            } else {
                ghost(painter, actor, colour);
            }
        });
        names.forEach((name, top) -> painter.label(top, name, painter.theme().colour("text")));
    }

    /** Draws an actor's hitboxes as outlines. */
    public static void ghost(Painter painter, PosedActor actor, Color colour) {
        for (int i = 0; i < actor.rig().size(); i++) {
            HitboxBodies.ghost(
                    painter,
                    actor.rig().hitboxes().get(i).shape(),
                    actor.hitboxes().get(i),
                    colour,
                    1);
        }
    }

    /** Writes one row of the legend in the view's top left corner. */
    public static void caption(Painter painter, int row, Color colour, String title, String detail) {
        double y = 8 + 24 * row;
        double split = 30 + Painter.textWidth(title) + 8;
        GraphicsContext g = painter.canvas();
        g.setFill(painter.theme().colour("tag"));
        painter.reserve(new Rectangle2D(8, y, split + Painter.textWidth(detail), 21));
        g.fillRoundRect(8, y, split + Painter.textWidth(detail), 21, 8, 8);
        g.setFill(colour);
        g.fillOval(16, y + 6.5, 8, 8);
        painter.text(title, 30, y + 10.5, colour);
        painter.text(detail, split, y + 10.5, painter.theme().colour("text"));
    }
}
