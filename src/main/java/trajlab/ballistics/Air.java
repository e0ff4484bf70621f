package trajlab.ballistics;

import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/** Flight through the air, as a chain of arcs: one for the analytic model, one for each step of the others. */
final class Air {
    /** The internal step, in s. Fourth-order steps this long are within a millimetre at 900 m. */
    static final double STEP = 1.0 / 256;

    /** Where drag is stiff, a step is shortened to take at most this share of the speed. */
    private static final double MOST_LOSS = 0.1;

    /** Turns a ballistic coefficient in lb/in² into SI: π/8 over 703.07 kg/m². */
    private static final double STANDARD_BULLET = Math.PI / 8 / 703.06958;

    private final ProjectileClass type;
    private final World world;
    private final Vec3 gravity;
    private final double k;
    private final Vec3 w;
    private final double eulerRate;

    /**
     * One arc of the chain.
     *
     * @param next the velocity with which the next arc starts
     * @param elapsed the time from the chain's start to this arc's end
     */
    record Leg(Arc arc, double duration, Vec3 next, double elapsed) {}

    /** With an Euler rate above 0, it steps as a plain engine does. */
    Air(ProjectileClass type, World world, double eulerRate) {
        this.type = type;
        this.world = world;
        this.eulerRate = type.hitscan() ? 0 : eulerRate;
        gravity = new Vec3(0, 0, type.hitscan() ? 0 : -world.gravity() * type.gravityScale());
        Double terminal = type.terminalSpeed();
        k = terminal == null ? 0 : Math.abs(gravity.z()) / (2 * terminal);
        w = gravity.times(0.5).plus(world.wind(), k);
    }

    private boolean isAnalytic() {
        return type.dragModel() == DragModel.ANALYTIC || type.hitscan();
    }

    /** The acceleration of a projectile at rest: gravity and the push of the wind. */
    Vec3 pull() {
        return isAnalytic() ? w.times(2) : acceleration(Vec3.ZERO);
    }

    /** Starts the model anew, as at a launch, a bounce or an exit. */
    Leg first(Vec3 position, Vec3 velocity, double age) {
        if (eulerRate == 0) {
            return isAnalytic()
                    ? new Leg(new Arc(position, velocity, w, k), Double.POSITIVE_INFINITY, velocity, 0)
                    : rungeKutta(position, velocity);
        }
        // After a contact an engine spends the rest of the tick at the new velocity.
        double rest = (Math.floor(age * eulerRate) + 1) / eulerRate - age;
        return age == 0 ? euler(position, velocity, 0) : new Leg(Arc.line(position, velocity), rest, velocity, rest);
    }

    Leg after(Leg leg) {
        Vec3 position = leg.arc().positionAt(leg.duration());
        return eulerRate == 0 ? rungeKutta(position, leg.next()) : euler(position, leg.next(), leg.elapsed());
    }

    private Leg euler(Vec3 position, Vec3 velocity, double elapsed) {
        double step = 1 / eulerRate;
        double fade = 1 / (1 + k * elapsed);
        double rate = isAnalytic() ? 2 * k * fade : dragRate(velocity);
        // Engines clamp drag so that it never turns a body round.
        Vec3 next = velocity.plus(gravity, isAnalytic() ? step * fade : step)
                .plus(world.wind().minus(velocity), Math.min(1, rate * step));
        return new Leg(Arc.line(position, next), step, next, elapsed + step);
    }

    private Leg rungeKutta(Vec3 position, Vec3 velocity) {
        return stride(position, velocity, STEP);
    }

    /** One step of a numerical model, no longer than given. A search can afford longer steps than a shot. */
    Leg stride(Vec3 position, Vec3 velocity, double longest) {
        double step = Math.min(longest, MOST_LOSS / dragRate(velocity));
        Vec3 a1 = acceleration(velocity);
        Vec3 a2 = acceleration(velocity.plus(a1, step / 2));
        Vec3 a3 = acceleration(velocity.plus(a2, step / 2));
        Vec3 a4 = acceleration(velocity.plus(a3, step));
        Vec3 next = velocity.plus(a1.plus(a2, 2).plus(a3, 2).plus(a4), step / 6);
        // This parabola ends exactly where the step does.
        return new Leg(Arc.parabola(position, velocity, a1.plus(a2).plus(a3).times(1.0 / 3)), step, next, 0);
    }

    private Vec3 acceleration(Vec3 velocity) {
        return gravity.plus(world.wind().minus(velocity), dragRate(velocity));
    }

    /** The share of its speed through the air that it loses each second. */
    private double dragRate(Vec3 velocity) {
        double speed = velocity.distance(world.wind());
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
