package trajlab.ui.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Primitive;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PosedActor;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.ObjectFields;
import trajlab.rewind.Rig;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.playback.ActorSelection;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** The physics objects as the server has them at the time cursor; or as the chosen client draws them, under its ghosts. */
final class BodyView {
    private record Made(BodyState state, PosedActor actor, DrawnBody body) {}

    /** Pieces differ in brightness, or a broken object would look whole until it falls apart. */
    private static final double[] SHADES = {1, 0.62, 1.2, 0.8, 0.5};

    private final Workbench bench;
    private final BodyRuns runs;
    private final boolean ofServer;
    private final ObservableValue<Boolean> present;
    private final Viewport viewport;
    private final MachineViewport picture;

    private final HitboxBodies shapes = new HitboxBodies();
    private final Map<Integer, Made> made = new HashMap<>();

    /** Ghosts are of the server's present while {@code present} holds, and else of the frame that the client shows. */
    BodyView(
            Workbench bench, BodyRuns runs, boolean ofServer, ObservableValue<Boolean> present, ActorSelection actors) {
        this.bench = bench;
        this.runs = runs;
        this.ofServer = ofServer;
        this.present = present;

        picture = MachineViewport.ofProject(bench, ofServer ? "bodies-of-server" : "bodies-of-client", actors);
        viewport = picture.viewport();
        viewport.addLayer(this::draw, present, bench.selection().all());
        viewport.setTool(pointer -> {
            Optional<Pick> pick = viewport.solids().pick(pointer.ray());
            picture.select(pick);
            // A character is drawn under its name, and all else under its object's id.
            pick.map(hit -> runs.run()
                            .flatMap(run -> run.scenario().player(hit.id()))
                            .map(player -> player.entry().id())
                            .orElse(hit.id()))
                    .ifPresentOrElse(id -> bench.selection().set(new Selected.Item(id)), bench.selection()::clear);
            return Tool.Drag.NONE;
        });
        runs.outcome.subscribe(outcome -> {
            picture.colourBy(bench.project());
            made.clear();
            refresh();
        });
        List.<ObservableValue<?>>of(bench.clock().time(), runs.player, runs.inside, viewport.sceneProperty())
                .forEach(input -> input.addListener((value, before, after) -> refresh()));
    }

    MachineViewport picture() {
        return picture;
    }

    /** The frame on show. Within a correction, a client shows the one that is being simulated again. */
    private int frame(ClientLog client) {
        return ofServer
                ? runs.tick()
                : runs.inside
                        .get()
                        .map(at -> at.correction().frame() + at.step())
                        .orElse(Math.max(0, runs.tick() + client.offset()));
    }

    private List<BodyState> states(MatchRun run, ClientLog client) {
        if (ofServer) {
            return run.states(runs.tick());
        }
        return runs.inside
                .get()
                .map(at -> {
                    BodyCorrection correction = at.correction();
                    int tick = Math.max(client.joinedAt().orElse(0), frame(client) - client.offset());
                    List<BodyState> states = new ArrayList<>(client.drawn(tick));
                    for (int i = 0; i < correction.bodies().size(); i++) {
                        // The rest are characters.
                        if (correction.bodies().get(i) < states.size()) {
                            states.set(
                                    correction.bodies().get(i),
                                    correction
                                            .steps()
                                            .get(at.step())
                                            .resimulated()
                                            .get(i));
                        }
                    }
                    return states;
                })
                .orElseGet(() -> client.drawn(runs.tick()));
    }

    /** The characters as the machine draws them: a client has the others late, and its own in the present. */
    private List<PosedActor> characters(MatchRun run, ClientLog client) {
        return run
                .machine(ofServer ? MatchScenario.SERVER : client.player().name())
                .orElseThrow()
                .actorsAt(run.timeOf(runs.tick()))
                .stream()
                .filter(actor -> !actor.scenery())
                .toList();
    }

