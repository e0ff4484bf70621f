package trajlab.ballistics;

import java.util.List;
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

    public ProjectileClass type() {
        return type;
    }

    public Vec3 position() {
        return position;
    }

    /** Of length 1, before spread. */
    public Vec3 direction() {
        return direction;
    }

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

    public @Nullable String team() {
        return team;
    }

    public Launch withSeed(long value) {
        Launch copy = copy();
        copy.seed = value;
        return copy;
    }

    public Launch withTime(double value) {
        Launch copy = copy();
        copy.time = RangeChecks.finite("time", value);
        return copy;
    }

    public Launch withOwner(@Nullable String value) {
        Launch copy = copy();
        copy.owner = value;
        return copy;
    }

    public Launch withTeam(@Nullable String value) {
        Launch copy = copy();
        copy.team = value;
        return copy;
    }

    /** One launch for each pellet of the class, each with random numbers of its own. */
    public List<Launch> pellets() {
        return IntStream.range(0, type.pellets()).mapToObj(this::withPellet).toList();
    }

    public Launch withPellet(int index) {
        Launch copy = copy();
        copy.pellet = index;
        return copy;
    }

    private Launch copy() {
        Launch copy = new Launch(type, position, direction);
        copy.seed = seed;
        copy.pellet = pellet;
        copy.time = time;
        copy.owner = owner;
        copy.team = team;
        return copy;
    }
}
