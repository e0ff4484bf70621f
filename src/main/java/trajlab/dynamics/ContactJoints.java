package trajlab.dynamics;

import static org.ode4j.ode.OdeConstants.dContactApprox1;
import static org.ode4j.ode.OdeConstants.dContactBounce;
import static org.ode4j.ode.OdeConstants.dContactFDir1;
import static org.ode4j.ode.OdeConstants.dContactMotion1;
import static org.ode4j.ode.OdeConstants.dContactMotion2;
import static org.ode4j.ode.OdeConstants.dContactMotionN;
import static org.ode4j.ode.OdeConstants.dContactRolling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DMatrix3;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DCapsule;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactGeom;
import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DCylinder;
import org.ode4j.ode.DFixedJoint;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.DTriMesh;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** The joints of one step: first {@link #find} the contacts of a pair, then {@link #join} it. */
final class ContactJoints {
    private static final int MAX_PER_PAIR = 4;

    /** A face's contacts come in order round its patch, so the first few would all lie on one side. */
    private static final int MAX_PER_FACE = 12;

    /** Of all of a mesh's faces. They are picked from every depth, as the deepest alone would all lie on one side. */
    private static final int MAX_PER_MESH = 32;

    /** Slower impacts, in m/s, do not bounce, or nothing would come to rest. */
    private static final double BOUNCE_SPEED = 1;

    /** In radians. */
    private static final double TILT = 0.03;

    /** A character can stand on a surface whose normal points up at least this much. */
    private static final double WALKABLE = 0.6;
    /** A contact whose normal is steeper than this is on a character's head or under its feet. */
    private static final double END_ON = 0.9;

    private final DWorld world;
    private final DJointGroup group = OdeHelper.createJointGroup();
    private final DContactGeomBuffer buffer = new DContactGeomBuffer(MAX_PER_FACE);
    private final List<DContact> found = new ArrayList<>();

    ContactJoints(DWorld world) {
        this.world = world;
    }

    void find(DGeom body, DGeom other) {
        int before = found.size();
        int count = OdeHelper.collide(body, other, other instanceof DTriMesh ? MAX_PER_FACE : MAX_PER_PAIR, buffer);
        for (int i = 0; i < count; i++) {
            if (isSound(buffer.get(i))) {
                keep(buffer.get(i), buffer.get(i).depth);
            }
        }
        boolean rocks = other instanceof DTriMesh
                ? body instanceof DCapsule
                : count == 1
                        && (isLong(body) || isLong(other))
                        && !(body instanceof DSphere || other instanceof DSphere);
        if (rocks && found.size() > before) {
            widen(body, other, found.get(before).geom);
        }
    }

    private static boolean isLong(DGeom geom) {
        return geom instanceof DCapsule || geom instanceof DCylinder;
    }

    /** Shapes with one centre have no normal between them. */
    private static boolean isSound(DContactGeom touch) {
        return Math.abs(touch.normal.lengthSquared() - 1) < 1e-3
                && Double.isFinite(touch.pos.lengthSquared() + touch.depth);
    }

    private DContact keep(DContactGeom touch, double depth) {
        DContact contact = new DContact();
        contact.geom.set(touch);
        contact.geom.depth = Math.max(0, depth);
        found.add(contact);
        return contact;
    }

    /**
     * ode4j gives one point for a capsule or a cylinder, on which it would rock for ever. Tilting the body a little each
     * way about that point finds the rest of the patch.
     */
    private void widen(DGeom body, DGeom other, DContactGeom first) {
        DVector3 position = new DVector3(body.getPosition());
        DMatrix3 rotation = new DMatrix3(body.getRotation());
        Quat turn = OdeTypes.quat(body.getQuaternion());
        Vec3 pivot = OdeTypes.vec(first.pos);
        Vec3 normal = OdeTypes.vec(first.normal);
        Vec3 axis = normal.perpendicular();
        for (int side = 0; side < 4; side++, axis = normal.cross(axis)) {
            Quat tilt = Quat.aboutAxis(axis, TILT);
            OdeTypes.place(
                    body, new Pose(pivot.plus(tilt.rotate(OdeTypes.vec(position).minus(pivot))), tilt.times(turn)));
            if (OdeHelper.collide(body, other, 1, buffer) > 0 && isSound(buffer.get(0))) {
                DContactGeom touch = buffer.get(0);
                Vec3 lever = OdeTypes.vec(touch.pos).minus(pivot);
                double depth = touch.depth + TILT * axis.cross(lever).dot(normal);
                if (depth > -BodyWorld.SURFACE_LAYER && touch.normal.dot(first.normal) > 0.99) {
                    keep(touch, Math.min(depth, first.depth)).geom.normal.set(first.normal);
                }
            }
        }
        body.setPosition(position);
        body.setRotation(rotation);
    }

    /** Forgets what was found, and returns its greatest depth; negative if nothing was. */
    double discard() {
        double deepest =
                found.stream().mapToDouble(contact -> contact.geom.depth).max().orElse(-1);
        found.clear();
        return deepest;
    }

    /** Whether what was found pushes the first shape back against a direction of length 1. */
    boolean opposes(Vec3 direction) {
        return found.stream()
                .anyMatch(contact -> OdeTypes.vec(contact.geom.normal).dot(direction) < -0.5);
    }

    /** Whether what was found for a character's capsule includes ground to stand on. */
    boolean supports() {
        return found.stream().anyMatch(contact -> contact.geom.normal.get2() > WALKABLE);
    }

    /**
     * Adapts what was found between a character's capsule and a body. Its round ends would press low bodies into the
     * floor, so it pushes level, and no higher than the body's centre. Returns whether any contact is left.
     *
     * @param stands whether it can stand on the body; a character on a route cannot
     */
    boolean levelForCharacter(double centreHeight, boolean stands) {
        found.removeIf(contact -> !stands && contact.geom.normal.get2() > END_ON);
        for (DContact contact : found) {
            if (Math.abs(contact.geom.normal.get2()) <= END_ON) {
                contact.geom.normal.set2(0);
                contact.geom.normal.normalize();
                contact.geom.pos.set2(Math.min(contact.geom.pos.get2(), centreHeight));
            }
        }
        return !found.isEmpty();
    }

    /**
     * Makes joints of what was found, and returns the greatest depth.
     *
     * @param other null for the level
     * @param surface how the other moves at a point, if something other than the solver moves it
     */
    double join(OdeBody one, @Nullable OdeBody other, @Nullable UnaryOperator<Vec3> surface) {
        if (found.size() > MAX_PER_MESH) {
            found.sort((a, b) -> Double.compare(b.geom.depth, a.geom.depth));
            for (int i = 0; i < MAX_PER_MESH; i++) {
                found.set(i, found.get(i * found.size() / MAX_PER_MESH));
            }
            found.subList(MAX_PER_MESH, found.size()).clear();
        }
        BodySpec first = one.spec;
        BodySpec second = other == null ? first : other.spec;
        DBody moved = other == null || other.root < 0 ? null : other.body;
        double deepest = 0;
        for (DContact contact : found) {
            contact.surface.mode = dContactApprox1 | dContactBounce;
            contact.surface.mu = Math.sqrt(
                    first.definition().friction() * second.definition().friction());
            contact.surface.bounce =
                    Math.max(first.definition().bounce(), second.definition().bounce());
            contact.surface.bounce_vel = BOUNCE_SPEED;
            contact.surface.rho = Math.max(first.rolling(), second.rolling());
            contact.surface.mode |= contact.surface.rho > 0 ? dContactRolling : 0;
            if (surface != null) {
                carry(contact, surface.apply(OdeTypes.vec(contact.geom.pos)));
            }
            OdeHelper.createContactJoint(world, group, contact).attach(one.body, moved);
            deepest = Math.max(deepest, contact.geom.depth);
        }
        found.clear();
        return deepest;
    }

    private static void carry(DContact contact, Vec3 velocity) {
        Vec3 normal = OdeTypes.vec(contact.geom.normal);
        Vec3 along = normal.perpendicular();
        contact.fdir1.set(along.x(), along.y(), along.z());
        contact.surface.mode |= dContactFDir1 | dContactMotion1 | dContactMotion2 | dContactMotionN;
        contact.surface.motion1 = velocity.dot(along);
        contact.surface.motion2 = velocity.dot(normal.cross(along));
        contact.surface.motionN = velocity.dot(normal);
    }

    void weld(DBody child, DBody root) {
        DFixedJoint joint = OdeHelper.createFixedJoint(world, group);
        joint.attach(child, root);
        joint.setFixed();
    }

    void clear() {
        group.empty();
    }
}
