package trajlab.ballistics.movement;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** A rigid sphere in Jolt, alone or as the back end of Godot 4. */
public final class JoltRule implements TickRule {
    /** Contacts are made within this gap, and a depth up to this is left alone, in m. */
    private static final double SLOP = 0.02;

    private static final int VELOCITY_PASSES = 10;
    private static final int POSITION_PASSES = 2;
    private static final double BAUMGARTE = 0.2;
    private static final double MAX_DEPTH = 0.2;

    /** Normals within 5° are alike. */
    private static final double ALIKE = 0.9961946980917455;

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
    public boolean keepsInnerEdges() {
        return true;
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
        List<Vec3> normals = contacts.isEmpty() ? List.of() : solve(body, tick, contacts);
        Vec3 move = body.velocity.times(h);
        SweepHit hit = type.continuous() ? firstHit(start, move, tick) : null;
        body.position = pushedOut(body, hit == null ? move : move.times(sunkAt(hit)), contacts, normals, h);
        if (hit != null) {
            body.position = hit.contact().pushed(body.position, (1 - sunkAt(hit)) * h);
            tick.reach(body.position, 1);
            bounce(body, hit.contact(), tick);
        }
        if (fallsAsleep(body.position.minus(start), body.spin, h) && !contacts.isEmpty()) {
            tick.stop(contacts.get(0));
        }
    }

    /** Solves the velocity, and returns the direction in which each contact pushed. */
    private List<Vec3> solve(SphereBody body, Tick tick, List<SurfaceContact> contacts) {
        double h = tick.duration();
        List<Vec3> normals = normals(contacts, body.velocity);
        solver.begin(body);
        for (int i = 0; i < contacts.size(); i++) {
            SurfaceContact contact = contacts.get(i);
            Vec3 normal = normals.get(i);
            solver.add(contact, normal, 0, type.radius() + contact.gap() / 2, contact.friction());
            double closing = solver.closingSpeed(i);
            double toTouch = contact.gap() * contact.normal().dot(normal) / h;
            // A bounce leaves out the speed that gravity added in this tick.
            double fromGravity = inGodot ? 0 : Math.min(0, tick.acceleration().dot(normal)) * h;
            boolean bounces = contact.restitution() > 0 && closing > type.bounceThreshold() && closing > toTouch;
            solver.setTarget(i, bounces ? contact.restitution() * (closing + fromGravity) : toTouch > 0 ? -toTouch : 0);
        }
        solver.iterate(VELOCITY_PASSES, true);
        solver.finish(body, tick);
        body.spin = SphereBody.capped(body.spin, type.maxSpin());
        return normals;
    }

    /**
     * An inner edge pushes along its face's normal, unless its own would slow the sphere less. Then the contacts with one
     * solid whose normals are alike share their mean.
     */
    private static List<Vec3> normals(List<SurfaceContact> contacts, Vec3 velocity) {
        if (contacts.size() == 1 && contacts.get(0).innerFace() == null) {
            return List.of(contacts.get(0).normal());
        }
        Vec3[] own = new Vec3[contacts.size()];
        Vec3[] sums = new Vec3[own.length];
        int[] group = new int[own.length];
        for (int i = 0; i < own.length; i++) {
            SurfaceContact contact = contacts.get(i);
            Vec3 face = contact.innerFace();
            Vec3 travel = velocity.minus(contact.velocity());
            own[i] = face != null && travel.dot(contact.normal()) <= travel.dot(face) ? face : contact.normal();
            int first = 0;
            while (first < i
                    && !(group[first] == first
                            && contacts.get(first).solid() == contact.solid()
                            && own[first].dot(own[i]) >= ALIKE)) {
                first++;
            }
            group[i] = first;
            sums[first] = first == i ? own[i] : sums[first].plus(own[i]);
        }
        for (int i = 0; i < own.length; i++) {
            own[i] = sums[group[i]].normalized();
        }
        return Arrays.asList(own);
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
        solver.begin(body);
        solver.add(
                contact,
                contact.normal(),
                closing > type.bounceThreshold() ? contact.restitution() * closing : 0,
                type.radius(),
                contact.friction());
        solver.iterate(1, false);
        solver.finish(body, tick);
        body.spin = SphereBody.capped(body.spin, type.maxSpin());
    }

    /** The depth is measured at the sphere's point that touched, which has turned with the sphere since. */
    private Vec3 pushedOut(SphereBody body, Vec3 move, List<SurfaceContact> contacts, List<Vec3> normals, double h) {
        double radius = type.radius();
        double inverseInertia = 2.5 / (radius * radius);
        Vec3 moved = move;
        Vec3 turn = body.spin.times(h);
        for (int pass = 0; pass < POSITION_PASSES; pass++) {
            for (int i = 0; i < contacts.size(); i++) {
                SurfaceContact contact = contacts.get(i);
                Vec3 normal = normals.get(i);
                Vec3 onSolid = contact.normal()
                        .times(-radius - contact.gap())
                        .plus(contact.velocity(), h)
                        .minus(moved);
                if (-onSolid.dot(normal) - radius < -SLOP) {
                    Vec3 touched = contact.normal().times(-radius);
                    Vec3 onSphere = turn.lengthSquared() == 0
                            ? touched
                            : Quat.aboutAxis(turn, turn.length()).rotate(touched);
                    double depth = Math.min(MAX_DEPTH, onSolid.minus(onSphere).dot(normal) - SLOP);
                    Vec3 lever = onSolid.lerp(onSphere, 0.5).cross(normal);
                    double push = BAUMGARTE * Math.max(0, depth) / (1 + lever.lengthSquared() * inverseInertia);
                    moved = moved.plus(normal, push);
                    turn = turn.plus(lever, push * inverseInertia);
                }
            }
        }
        return body.position.plus(moved);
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
