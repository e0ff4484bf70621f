package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.ballistics.numeric.DragCurve;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/** Flight through the air, as a chain of arcs: one for the analytic model, one for each step of the others. */
public final class AirFlight {
    /** The internal step, in s. Fourth-order steps this long are within a millimetre at 900 m. */
    public static final double STEP = 1.0 / 256;

    /** Where drag is stiff, a step is shortened to take at most this share of the speed. */
    private static final double MAX_LOSS = 0.1;

    /** Turns a ballistic coefficient in lb/in² into SI: π/8 over 703.07 kg/m². */
    private static final double STANDARD_BULLET = Math.PI / 8 / 703.06958;

    private final ProjectileClass type;
    private final World world;
    private final Vec3 gravity;
    private final double k;
    private final Vec3 w;
    private final @Nullable Steering steering;

    /**
     * One arc of the chain.
     *
     * @param next the velocity with which the next arc starts
     */
    public record Leg(Arc arc, double duration, Vec3 next) {}

    /** Flight without thrust or homing. */
    public AirFlight(ProjectileClass type, World world) {
        this(type, world, null);
    }

    AirFlight(ProjectileClass type, World world, @Nullable Steering steering) {
        this.type = type;
        this.world = world;
        this.steering = steering != null && steering.isActive() ? steering : null;
        gravity = new Vec3(0, 0, type.hitscan() ? 0 : -world.gravity() * type.gravityScale());
        Double terminal = type.terminalSpeed();
        k = terminal == null ? 0 : Math.abs(gravity.z()) / (2 * terminal);
        w = gravity.times(0.5).plus(world.wind(), k);
    }

    private boolean isAnalytic() {
        return type.dragModel() == DragModel.ANALYTIC || type.hitscan();
    }

    /** The acceleration of a projectile at rest: gravity and the push of the wind. */
    public Vec3 pull() {
        return isAnalytic() ? w.times(2) : acceleration(Vec3.ZERO);
    }

    /** Starts the model anew, as at a launch, a bounce or an exit. */
    public Leg first(Vec3 position, Vec3 velocity, double age) {
        if (steering != null) {
            Leg free = stride(position, velocity, STEP);
            Vec3 push = steering.acceleration(position, velocity, age, free.duration());
            Arc arc = new Arc(position, velocity, free.arc().w().plus(push, 0.5), 0);
            return new Leg(arc, free.duration(), free.next().plus(push, free.duration()));
        }
        return isAnalytic()
                ? new Leg(new Arc(position, velocity, w, k), Double.POSITIVE_INFINITY, velocity)
                : stride(position, velocity, STEP);
    }

    Leg after(Leg leg, double age) {
        return first(leg.arc().positionAt(leg.duration()), leg.next(), age);
    }

    Vec3 gravity() {
        return gravity;
    }

    /** The analytic model is linear drag and gravity that both fade by this factor over a flight's time. */
    double fadeAfter(double seconds) {
        return isAnalytic() ? 1 / (1 + k * seconds) : 1;
    }

    /** One step of a numerical model, no longer than given. A search can afford longer steps than a shot. */
    public Leg stride(Vec3 position, Vec3 velocity, double longest) {
        // Spelt out axis by axis, as this is most of the time of a long flight, and vectors would all be allocated.
        Vec3 wind = world.wind();
        double rate = dragRate(velocity);
        double step = Math.min(longest, MAX_LOSS / rate);
        double vx = velocity.x();
        double vy = velocity.y();
        double vz = velocity.z();
        double sumX = 0;
        double sumY = 0;
        double sumZ = 0;
        double bendX = 0;
        double bendY = 0;
        double bendZ = 0;
        for (int stage = 0; stage < 4; stage++) {
            double ax = gravity.x() + (wind.x() - vx) * rate;
            double ay = gravity.y() + (wind.y() - vy) * rate;
            double az = gravity.z() + (wind.z() - vz) * rate;
            double weight = stage == 1 || stage == 2 ? 2 : 1;
            sumX += ax * weight;
            sumY += ay * weight;
            sumZ += az * weight;
            if (stage < 3) {
                bendX += ax;
                bendY += ay;
                bendZ += az;
                double reach = stage < 2 ? step / 2 : step;
                vx = velocity.x() + ax * reach;
                vy = velocity.y() + ay * reach;
                vz = velocity.z() + az * reach;
                rate = dragRateAt(new Vec3(vx, vy, vz).distance(wind));
            }
        }
        Vec3 next = velocity.plus(new Vec3(sumX, sumY, sumZ), step / 6);
        // This parabola ends exactly where the step does.
        return new Leg(Arc.parabola(position, velocity, new Vec3(bendX, bendY, bendZ).times(1.0 / 3)), step, next);
    }

    private Vec3 acceleration(Vec3 velocity) {
        return gravity.plus(world.wind().minus(velocity), dragRate(velocity));
    }

    /** The share of its speed through the air that it loses each second. */
    double dragRate(Vec3 velocity) {
        return type.dragModel() == DragModel.LINEAR ? type.linearDrag() : dragRateAt(velocity.distance(world.wind()));
    }

    private double dragRateAt(double speed) {
        double flow = world.airDensity() * speed;
        double mach = speed / world.speedOfSound();
        return switch (type.dragModel()) {
            case ANALYTIC -> 2 * k;
            case LINEAR -> type.linearDrag();
            case QUADRATIC -> flow * type.dragCoefficient() * type.area() / (2 * type.mass());
            case G1 -> flow * STANDARD_BULLET * DragCurve.G1.at(mach) / type.ballisticCoefficient();
            case G7 -> flow * STANDARD_BULLET * DragCurve.G7.at(mach) / type.ballisticCoefficient();
        };
    }
}
