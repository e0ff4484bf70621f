package trajlab.ballistics.movement;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Vec3;

/**
 * Sequential impulses on one solid sphere of unit mass (Catto, "Iterative Dynamics with Temporal Coherence", 2005).
 * The engines differ in the order of the passes, in their targets and in how they clamp friction, so each calls these
 * steps in its own way. It works on plain numbers because it takes most of the time of a throw.
 */
final class SphereSolver {
    /** A pass that changes the velocity by less than this, in m/s, has converged. Engines' floats are coarser. */
    private static final double CONVERGED = 1e-9;

    private final double inverseInertia;
    private final List<Row> rows = new ArrayList<>();
    private int count;
    private double vx, vy, vz, wx, wy, wz;
    private double change;

    /** One contact: its normal n, its friction axes a and b = n × a, and the impulses so far. */
    private static final class Row {
        @SuppressWarnings("NullAway.Init") // Set by add, before any use.
        SurfaceContact contact;

        double nx, ny, nz, ax, ay, az, bx, by, bz;
        double surfaceN, surfaceA, surfaceB;
        double arm, frictionMass, friction, target;
        double normalImpulse, impulseA, impulseB;
    }

    SphereSolver(double radius) {
        inverseInertia = 2.5 / (radius * radius);
    }

    /** Forgets the contacts, and starts from a velocity and a spin. */
    void begin(Vec3 velocity, Vec3 spin) {
        count = 0;
        vx = velocity.x();
        vy = velocity.y();
        vz = velocity.z();
        wx = spin.x();
        wy = spin.y();
        wz = spin.z();
    }

    /**
     * Adds a contact. Its first friction axis lies along the sphere's travel over the surface.
     *
     * @param target the least speed with which the sphere is to leave the surface
     * @param arm from the centre to where friction acts, in m
     */
    void add(SurfaceContact contact, double target, double arm, double friction) {
        if (count == rows.size()) {
            rows.add(new Row());
        }
        Row row = rows.get(count++);
        Vec3 n = contact.normal();
        Vec3 surface = contact.velocity();
        Vec3 travel = velocity().minus(surface).across(n);
        double squared = travel.lengthSquared();
        Vec3 a = squared > 1e-12 ? travel.times(1 / Math.sqrt(squared)) : n.perpendicular();
        row.contact = contact;
        row.nx = n.x();
        row.ny = n.y();
        row.nz = n.z();
        row.ax = a.x();
        row.ay = a.y();
        row.az = a.z();
        row.bx = row.ny * row.az - row.nz * row.ay;
        row.by = row.nz * row.ax - row.nx * row.az;
        row.bz = row.nx * row.ay - row.ny * row.ax;
        row.surfaceN = surface.dot(n);
        row.surfaceA = surface.dot(a);
        row.surfaceB = surface.x() * row.bx + surface.y() * row.by + surface.z() * row.bz;
        row.arm = arm;
        row.frictionMass = 1 / (1 + arm * arm * inverseInertia);
        row.friction = friction;
        row.target = target;
        row.normalImpulse = 0;
        row.impulseA = 0;
        row.impulseB = 0;
    }

    void setTarget(int index, double target) {
        rows.get(index).target = target;
    }

    /** Pushes along a contact's normal until the sphere leaves at the target speed. It never pulls. */
    void solveNormal(int index) {
        Row row = rows.get(index);
        double leaving = vx * row.nx + vy * row.ny + vz * row.nz - row.surfaceN;
        double wanted = row.target - leaving;
        double step = wanted > -row.normalImpulse ? wanted : -row.normalImpulse;
        row.normalImpulse += step;
        vx += step * row.nx;
        vy += step * row.ny;
        vz += step * row.nz;
        change += Math.abs(step);
    }

    /** Removes a share of the slip on each friction axis, and clamps each axis alone. */
    void solveFrictionByAxis(int index, double relaxation) {
        Row row = rows.get(index);
        double limit = row.friction * row.normalImpulse;
        double mass = relaxation * row.frictionMass;
        applyFriction(
                row, clamp(row.impulseA - mass * slipA(row), limit), clamp(row.impulseB - mass * slipB(row), limit));
    }

    /** Removes the slip, and clamps both axes together to the friction cone. */
    void solveFrictionInCone(int index) {
        Row row = rows.get(index);
        double limit = row.friction * row.normalImpulse;
        double a = row.impulseA - row.frictionMass * slipA(row);
        double b = row.impulseB - row.frictionMass * slipB(row);
        double squared = a * a + b * b;
        double scale = squared > limit * limit ? limit / Math.sqrt(squared) : 1;
        applyFriction(row, a * scale, b * scale);
    }

    /** Runs passes over all normals and all friction cones, in the order given, until they converge or run out. */
    void iterate(int passes, boolean frictionFirst) {
        for (int pass = 0; pass < passes; pass++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                if (frictionFirst) {
                    solveFrictionInCone(i);
                }
                solveNormal(i);
            }
            for (int i = 0; !frictionFirst && i < count; i++) {
                solveFrictionInCone(i);
            }
            // One contact's normal and friction do not disturb each other.
            if (change < CONVERGED || (count == 1 && pass == (frictionFirst ? 1 : 0))) {
                return;
            }
        }
    }

    private static double clamp(double value, double limit) {
        return value > limit ? limit : value < -limit ? -limit : value;
    }

    private double slipA(Row r) {
        return vx * r.ax + vy * r.ay + vz * r.az - r.arm * (wx * r.bx + wy * r.by + wz * r.bz) - r.surfaceA;
    }

    private double slipB(Row r) {
        return vx * r.bx + vy * r.by + vz * r.bz + r.arm * (wx * r.ax + wy * r.ay + wz * r.az) - r.surfaceB;
    }

    private void applyFriction(Row row, double totalA, double totalB) {
        double a = totalA - row.impulseA;
        double b = totalB - row.impulseB;
        row.impulseA = totalA;
        row.impulseB = totalB;
        vx += a * row.ax + b * row.bx;
        vy += a * row.ay + b * row.by;
        vz += a * row.az + b * row.bz;
        double turn = row.arm * inverseInertia;
        wx += turn * (b * row.ax - a * row.bx);
        wy += turn * (b * row.ay - a * row.by);
        wz += turn * (b * row.az - a * row.bz);
        change += Math.abs(a) + Math.abs(b);
    }

    Vec3 velocity() {
        return new Vec3(vx, vy, vz);
    }

    /** Gives the result to the body, and reports each contact that pushed as an impact. */
    void finish(SphereBody body, Tick tick) {
        Vec3 before = body.velocity;
        body.velocity = velocity();
        body.spin = new Vec3(wx, wy, wz);
        for (int i = 0; i < count; i++) {
            if (rows.get(i).normalImpulse > 0) {
                tick.impact(rows.get(i).contact, before, body.velocity);
            }
        }
    }
}
