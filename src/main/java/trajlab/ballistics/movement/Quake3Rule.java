package trajlab.ballistics.movement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** A missile of Quake III: a point on an exact parabola, which is traced from frame to frame and restarts at each hit. */
public final class Quake3Rule implements TickRule {
    private static final double UNIT = SourceRule.UNIT;

    /** A missile starts this far into its flight, in s. */
    private static final double PRE_STEP = 0.05;

    private static final double SKIN = UNIT / 8;

    private final ProjectileClass type;

    /** The parabola: its start, its velocity and acceleration there, and the time since. */
    private Vec3 base = Vec3.ZERO;

    private Vec3 baseVelocity = Vec3.ZERO;
    private Vec3 acceleration = Vec3.ZERO;
    private double elapsed;

    /** The velocity that the last tick left. Any other was set from outside, and starts a new parabola. */
    private @Nullable Vec3 expected;

    /** Makes the rule for one shot. */
    public Quake3Rule(ProjectileClass type) {
        this.type = type;
    }

    @Override
    public boolean isPoint() {
        return true;
    }

    @Override
    public double minFloorNormal() {
        return 0.2;
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        Vec3 velocity = SphereBody.capped(tick.damped(body.velocity, h), type.speedLimit());
        if (expected == null) {
            restart(body.position, snapped(velocity), tick, PRE_STEP);
        } else if (!velocity.equals(expected) || !tick.acceleration().equals(acceleration)) {
            restart(body.position, velocity, tick, 0);
        }
        double before = elapsed;
        elapsed += h;
        Vec3 move =
                base.plus(baseVelocity.plus(acceleration, elapsed / 2), elapsed).minus(body.position);
        List<SweepHit> hits = tick.sweep(body.position, move, 0, 0, 1);
        if (hits.isEmpty()) {
            body.position = body.position.plus(move);
            body.velocity = baseVelocity.plus(acceleration, elapsed);
        } else {
            bounce(body, tick, hits.get(0), move, before);
        }
        expected = body.velocity;
    }

    private void bounce(SphereBody body, Tick tick, SweepHit hit, Vec3 move, double before) {
        double h = tick.duration();
        double fraction = hit.shortOf(SKIN);
        SurfaceContact contact = hit.contact();
        double wholeMilliseconds = Math.floor(1000 * h * fraction) / 1000;
        Vec3 arriving = baseVelocity.plus(acceleration, before + wholeMilliseconds);
        body.velocity = contact.mirrored(arriving, contact.restitution());
        body.position = contact.pushed(body.position.plus(move, fraction), h * (1 - fraction));
        tick.reach(body.position, 1);
        tick.impact(contact, arriving, body.velocity);
        if (contact.normal().z() > minFloorNormal() && body.velocity.distance(contact.velocity()) < type.stopSpeed()) {
            tick.stop(contact);
        } else {
            body.position = body.position.plus(contact.normal(), UNIT);
            restart(body.position, body.velocity, tick, 0);
        }
    }

    private void restart(Vec3 position, Vec3 velocity, Tick tick, double ahead) {
        base = position;
        baseVelocity = velocity;
        acceleration = tick.acceleration();
        elapsed = ahead;
    }

    /** The engine sends a launch's velocity in whole units a second. */
    private static Vec3 snapped(Vec3 v) {
        return new Vec3(Math.rint(v.x() / UNIT), Math.rint(v.y() / UNIT), Math.rint(v.z() / UNIT)).times(UNIT);
    }
}
