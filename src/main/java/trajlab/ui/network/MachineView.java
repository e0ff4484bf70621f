package trajlab.ui.network;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PosedActor;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.playback.ActorSelection;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.playback.ShotInspection;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Viewport;

/** Shows the world as one machine has it at the time cursor, or the server's world with the clients' overlaid. */
final class MachineView {

    private final Workbench bench;
    private final ShotRuns runs;
    private final CatchUp catchUp;
    private final List<MachineRole> roles;
    private final ShotInspection inspection;
    private final MachineViewport picture;
    private final HitboxBodies shapes = new HitboxBodies();

    /** The first role is drawn solid. */
    MachineView(
            Workbench bench,
            ShotRuns runs,
            CatchUp catchUp,
            ShotInspection inspection,
            ActorSelection actors,
            List<MachineRole> roles) {
        this.bench = bench;
        this.runs = runs;
        this.catchUp = catchUp;
        this.inspection = inspection;
        this.roles = roles;

        String id = "view-of-" + (roles.size() > 1 ? "all" : roles.get(0).title.toLowerCase(Locale.ROOT));
        picture = MachineViewport.ofProject(bench, id, actors);
        Viewport viewport = picture.viewport();
        viewport.addLayer(this::draw, catchUp.step(), inspection.replay(), inspection.tried());
        List.<ObservableValue<?>>of(runs.outcome, bench.clock().time(), runs.focus(), viewport.sceneProperty())
                .forEach(input -> input.subscribe(value -> refresh()));
        runs.outcome.subscribe(outcome -> picture.colourBy(bench.project()));
    }

    MachineViewport picture() {
        return picture;
    }

    private void refresh() {
        if (picture.viewport().getScene() == null) {
            return;
        }
        double now = bench.clock().time().get();
        picture.clear();
        roles.get(0).machine(runs).ifPresent(machine -> {
            double drawn = Math.max(0, now - machine.lag());
            picture.addStaticLevel(bench.scene(), drawn);
            Map<String, DrawnBody> bodies = new HashMap<>();
            machine.bodiesAt(now).forEach(solid -> bodies.put(solid.name(), shapes.of(solid, drawn)));
            for (PosedActor actor : machine.actorsAt(now)) {
                if (actor.scenery()) {
                    Optional.ofNullable(bodies.get(actor.id()))
                            .ifPresentOrElse(body -> picture.add(actor, body), () -> picture.addUndrawn(actor));
                } else {
                    picture.add(actor, Look.HITBOX);
                    picture.name(actor, actor.id());
                }
            }
        });
        picture.show();
    }

    private void draw(Painter painter) {
        double now = bench.clock().time().get();
        Optional<SimulatedShot> explained = runs.focus().get().filter(shot -> isExplained(shot, now));
        List<PosedActor> solid =
                roles.get(0).machine(runs).map(first -> first.actorsAt(now)).orElse(List.of());
        for (int i = 0; i < roles.size(); i++) {
            MachineRole role = roles.get(i);
            Color colour = painter.theme().colour(role.colour);
            Optional<SimulatedMachine> found = role.machine(runs);
            MachineViewport.caption(
                    painter,
                    i,
                    colour,
                    role.title,
                    found.map(machine -> detail(role, machine, now)).orElse("add a second character"));
            if (found.isEmpty()) {
                continue;
            }
            // While a shot is explained, further ghosts of characters would hide its two sets of hitboxes.
            if (i > 0) {
                found.get().actorsAt(now).stream()
                        .filter(actor -> actor.scenery() || explained.isEmpty())
                        .filter(actor -> solid.stream().noneMatch(actor::coincidesWith))
                        .forEach(actor -> MachineViewport.ghost(painter, actor, colour));
            }
            ShotLayer.draw(
                    painter, runs.run().orElseThrow(), found.get(), runs.focus().get(), now, colour);
        }
        explained.ifPresent(shot -> explain(painter, shot, solid, now));
    }

    private boolean isExplained(SimulatedShot shot, double now) {
        double from = roles.get(0) == MachineRole.SHOOTER || Double.isNaN(shot.arrivedAt())
                ? shot.firedAt()
                : shot.arrivedAt();
        return roles.get(0) != MachineRole.VICTIM
                && now >= from - ShotNarration.SAME_TIME
                && now <= ShotNarration.end(shot) + ShotNarration.LINGER;
    }

    private String detail(MachineRole role, SimulatedMachine machine, double now) {
        return machine.name().equals(MatchScenario.SERVER)
                ? runs.run()
                        .map(run ->
                                "tick " + (long) Math.floor(now * run.scenario().tickRate() + ShotNarration.SAME_TIME))
                        .orElse("")
                : (machine.name().equalsIgnoreCase(role.title) ? "" : machine.name() + " ") + "sees others "
                        + ShotNarration.millis(machine.lag()) + " late";
    }

    /** The hitboxes that each side tested the shot against, and the steps of the server's catch-up. */
    private void explain(Painter painter, SimulatedShot shot, List<PosedActor> present, double now) {
        Optional<StagedShot> staged = inspection.replay().get();
        if (roles.get(0) == MachineRole.SHOOTER) {
            double age = Math.max(0, Math.min(shot.client().age(), now - shot.firedAt()));
            ShotOverlay.drawClient(
                    painter,
                    inspection,
                    staged.filter(any -> isDecided(shot, now))
                            .map(StagedShot::age)
                            .orElse(age));
            return;
        }
        Color colour = painter.theme().colour(ShotWords.SERVER);
        double age = shot.server()
                .map(flight ->
                        Math.max(0, Math.min(flight.age(), now - flight.launch().time())))
                .orElse(0.0);
        List<SimulatedShot.Step> steps = catchUp.steps();
        int step = catchUp.shown(now);
        for (int i = 0; i < steps.size(); i++) {
            painter.dot(steps.get(i).position(), colour, i == step ? 5 : 2.2);
            age = i == step ? steps.get(i).age() : age;
        }
        if (staged.isPresent() && isDecided(shot, now) && (step < 0 || step == steps.size() - 1)) {
            age = staged.get().age();
        }
        Set<String> overlaid = staged.map(StagedShot::actors).orElse(Set.of());
        shot.tested(age).stream()
                .filter(actor ->
                        !overlaid.contains(actor.id()) && present.stream().noneMatch(actor::coincidesWith))
                .forEach(actor -> MachineViewport.ghost(painter, actor, colour.deriveColor(0, 1, 1, 0.6)));
        if (staged.isPresent()) {
            ShotOverlay.draw(painter, inspection, age);
            ShotOverlay.legend(painter, inspection, roles.size());
        } else if (shot.server().isPresent()) {
            MachineViewport.caption(
                    painter,
                    roles.size(),
                    colour,
                    "As the server rewound it",
                    ShotWords.millis(ShotNarration.rewind(shot)));
        }
    }

    /** Whether the cursor is at the verdict on a shot at an actor, which is then shown where it meets or passes it. */
    private boolean isDecided(SimulatedShot shot, double now) {
        return now >= ShotNarration.decisive(shot) - ShotNarration.SAME_TIME
                && inspection.replay().get().filter(staged -> !staged.isThrow()).isPresent();
    }
}
