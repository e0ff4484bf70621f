package trajlab.ballistics.movement;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Shape;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** A rigid sphere in PhysX with its default solver, as in Unity's Rigidbody. */
public final class PhysxRule implements TickRule {
    private static final double RELAXATION = 0.8;

    /** The share of a depth that one tick pushes out. */
    private static final double BIAS = 0.8;

    /** Friction runs in this many of the last position iterations. */
    private static final int FRICTION_PASSES = 3;

    /** A contact with a wider gap, in m, has no friction. */
    private static final double FRICTION_GAP = 0.04;

    /** A shape takes part in CCD from this share of its least half extent. */
    private static final double CCD_SHARE = 0.75;

    /** How long a body stays awake after it last had enough energy, in s. */
    private static final double WAKE_TIME = 0.4;

    private final ProjectileClass type;
    private final SphereSolver solver;
    private double awakeFor = WAKE_TIME;
    private Vec3 velocitySum = Vec3.ZERO;
    private Vec3 spinSum = Vec3.ZERO;

    /** Makes the rule for one shot. */
    public PhysxRule(ProjectileClass type) {
        this.type = type;
        solver = new SphereSolver(type.radius());
    }

    @Override
    public void step(SphereBody body, Tick tick) {
        double h = tick.duration();
        List<SurfaceContact> contacts = tick.contacts(body.position, 2 * type.contactOffset());
        body.velocity =
                SphereBody.capped(tick.damped(body.velocity.plus(tick.acceleration(), h), h), type.speedLimit());
        body.spin = SphereBody.capped(body.spin.times(Math.max(0, 1 - type.angularDrag() * h)), type.maxSpin());
        Vec3 moving = contacts.isEmpty() ? body.velocity : solve(body, tick, contacts);
        move(body, tick, moving.times(h));
        if (fallsAsleep(moving, body.spin, h, contacts.size())) {
            tick.stop(contacts.get(0));
        }
    }

    /** Returns the velocity of the move. The body keeps the one after the velocity iteration, which has no push-out. */
    private Vec3 solve(SphereBody body, Tick tick, List<SurfaceContact> contacts) {
        solver.begin(body);
        for (SurfaceContact contact : contacts) {
            double arm = type.radius() + (contact.solid().shape() instanceof TriangleMesh ? 0 : contact.gap());
            double friction = contact.gap() < FRICTION_GAP ? contact.friction() : 0;
            solver.add(contact, contact.normal(), target(contact, body.velocity, tick.duration(), BIAS), arm, friction);
        }
        for (int left = type.iterations(); left > 0; left--) {
            pass(contacts.size(), left <= FRICTION_PASSES);
        }
        Vec3 moving = solver.velocity();
        for (int i = 0; i < contacts.size(); i++) {
            solver.setTarget(i, target(contacts.get(i), body.velocity, tick.duration(), 0));
        }
        pass(contacts.size(), true);
        solver.finish(body, tick);
        return moving;
    }

    private void pass(int contacts, boolean friction) {
        for (int i = 0; i < contacts; i++) {
            solver.solveNormal(i);
            if (friction) {
                solver.solveFrictionByAxis(i, RELAXATION);
            }
        }
    }

    /** A sphere that would reach the surface in this tick bounces now, from where it is. */
    private double target(SurfaceContact contact, Vec3 velocity, double h, double bias) {
        double closing = -contact.separation(velocity);
        double toTouch = contact.gap() / h;
        if (contact.restitution() > 0 && closing > type.bounceThreshold() && closing > toTouch) {
            return contact.restitution() * closing;
        }
        return toTouch > 0 ? -toTouch : -bias * toTouch;
    }

    /** CCD stops the sphere at the touch and bounces it without friction. The rest of the tick is lost. */
    private void move(SphereBody body, Tick tick, Vec3 move) {
        double own = CCD_SHARE * type.radius();
        if (type.continuous() && move.lengthSquared() > own * own) {
            for (SweepHit hit : tick.sweep(body.position, move, type.radius(), 0, 1)) {
                SurfaceContact contact = hit.contact();
                Shape shape = contact.solid().shape();
                if (hit.approach() > own + (shape instanceof TriangleMesh ? 0 : CCD_SHARE * halfExtent(shape))) {
                    Vec3 before = body.velocity;
                    double closing = Math.max(0, -contact.separation(before));
                    body.position = contact.pushed(
                            body.position.plus(move, hit.fraction()), (1 - hit.fraction()) * tick.duration());
                    body.velocity = before.plus(contact.normal(), (1 + contact.restitution()) * closing);
                    tick.reach(body.position, 1);
                    tick.impact(contact, before, body.velocity);
                    return;
                }
            }
        }
        body.position = body.position.plus(move);
    }

    private static double halfExtent(Shape shape) {
        Vec3 size = shape.bounds().size();
        return Math.min(size.x(), Math.min(size.y(), size.z())) / 2;
    }

    /** In the second half of its wake time it sums its velocities, and stays awake if their energy is high enough. */
    private boolean fallsAsleep(Vec3 velocity, Vec3 spin, double h, int contacts) {
        if (awakeFor < WAKE_TIME / 2 || awakeFor < h) {
            velocitySum = velocitySum.plus(velocity);
            spinSum = spinSum.plus(spin);
            double energy = velocitySum.lengthSquared() + 0.4 * type.radius() * type.radius() * spinSum.lengthSquared();
            double threshold = (1 + contacts) * type.stopSpeed() * type.stopSpeed();
            if (energy >= threshold) {
                awakeFor = (energy < 2 * threshold ? energy / threshold : 2) * WAKE_TIME / 2 + h * contacts;
                velocitySum = Vec3.ZERO;
                spinSum = Vec3.ZERO;
                return false;
            }
        }
        awakeFor -= h;
        return awakeFor <= 0 && contacts > 0;
    }
}
