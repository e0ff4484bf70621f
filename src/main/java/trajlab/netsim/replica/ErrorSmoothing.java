package trajlab.netsim.replica;

import java.util.HashMap;
import java.util.Map;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.netsim.MatchScenario;
import trajlab.project.ReplicationFields;

/** Keeps a corrected body where it was drawn, and lets the difference fade. The simulation never sees it. */
final class ErrorSmoothing {
    /** Less than this, in m and in radians, is dropped. */
    private static final double FADED = 5e-4;

    private final double kept;
    /** A shift and a turn about the body's centre, both in the world's axes. */
    private final Map<Integer, Pose> offsets = new HashMap<>();

    ErrorSmoothing(MatchScenario scenario) {
        kept = StrictMath.exp(-1 / (scenario.tickRate() * scenario.settings().get(ReplicationFields.SMOOTHING)));
    }

    void absorb(int body, BodyState before, BodyState after) {
        if (kept > 0 && before.phase().isPresent() && after.phase().isLoose() && !before.equals(after)) {
            Pose was = shifted(before.pose(), offsets.getOrDefault(body, Pose.IDENTITY));
            Quat turn = was.rotation().times(after.pose().rotation().inverse());
            offsets.put(body, new Pose(was.position().minus(after.position()), turn.normalized()));
        }
    }

    /** Returns a copy of the states, as they are drawn. */
    BodyState[] apply(BodyState[] states) {
        BodyState[] drawn = states.clone();
        offsets.forEach((body, offset) -> {
            if (states[body].phase().isLoose()) {
                drawn[body] = states[body].withPose(shifted(states[body].pose(), offset));
            }
        });
        return drawn;
    }

    void fade() {
        offsets.replaceAll((body, offset) ->
                new Pose(offset.position().times(kept), Quat.IDENTITY.slerp(offset.rotation(), kept)));
        offsets.values()
                .removeIf(offset -> offset.position().length() < FADED
                        && offset.rotation().toRotationVector().length() < FADED);
    }

    private static Pose shifted(Pose pose, Pose offset) {
        return new Pose(
                pose.position().plus(offset.position()), offset.rotation().times(pose.rotation()));
    }
}
