package trajlab.dynamics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import trajlab.ballistics.Blast;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;

/** What shots do to the bodies: they give them the momentum that they lose, damage them, and break them. */
public final class ShotImpacts {
    /**
     * A destructible object just after it was damaged.
     *
     * @param most the damage that its worst chunk has taken so far
     * @param loose how many of its pieces have come loose so far
     */
    public record Wear(int frame, int whole, double most, int loose) {}

    /** An impulse, in N·s, that a body has from a frame on. */
    public record Push(int frame, Shot shot, int body, Vec3 point, Vec3 impulse) {}

    private final BodyLayout layout;
    private final ChunkDamage chunks;
    private final List<Push> pushes = new ArrayList<>();

    ShotImpacts(BodyLayout layout) {
        this.layout = layout;
        chunks = new ChunkDamage(layout);
    }

    public List<Wear> wear() {
        return List.copyOf(chunks.wear);
    }

    public List<Push> pushes() {
        return List.copyOf(pushes);
    }

    /** Applies one event of a shot to the states of a frame. The damage is that of a direct hit. */
    void apply(Shot shot, ShotEvent event, double damage, int frame, BodyState[] states) {
        explode(shot, event, frame, states);
        int body = event.type().isHit() ? BodyMovers.bodyOf(event.solid()) : -1;
        int whole = body < 0 ? -1 : chunks.wholeOf(body, states);
        if (whole >= 0) {
            double radius = chunks.breakage(whole).radius();
            Vec3 point = BodyImpulse.at(shot, event, Vec3.ZERO)
                    .onto(body, states, layout)
                    .pointIn(states);
            chunks.damage(whole, point, far -> damage * Math.max(0, 1 - far / radius), frame, states);
        }
        BodyImpulse.ofContact(shot, event).forEach(impulse -> push(shot, impulse, frame, states));
    }

    private void explode(Shot shot, ShotEvent event, int frame, BodyState[] states) {
        ProjectileClass type = shot.launch().type();
        Set<Integer> damaged = new HashSet<>();
        Set<Integer> thrown = new HashSet<>();
        for (Blast.Hit reached : BodyImpulse.bodiesReachedBy(event)) {
            BodyImpulse hit = BodyImpulse.at(shot, event, reached.solid(), reached.point(), reached.impulse());
            int whole = chunks.wholeOf(hit.body(), states);
            if (whole >= 0 && damaged.add(whole)) {
                // The object may have moved since the instant of the blast, so the centre is moved with it.
                Vec3 centre = BodyImpulse.at(shot, event, reached.solid(), event.position(), Vec3.ZERO)
                        .pointIn(states);
                DoubleUnaryOperator damage = far -> type.blastDamage() * type.blastStrengthAt(far);
                for (int piece : chunks.damage(whole, centre, damage, frame, states)) {
                    double impulse =
                            type.blastStrengthAt(chunks.distance(piece, states[piece], centre)) * type.blastImpulse();
                    // Straight away from the centre would be along a wall, where its neighbours hold it.
                    Vec3 outward = states[piece].position().minus(centre).normalized();
                    Vec3 away = outward.plus(hit.impulse().normalized(), 2).normalized();
                    push(shot, new BodyImpulse(piece, Vec3.ZERO, away.times(impulse)), frame, states);
                    thrown.add(piece);
                }
            }
            if (states[hit.body()].phase().isPresent() && !thrown.contains(hit.body())) {
                push(shot, hit, frame, states);
            }
        }
    }

    private void push(Shot shot, BodyImpulse given, int frame, BodyState[] states) {
        int part = states[given.body()].phase() != BodyPhase.BROKEN
                ? given.body()
                : layout.piecesOf(given.body()).stream()
                        .min(Comparator.comparingDouble(i -> chunks.distance(i, states[i], given.pointIn(states))))
                        .orElse(given.body());
        BodyImpulse impulse = given.onto(part, states, layout);
        int body = impulse.applyTo(states, layout);
        if (body >= 0) {
            pushes.add(new Push(frame, shot, body, impulse.pointIn(states), impulse.impulse()));
        }
    }
}
