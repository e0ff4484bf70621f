package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import trajlab.audit.StagedActor.Difference;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorLog;
import trajlab.session.SessionHeader;
import trajlab.session.ShotRecord;

/** Puts a finding into sentences for a bug report: what each side saw, by how much they differ, and where to look. */
final class Explanation {
    private final Finding finding;
    private final ShotEvidence evidence;
    private final String culprit;
    private final String actor;

    private Explanation(Finding finding, String culprit) {
        this.finding = finding;
        this.evidence = finding.evidence();
        this.culprit = culprit;
        this.actor = finding.target() == null ? "the target" : finding.target().actor();
    }

    static Finding added(Finding f, String culprit) {
        return new Finding(
                f.evidence(),
                f.cause(),
                f.causes(),
                f.target(),
                f.offset(),
                f.missDistance(),
                f.headDistance(),
                f.damageDiffers(),
                f.behindCover(),
                f.missing(),
                f.wouldHit(),
                new Explanation(f, culprit).text());
    }

    private String text() {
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
                                        + ms(finding.delay()) + " behind, which fits within " + cm(fit.residual()) + "."
                                : "The client's time is only estimated, since " + actor
                                        + " moved too little to tell."));
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    private String verdicts() {
        String miss = Double.isNaN(finding.missDistance()) || finding.target() == null
                ? ""
                : " by " + cm(finding.missDistance());
        String seen = outcome(finding.clientVerdict());
        String counted = outcome(finding.serverVerdict());
        return switch (finding.cause()) {
            case NOT_RECORDED, SHOT_LOST, REJECTED -> "The client " + seen + ".";
            case SERVER_ONLY, AGREED ->
                (finding.cause() == Cause.AGREED ? "Both sides " : "The server ") + counted
                        + (miss.isEmpty()
                                ? ""
                                : finding.missDistance() == 0
                                        ? ", though the recorded line meets " + finding.target()
                                        : finding.cause() == Cause.AGREED
                                                ? "; the server's shot passed " + cm(finding.missDistance()) + " from "
                                                        + finding.target()
                                                : " " + finding.target() + miss)
                        + ".";
            default -> {
                boolean clientHitIt = finding.target() != null
                        && finding.clientVerdict().stream().anyMatch(finding.target()::is);
                String gap = finding.missDistance() > 0 && finding.cause() != Cause.BLOCKED
                        ? " The " + (clientHitIt ? "server" : "client") + "'s shot passed " + cm(finding.missDistance())
                                + " from " + finding.target() + "."
                        : "";
                yield "The client " + seen + "; the server " + counted + "." + gap;
            }
        };
    }

    private static String outcome(List<HitTarget> verdict) {
        return verdict.isEmpty()
                ? "missed"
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
                finding.headDistance() > 0 ? "It passed " + cm(finding.headDistance()) + " from the head." : "";
            case BLOCKED ->
                "On the "
                        + (finding.target() != null
                                        && finding.clientVerdict().stream().anyMatch(finding.target()::is)
                                ? "server"
                                : "client")
                        + ", " + culprit + " stopped the shot before it got there. The two origins are "
                        + cm(originGap())
                        + " apart. Look at them, and at whether both machines have the same collision.";
            case NOT_VISIBLE ->
                "The client did not have " + actor + " at that time. Look at the cull distance and at relevancy.";
            case UNEXPLAINED -> unexplained();
            case TARGET_DEAD ->
                "On the server " + actor + " had died " + ms(sinceDeath())
                        + " before the shot arrived, which the client could not know yet.";
            case ORIGIN_MISMATCH ->
                "The server fired from " + cm(originGap())
                        + " away. Look at where each side puts the eye or the muzzle, and at the shooter's prediction.";
            case SEED_MISMATCH ->
                "The directions differ by " + aimGap() + ", and so do the seeds: "
                        + client().shot().seed() + " and " + server().shot().seed()
                        + ". Look at how the seed is shared and advanced.";
            case AIM_MISMATCH ->
                "The directions differ by " + aimGap()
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
                "The server rewound to " + offset() + " (" + ticks() + ")" + moved()
                        + " Look at the interpolation delay and the latency that it subtracts.";
            case TELEPORT ->
                "An actor teleported or respawned during the rewind, and the server tested " + misplaced()
                        + ". Look at how the history treats teleports.";
            case NOT_REWOUND -> "The server tested " + misplaced() + ". Look at which actors and poses are rewound.";
            case POSITION_MISMATCH ->
                "The client drew " + actor + " " + cm(drawnGap(false))
                        + " from where the server's history has it then. Look at extrapolation, smoothing and lost snapshots.";
            case POSE_MISMATCH ->
                "The client drew " + finding.target() + " " + cm(drawnGap(true))
                        + " from the server's pose then. Look at whether the server animates as the client does.";
            case PATH_MISMATCH ->
                "The two machines flew different paths. Look at the time step, the class's values, and bounces off things that move.";
            case COMBINED -> "";
        };
    }

    private String unexplained() {
        if (culprit.isEmpty()) {
            return "Each verdict follows from its own machine's record, but none of the client's inputs gives the server the client's verdict. Look at what else differs, such as the rig, the class, the range or who is alive.";
        }
        String start = "The " + culprit
                + "'s verdict does not follow from what it recorded, even with hitboxes 2 mm larger or smaller. ";
        return start
                + (finding.missing().isEmpty()
                        ? "Look at whether it records what its hit test really uses."
                        : "It did not record: " + String.join(", ", finding.missing()) + ".");
    }

    private String ticks() {
        String count = number(Math.abs(finding.offset()) * header().tickRate());
        return count + (count.equals("1") ? " tick" : " ticks");
    }

    private String windows() {
        if (finding.wouldHit().isEmpty()) {
            return "";
        }
        double now = finding.shot().time();
        return finding.wouldHit().stream()
                .map(window -> number(1000 * (now - window.to())) + " to " + ms(now - window.from()))
                .collect(Collectors.joining(
                        " or ", " It rewound " + ms(now - finding.shot().rewindTo()) + "; ", " would have hit."));
    }

    private String offset() {
        return ms(Math.abs(finding.offset())) + (finding.offset() > 0 ? " later" : " earlier")
                + " than the client drew";
    }

    private String moved() {
        ActorLog history = server().log().actor(actor);
        double rewindTo = finding.shot().rewindTo();
        return history == null
                ? "."
                : "; " + actor + " moved "
                        + cm(history.rootAt(rewindTo)
                                .position()
                                .distance(history.rootAt(rewindTo - finding.offset())
                                        .position()))
                        + " in between.";
    }

    private String misplaced() {
        List<HitboxTimeline> history =
                evidence.historyTrialAt(finding.shot().rewindTo()).figures();
        List<HitboxTimeline> tested = evidence.serverTrial().figures();
        String worst = actor;
        double most = 0;
        for (int i = 0; i < tested.size(); i++) {
            String id = tested.get(i).id();
            boolean concerned = id.equals(actor)
                    || finding.serverVerdict().stream()
                            .anyMatch(one -> one.actor().equals(id));
            for (int box = 0; concerned && box < tested.get(i).rig().size(); box++) {
                double gap = tested.get(i)
                        .hitboxInWorld(box, 0)
                        .position()
                        .distance(history.get(i).hitboxInWorld(box, 0).position());
                worst = gap > most ? id : worst;
                most = Math.max(most, gap);
            }
        }
        return most > StagedHitTest.SLACK
                ? worst + " up to " + cm(most) + " from where its own history has it"
                : "actors that did not follow their history";
    }

    private double drawnGap(boolean hitbox) {
        HitTarget target = finding.target();
        Difference difference = Optional.ofNullable(server().log().actor(actor))
                .flatMap(known ->
                        evidence.recording().figure(known, finding.shot().rewindTo()))
                .map(evidence::difference)
                .orElse(null);
        if (difference == null || target == null) {
            return Double.NaN;
        }
        StagedHitTest trial = evidence.clientTrial();
        double age = trial.nearest(target)
                .map(near -> trial.test().timeAt(near.age()))
                .orElse(0.0);
        int index = hitbox ? difference.history().figure().rig().indexOf(target.hitbox()) : -1;
        return difference
                .drawn()
                .pose(index, age)
                .position()
                .distance(difference.history().pose(index, age).position());
    }

    private double sinceDeath() {
        ActorLog history = server().log().actor(actor);
        return history == null
                ? Double.NaN
                : finding.shot().time() - history.endAtOrBefore(finding.shot().time());
    }

    private double originGap() {
        return client().shot().origin().distance(server().shot().origin());
    }

    private String aimGap() {
        ShotRecord ours = client().shot();
        Vec3 theirs = server().shot().direction();
        double angle = Math.atan2(
                ours.direction().cross(theirs).length(), ours.direction().dot(theirs));
        return String.format(Locale.ROOT, "%.2f°", Math.toDegrees(angle));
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

    private static String cm(double metres) {
        return Double.isNaN(metres)
                ? "an unknown distance"
                : metres >= 2 ? number(metres) + " m" : number(100 * metres) + " cm";
    }

    private static String ms(double seconds) {
        return number(1000 * seconds) + " ms";
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.1f", value)
                .replaceFirst("\\.0$", "")
                .replaceFirst("^-0$", "0");
    }
}
