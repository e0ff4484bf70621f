package trajlab.dynamics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** Adds up the damage to each supported chunk of the destructible objects, and frees the chunks that have taken enough. */
final class ChunkDamage {
    private final BodyLayout layout;
    /** By the first piece of a chunk. */
    private final double[] damage;

    final List<ShotImpacts.Wear> wear = new ArrayList<>();

    ChunkDamage(BodyLayout layout) {
        this.layout = layout;
        damage = new double[layout.size()];
    }

    /** The destructible object that a body is, or is a supported piece of; otherwise -1. */
    int wholeOf(int body, BodyState[] states) {
        BodySpec spec = layout.body(body);
        BodySpec.Origin origin = spec.origin();
        if (origin != null) {
            return states[body].phase() == BodyPhase.FIXED ? origin.whole() : -1;
        }
        return spec.definition().breakage() != null && states[body].phase() != BodyPhase.ABSENT ? body : -1;
    }

    /**
     * Deals damage around a point, and returns the pieces that come loose.
     *
     * @param atDistance the damage to a chunk whose nearest piece is so far away
     */
    List<Integer> damage(int whole, Vec3 centre, DoubleUnaryOperator atDistance, int frame, BodyState[] states) {
        boolean intact = states[whole].phase().isPresent();
        List<Integer> pieces = layout.piecesOf(whole);
        List<Integer> held = pieces.stream()
                .filter(i -> intact || states[i].phase() == BodyPhase.FIXED)
                .toList();
        Map<Integer, Double> distances = new HashMap<>();
        for (int i : held) {
            distances.merge(origin(i).chunk(), distance(i, intact ? born(i, states) : states[i], centre), Math::min);
        }
        // Pieces stand a little within the surface, and the nearest takes what the surface would.
        double nearest = distances.values().stream().min(Double::compare).orElse(0.0);
        double inset = intact ? Math.max(0, nearest - distance(whole, states[whole], centre)) : 0;
        distances.forEach((chunk, distance) -> damage[chunk] += atDistance.applyAsDouble(distance - inset));
        double strength = breakage(whole).strength();
        List<Integer> loose = held.stream()
                .filter(i -> damage[origin(i).chunk()] >= strength * (1 - 1e-9))
                .toList();
        if (intact && !loose.isEmpty()) {
            held.forEach(i -> states[i] =
                    loose.contains(i) ? born(i, states) : born(i, states).stopped(BodyPhase.FIXED));
            states[whole] = states[whole].stopped(BodyPhase.BROKEN).withClaim(false);
        } else {
            loose.forEach(i -> states[i] = states[i].moving(Vec3.ZERO, Vec3.ZERO));
        }
        double most =
                pieces.stream().mapToDouble(i -> damage[origin(i).chunk()]).reduce(0, Math::max);
        int looseSoFar = states[whole].phase() == BodyPhase.BROKEN ? pieces.size() - held.size() + loose.size() : 0;
        wear.add(new ShotImpacts.Wear(frame, whole, most, looseSoFar));
        return loose;
    }

    BodyDefinition.Breakage breakage(int whole) {
        return Objects.requireNonNull(layout.body(whole).definition().breakage());
    }

    private BodySpec.Origin origin(int piece) {
        return Objects.requireNonNull(layout.body(piece).origin());
    }

    /** A piece as it is within its whole, and moves with it. */
    private BodyState born(int piece, BodyState[] states) {
        BodyState whole = states[origin(piece).whole()];
        Pose pose = whole.phase() == BodyPhase.FIXED
                ? layout.body(piece).start()
                : whole.pose().times(Pose.at(origin(piece).centre().times(whole.scale())));
        return BodyState.of(
                BodyPhase.AWAKE,
                pose,
                whole.velocityAt(pose.position()),
                whole.spin(),
                0,
                new BodyState.Traits(whole.scale(), null, DriveInput.IDLE, false));
    }

    double distance(int body, BodyState state, Vec3 point) {
        Vec3 local = state.pose().toLocal(point);
        return Math.max(
                0, layout.body(body).shapeAt(state.scale()).nearest(local).distance());
    }
}