    private void refresh() {
        if (viewport.getScene() == null) {
            return;
        }
        picture.clear();
        runs.run().ifPresent(run -> {
            ClientLog client = runs.client().orElseThrow();
            double time = run.timeOf(frame(client));
            picture.addStaticLevel(run.scenario().solved().scene(), time);
            for (PosedActor actor : characters(run, client)) {

                picture.add(actor, Look.HITBOX);
                picture.name(actor, actor.id() + absence(run, actor.id()));
            }
            List<BodyState> states = states(run, client);
            for (int i = 0; i < states.size(); i++) {
                BodySpec spec = run.scenario().layout().body(i);
                BodyState state = states.get(i);
                if (state.phase().isPresent() && !run.scenario().objectOf(i).get(ObjectFields.HIDDEN)) {
                    Made known = made.get(i);
                    known = known != null && known.state().equals(state) ? known : make(spec, state);
                    made.put(i, known);
                    picture.add(known.actor(), known.body());
                }
            }
        });
        picture.show();
    }

    private Made make(BodySpec spec, BodyState state) {
        Primitive shape = spec.shapeAt(state.scale());
        String material = Objects.requireNonNullElse(spec.definition().solid().materialOf(0), "");
        Look look = new Look.OfMaterial(material, spec.origin() == null ? 1 : SHADES[spec.index() % SHADES.length]);
        boolean mobile = state.phase() == BodyPhase.AWAKE || state.phase() == BodyPhase.ATTACHED;
        Rig rig = PosedActor.rigOf(spec.definition().solid(), shape);
        return new Made(
                state,
                new PosedActor(spec.name(), rig, state.pose(), List.of(state.pose()), true),
                shapes.of(spec.objectId(), shape, state.pose(), look, mobile));
    }

    private void draw(Painter painter) {
        MatchRun run = runs.run().orElse(null);
        if (run == null) {
            return;
        }
        ClientLog client = runs.client().orElseThrow();
        BodyMarks marks = new BodyMarks(painter, run);
        List<BodyState> states = states(run, client);
        int frame = frame(client);
        Color server = painter.theme().colour(MachineRole.SERVER.colour);
        if (ofServer) {
            MachineViewport.caption(painter, 0, server, "Server", "frame " + frame);
        } else {
            MachineViewport.caption(
                    painter, 0, painter.theme().colour("text"), client.player().name(), detail(run, client, frame));
            int ghosts = Math.min(
                    run.lastTick(), !present.getValue() || runs.inside.get().isPresent() ? frame : runs.tick());
            Color colour = painter.theme().colour("ghost");
            MachineViewport.caption(
                    painter, 1, colour, "Server ghosts", "frame " + ghosts + (ghosts == frame ? "" : ", its present"));
            runs.inside.get().ifPresent(at -> {
                Color replaced = painter.theme().colour("mark-slide");
                MachineViewport.caption(painter, 2, replaced, "Replaced", "what it had predicted");
                marks.correction(
                        at.correction(), at.step(), replaced, bench.units().get());
            });
            marks.ghosts(run.states(ghosts), states, colour);
        }
        marks.details(states, bench.selection().ids());
        int known = Math.min(frame, runs.tick());
        marks.damage(known, states);
        run.machine(ofServer ? MatchScenario.SERVER : client.player().name())
                .ifPresent(machine ->
                        ShotLayer.draw(painter, run, machine, Optional.empty(), run.timeOf(runs.tick()), server));
    }

    /** A character is in the scene before its player has joined. */
    private String absence(MatchRun run, String name) {
        double now = run.timeOf(runs.tick());
        return run.scenario().players().stream()
                .filter(player -> player.name().equals(name))
                .map(player ->
                        now < player.joinsAt() ? ", not joined yet" : now >= player.leavesAt() ? ", has left" : "")
                .findFirst()
                .orElse("");
    }

    private String detail(MatchRun run, ClientLog client, int frame) {
        if (runs.inside.get().isPresent()) {
            return "frame " + frame
                    + (runs.inside.get().get().correction().frames() == 0 ? ", snapped" : ", simulated again");
        } else if (!client.isPlaying(runs.tick())) {
            double now = run.timeOf(runs.tick());
            return now >= client.player().leavesAt()
                    ? "has left"
                    : now < client.player().joinsAt() ? "has not joined yet" : "is waiting for the bodies";
        }
        return "frame " + frame + ", " + ShotNarration.millis(run.timeOf(Math.abs(client.offset())))
                + (client.offset() < 0 ? " behind" : " ahead");
    }
}
