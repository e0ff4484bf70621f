package trajlab.ui.network;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import trajlab.audit.SampledPath;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkMessage;
import trajlab.netsim.ShownProjectile;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.project.NetworkFields;
import trajlab.rewind.ShotResolver;
import trajlab.ui.controls.Marker;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws the shots that one machine shows: hitscan as a line, and a projectile with the trail that it has left. */
final class ShotLayer {

    private static final double LONGEST_LINE = 300;

    /** A hitscan line that is not in focus shows for so long, in s. */
    private static final double FLASH = 0.08;

    /** The opacity of the other shots while one is in focus. */
    private static final double FAINT = 0.35;

    private ShotLayer() {}

    static void draw(
            Painter painter,
            MatchRun run,
            SimulatedMachine machine,
            Optional<SimulatedShot> focus,
            double now,
            Color bright) {
        Color faint = focus.isPresent() ? bright.deriveColor(0, 1, 1, FAINT) : bright;
        for (ShownProjectile projectile : run.projectiles(machine)) {
            boolean focused = focus.equals(Optional.of(projectile.shot()));
            if (now >= projectile.appears() && (focused || now <= projectile.vanishes())) {
                trail(painter, projectile, now, focused ? bright : faint);
            }
        }
        for (SimulatedShot shot : run.shots()) {
            boolean focused = focus.equals(Optional.of(shot));
            Color colour = focused ? bright : faint;
            if (now < shot.firedAt() - ShotNarration.SAME_TIME || (!focused && now > ShotNarration.end(shot) + 2)) {
                continue;
            }
            boolean own = machine.name().equals(shot.shooter());
            Shot flight = own ? shot.client() : shot.server().orElse(null);
            if (flight == null) {
                continue;
            }
            double from = (own ? shot.firedAt() : heardAt(run, machine, shot)) - ShotNarration.SAME_TIME;
            if (flight.launch().type().hitscan()) {
                if (now >= from
                        && now
                                <= (focused
                                        ? Math.max(from, ShotNarration.end(shot)) + ShotNarration.LINGER
                                        : from + FLASH)) {
                    path(painter, flight, LONGEST_LINE / flight.launch().type().speed(), colour);
                    outcome(painter, flight, colour);
                }
            } else if (own || machine.name().equals(MatchScenario.SERVER)) {
                double ended = own ? from + flight.age() : shot.decidedAt() - ShotNarration.SAME_TIME;
                if (now >= ended && (focused || now <= ended + ShotNarration.LINGER)) {
                    outcome(painter, flight, colour);
                }
            } else {
                // A bystander hears of the server's blast half a ping after it.
                double heard = shot.decidedAt() + halfPing(run, machine) - ShotNarration.SAME_TIME;
                if (now >= Math.max(from, heard) && (focused || now <= heard + ShotNarration.LINGER)) {
                    blast(painter, flight, colour);
                }
            }
        }
    }

    /** When a machine learnt of someone else's shot; infinite if it never did. */
    private static double heardAt(MatchRun run, SimulatedMachine machine, SimulatedShot shot) {
        return machine.name().equals(MatchScenario.SERVER)
                ? shot.arrivedAt()
                : run.messages().stream()
                        .filter(message -> message.kind() == NetworkMessage.Kind.MULTICAST
                                && !message.lost()
                                && message.to().equals(machine.name())
                                && message.shot().equals(shot.id()))
                        .mapToDouble(NetworkMessage::arrives)
                        .min()
                        .orElse(Double.POSITIVE_INFINITY);
    }

    /** Draws a flight from its launch up to a flight time. */
    private static void path(Painter painter, Shot flight, double until, Color colour) {
        ShotOverlay.line(painter, new SampledPath(flight.stretches()).between(0, until), colour, 2, LineDepth.GHOSTED);
    }

    private static void trail(Painter painter, ShownProjectile projectile, double now, Color colour) {
        path(painter, projectile.flight(), Math.min(now, projectile.vanishes()) - projectile.ageZero(), colour);
        projectile.positionAt(now).ifPresent(position -> {
            painter.dot(position, painter.theme().colour("halo"), 5.5);
            painter.dot(position, colour, 4);
        });
    }

    private static void outcome(Painter painter, Shot flight, Color colour) {
        ShotResolver.contacts(flight).forEach(hit -> painter.marker(hit.position(), Marker.DISC, 3.5));
        blast(painter, flight, colour);
    }

    private static double halfPing(MatchRun run, SimulatedMachine machine) {
        return run.scenario()
                .player(machine.name())
                .map(player -> player.entry().get(NetworkFields.PING) / 2)
                .orElse(0.0);
    }

    private static void blast(Painter painter, Shot flight, Color colour) {
        flight.events().stream()
                .flatMap(event -> Stream.ofNullable(event.blast()))
                .forEach(blast -> {
                    painter.marker(blast.centre(), Marker.STAR, 5);
                    painter.circle(blast.centre(), Vec3.Z, blast.radius(), colour, 1.2, LineDepth.ON_TOP);
                });
    }
}
