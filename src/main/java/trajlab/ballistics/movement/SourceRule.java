package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** A grenade of the Source engine, as in Counter-Strike: it flies under gravity, bounces, and has no spin. */
public final class SourceRule implements TickRule {
    /** The engine's unit, in m. */
    static final double UNIT = 0.0254;

    private static final double AXIS_LIMIT = 3500 * UNIT;
    private static final double STOP_EPSILON = 0.1 * UNIT;
    private static final double MAX_ELASTICITY = 0.9;
    private static final double SKIN = UNIT / 32;

    private final ProjectileClass type;

    /** Makes the rule for one shot. */
    public SourceRule(ProjectileClass type) {
        this.type = type;
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        Vec3 limit = Vec3.ONE.times(AXIS_LIMIT);
        Vec3 start = body.velocity.min(limit).max(limit.negated());
        Vec3 end = SphereBody.capped(tick.damped(start, h).plus(tick.acceleration(), h), type.speedLimit());
        Vec3 move = start.plus(end).times(h / 2);
        List<SweepHit> hits = tick.sweep(body.position, move, type.radius(), 0, 1);
        if (hits.isEmpty()) {
            body.position = body.position.plus(move);
            body.velocity = end;
            return;
        }
        SurfaceContact contact = hits.get(0).contact();
        double fraction = hits.get(0).shortOf(SKIN);
        boolean floor = contact.normal().z() > minFloorNormal();
        Vec3 leaving = withoutSmallParts(contact.mirrored(end, 1).minus(contact.velocity()))
                .times(Math.min(MAX_ELASTICITY, contact.restitution()));
        boolean grounded = floor && leaving.z() < -tick.acceleration().z() * h;
        leaving = grounded ? leaving.with(2, 0) : leaving;
        boolean stops = leaving.length() < type.stopSpeed();
        body.velocity = stops ? contact.velocity() : leaving.plus(contact.velocity());
        body.position = body.position.plus(move, fraction);
        if (!floor) {
            body.position = contact.pushed(body.position, h * (1 - fraction));
        }
        tick.reach(body.position, floor ? fraction : 1);
        tick.impact(contact, end, body.velocity);
        if (floor && stops) {
            tick.stop(contact);
        } else if (floor) {
            Vec3 rest = body.velocity.times(h * (1 - fraction));
            List<SweepHit> next = tick.sweep(body.position, rest, type.radius(), fraction, 1);
            body.position =
                    body.position.plus(rest, next.isEmpty() ? 1 : next.get(0).shortOf(SKIN));
        }
    }

    private static Vec3 withoutSmallParts(Vec3 v) {
        return new Vec3(
                Math.abs(v.x()) < STOP_EPSILON ? 0 : v.x(),
                Math.abs(v.y()) < STOP_EPSILON ? 0 : v.y(),
                Math.abs(v.z()) < STOP_EPSILON ? 0 : v.z());
    }
}
