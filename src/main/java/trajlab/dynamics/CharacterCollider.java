package trajlab.dynamics;

import java.util.List;
import java.util.Objects;
import trajlab.ballistics.World;
import trajlab.character.Gait;
import trajlab.character.RoutedCharacter;
import trajlab.dynamics.BodyDefinition.Motor;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.rewind.Rig;

/**
 * A character as the solver has it: an upright capsule that walks along its route, or where its inputs say. Its
 * {@link BodyState} holds its offset from the route, so a character that touches nothing follows its route exactly.
 */
public final class CharacterCollider {
    /** In kg. */
    public static final double MASS = 80;
    /** After being held up, it goes this much faster than its route, in m/s, until it is back on it. */
    private static final double CATCH_UP_SPEED = 2;
    /** Nearer to its route than this, in m, it is on it. */
    private static final double ON_ROUTE = 0.001;

    private final RoutedCharacter walker;
    private final Motor motor;
    private final double tickRate;
    private final double halfHeight;
    /** With no ground under its start, a driven character walks on the level plane through that point. */
    private final boolean groundless;

    CharacterCollider(RoutedCharacter walker, BodyDefinition definition, World level, double tickRate) {
        this.walker = walker;
        this.tickRate = tickRate;
        motor = Objects.requireNonNull(definition.motor());
        halfHeight = definition.solid().shape().bounds().max().z();
        Vec3 middle = walker.rootAt(0).position().plus(Vec3.Z, halfHeight);
        groundless = motor.driven() && level.raycast(middle, Vec3.Z.negated(), 1000, 0) == null;
    }

    /** The capsule for a rig: as tall as its hitboxes at rest, and a third as wide. */
    public static Capsule capsuleFor(Rig rig) {
        double height = rig.hitboxes().stream()
                .map(box -> box.shape().bounds().transformed(box.rest().toTransform()))
                .mapToDouble(bounds -> bounds.max().z())
                .reduce(0.1, Math::max);
        return new Capsule(height / 6, height * 2 / 3);
    }

    public RoutedCharacter walker() {
        return walker;
    }

    public boolean isDriven() {
        return motor.driven();
    }

    /** Where its feet are, and which way it faces. */
    Pose root(BodyState state, double time) {
        Pose onRoute = walker.rootAt(isDriven() ? 0 : time);
        DriveInput input = state.traits().input();
        Quat facing = input.equals(DriveInput.IDLE)
                ? onRoute.rotation()
                : Quat.aboutAxis(Vec3.Z, Math.toRadians(input.direction()));
        return new Pose(onRoute.position().plus(state.position()), facing);
    }

    /** The poses of a driven character's hitboxes. Its steps keep one pace, so they need no memory of its way. */
    List<Pose> drivenHitboxes(BodyState state, double time) {
        Vec3 velocity = root(state, time).rotation().inverse().rotate(state.velocity());
        double airborne = Math.min(1, Math.max(0, Math.abs(velocity.z()) - 1) / 2);
        return walker.hitboxesIn(
                new Gait(time, velocity.with(2, 0), time * Gait.cadence(motor.topSpeed()), 0, airborne));
    }

    /** The middle of its capsule. */
    public Vec3 centre(BodyState state, int frame) {
        return root(state, frame / tickRate).position().plus(Vec3.Z, halfHeight);
    }

    /** How far its route goes from a frame to the next. A looping route's jump back to its start is left out. */
    Vec3 routeStep(int frame) {
        double from = frame / tickRate;
        double to = (frame + 1) / tickRate;
        return isDriven() || walker.route().teleports(from, to)
                ? Vec3.ZERO
                : walker.rootAt(to).position().minus(walker.rootAt(from).position());
    }

    /** Whether it stands on the plane that replaces missing ground. */
    boolean isOnItsPlane(BodyState state) {
        return groundless && state.z() <= 0;
    }

    /**
     * The velocity with which it starts a step. It stops and turns at once, but gains speed only at its acceleration,
     * which limits the force that it puts on a body.
     */
    Vec3 velocity(BodyState state, DriveInput input, int frame, boolean supported) {
        Vec3 step = routeStep(frame);
        if (!isDriven() && state.phase() == BodyPhase.ASLEEP) {
            return step.times(tickRate);
        }
        Vec3 wanted = isDriven()
                ? input.push().times(motor.topSpeed())
                : step.minus(state.position()).with(2, 0).times(tickRate);
        Vec3 heading = wanted.normalized();
        double speed =
                Math.min(wanted.length(), Math.max(0, state.velocity().dot(heading)) + motor.acceleration() / tickRate);
        if (!isDriven()) {
            return heading.times(Math.min(speed, step.length() * tickRate + CATCH_UP_SPEED))
                    .with(2, step.z() * tickRate);
        }
        boolean jumps = supported && input.jumps() != state.traits().input().jumps();
        // Ground that pushes it up, such as a step, must not throw it into the air.
        double rising = supported && state.velocity().z() < motor.jumpSpeed() / 2
                ? 0
                : state.velocity().z();
        return heading.times(speed).with(2, jumps ? motor.jumpSpeed() : rising);
    }

    /** Its state after the solver has moved it by some way, from a frame to the next. */
    BodyState moved(BodyState before, Vec3 way, Vec3 velocity, int frame, int still) {
        Vec3 offset = before.position().plus(way).minus(routeStep(frame));
        boolean level = !isDriven() || (groundless && offset.z() <= 0);
        offset = level ? offset.with(2, 0) : offset;
        if (!isDriven() && offset.length() < ON_ROUTE) {
            return BodyState.at(BodyPhase.ASLEEP, Pose.IDENTITY);
        }
        Vec3 kept = level ? velocity.with(2, 0) : velocity;
        return BodyState.of(BodyPhase.AWAKE, Pose.at(offset), kept, Vec3.ZERO, isDriven() ? still : 0, before.traits());
    }
}
