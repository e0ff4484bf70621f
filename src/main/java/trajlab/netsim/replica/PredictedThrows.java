package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.AttachmentScript.Cue;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.netsim.MatchScenario;

/** A client's authority over what its player throws. It lasts until the body rests and the server has heard so. */
final class PredictedThrows {
    /**
     * A throw under way.
     *
     * @param until the frame at which the server's next event takes the body back
     * @param rest where the body came to rest; null while it moves
     */
    private record Flight(int cue, int start, int until, ClientPacket.@Nullable Claim rest) {}

    private final MatchScenario scenario;
    private final UpdateBuckets buckets;
    private final int player;
    private final List<Cue> cues;
    private final Map<Integer, Flight> flights = new TreeMap<>();
    private int next;

    PredictedThrows(MatchScenario scenario, UpdateBuckets buckets, int player) {
        this.scenario = scenario;
        this.buckets = buckets;
        this.player = player;
        cues = scenario.layout().attachments().cues();
    }

    /**
     * Makes the throws that are due, and returns what to tell the server.
     *
     * @param heard the newest of this client's frames that the server is known to have had
     */
    List<ClientPacket.Claim> advance(int frame, BodyReplica replica, int heard) {
        for (; next < cues.size() && cues.get(next).frame() <= frame; next++) {
            if (scenario.throwerOf(cues.get(next)) == player) {
                begin(cues.get(next), frame, replica);
            }
        }
        List<ClientPacket.Claim> claims = new ArrayList<>(0);
        flights.replaceAll((body, flight) -> {
            ClientPacket.Claim claim = flight.rest;
            if (claim == null) {
                BodyState state = replica.present()[body];
                claim = new ClientPacket.Claim(flight.cue, frame, state.withClaim(state.phase() == BodyPhase.AWAKE));
                replica.impose(body, claim.state());
            }
            boolean rests = claim.state().phase() != BodyPhase.AWAKE;
            if (rests ? heard < claim.frame() : heard < flight.start || buckets.isDue(body, frame)) {
                claims.add(claim);
            }
            return new Flight(flight.cue, flight.start, flight.until, rests ? claim : null);
        });
        return claims;
    }

    private void begin(Cue cue, int frame, BodyReplica replica) {
        BodyState[] states = replica.present().clone();
        if (scenario.layout().attachments().apply(cue, states)) {
            int until = cues.stream()
                    .skip(next + 1L)
                    .filter(later -> later.body() == cue.body() && scenario.throwerOf(later) < 0)
                    .mapToInt(Cue::frame)
                    .findFirst()
                    .orElse(Integer.MAX_VALUE);
            flights.put(cue.body(), new Flight(next, frame, until, null));
            replica.impose(cue.body(), states[cue.body()]);
        }
    }

    /** Whether the server's state of a body is to be ignored. One that shows the authority to be over ends it. */
    boolean overrules(int body, BodyState state, ServerPacket update) {
        Flight flight = flights.isEmpty() ? null : flights.get(body);
        if (flight == null) {
            return false;
        }
        ClientPacket.Claim rest = flight.rest;
        if (!state.phase().isPresent()
                || update.frame() >= flight.until
                || (rest != null && update.heard() >= rest.frame() && update.frame() > rest.frame())) {
            flights.remove(body);
            return false;
        }
        return true;
    }
}
