package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PosedActor;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.project.BodyFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.viewport.Body;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Viewport;

/** The world as one machine has it at the time cursor; or the server's, with the others' pictures laid over it. */
final class MachineView {

    private final Workbench bench;
    private final Runs runs;
    private final CatchUp catchUp;
    private final List<Role> roles;
    private final Viewport viewport;
    private final SceneBodies level;
    private final HitboxBodies hitboxes = new HitboxBodies();
    private final ShotLayer shots;

    /** The first role is drawn solid. */
    MachineView(Workbench bench, Runs runs, CatchUp catchUp, List<Role> roles) {
        this.bench = bench;
        this.runs = runs;
        this.catchUp = catchUp;
        this.roles = roles;
        level = new SceneBodies(bench.meshes()::of);
        shots = new ShotLayer(runs);
        viewport = new Viewport(bench.theme(), bench.units());
        viewport.setId(
                "view-of-" + (roles.size() > 1 ? "all" : roles.get(0).title.toLowerCase(Locale.ROOT)));
        viewport.addLayer(this::draw, runs.focus(), catchUp.step());
        bench.meshes().version().subscribe(version -> level.forget());
        runs.outcome().subscribe(outcome -> {
            Project project = bench.project();
            viewport.solids().setColours(look -> MaterialColours.of(project, look));
            refresh();
        });
        bench.clock().time().subscribe(time -> refresh());
        runs.focus().subscribe(shot -> refresh());
        viewport.sceneProperty().subscribe(scene -> refresh());
    }

    Viewport viewport() {
        return viewport;
    }

    private void refresh() {
        if (viewport.getScene() == null) {
            return;
        }
        double now = bench.clock().time().get();
        List<Body> bodies = new ArrayList<>();
        roles.get(0).machine(runs).ifPresent(machine -> {
            double drawn = Math.max(0, now - machine.lag());
            Scene scene = bench.scene();
            bodies.addAll(level.at(
                    scene.withObjects(scene.objects().stream()
                            .filter(object -> !BodyFields.isBody(object))
                            .toList()),
                    drawn,
                    Set.of()));
            machine.bodiesAt(now).forEach(solid -> bodies.add(hitboxes.of(solid, drawn)));
            for (PosedActor actor : machine.actorsAt(now)) {
                for (int i = 0; !actor.scenery() && i < actor.rig().size(); i++) {
                    bodies.add(hitboxes.of(
                            actor.id(),
                            actor.rig().hitboxes().get(i).shape(),
                            actor.hitboxes().get(i),
                            MaterialColours.HITBOX,
                            true));
                }
            }
        });
        viewport.solids().show(bodies);
    }

    private void draw(Painter painter) {
        double now = bench.clock().time().get();
        if (roles.contains(Role.SERVER)) {
            runs.focus().get().ifPresent(shot -> rewound(painter, shot, now));
        } else if (roles.contains(Role.SHOOTER)) {
            runs.focus().get().ifPresent(shot -> aimedAt(painter, shot, now));
        }
        for (int i = 0; i < roles.size(); i++) {
            Role role = roles.get(i);
            Color colour = painter.theme().colour(role.colour);
            Optional<SimulatedMachine> found = role.machine(runs);
            caption(
                    painter,
                    i,
                    colour,
                    role.title,
                    found.map(machine -> detail(role, machine, now)).orElse("add a second character"));
            if (found.isEmpty()) {
                continue;
            }
            SimulatedMachine machine = found.get();
            List<PosedActor> solid =
                    roles.get(0).machine(runs).map(first -> first.actorsAt(now)).orElse(List.of());
            for (PosedActor actor : machine.actorsAt(now)) {
                if (i > 0 && solid.stream().noneMatch(other -> coincide(actor, other))) {
                    ghost(painter, actor, colour);
                    painter.label(top(actor), role.title + " sees", colour);
                } else if (i == 0 && !actor.scenery()) {
                    painter.label(top(actor), actor.id(), painter.theme().colour("text"));
                }
            }
            shots.draw(painter, machine, now, colour);
        }
    }

