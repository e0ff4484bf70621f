package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.body.Attachments.Cue;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Phase;

/** A client's authority over what its player throws. It lasts until the body rests and the server has heard so. */
final class Throws {
    private static final class Flight {
        final int cue;
        final int start;
        /** The frame at which the server's next event takes the body back. */
        final int until;

        Command.@Nullable Claim rest;

        Flight(int cue, int start, int until) {
            this.cue = cue;
            this.start = start;
            this.until = until;
        }
    }

    private final Setup setup;
    private final Buckets buckets;
    private final int player;
    private final List<Cue> cues;
    private final Map<Integer, Flight> flights = new TreeMap<>();
    private int next;

    Throws(Setup setup, Buckets buckets, int player) {
        this.setup = setup;
        this.buckets = buckets;
        this.player = player;
        cues = setup.layout().attachments().cues();
    }

    /**
     * Makes the throws that are due, and returns what to tell the server.
     *
     * @param heard the newest of this client's frames that the server is known to have had
     */
    List<Command.Claim> advance(int frame, Replica replica, int heard) {
        for (; next < cues.size() && cues.get(next).frame() <= frame; next++) {
            if (setup.throwerOf(cues.get(next)) == player) {
                begin(cues.get(next), frame, replica);
            }
        }
        List<Command.Claim> claims = new ArrayList<>(0);
        flights.forEach((body, flight) -> {
            Command.Claim claim = flight.rest;
            if (claim == null) {
                BodyState state = replica.present()[body];
                claim = new Command.Claim(flight.cue, frame, state.withClaim(state.phase() == Phase.AWAKE));
                replica.impose(body, claim.state());
                flight.rest = state.phase() == Phase.AWAKE ? null : claim;
            }
            if (flight.rest != null ? heard < claim.frame() : heard < flight.start || buckets.isDue(body, frame)) {
                claims.add(claim);
            }
        });
        return claims;
    }

    private void begin(Cue cue, int frame, Replica replica) {
        BodyState[] states = replica.present().clone();
        if (setup.layout().attachments().apply(cue, states)) {
            int until = cues.stream()
                    .skip(next + 1L)
                    .filter(later -> later.body() == cue.body() && setup.throwerOf(later) < 0)
                    .mapToInt(Cue::frame)
                    .findFirst()
                    .orElse(Integer.MAX_VALUE);
            flights.put(cue.body(), new Flight(next, frame, until));
            replica.impose(cue.body(), states[cue.body()]);
        }
    }

    /** Whether the server's state of a body is to be ignored. One that shows the authority to be over ends it. */
    boolean overrules(int body, BodyState state, Update update) {
        Flight flight = flights.isEmpty() ? null : flights.get(body);
        if (flight == null) {
            return false;
        }
        Command.Claim rest = flight.rest;
        if (!state.phase().isPresent()
                || update.frame() >= flight.until
                || (rest != null && update.heard() >= rest.frame() && update.frame() > rest.frame())) {
            flights.remove(body);
            return false;
        }
        return true;
    }
}
