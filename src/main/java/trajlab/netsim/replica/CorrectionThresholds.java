package trajlab.netsim.replica;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.BodyCorrection.Cause;
import trajlab.netsim.replica.BodyCorrection.Reason;
import trajlab.project.ReplicationFields;

/** Says when a client's body is wrong enough to correct, and puts a correction's record together. */
final class CorrectionThresholds {
    /** A body at rest stays wrong for good, so there no point of it may be farther off than this, in m. */
    private static final double AT_REST = 0.002;

    private final BodyLayout layout;
    private final double distance;
    private final double angle;
    private final double speed;

    CorrectionThresholds(MatchScenario scenario) {
        layout = scenario.layout();
        distance = scenario.settings().get(ReplicationFields.THRESHOLD);
        angle = Math.toRadians(scenario.settings().get(ReplicationFields.ANGLE_THRESHOLD));
        speed = scenario.settings().get(ReplicationFields.SPEED_THRESHOLD);
    }

    Optional<Cause> compare(int body, BodyState truth, BodyState mine) {
        boolean loose = truth.phase().isLoose() && mine.phase().isLoose();
        double error = truth.phase().isLoose() && mine.phase().isPresent() ? truth.distance(mine) : 0;
        Reason reason = null;
        if ((!loose && truth.phase() != mine.phase())
                || truth.scale() != mine.scale()
                || !Objects.equals(truth.attachment(), mine.attachment())) {
            reason = Reason.EVENT;
        } else if (!loose) {
            return Optional.empty();
        } else if (error > distance) {
            reason = Reason.POSITION;
        } else if (truth.angle(mine) > angle) {
            reason = Reason.ROTATION;
        } else if (truth.velocity().distance(mine.velocity()) > speed) {
            reason = Reason.VELOCITY;
        } else if (truth.phase() == BodyPhase.ASLEEP && farthest(layout, body, truth, mine) > AT_REST) {
            reason = Reason.REST;
        }
        return Optional.ofNullable(reason).map(why -> new Cause(body, why, error));
    }

    /** No point of a body is farther apart in the two states. */
    static double farthest(BodyLayout layout, int body, BodyState one, BodyState other) {
        return one.distance(other) + one.angle(other) * layout.body(body).reach() * one.scale();
    }

    /**
     * Keeps of each frame only the bodies that matter most. Empty without a cause, or if characters have only died or
     * spawned, which no client predicts.
     */
    Optional<BodyCorrection> record(
            int tick,
            int frame,
            List<Cause> causes,
            BitSet touched,
            List<BodyState[]> before,
            List<BodyState[]> after) {
        boolean onlyEvents = causes.stream().allMatch(cause -> cause.reason() == Reason.EVENT);
        if (causes.isEmpty() || (onlyEvents && touched.nextSetBit(0) >= layout.bodyCount())) {
            return Optional.empty();
        }
        List<Cause> worstFirst = causes.stream()
                .sorted(Comparator.comparingDouble(Cause::error).reversed())
                .toList();
        BodyState[] old = before.get(before.size() - 1);
        BodyState[] now = after.get(after.size() - 1);
        List<Integer> bodies = Stream.concat(
                        worstFirst.stream().map(Cause::body),
                        touched.stream().boxed().sorted(Comparator.comparingDouble(i -> -old[i].distance(now[i]))))
                .distinct()
                .limit(BodyCorrection.MAX_SHOWN)
                .toList();
        List<BodyCorrection.Step> steps = IntStream.range(0, before.size())
                .mapToObj(k -> new BodyCorrection.Step(
                        frame + k, pick(before.get(k), bodies, frame + k), pick(after.get(k), bodies, frame + k)))
                .toList();
        return Optional.of(
                new BodyCorrection(tick, frame, steps.size() - 1, worstFirst, touched.cardinality(), bodies, steps));
    }

    private List<BodyState> pick(BodyState[] states, List<Integer> bodies, int frame) {
        return bodies.stream().map(i -> layout.inWorld(i, states[i], frame)).toList();
    }
}