    private static boolean coincide(PosedActor one, PosedActor other) {
        return one.id().equals(other.id())
                && one.root().position().distance(other.root().position()) < 0.01
                && one.root()
                                .rotation()
                                .times(other.root().rotation().inverse())
                                .toRotationVector()
                                .length()
                        < 0.01;
    }

    private String detail(Role role, SimulatedMachine machine, double now) {
        return machine.name().equals(MatchScenario.SERVER)
                ? runs.run()
                        .map(run ->
                                "tick " + (long) Math.floor(now * run.scenario().tickRate() + Stories.SAME_TIME))
                        .orElse("")
                : (machine.name().equalsIgnoreCase(role.title) ? "" : machine.name() + " ") + "sees others "
                        + Stories.millis(machine.lag()) + " late";
    }

    static void caption(Painter painter, int row, Color colour, String title, String detail) {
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

    /** The hitboxes that the server tested the shot against, and the steps of its fast-forward. */
    private void rewound(Painter painter, SimulatedShot shot, double now) {
        if (shot.server().isEmpty()
                || now < shot.arrivedAt() - Stories.SAME_TIME
                || now > Stories.decisive(shot) + Stories.LINGER) {
            return;
        }
        Shot flight = shot.server().get();
        double instant = flight.launch().time();
        Color colour = painter.theme().colour("ghost");
        double age = Math.max(0, Math.min(flight.age(), now - instant));
        List<SimulatedShot.Step> steps = catchUp.steps();
        for (int i = 0; i < steps.size(); i++) {
            boolean chosen = i == catchUp.shown(now);
            painter.dot(steps.get(i).position(), colour, chosen ? 5 : 2.2);
            if (chosen) {
                age = steps.get(i).age();
                painter.label(steps.get(i).position(), "Step " + (i + 1), colour, 1);
            }
        }
        List<PosedActor> present =
                Role.SERVER.machine(runs).map(server -> server.actorsAt(now)).orElse(List.of());
        for (PosedActor actor : shot.tested(age)) {
            if (present.stream().noneMatch(other -> coincide(actor, other))) {
                ghost(painter, actor, colour);
                Vec3 foot = actor.root().position();
                painter.label(
                        actor.scenery() ? top(actor) : foot,
                        "Rewound " + Stories.millis(Math.min(now, Stories.decisive(shot)) - instant - age),
                        colour,
                        actor.scenery() ? 0 : -1);
            }
        }
    }

    /** Whom the shooter saw a hitscan shot strike, as the picture stood then. */
    private void aimedAt(Painter painter, SimulatedShot shot, double now) {
        if (shot.client().age() > 0
                || now < shot.firedAt() + Stories.SAME_TIME
                || now > Stories.end(shot) + Stories.LINGER) {
            return;
        }
        Color colour = painter.theme().colour(Role.SHOOTER.colour);
        for (PosedActor actor : Role.SHOOTER
                .machine(runs)
                .map(own -> own.actorsAt(shot.firedAt()))
                .orElse(List.of())) {
            if (shot.seen().filter(hit -> hit.actor().equals(actor.id())).isPresent()) {
                ghost(painter, actor, colour);
                painter.label(actor.root().position(), "When it fired", colour, -1);
            }
        }
    }

    private static void ghost(Painter painter, PosedActor actor, Color colour) {
        for (int i = 0; i < actor.rig().size(); i++) {
            HitboxBodies.ghost(
                    painter,
                    actor.rig().hitboxes().get(i).shape(),
                    actor.hitboxes().get(i),
                    colour,
                    1);
        }
    }

    private static Vec3 top(PosedActor actor) {
        double height = IntStream.range(0, actor.rig().size())
                .mapToDouble(i -> actor.rig()
                        .hitboxes()
                        .get(i)
                        .shape()
                        .bounds()
                        .transformed(actor.hitboxes().get(i).toTransform())
                        .max()
                        .z())
                .max()
                .orElse(actor.root().position().z());
        return actor.root().position().with(2, height);
    }
}
