package trajlab.ballistics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.movement.SphereBody;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.SweepHit;
import trajlab.ballistics.movement.TickRule;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/**
 * What solids with a motion do to a shot that moves in ticks, beyond its engine's rule: they push one that only sweeps,
 * keep it from resting, and pinch it.
 */
final class MovingContacts {
    /** Surfaces whose normals have a dot product below this face each other. */
    private static final double FACING = -0.7;

    private final ProjectileClass type;
    private final TickRule rule;
    private final TickRecord tick;

    /** Of what the rule sweeps. */
    private final double radius;

    MovingContacts(ProjectileClass type, TickRule rule, TickRecord tick) {
        this.type = type;
        this.rule = rule;
        this.tick = tick;
        radius = rule.isPoint() ? 0 : type.radius();
    }

    /** Returns a surface against which another will crush the body in this tick, if there is one. */
    @Nullable
    SurfaceContact pinching(SphereBody body) {
        List<SurfaceContact> contacts = tick.contacts(body.position, type.radius());
        for (SurfaceContact one : contacts) {
            for (SurfaceContact other : contacts) {
                double room = one.gap() + other.gap() + 2 * (type.radius() - radius);
                double closing = -one.separation(other.velocity()) * tick.duration();
                if (one.normal().dot(other.normal()) < FACING && closing > 0 && room < closing) {
                    return other;
                }
            }
        }
        return null;
    }

    /** Mends the tick that a rule has planned from a position. */
    void mend(SphereBody body, Vec3 from) {
        if (type.movement() == Movement.UNREAL && !type.shouldBounce()) {
            return;
        }
        SurfaceContact on = tick.stoppedOn();
        if (on != null && !mayRest(body, on)) {
            tick.keepMoving();
        }
        if (!type.movement().isRigid() && tick.stoppedOn() == null) {
            push(body, from);
        }
    }

    /** A rigid body sleeps only among solids that stand still. Any other rides on a floor, unless a solid is in its way. */
    private boolean mayRest(SphereBody body, SurfaceContact on) {
        for (SurfaceContact contact : tick.contacts(body.position, type.radius())) {
            boolean moves = contact.velocity().lengthSquared() > 0;
            boolean disturbs = type.movement().isRigid()
                    ? moves
                    : contact.separation(on.velocity()) < -1e-4
                            || (moves && on.normal().z() < rule.minFloorNormal());
            if (disturbs) {
                return false;
            }
        }
        return true;
    }

    /** A sweep that loses the rest of its tick at one surface does not see what runs into the body meanwhile. */
    private void push(SphereBody body, Vec3 from) {
        for (SweepHit hit : tick.sweep(from, body.position.minus(from), radius, 0, 1)) {
            SurfaceContact contact = hit.contact();
            if (contact.velocity().lengthSquared() > 0) {
                double depth = hit.approach() * (1 - hit.fraction()) - contact.gap();
                body.position = body.position.plus(contact.normal(), depth + Tolerance.SEAM);
                body.velocity = body.velocity.plus(contact.normal(), Math.max(0, -contact.separation(body.velocity)));
                return;
            }
        }
    }
}
