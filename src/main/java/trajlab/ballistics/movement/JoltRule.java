package trajlab.ballistics.movement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** A rigid sphere in Jolt, alone or as the back end of Godot 4. */
public final class JoltRule implements TickRule {
    /** Contacts are made within this gap, and a depth up to this is left alone, in m. */
    private static final double SLOP = 0.02;

    private static final int VELOCITY_PASSES = 10;
    private static final int POSITION_PASSES = 2;
    private static final double BAUMGARTE = 0.2;
    private static final double CCD_SHARE = 0.75;
    private static final double SLEEP_TIME = 0.5;

    private final ProjectileClass type;
    private final boolean inGodot;
    private final SphereSolver solver;

    /** How far the centre has moved, and how far the surface has turned, since the sleep timer began. */
    private Vec3 drift = Vec3.ZERO;

    private Vec3 turned = Vec3.ZERO;
    private double quietFor;

    /** Makes the rule for one shot. Godot damps before it adds gravity, and Jolt's own gravity is then 0. */
    public JoltRule(ProjectileClass type, boolean inGodot) {
        this.type = type;
        this.inGodot = inGodot;
        solver = new SphereSolver(type.radius());
    }

    @Override
    public double edgeRadius(double halfExtent) {
        return inGodot ? Math.min(0.04, 0.08 * halfExtent) : Math.min(0.05, halfExtent);
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        Vec3 start = body.position;
        List<SurfaceContact> contacts = tick.contacts(start, SLOP);
        Vec3 velocity = inGodot
                ? tick.damped(body.velocity, h).plus(tick.acceleration(), h)
                : tick.damped(body.velocity.plus(tick.acceleration(), h), h);
        body.velocity = SphereBody.capped(velocity, type.speedLimit());
        body.spin = SphereBody.capped(body.spin.times(Math.max(0, 1 - type.angularDrag() * h)), type.maxSpin());
        if (!contacts.isEmpty()) {
            solver.begin(body.velocity, body.spin);
            for (SurfaceContact contact : contacts) {
                solver.add(
                        contact,
                        target(contact, body.velocity, tick),
                        type.radius() + contact.gap() / 2,
                        contact.friction());
            }
            solver.iterate(VELOCITY_PASSES, true);
            solver.finish(body, tick);
            body.spin = SphereBody.capped(body.spin, type.maxSpin());
        }
        Vec3 move = body.velocity.times(h);
        SweepHit hit = type.continuous() ? firstHit(start, move, tick) : null;
        body.position = pushedOut(start, start.plus(move, hit == null ? 1 : sunkAt(hit)), contacts, h);
        if (hit != null) {
            body.position = hit.contact().pushed(body.position, (1 - sunkAt(hit)) * h);
            tick.reach(body.position, 1);
            bounce(body, hit.contact(), tick);
        }
        if (fallsAsleep(body.position.minus(start), body.spin, h) && !contacts.isEmpty()) {
            tick.stop(contacts.get(0));
        }
    }

    /** A bounce leaves out the speed that gravity added in this tick. */
    private double target(SurfaceContact contact, Vec3 velocity, Tick tick) {
        double h = tick.duration();
        double closing = -contact.separation(velocity);
        if (contact.restitution() > 0 && closing > type.bounceThreshold() && closing > contact.gap() / h) {
            double fromGravity = inGodot ? 0 : Math.min(0, tick.acceleration().dot(contact.normal())) * h;
            return contact.restitution() * (closing + fromGravity);
        }
        return contact.gap() > 0 ? -contact.gap() / h : 0;
    }

    private @Nullable SweepHit firstHit(Vec3 start, Vec3 move, Tick tick) {
        double least = CCD_SHARE * type.radius();
        SweepHit first = null;
        if (move.lengthSquared() > least * least) {
            for (SweepHit hit : tick.sweep(start, move, type.radius(), 0, 1)) {
                if (sunkAt(hit) < (first == null ? 1 : sunkAt(first))) {
                    first = hit;
                }
            }
        }
        return first;
    }

    /** CCD lets the sphere sink in a little, so that the next tick finds the contact. */
    private double sunkAt(SweepHit hit) {
        return hit.fraction() + Math.min(SLOP, type.radius() / 4) / hit.approach();
    }

    private void bounce(SphereBody body, SurfaceContact contact, Tick tick) {
        double closing = -contact.separation(body.velocity);
        solver.begin(body.velocity, body.spin);
        solver.add(
                contact,
                closing > type.bounceThreshold() ? contact.restitution() * closing : 0,
                type.radius(),
                contact.friction());
        solver.iterate(1, false);
        solver.finish(body, tick);
        body.spin = SphereBody.capped(body.spin, type.maxSpin());
    }

    private static Vec3 pushedOut(Vec3 start, Vec3 end, List<SurfaceContact> contacts, double h) {
        Vec3 position = end;
        for (int pass = 0; pass < POSITION_PASSES; pass++) {
            for (SurfaceContact contact : contacts) {
                double gap = contact.gap()
                        + position.minus(start).plus(contact.velocity(), -h).dot(contact.normal());
                if (gap < -SLOP) {
                    position = position.plus(contact.normal(), -BAUMGARTE * (gap + SLOP));
                }
            }
        }
        return position;
    }

    /**
     * Jolt watches the centre and two points of the surface, which must each stay within a small ball. We keep no
     * orientation, so a point of the surface is taken to move at right angles to the centre.
     */
    private boolean fallsAsleep(Vec3 move, Vec3 spin, double h) {
        drift = drift.plus(move);
        turned = turned.plus(spin, h * type.radius());
        double allowed = 2 * type.stopSpeed() * SLEEP_TIME;
        quietFor += h;
        if (drift.lengthSquared() + turned.lengthSquared() > allowed * allowed) {
            drift = Vec3.ZERO;
            turned = Vec3.ZERO;
            quietFor = 0;
        }
        return quietFor >= SLEEP_TIME;
    }
}
