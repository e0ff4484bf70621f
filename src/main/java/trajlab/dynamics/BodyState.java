package trajlab.dynamics;

import static trajlab.dynamics.StateQuantiser.steps;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/**
 * All that changes about a body, in the whole steps of {@link StateQuantiser}. It is flat, as a run keeps one for each frame
 * in which a body moves.
 *
 * <p>A character's position is its offset from its route, so one that keeps to its route is asleep at the origin.
 *
 * @param still for how many frames it has been slow enough to sleep
 */
public record BodyState(
        BodyPhase phase,
        long x,
        long y,
        long z,
        long turn,
        int vx,
        int vy,
        int vz,
        int wx,
        int wy,
        int wz,
        int still,
        Traits traits) {
    /** No body moves faster, in m/s. */
    public static final double MAX_SPEED = 200;
    /** In rad/s. */
    static final double MAX_SPIN = 100;

    /**
     * What changes rarely.
     *
     * @param input the last that was applied to a driven body
     * @param claimed whether its owner's client has authority over it
     */
    public record Traits(float scale, @Nullable BodyAttachment attachment, DriveInput input, boolean claimed) {
        public static final Traits PLAIN = new Traits(1, null, DriveInput.IDLE, false);
    }

    public static BodyState at(BodyPhase phase, Pose pose) {
        return of(phase, pose, Vec3.ZERO, Vec3.ZERO, 0, Traits.PLAIN);
    }

    /** Rounds finite values to the grid, and holds both speeds to their limits. */
    public static BodyState of(BodyPhase phase, Pose pose, Vec3 velocity, Vec3 spin, int still, Traits traits) {
        long turn = StateQuantiser.pack(pose.rotation());
        return of(phase, pose.position(), turn, limited(velocity, MAX_SPEED), limited(spin, MAX_SPIN), still, traits);
    }

    /** Rounds a position, a velocity and a spin to the grid. */
    public static BodyState of(BodyPhase phase, Vec3 p, long turn, Vec3 v, Vec3 w, int still, Traits traits) {
        return new BodyState(
                phase,
                steps(p.x()),
                steps(p.y()),
                steps(p.z()),
                turn,
                (int) steps(v.x()),
                (int) steps(v.y()),
                (int) steps(v.z()),
                (int) steps(w.x()),
                (int) steps(w.y()),
                (int) steps(w.z()),
                still,
                traits);
    }

    private static Vec3 limited(Vec3 vector, double most) {
        double length = vector.length();
        return length <= most ? vector : Double.isFinite(length) ? vector.times(most / length) : Vec3.ZERO;
    }

    public Vec3 position() {
        return StateQuantiser.vector(x, y, z);
    }

    public Pose pose() {
        return new Pose(position(), StateQuantiser.unpack(turn));
    }

    public Vec3 velocity() {
        return StateQuantiser.vector(vx, vy, vz);
    }

    /** In rad/s, about the world's axes. */
    public Vec3 spin() {
        return StateQuantiser.vector(wx, wy, wz);
    }

    Vec3 velocityAt(Vec3 point) {
        return velocity().plus(spin().cross(point.minus(position())));
    }

    public float scale() {
        return traits.scale();
    }

    public @Nullable BodyAttachment attachment() {
        return traits.attachment();
    }

    public BodyState withPose(Pose pose) {
        return of(phase, pose, velocity(), spin(), still, traits);
    }

    /** At a standstill where it is, and attached to nothing. */
    public BodyState stopped(BodyPhase as) {
        return new BodyState(as, x, y, z, turn, 0, 0, 0, 0, 0, 0, 0, loosened());
    }

    /** Awake where it is, and attached to nothing. */
    public BodyState moving(Vec3 velocity, Vec3 spin) {
        return of(BodyPhase.AWAKE, pose(), velocity, spin, 0, loosened());
    }

    private Traits loosened() {
        return traits.attachment() == null ? traits : new Traits(scale(), null, traits.input(), traits.claimed());
    }

    public BodyState with(Traits other) {
        return other.equals(traits) ? this : new BodyState(phase, x, y, z, turn, vx, vy, vz, wx, wy, wz, still, other);
    }

    public BodyState withClaim(boolean claimed) {
        return with(new Traits(scale(), attachment(), traits.input(), claimed));
    }

    public BodyState withInput(DriveInput input) {
        return with(new Traits(scale(), attachment(), input, traits.claimed()));
    }

    /** Whether a machine that has the other needs no word of this one. Only a loose body's motion is sent. */
    @SuppressWarnings("ReferenceEquality") // A body at rest keeps its instance.
    public boolean tellsSame(BodyState other) {
        return this == other || (phase.isLoose() ? equals(other) : phase == other.phase && traits.equals(other.traits));
    }

    public double distance(BodyState other) {
        return position().distance(other.position());
    }

    /** In radians. */
    public double angle(BodyState other) {
        if (turn == other.turn) {
            return 0;
        }
        Quat between = StateQuantiser.unpack(turn)
                .times(StateQuantiser.unpack(other.turn).inverse());
        return between.toRotationVector().length();
    }
}
