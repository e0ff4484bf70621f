package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import trajlab.dynamics.AttachmentScript;
import trajlab.dynamics.AttachmentScript.Cue;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.StabilityMonitor;
import trajlab.files.Limits;
import trajlab.netsim.MatchScenario;

/** The server's side of the script: it attaches and detaches, and takes an owner's word for what that owner has thrown. */
final class ThrowAuthority {
    private final MatchScenario scenario;
    private final UpdateBuckets buckets;
    private final StabilityMonitor stability;
    private final AttachmentScript attachments;
    private final List<Cue> cues;
    private final int[] thrown;
    private final List<ClientPacket.Claim> claims = new ArrayList<>();
    /** By body: the latest event that has happened to it, and the frame of the latest claim that was taken. */
    private final int[] lastCue;

    private final int[] lastClaim;
    private int next;

    ThrowAuthority(MatchScenario scenario, UpdateBuckets buckets, StabilityMonitor stability) {
        this.scenario = scenario;
        this.buckets = buckets;
        this.stability = stability;
        attachments = scenario.layout().attachments();
        cues = attachments.cues();
        thrown = cues.stream()
                .filter(cue -> cue.thrown() != null)
                .mapToInt(Cue::body)
                .distinct()
                .toArray();
        lastCue = new int[scenario.layout().size()];
        lastClaim = new int[lastCue.length];
        Arrays.fill(lastClaim, -1);
    }

    /** Keeps a claim for its frame, if it is about a throw of this player's. */
    void receive(int player, ClientPacket.Claim claim) {
        if (claim.cue() < cues.size() && scenario.throwerOf(cues.get(claim.cue())) == player) {
            claims.add(claim);
            claims.sort(Comparator.comparingInt(ClientPacket.Claim::frame));
        }
    }

    void apply(int frame, BodyState[] states) {
        attachments.dropOrphans(states);
        for (; next < cues.size() && cues.get(next).frame() <= frame; next++) {
            Cue cue = cues.get(next);
            if (scenario.throwerOf(cue) < 0) {
                lastCue[cue.body()] = next;
                if (attachments.apply(cue, states)) {
                    states[cue.body()] = states[cue.body()].withClaim(false);
                } else if (states[cue.body()].phase().isPresent()) {
                    stability.warn(frame, cue.body(), "cannot be attached: its parent is gone, or is attached to it.");
                }
            }
        }
        while (!claims.isEmpty() && claims.get(0).frame() <= frame) {
            take(claims.remove(0), states);
        }
        for (int body : thrown) {
            // An owner that has gone silent loses its authority.
            if (frame - lastClaim[body] > scenario.tickRate() + 2 * buckets.period(body)) {
                states[body] = states[body].withClaim(false);
            }
        }
        attachments.follow(states, frame);
    }

    private void take(ClientPacket.Claim claim, BodyState[] states) {
        int body = cues.get(claim.cue()).body();
        BodyState said = claim.state();
        if (claim.cue() < lastCue[body]
                || claim.frame() <= lastClaim[body]
                || !states[body].phase().isPresent()) {
            return;
        }
        lastCue[body] = claim.cue();
        lastClaim[body] = claim.frame();
        // Only the motion is the owner's to say, and that within the limits.
        if (said.phase().isLoose() && said.position().length() <= 2 * Limits.COORDINATE_METRES) {
            BodyState.Traits traits = states[body]
                    .stopped(said.phase())
                    .withClaim(said.phase() == BodyPhase.AWAKE)
                    .traits();
            states[body] = BodyState.of(said.phase(), said.pose(), said.velocity(), said.spin(), said.still(), traits);
        } else {
            states[body] = states[body].withClaim(false);
        }
    }
}
