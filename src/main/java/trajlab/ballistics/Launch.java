package trajlab.ballistics;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/** All that one machine must send another for both to fly the same shot. Immutable; each {@code with} is a copy. */
public final class Launch {
    private final ProjectileClass type;
    private final Vec3 position;
    private final Vec3 direction;
    private long seed;
    private int pellet;
    private double time;
    private @Nullable String owner;
    private @Nullable String team;
    private Vec3 ownerVelocity = Vec3.ZERO;
    private @Nullable DoubleFunction<Vec3> target;
    private double tickPhase;

    private Launch(ProjectileClass type, Vec3 position, Vec3 direction) {
        this.type = type;
        this.position = position;
        this.direction = direction;
    }

    /** A launch at world time 0, with seed 0 and no owner. The direction may have any length but 0. */
    public static Launch of(ProjectileClass type, Vec3 position, Vec3 direction) {
        Vec3 unit = RangeChecks.finite("direction", direction).normalized();
        if (unit.lengthSquared() == 0) {
            throw new IllegalArgumentException("direction must not be zero");
        }
        return new Launch(type, RangeChecks.finite("position", position), unit);
    }

    /** What is fired. */
    public ProjectileClass type() {
        return type;
    }

    /** Of the projectile's centre. */
    public Vec3 position() {
        return position;
    }

    /** Of length 1, before spread. */
    public Vec3 direction() {
        return direction;
    }

    /** The same seed gives the same spread, scatter and randomness on every machine. */
    public long seed() {
        return seed;
    }

    /** Which of the class's pellets this is, from 0. */
    public int pellet() {
        return pellet;
    }

    /** The world time at which it is fired. */
    public double time() {
        return time;
    }

    /** The {@link Solid#actor} that fired it. It is only a name, so the shot keeps it after the owner has left. */
    public @Nullable String owner() {
        return owner;
    }

    /** The team that the shot counts for. */
    public @Nullable String team() {
        return team;
    }

    /** Returns a copy with another {@link #seed}. */
    public Launch withSeed(long value) {
        Launch copy = copy();
        copy.seed = value;
        return copy;
    }

    /** Returns a copy with another {@link #time}. */
    public Launch withTime(double value) {
        Launch copy = copy();
        copy.time = RangeChecks.finite("time", value);
        return copy;
    }

    /** Returns a copy with another {@link #owner}. */
    public Launch withOwner(@Nullable String value) {
        Launch copy = copy();
        copy.owner = value;
        return copy;
    }

    /** Returns a copy with another {@link #team}. */
    public Launch withTeam(@Nullable String value) {
        Launch copy = copy();
        copy.team = value;
        return copy;
    }

    /** One launch for each pellet of the class, each with random numbers of its own. */
    public List<Launch> pellets() {
        return IntStream.range(0, type.pellets()).mapToObj(this::withPellet).toList();
    }

    /** Returns a copy with another {@link #pellet}. */
    public Launch withPellet(int index) {
        Launch copy = copy();
        copy.pellet = index;
        return copy;
    }

    /** The thrower's velocity, of which the class inherits a share. */
    public Vec3 ownerVelocity() {
        return ownerVelocity;
    }

    /** Returns a copy with another {@link #ownerVelocity}. */
    public Launch withOwnerVelocity(Vec3 value) {
        Launch copy = copy();
        copy.ownerVelocity = RangeChecks.finite("ownerVelocity", value);
        return copy;
    }

    /** Where the target of a homing class is at each world time; null for none. */
    public @Nullable DoubleFunction<Vec3> target() {
        return target;
    }

    /** Returns a copy with another {@link #target}. */
    public Launch withTarget(@Nullable DoubleFunction<Vec3> value) {
        Launch copy = copy();
        copy.target = value;
        return copy;
    }

    /** For an engine's movement: the share of a tick that has passed at the launch. The first tick is the rest. */
    public double tickPhase() {
        return tickPhase;
    }

    /** Returns a copy with another {@link #tickPhase}, from 0 to 1. */
    public Launch withTickPhase(double value) {
        Launch copy = copy();
        copy.tickPhase = Math.min(0.999, RangeChecks.between("tickPhase", value, 0, 1));
        return copy;
    }

    /** Returns a copy that fires another class. */
    public Launch withType(ProjectileClass value) {
        return copyTo(new Launch(value, position, direction));
    }

    /** Returns a copy that starts at another position, in another direction. */
    public Launch withAim(Vec3 newPosition, Vec3 newDirection) {
        return copyTo(of(type, newPosition, newDirection));
    }

    private Launch copy() {
        return withType(type);
    }

    private Launch copyTo(Launch copy) {
        copy.seed = seed;
        copy.pellet = pellet;
        copy.time = time;
        copy.owner = owner;
        copy.team = team;
        copy.ownerVelocity = ownerVelocity;
        copy.target = target;
        copy.tickPhase = tickPhase;
        return copy;
    }
}
