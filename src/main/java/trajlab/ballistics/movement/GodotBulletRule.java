package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;

/** A RigidBody in Godot 3, whose back end is Bullet. It sinks into a surface before it bounces. */
public final class GodotBulletRule implements TickRule {
    private static final int PASSES = 10;

    /** The share of a depth that one tick pushes out. */
    private static final double ERP = 0.2;

    /** Deeper than this, in m, the push-out moves the sphere and adds no speed. */
    private static final double SPLIT_DEPTH = 0.04;

    /** Contacts are made within this share of the radius. */
    private static final double CONTACT_SHARE = 0.02 * Math.sqrt(3);

    private static final double SLEEP_TIME = 2;
    private static final double SLEEP_SPIN = 1;

    private final ProjectileClass type;
    private final SphereSolver solver;
    private boolean first = true;
    private double quietFor;

    /** Makes the rule for one shot. */
    public GodotBulletRule(ProjectileClass type) {
        this.type = type;
        solver = new SphereSolver(type.radius());
    }

    @Override
    public double edgeRadius(double halfExtent) {
        return Math.min(0.04, halfExtent);
    }

    @Override
    public boolean keepsInnerEdges() {
        return true;
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        List<SurfaceContact> contacts = tick.contacts(body.position, CONTACT_SHARE * type.radius());
        Vec3 beforeGravity = tick.damped(body.velocity, h);
        body.velocity = SphereBody.capped(
                first ? beforeGravity : beforeGravity.plus(tick.acceleration(), h), type.speedLimit());
        body.spin = body.spin.times(Math.max(0, 1 - type.angularDrag() * h));
        first = false;
        Vec3 start = body.position;
        if (!contacts.isEmpty()) {
            solver.begin(body);
            for (SurfaceContact contact : contacts) {
                double closing = -contact.separation(beforeGravity);
                double bounce = closing >= type.bounceThreshold() ? contact.restitution() * closing : 0;
                double gap = contact.gap();
                double pushOut = gap > 0 ? -gap / h : gap > -SPLIT_DEPTH ? -ERP * gap / h : 0;
                if (gap <= -SPLIT_DEPTH) {
                    double done = start.minus(body.position).dot(contact.normal());
                    start = start.plus(contact.normal(), Math.max(0, -ERP * gap - done));
                }
                solver.add(contact, contact.normal(), bounce + pushOut, type.radius(), contact.friction());
            }
            solver.iterateAlongSlip(PASSES);
            solver.finish(body, tick);
        }
        Vec3 move = body.velocity.times(h);
        List<SweepHit> hits = type.continuous() ? tick.sweep(start, move, type.radius() / 5, 0, 1) : List.of();
        body.position = start.plus(move, hits.isEmpty() ? 1 : hits.get(0).fraction());
        boolean quiet = body.velocity.lengthSquared() < type.stopSpeed() * type.stopSpeed()
                && body.spin.lengthSquared() < SLEEP_SPIN * SLEEP_SPIN;
        quietFor = quiet ? quietFor + h : 0;
        if (quietFor > SLEEP_TIME && !contacts.isEmpty()) {
            tick.stop(contacts.get(0));
        }
    }
}
