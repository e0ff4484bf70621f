package trajlab.playback;

import java.util.List;
import java.util.Optional;
import trajlab.geometry.Pose;
import trajlab.netsim.PosedActor;

/** What each machine of a match shows. Times are in seconds on the server's clock. */
public interface MatchSource {
    /** The machines' titles. The first is the server, where there is one. */
    List<String> machines();

    /** Every actor that a machine has at some time, the characters first. */
    List<String> actorIds();

    /** The living actors that a machine shows at a time. */
    List<PosedActor> actorsAt(String machine, double time);

    /** Where a machine shows an actor; empty while it does not have it. */
    Optional<Pose> rootAt(String machine, String actor, double time);

    double start();

    double end();

    /** The length of a tick, in s. */
    double tick();
}
