package trajlab.audit;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.session.ShotRecord;

/**
 * What the audit says of one shot. Numbers are in metres and seconds, and NaN where they have no meaning.
 *
 * @param causes every single replacement that gives the client's verdict or, for {@link Cause#COMBINED}, the smallest set
 * @param target the hitbox that the two sides differ on; else the one that was hit, or most nearly
 * @param offset the server's rewind time less the time that the client drew
 * @param missDistance how far from the target the side that did not hit it passed
 * @param headDistance how far from the head of the target's actor the server's shot passed
 * @param behindCover whether the level already hid the victim when the server got the shot
 * @param missing what was not recorded, where that keeps a verdict from being checked
 * @param stale the actor that the server misplaced, where that is among the causes
 * @param wouldHit for a shot that only the server has and that missed, the rewind times that would have hit
 */
public record Finding(
        ShotEvidence evidence,
        Cause cause,
        List<Cause> causes,
        @Nullable HitTarget target,
        double offset,
        double missDistance,
        double headDistance,
        boolean damageDiffers,
        boolean behindCover,
        List<String> missing,
        List<ShotEvidence.Window> wouldHit,
        @Nullable StaleActor stale,
        String explanation) {

    /** The same finding with its sentences. The culprit was blocked, or has a verdict that does not follow. */
    Finding explained(@Nullable MachineShot culprit) {
        return new Finding(
                evidence,
                cause,
                causes,
                target,
                offset,
                missDistance,
                headDistance,
                damageDiffers,
                behindCover,
                missing,
                wouldHit,
                stale,
                new Explanation(this, culprit).text());
    }

    public ShotRecord shot() {
        return evidence.shot();
    }

    public String id() {
        return shot().id();
    }

    /** As recorded; empty for a miss, and where the machine has no record. */
    public List<HitTarget> clientVerdict() {
        return evidence.client().map(MachineShot::verdict).orElse(List.of());
    }

    public List<HitTarget> serverVerdict() {
        return evidence.server().map(MachineShot::verdict).orElse(List.of());
    }

    /** How far behind the server's time of the shot the client's picture was: its ping and interpolation delay. */
    public double delay() {
        return shot().time() - shot().rewindTo() + offset;
    }

    /** Whether the server's record has it test the shot at the time that it arrived. */
    boolean isTestedAtPresent() {
        return shot().time() - shot().rewindTo() <= InputSwaps.AT_LIMIT;
    }

    /** Whether the server rewound as far as its cap allows, and less than the client's delay. */
    boolean isCapped() {
        return offset > 0
                && evidence.server()
                        .filter(side ->
                                Math.abs(shot().time() - side.log().header().maxRewind() - shot().rewindTo())
                                        <= InputSwaps.AT_LIMIT)
                        .isPresent();
    }

    /** The shot's {@code ping} field, in s, if the game wrote one. */
    public Optional<Double> ping() {
        return shot().fields().get("ping") instanceof Double ping && ping >= 0 && ping < 60
                ? Optional.of(ping)
                : Optional.empty();
    }

    /** How the client's time was found, if it writes its own clock. */
    public Optional<ClientClock.Fit> fit() {
        return evidence.server().flatMap(side -> evidence.fit(target == null ? "" : target.actor()));
    }
}
