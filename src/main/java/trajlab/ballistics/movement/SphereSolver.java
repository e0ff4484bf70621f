package trajlab.ballistics.movement;

import java.util.Arrays;
import trajlab.geometry.Vec3;

/**
 * Sequential impulses on one solid sphere of unit mass (Catto, "Iterative Dynamics with Temporal Coherence", 2005).
 * The engines differ in the order of the passes, in their targets and in how they clamp friction, so each calls these
 * steps in its own way. It works on plain numbers because it takes most of the time of a throw.
 */
final class SphereSolver {
    /** A pass that changes the velocity by less than this, in m/s, has converged. Engines' floats are coarser. */
    private static final double CONVERGED = 1e-8;

    private final double inverseInertia;
    private Row[] rows = new Row[0];
    private int count;
    private boolean offCentre;
    private double vx, vy, vz, wx, wy, wz;
    private double change;

    /** A direction in which a contact can push, and its impulse so far. */
    private final class Axis {
        double x, y, z;

        /** The lever arm crossed with the direction. */
        double tx, ty, tz;

        double surfaceSpeed, mass, impulse;

        void set(Vec3 direction, Vec3 arm, Vec3 surface) {
            x = direction.x();
            y = direction.y();
            z = direction.z();
            tx = arm.y() * z - arm.z() * y;
            ty = arm.z() * x - arm.x() * z;
            tz = arm.x() * y - arm.y() * x;
            surfaceSpeed = surface.dot(direction);
            mass = 1 / (1 + (tx * tx + ty * ty + tz * tz) * inverseInertia);
            impulse = 0;
        }

        double speed() {
            return (vx * x + vy * y + vz * z) + (wx * tx + wy * ty + wz * tz) - surfaceSpeed;
        }

        void pushTo(double total) {
            double step = total - impulse;
            double turn = step * inverseInertia;
            impulse = total;
            vx += step * x;
            vy += step * y;
            vz += step * z;
            wx += turn * tx;
            wy += turn * ty;
            wz += turn * tz;
            change += Math.abs(step);
        }
    }

    /** One contact. Its first friction axis lies along the sphere's travel over the surface. */
    private final class Row {
        final Axis normal = new Axis();
        final Axis along = new Axis();
        final Axis across = new Axis();

        @SuppressWarnings("NullAway.Init") // Set by add, before any use.
        SurfaceContact contact;

        double friction, target, arm;

        /** Turns the first friction axis to where the sphere's surface slips. */
        void turnToSlip() {
            Vec3 slip = new Vec3(along.x, along.y, along.z)
                    .times(along.speed())
                    .plus(new Vec3(across.x, across.y, across.z), across.speed());
            double squared = slip.lengthSquared();
            if (squared > 1e-14) {
                along.set(slip.times(1 / Math.sqrt(squared)), contact.normal().times(-arm), contact.velocity());
            }
        }
    }

    SphereSolver(double radius) {
        inverseInertia = 2.5 / (radius * radius);
    }

    /** Forgets the contacts, and starts from a body's velocity and spin. */
    void begin(SphereBody body) {
        count = 0;
        offCentre = false;
        vx = body.velocity.x();
        vy = body.velocity.y();
        vz = body.velocity.z();
        wx = body.spin.x();
        wy = body.spin.y();
        wz = body.spin.z();
    }

