package trajlab.playback;

import java.util.List;
import java.util.Optional;
import trajlab.ballistics.Shot;
import trajlab.netsim.SimulatedShot;

/** The key times of a simulated shot, and the text that describes its outcome. */
public final class ShotNarration {
    public static final double SAME_TIME = 1e-6;

    /** How long a shot stays drawn after its end, in s. */
    public static final double LINGER = 0.3;

    private ShotNarration() {}

    /** When the server decided it or, failing that, took it; else when it was fired. */
    public static double decisive(SimulatedShot shot) {
        return Double.isFinite(shot.decidedAt())
                ? shot.decidedAt()
                : Double.isFinite(shot.arrivedAt()) ? shot.arrivedAt() : shot.firedAt();
    }

    public static double end(SimulatedShot shot) {
        return Math.max(decisive(shot), shot.firedAt() + shot.client().age());
    }

    public static String millis(double seconds) {
        return Double.isNaN(seconds) ? "" : Math.round(1000 * seconds) + " ms";
    }

    public static String seen(SimulatedShot shot) {
        return names(shot.allSeen()).orElseGet(() -> miss(shot, shot.client()));
    }

    public static String counted(SimulatedShot shot) {
        if (shot.counted().isPresent()) {
            return names(shot.allCounted()).orElseThrow();
        } else if (shot.refusal().isPresent()) {
            return "refused";
        }
        return shot.server()
                .map(flight -> miss(shot, flight))
                .orElse(Double.isNaN(shot.arrivedAt()) ? "nothing" : "miss");
    }

    public static String verdict(SimulatedShot shot) {
        boolean arrivedAfterLoss = shot.wasLostOnce() && !Double.isNaN(shot.arrivedAt());
        return outcome(shot) + (arrivedAfterLoss ? "; a packet was lost on the way" : "");
    }

    /** What the audit of its direct hits does not say, as sentences that go before that. */
    public static String besideAudit(SimulatedShot shot) {
        boolean blastAlone = shot.counted().isEmpty()
                && shot.seen().isEmpty()
                && !shot.wounds().isEmpty();
        return (shot.wasLostOnce() ? "A packet of this shot was lost. " : "")
                + (blastAlone ? outcome(shot) + ". " : "");
    }

    private static String outcome(SimulatedShot shot) {
        String kill = shot.wounds().stream().anyMatch(SimulatedShot.Wound::kills) ? "; it kills" : "";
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
            double tested = shot.server().orElse(shot.client()).launch().time();
            double late = tested - shot.client().launch().time();
            return Math.abs(late) < 1e-3
                    ? "On target, but it did not count"
                    : "Did not count: tested " + millis(Math.abs(late)) + (late > 0 ? " after" : " before")
                            + " what the shooter saw";
        }
        List<String> hurt = shot.wounds().stream()
                .map(SimulatedShot.Wound::actor)
                .distinct()
                .toList();
        return hurt.isEmpty() ? "Hit no player on either side" : "Its blast hurt " + String.join(" and ", hurt) + kill;
    }

    private static Optional<String> names(List<SimulatedShot.Hit> hits) {
        return hits.stream().map(hit -> hit.hitbox() + " of " + hit.actor()).reduce((one, next) -> one + ", " + next);
    }

    private static String miss(SimulatedShot shot, Shot flight) {
        return shot.obstacle(flight)
                .map(event -> "no player (" + event.solid() + ")")
                .orElse("miss");
    }
}
