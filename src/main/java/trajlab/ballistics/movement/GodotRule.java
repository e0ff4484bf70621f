package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** A RigidBody3D in Godot 4 on Godot Physics. It has contacts only once it overlaps a surface. */
public final class GodotRule implements TickRule {
    private static final int PASSES = 16;
    private static final double ALLOWED_DEPTH = 0.01;

    /** The share of the further depth that one tick pushes out. */
    private static final double BIAS = 0.8;

    /** CCD applies to a move over this share of the diameter. */
    private static final double CCD_SHARE = 0.3;

    private static final double SLEEP_TIME = 0.5;
    private static final double SLEEP_SPIN = Math.toRadians(8);

    private final ProjectileClass type;
    private final SphereSolver solver;
    private double quietFor;

    /** Makes the rule for one shot. */
    public GodotRule(ProjectileClass type) {
        this.type = type;
        solver = new SphereSolver(type.radius());
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        List<SurfaceContact> contacts = tick.contacts(body.position, 0);
        Vec3 previous = body.velocity;
        body.velocity = SphereBody.capped(tick.damped(previous, h).plus(tick.acceleration(), h), type.speedLimit());
        body.spin = body.spin.times(Math.max(0, 1 - type.angularDrag() * h));
        if (type.continuous()) {
            shorten(body, tick);
        }
        if (!contacts.isEmpty()) {
            solver.begin(body);
            for (SurfaceContact contact : contacts) {
                solver.add(
                        contact,
                        contact.normal(),
                        -contact.restitution() * contact.separation(previous),
                        type.radius(),
                        contact.friction());
                body.position =
                        body.position.plus(contact.normal(), BIAS * Math.max(0, -contact.gap() - ALLOWED_DEPTH));
            }
            solver.iterate(PASSES, false);
            solver.finish(body, tick);
        }
        body.position = body.position.plus(body.velocity, h);
        boolean quiet = body.velocity.lengthSquared() < type.stopSpeed() * type.stopSpeed()
                && body.spin.lengthSquared() < SLEEP_SPIN * SLEEP_SPIN;
        quietFor = quiet ? quietFor + h : 0;
        if (quietFor > SLEEP_TIME && !contacts.isEmpty()) {
            tick.stop(contacts.get(0));
        }
    }

    /** Its CCD casts a ray from the leading point, and slows the body so that it ends just inside what that hits. */
    private void shorten(SphereBody body, Tick tick) {
        Vec3 move = body.velocity.times(tick.duration());
        double length = move.length();
        double diameter = 2 * type.radius();
        if (length > CCD_SHARE * diameter) {
            List<SweepHit> hits = tick.sweep(body.position.plus(move, type.radius() / length), move, 0, 0, 1);
            if (!hits.isEmpty() && hits.get(0).fraction() > 0) {
                body.velocity = body.velocity.times(Math.min(1, hits.get(0).fraction() + 0.01 * diameter / length));
            }
        }
    }
}
