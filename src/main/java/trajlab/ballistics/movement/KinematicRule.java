package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** The usual hand-written projectile: add gravity, sweep, and at a hit mirror the velocity and scale it. */
public final class KinematicRule implements TickRule {
    private static final int MAX_HITS = 4;

    /** It stops this far short of a surface, in m, so that the next sweep starts clear. */
    private static final double SKIN = 1e-6;

    private final ProjectileClass type;

    /** Makes the rule for one shot. */
    public KinematicRule(ProjectileClass type) {
        this.type = type;
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        body.velocity =
                SphereBody.capped(tick.damped(body.velocity, h).plus(tick.acceleration(), h), type.speedLimit());
        double done = 0;
        for (int count = 1; done < 1; count++) {
            Vec3 move = body.velocity.times(h * (1 - done));
            List<SweepHit> hits = tick.sweep(body.position, move, type.radius(), done, 1);
            if (hits.isEmpty()) {
                body.position = body.position.plus(move);
                return;
            }
            SurfaceContact contact = hits.get(0).contact();
            body.position = body.position.plus(move, hits.get(0).shortOf(SKIN));
            done += (1 - done) * hits.get(0).fraction();
            if (!type.finishTick() || count == MAX_HITS) {
                body.position = contact.pushed(body.position, h * (1 - done));
                done = 1;
            }
            Vec3 before = body.velocity;
            body.velocity = contact.mirrored(before, contact.restitution());
            tick.reach(body.position, done);
            tick.impact(contact, before, body.velocity);
            // One tick of gravity would otherwise keep it hopping on the spot for ever.
            double slow = Math.max(type.stopSpeed(), tick.acceleration().length() * h);
            if (contact.normal().z() > minFloorNormal() && body.velocity.distance(contact.velocity()) < slow) {
                tick.stop(contact);
                return;
            }
        }
    }
}
