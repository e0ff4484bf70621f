package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/**
 * Unreal's ProjectileMovementComponent, from its public documentation. That gives no formula for friction at an angle
 * or for slides, so those two are our own reading of it.
 */
public final class UnrealRule implements TickRule {
    private static final double MAX_SUB_STEP = 0.05;
    private static final int MAX_MOVES = 32;
    private static final double SKIN = 1e-6;

    private final ProjectileClass type;

    /** Makes the rule for one shot. */
    public UnrealRule(ProjectileClass type) {
        this.type = type;
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        double subStep = 1 / Math.ceil(h / MAX_SUB_STEP - 1e-9);
        Vec3 acceleration = tick.acceleration();
        boolean sliding = false;
        double done = 0;
        for (int moves = 0; done < 1 - 1e-9 && moves < MAX_MOVES; moves++) {
            double share = Math.min(subStep, 1 - done);
            Vec3 start = body.velocity;
            Vec3 end =
                    SphereBody.capped(tick.damped(start, h * share).plus(acceleration, h * share), type.speedLimit());
            Vec3 move = start.plus(end).times(h * share / 2);
            List<SweepHit> hits = tick.sweep(body.position, move, type.radius(), done, done + share);
            SweepHit hit = hits.isEmpty() ? null : hits.get(0);
            body.position = body.position.plus(move, hit == null ? 1 : hit.shortOf(SKIN));
            done += share * (hit == null ? 1 : hit.fraction());
            tick.reach(body.position, done);
            if (hit == null) {
                body.velocity = end;
                continue;
            }
            SurfaceContact contact = hit.contact();
            Vec3 before = start.lerp(end, hit.fraction());
            if (!type.shouldBounce()) {
                tick.impact(contact, before, contact.velocity());
                tick.stop(contact);
                return;
            }
            double pressing = -acceleration.dot(contact.normal());
            double closing = Math.max(0, -contact.separation(before));
            // A rebound that gravity undoes within the tick is a slide, which bears the weight for the time left.
            boolean slides = contact.restitution() * closing <= pressing * h;
            double load = slides ? closing + pressing * h * (1 - done) : closing;
            body.velocity =
                    rebound(contact, before, slides ? 0 : contact.restitution() * closing, load, slides || sliding);
            tick.impact(contact, before, body.velocity);
            if (slides) {
                acceleration = acceleration.across(contact.normal());
                sliding = true;
            }
            if (body.velocity.distance(contact.velocity()) < type.stopSpeed()) {
                tick.stop(contact);
                return;
            }
        }
    }

    /** Friction at an angle grows with the speed into the surface over the speed along it, up to its full value. */
    private Vec3 rebound(SurfaceContact contact, Vec3 velocity, double leaving, double load, boolean sliding) {
        Vec3 along = velocity.minus(contact.velocity()).across(contact.normal());
        double speed = along.length();
        double share = (sliding || type.angleAffectsFriction()) && load < speed
                ? Math.max(type.minFrictionShare(), load / speed)
                : 1;
        return contact.velocity()
                .plus(along, Math.max(0, 1 - contact.friction() * share))
                .plus(contact.normal(), leaving);
    }
}
