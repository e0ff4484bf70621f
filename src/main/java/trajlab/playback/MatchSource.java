package trajlab.playback;

import java.util.List;
import java.util.Optional;
import trajlab.geometry.Pose;

/** What each machine of a match shows. Times are in seconds on the server's clock. */
public interface MatchSource {
    /** The machines' names. The first is the server, where there is one. */
    List<String> machines();

    /** Every actor that a machine has at some time, the characters first. */
    List<String> actorIds();

    MachineFrame frameAt(String machine, double time);

    /** The shots that a machine shows in the air. {@code focus} is the id of the one being explained, or empty. */
    List<ShownShot> tracersAt(String machine, double time, String focus);

    /** Where a machine shows an actor; empty while it does not have it. */
    Optional<Pose> rootAt(String machine, String actor, double time);

    /** A client's corrections, in the order of time. */
    List<Correction> corrections(String machine);

    /** One frame of a correction. Step 0 is the one that the client went back to. */
    Correction.Step step(Correction correction, int step);

    double start();

    double end();

    /** The length of a tick, in s. */
    double tick();
}
