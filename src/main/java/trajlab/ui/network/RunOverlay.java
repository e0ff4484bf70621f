package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.ballistics.Shot;
import trajlab.netsim.MatchRun;
import trajlab.netsim.SimulatedShot;
import trajlab.netsim.replica.ClientLog;
import trajlab.playback.ShotNarration;
import trajlab.playback.ShownActor;
import trajlab.playback.SimulatedMatch;
import trajlab.playback.StagedShot;
import trajlab.ui.playback.ActorOverlay;
import trajlab.ui.playback.MachineView;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.playback.ViewLegend;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;

/** Draws over a view of a run: its machines' names and shots, the ghosts of all but the first, and what is being explained. */
record RunOverlay(ShownRun runs, MachineView view, List<MachineRole> roles, ObservableValue<Boolean> presentGhosts)
        implements Layer {

    @Override
    public void draw(Painter painter) {
        runs.source().ifPresent(source -> draw(painter, source));
    }

    private void draw(Painter painter, SimulatedMatch source) {
        double now = runs.bench.clock().time().get();
        ViewLegend legend = new ViewLegend(painter);
        Optional<SimulatedShot> explained = runs.focus.get().filter(shot -> isExplained(shot, now));
        String focus = runs.focus.get().map(SimulatedShot::id).orElse("");
        for (MachineRole role : roles) {
            Color colour = painter.theme().colour(role == MachineRole.CLIENT ? ShotWords.SERVER : role.colour);
            String machine = role.machine(runs).orElse(null);
            if (machine == null) {
                legend.add(role.colour, role.title, "add a second character");
                continue;
            }
            legend.add(
                    role.colour, role == MachineRole.CLIENT ? machine : role.title, detail(source, role, machine, now));
            ShotOverlay.tracers(painter, source.tracersAt(machine, now, focus), focus, colour);
            if (role != roles.get(0)) {
                // While a shot is explained, further ghosts of characters would hide its two sets of hitboxes.
                Stream<ShownActor> actors = source.frameAt(machine, now).actors().stream();
                ghosts(painter, actors.filter(actor -> actor.posed().scenery() || explained.isEmpty()), colour);
            }
        }
        if (roles.get(0) == MachineRole.CLIENT) {
            String present = "frame " + source.run().tickAt(now) + ", its present";
            view.drawCorrection(painter, legend, presentGhosts.getValue() ? present : "in the same frame");
        }
        if (explained.isPresent()) {
            view.shot.replay.get().ifPresent(staged -> explain(painter, explained.get(), staged, legend, now));
        }
    }

    private void ghosts(Painter painter, Stream<ShownActor> actors, Color colour) {
        List<ShownActor> solid = view.frame().actors();
        ActorOverlay.ghosts(painter, ShownActor.differing(actors.toList(), solid), colour, 1);
    }

    private boolean isExplained(SimulatedShot shot, double now) {
        boolean fromFiring = roles.get(0) == MachineRole.SHOOTER || Double.isNaN(shot.arrivedAt());
        double from = fromFiring ? shot.firedAt() : shot.arrivedAt();
        return roles.get(0) != MachineRole.VICTIM
                && now >= from - ShotNarration.SAME_TIME
                && now <= ShotNarration.end(shot) + ShotNarration.LINGER;
    }

    private static String detail(SimulatedMatch source, MachineRole role, String machine, double now) {
        MatchRun run = source.run();
        ClientLog client =
                source.client(machine).filter(any -> role == MachineRole.CLIENT).orElse(null);
        if (role == MachineRole.SERVER) {
            return "tick " + run.tickAt(now);
        } else if (client == null) {
            return (machine.equalsIgnoreCase(role.title) ? "" : machine + " ") + "sees others "
                    + ShotNarration.millis(run.machine(machine).orElseThrow().lag()) + " late";
        } else if (!client.isPlaying(run.tickAt(now))) {
            return now >= client.player().leavesAt()
                    ? "has left"
                    : now < client.player().joinsAt() ? "has not joined yet" : "is waiting for the bodies";
        }
        return "frame " + source.frameOf(machine, now) + ", "
                + ShotNarration.millis(run.timeOf(Math.abs(client.offset())))
                + (client.offset() < 0 ? " behind" : " ahead");
    }

    /** The hitboxes that each side tested the shot against. The shooter's projectile is younger than the server's. */
    private void explain(Painter painter, SimulatedShot shot, StagedShot staged, ViewLegend legend, double now) {
        double age = view.shot.age.get();
        if (roles.get(0) == MachineRole.SHOOTER) {
            boolean decided = !staged.isThrow() && age >= staged.age();
            ShotOverlay.drawClient(
                    painter, staged, decided ? staged.age() : Math.min(age, Math.max(0, now - shot.firedAt())));
            return;
        }
        Stream<ShownActor> others = shot
                .tested(Math.min(age, shot.server().map(Shot::age).orElse(0.0)))
                .stream()
                .filter(actor -> !staged.actors().contains(actor.id()))
                .map(actor -> ShownActor.of(actor, ShownActor.Drawing.MOVING, null, ""));
        ghosts(painter, others, painter.theme().colour(ShotWords.SERVER).deriveColor(0, 1, 1, 0.6));
        ShotOverlay.draw(painter, view.shot, staged, legend);
    }
}
