package trajlab.ui.network;

import java.util.stream.Collectors;
import trajlab.netsim.Attempt;
import trajlab.netsim.ShotStory;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Units;

/** The moments of a shot, and what became of it, in words. */
final class Stories {
    static final double SAME_TIME = 1e-6;

    /** How long a shot stays drawn after its end, in s. */
    static final double LINGER = 0.3;

    private Stories() {}

    /** When the server decided it or, failing that, took it; else when it was fired. */
    static double decisive(ShotStory shot) {
        return Double.isFinite(shot.decidedAt())
                ? shot.decidedAt()
                : Double.isFinite(shot.arrivedAt()) ? shot.arrivedAt() : shot.firedAt();
    }

    static double end(ShotStory shot) {
        return Math.max(decisive(shot), shot.firedAt() + shot.client().endAge());
    }

    /** How far the server went back, in s; NaN if it did not test the shot. */
    static double rewind(ShotStory shot) {
        return shot.server()
                .map(attempt -> shot.arrivedAt() - attempt.instant())
                .orElse(Double.NaN);
    }

    static String millis(double seconds) {
        return Double.isNaN(seconds) ? "" : Math.round(1000 * seconds) + " ms";
    }

    static String seen(ShotStory shot) {
        return shot.seen().map(Stories::name).orElseGet(() -> miss(shot.client()));
    }

    static String counted(ShotStory shot) {
        return shot.counted()
                .map(Stories::name)
                .orElseGet(() -> shot.refusal().isPresent()
                        ? "refused"
                        : shot.server().map(Stories::miss).orElse(Double.isNaN(shot.arrivedAt()) ? "nothing" : "miss"));
    }

    static String damage(ShotStory shot) {
        return shot.wounds().isEmpty()
                ? ""
                : Units.digits(
                        shot.wounds().stream()
                                .mapToDouble(ShotStory.Wound::damage)
                                .sum(),
                        4);
    }

    static String verdict(ShotStory shot) {
        String kill = shot.wounds().stream().anyMatch(ShotStory.Wound::kills) ? "; it kills" : "";
        if (shot.refusal().isPresent()) {
            return "Refused: " + shot.refusal().get();
        } else if (Double.isNaN(shot.arrivedAt())) {
            return "It never reached the server";
        } else if (shot.isBehindCover()) {
            return "Hit " + millis(shot.coverFor()) + " after reaching cover" + kill;
        } else if (shot.isConfirmed()) {
            return "Counted" + kill;
        } else if (shot.counted().isPresent()) {
            return "Counted, though the shooter saw otherwise" + kill;
        } else if (shot.seen().isPresent()) {
            double late = shot.server()
                    .map(attempt -> attempt.instant() - shot.client().instant())
                    .orElse(0.0);
            return Math.abs(late) < 1e-3
                    ? "On target, but it did not count"
                    : "Did not count: tested " + millis(Math.abs(late)) + (late > 0 ? " after" : " before")
                            + " what the shooter saw";
        }
        return shot.wounds().isEmpty()
                ? "Missed on both sides"
                : "Its blast hurt "
                        + shot.wounds().stream()
                                .map(ShotStory.Wound::actor)
                                .distinct()
                                .collect(Collectors.joining(" and "))
                        + kill;
    }

    static Marker marker(ShotStory shot) {
        if (shot.isBehindCover()) {
            return Marker.STAR;
        }
        return !shot.wounds().isEmpty()
                ? Marker.RING
                : shot.seen().isPresent() || shot.refusal().isPresent() ? Marker.CROSS : Marker.SQUARE;
    }

    private static String name(ShotStory.Hit hit) {
        return hit.hitbox() + " of " + hit.actor();
    }

    private static String miss(Attempt attempt) {
        return attempt.hit()
                .map(hit -> hit.figure().id())
                .or(() -> attempt.obstacle().map(event -> String.valueOf(event.solid())))
                .map(what -> "miss (" + what + ")")
                .orElse("miss");
    }
}