    /**
     * Adds a contact.
     *
     * @param n the direction in which it pushes. Jolt's may differ from the contact's own normal
     * @param target the least speed with which the sphere is to leave the surface
     * @param arm from the centre to where it acts, against the contact's own normal, in m
     */
    void add(SurfaceContact contact, Vec3 n, double target, double arm, double friction) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count + 1);
            rows[count] = new Row();
        }
        Row row = rows[count++];
        Vec3 surface = contact.velocity();
        Vec3 lever = contact.normal().times(-arm);
        Vec3 travel = velocity().minus(surface).across(n);
        double squared = travel.lengthSquared();
        Vec3 along = squared > 1e-12 ? travel.times(1 / Math.sqrt(squared)) : n.perpendicular();
        row.contact = contact;
        row.normal.set(n, lever, surface);
        row.along.set(along, lever, surface);
        row.across.set(n.cross(along), lever, surface);
        row.friction = friction;
        row.arm = arm;
        row.target = target;
        offCentre |= row.normal.mass < 1 - 1e-12;
    }

    void setTarget(int index, double target) {
        rows[index].target = target;
    }

    /** How fast the sphere's point of contact now moves into the surface. */
    double closingSpeed(int index) {
        return -rows[index].normal.speed();
    }

    /** Pushes along a contact's normal until the sphere leaves at the target speed. It never pulls. */
    void solveNormal(int index) {
        Axis normal = rows[index].normal;
        double total = normal.impulse + normal.mass * (rows[index].target - normal.speed());
        normal.pushTo(total > 0 ? total : 0);
    }

    /** Removes a share of the slip on each friction axis, and clamps each axis alone. */
    void solveFrictionByAxis(int index, double relaxation) {
        Row row = rows[index];
        double limit = row.friction * row.normal.impulse;
        double along = row.along.impulse - relaxation * row.along.mass * row.along.speed();
        double across = row.across.impulse - relaxation * row.across.mass * row.across.speed();
        row.along.pushTo(clamp(along, limit));
        row.across.pushTo(clamp(across, limit));
    }

    /** Removes the slip, and clamps both axes together to the friction cone. */
    private void solveFrictionInCone(int index) {
        Row row = rows[index];
        double limit = row.friction * row.normal.impulse;
        double along = row.along.impulse - row.along.mass * row.along.speed();
        double across = row.across.impulse - row.across.mass * row.across.speed();
        double squared = along * along + across * across;
        double scale = squared > limit * limit ? limit / Math.sqrt(squared) : 1;
        row.along.pushTo(along * scale);
        row.across.pushTo(across * scale);
    }

    /** Runs passes over all normals and all friction cones, in the order given, until they converge or run out. */
    void iterate(int passes, boolean frictionFirst) {
        if (count == 1 && !offCentre) {
            // Its normal and its friction do not disturb each other, so one of each is the answer.
            solveNormal(0);
            solveFrictionInCone(0);
            return;
        }
        change = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < passes && change > CONVERGED; pass++) {
            change = 0;
            for (int i = 0; frictionFirst && i < count; i++) {
                solveFrictionInCone(i);
            }
            for (int i = 0; i < count; i++) {
                solveNormal(i);
            }
            for (int i = 0; !frictionFirst && i < count; i++) {
                solveFrictionInCone(i);
            }
        }
    }

    /** As {@link #iterate}, but friction acts only along each contact's first slip, and only while the contact pushes. */
    void iterateAlongSlip(int passes) {
        for (int i = 0; i < count; i++) {
            rows[i].turnToSlip();
        }
        change = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < (count == 1 ? 1 : passes) && change > CONVERGED; pass++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                solveNormal(i);
            }
            for (int i = 0; i < count; i++) {
                Row row = rows[i];
                double limit = row.friction * row.normal.impulse;
                if (limit > 0) {
                    row.along.pushTo(clamp(row.along.impulse - row.along.mass * row.along.speed(), limit));
                }
            }
        }
    }

    private static double clamp(double value, double limit) {
        return value > limit ? limit : value < -limit ? -limit : value;
    }

    Vec3 velocity() {
        return new Vec3(vx, vy, vz);
    }

    /** Gives the result to the body, and reports the contact that pushed hardest as an impact. */
    void finish(SphereBody body, Tick tick) {
        Vec3 before = body.velocity;
        body.velocity = velocity();
        body.spin = new Vec3(wx, wy, wz);
        Row hardest = rows[0];
        for (int i = 1; i < count; i++) {
            hardest = rows[i].normal.impulse > hardest.normal.impulse ? rows[i] : hardest;
        }
        if (hardest.normal.impulse > 0) {
            tick.impact(hardest.contact, before, body.velocity);
        }
    }
}
