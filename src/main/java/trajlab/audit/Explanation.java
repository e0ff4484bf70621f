package trajlab.audit;

import static trajlab.audit.Amounts.count;
import static trajlab.audit.Amounts.degrees;
import static trajlab.audit.Amounts.length;
import static trajlab.audit.Amounts.mm;
import static trajlab.audit.Amounts.ms;
import static trajlab.audit.Amounts.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;
import trajlab.session.HitRecord;
import trajlab.session.SessionHeader;

/** Puts a finding into sentences for a bug report: what each side saw, by how much they differ, and where to look. */
final class Explanation {
    /** Directions closer than this, in radians, are the same. */
    private static final double SAME_DIRECTION = 1e-3;

    private final Finding finding;
    private final ShotEvidence evidence;
    private final ShotDifferences differences;
    private final @Nullable MachineShot culprit;
    private final String actor;

    Explanation(Finding finding, @Nullable MachineShot culprit) {
        this.finding = finding;
        this.evidence = finding.evidence();
        this.differences = new ShotDifferences(finding);
        this.culprit = culprit;
        this.actor = finding.target() == null ? "the target" : finding.target().actor();
    }

    String text() {
        List<String> sentences = new ArrayList<>(List.of(verdicts()));
        if (finding.cause() == Cause.COMBINED) {
            sentences.add("No single difference explains it, but these do together.");
            finding.causes().forEach(cause -> sentences.add(reason(cause)));
        } else {
            sentences.add(reason(finding.cause()));
        }
        if (finding.damageDiffers()) {
            sentences.add("The damage differs: " + number(client().damage()) + " on the client, "
                    + number(server().damage()) + " on the server.");
        }
        if (finding.behindCover()) {
            sentences.add("By the time that the server got the shot, the victim was behind cover.");
        }
        finding.fit()
                .filter(fit -> finding.cause().isDisputed() && finding.target() != null)
                .ifPresent(fit -> sentences.add(
                        fit.settled()
                                ? "The client's time is fitted from its motion: it drew " + actor + " "
                                        + ms(finding.delay()) + " behind, which fits within " + length(fit.residual())
                                        + "."
                                : "The client's time is only estimated, since " + actor
                                        + " moved too little to tell."));
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    private String verdicts() {
        String seen = outcome(finding.clientVerdict());
        String counted = outcome(finding.serverVerdict());
        return switch (finding.cause()) {
            case NOT_RECORDED, SHOT_LOST, REJECTED -> "The client " + seen + ".";
            case SERVER_ONLY -> "The server " + counted + nearMiss() + ".";
            case AGREED -> "Both sides " + counted + nearMiss() + ".";
            default -> {
                boolean clientHitIt = finding.target() != null
                        && finding.clientVerdict().stream().anyMatch(finding.target()::is);
                String gap = finding.missDistance() > 0 && finding.cause() != Cause.BLOCKED
                        ? " The " + (clientHitIt ? "server" : "client") + "'s shot passed "
                                + length(finding.missDistance()) + " from " + finding.target() + "."
                        : "";
                yield "The client " + seen + "; the server " + counted + "." + gap;
            }
        };
    }

    /** How an undisputed shot failed to hit the hitbox that it came nearest to. */
    private String nearMiss() {
        HitTarget target = finding.target();
        if (target == null || Double.isNaN(finding.missDistance())) {
            return "";
        }
        Optional<String> cover = cover();
        if (cover.isPresent()) {
            return "; " + cover.get() + " stopped the server's shot short of " + target.actor();
        }
        if (finding.missDistance() == 0) {
            return ", though the recorded line meets " + target;
        }
        String gap = length(finding.missDistance());
        return finding.cause() == Cause.AGREED
                ? "; the server's shot passed " + gap + " from " + target
                : " " + target + " by " + gap;
    }

    /** What ended the server's shot before it had come as far as the target. */
    private Optional<String> cover() {
        HitTarget target = finding.target();
        if (target == null || !server().verdict().isEmpty()) {
            return Optional.empty();
        }
        Vec3 origin = server().shot().origin();
        double reach = evidence.serverTrial()
                .nearest(target)
                .map(near -> near.centre().distance(origin))
                .orElse(0.0);
        return server().worldStop()
                .filter(stop -> stop.distance(origin) < reach)
                .flatMap(any -> server().finalWorldHit())
                .map(HitRecord::world);
    }

    private String outcome(List<HitTarget> verdict) {
        return verdict.isEmpty()
                ? (finding.shot().blast() ? "had no player in the blast" : "missed")
                : verdict.stream().map(HitTarget::toString).collect(Collectors.joining(", then ", "hit ", ""));
    }

    private String reason(Cause cause) {
        return switch (cause) {
            case SERVER_ONLY ->
                finding.shot().isEstimated()
                        ? "Its origin and direction are only estimated, so it is not replayed."
                        : server().log().header().hasStandIns()
                                ? "The hitboxes are stand-ins and the aim leaves out spread, so distances are rough."
                                : "The shooter's file lacks the shot." + windows();
            case NOT_RECORDED -> "The server's file does not cover that time.";
            case SHOT_LOST ->
                "The server's file lacks the shot. Look at whether the fire message is reliable, and at checks that drop it without a record.";
            case REJECTED -> "The server refused it: " + server().refusal().orElse("") + ".";
            case AGREED ->
                finding.headDistance() > 0 && cover().isEmpty()
                        ? "It passed " + length(finding.headDistance()) + " from the head."
                        : "";
            case BLOCKED -> blocked(Objects.requireNonNull(culprit));
            case NOT_VISIBLE ->
                "The client did not have " + actor + " at that time. Look at the cull distance and at relevancy.";
            case UNEXPLAINED -> unexplained();
            case TARGET_DEAD ->
                "On the server " + actor + " had died " + ms(differences.sinceDeath())
                        + " before the shot arrived, which the client could not know yet.";
            case ORIGIN_MISMATCH ->
                "The server fired from " + length(differences.origins())
                        + " away. Look at where each side puts the eye or the muzzle, and at the shooter's prediction.";
            case SEED_MISMATCH ->
                "The directions differ by " + degrees(differences.directions()) + ", and so do the seeds: "
                        + client().shot().seed() + " and " + server().shot().seed()
                        + ". Look at how the seed is shared and advanced.";
            case AIM_MISMATCH ->
                "The directions differ by " + degrees(differences.directions())
                        + ". Look at the rounding of view angles, at recoil, and at the spread.";
            case REWIND_CAPPED ->
                "The client's picture was " + ms(finding.delay()) + " old, and the server rewinds at most "
                        + ms(header().maxRewind()) + moved() + " Look at the cap, and at this player's ping.";
            case HISTORY_EXPIRED ->
                "The client's picture was " + ms(finding.delay()) + " old, and the server keeps only "
                        + ms(header().history()) + moved() + " Look at the history's length.";
            case TICK_ROUNDING ->
                "The server rewound to a whole tick, " + offset() + moved() + " Interpolate the history between ticks.";
            case REWIND_OFFSET ->
                finding.isTestedAtPresent()
                        ? "The server tested the present, " + offset() + moved()
                                + (finding.shot().hasRewindTime() ? "" : " Its record has no \"rewindTo\".")
                                + " Rewind to the time that the client drew."
                        : "The server rewound to " + offset() + " (" + ticks() + ")" + moved()
                                + " Look at the interpolation delay and the latency that it subtracts.";
            case TELEPORT ->
                "An actor teleported or respawned during the rewind. " + stale()
                        + " Look at how the history treats teleports.";
            case NOT_REWOUND -> stale() + " Look at what the rewind restores, and from which slot.";
            case RIG_MISMATCH ->
                "The machines' hitboxes differ: "
                        + differences.rigs().map(RigComparison::description).orElse("their rest poses are not the same")
                        + ". Look at where each machine gets its rig and its scale.";
            case POSITION_MISMATCH ->
                "The client drew " + actor + " " + length(differences.drawn(false))
                        + " from where the server's history has it then. Look at extrapolation, smoothing and lost snapshots.";
            case POSE_MISMATCH ->
                "The client drew " + finding.target() + " " + length(differences.drawn(true))
                        + " from the server's pose then. Look at whether the server animates as the client does.";
            case PATH_MISMATCH ->
                "The two machines flew different paths. Look at the time step, the class's values, and bounces off things that move.";
            case COMBINED -> "";
        };
    }

    private String blocked(MachineShot machine) {
        String wall = machine.finalWorldHit().map(HitRecord::world).orElse("the level");
        String start = "On the " + machine.role() + ", " + wall + " stopped the shot before it got there. ";
        if (differences.origins() >= InputSwaps.SAME_LINE) {
            return start + "The two origins are " + length(differences.origins())
                    + " apart. Look at them, and at whether both machines have the same collision.";
        }
        return start
                + (differences.directions() > SAME_DIRECTION
                        ? "The directions differ by " + degrees(differences.directions())
                                + ". Look at them, and at whether both machines have the same collision."
                        : "Both machines fired along the same line, so their collision differs. If " + wall
                                + " moves, record it as an actor.");
    }

    private String unexplained() {
        if (culprit == null) {
            return finding.missDistance() <= Math.max(evidence.tolerance(client()), evidence.tolerance(server()))
                    ? "The shot grazes the hitbox within the hit test's tolerance, and no input differs enough to be the cause."
                    : "A replay gives each machine's own result, and the server's result stays the same with each of the client's inputs. Look at what else differs, such as the class, the range or who is alive.";
        }
        String start = "The " + culprit.role() + "'s verdict does not follow from what it recorded, even with hitboxes "
                + mm(evidence.tolerance(culprit)) + " larger or smaller. ";
        if (finding.missing().contains("tested")) {
            return start + "Recording \"" + String.join("\" and \"", finding.missing())
                    + "\" on the server's shots would settle where it put the actors.";
        }
        return start
                + (finding.missing().isEmpty()
                        ? "Look at whether it records what its hit test really uses."
                        : "It did not record: " + String.join(", ", finding.missing()) + ".");
    }

    private String stale() {
        StaleActor stale = finding.stale();
        if (stale == null) {
            return "The server tested actors that did not follow their history.";
        }
        return "In the server's test " + stale.id() + " " + stale.part().phrase()
                + ", which moved its hitboxes by up to "
                + length(stale.distance()) + "."
                + (stale.inferred()
                        ? " That is inferred from the whole match; recording \"tested\" would settle it."
                        : "");
    }

    private String ticks() {
        return count(Math.abs(finding.offset()) * header().tickRate(), "tick");
    }

    private String windows() {
        if (finding.wouldHit().isEmpty()) {
            return "";
        }
        double now = finding.shot().time();
        return finding.wouldHit().stream()
                .map(window -> number(1000 * (now - window.to())) + " to " + ms(now - window.from()))
                .collect(Collectors.joining(
                        " or ",
                        finding.shot().hasRewindTime()
                                ? " It rewound " + ms(now - finding.shot().rewindTo()) + "; "
                                : " Its rewind is unknown; ",
                        " would have hit."));
    }

    private String offset() {
        return ms(Math.abs(finding.offset())) + (finding.offset() > 0 ? " later" : " earlier")
                + " than the client drew";
    }

    private String moved() {
        double motion = differences.targetMotion();
        return Double.isNaN(motion) ? "." : "; " + actor + " moved " + length(motion) + " in between.";
    }

    private MachineShot client() {
        return evidence.client().orElseThrow();
    }

    private MachineShot server() {
        return evidence.server().orElseThrow();
    }

    private SessionHeader header() {
        return server().log().header();
    }
}
