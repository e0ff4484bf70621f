package trajlab.netsim.body;

import org.ode4j.ode.DAABBC;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** One body's counterparts in ode4j. They keep nothing from step to step that its state does not say. */
final class Slot {
    /** Bodies this close, in m, wake each other and sleep together. */
    private static final double MARGIN = 0.005;

    final BodySpec spec;
    final double reach;
    final double core;
    final DBody body;
    DGeom geom;
    BodyState state;
    Pose pose;
    Aabb box = Aabb.EMPTY;

    Slot(DWorld world, BodySpec spec) {
        this.spec = spec;
        reach = spec.reach();
        core = spec.core();
        body = OdeHelper.createBody(world);
        body.setMass(Ode.mass(spec.shape(), spec.mass()));
        body.disable();
        geom = Ode.geom(spec.shape());
        pose = spec.start();
        state = BodyState.at(Phase.ABSENT, pose);
    }

    /** Moves its shape to a state. Its box is empty if it does not collide. */
    void show(BodyState next) {
        if (next.scale() != state.scale()) {
            geom = Ode.geom(spec.shapeAt(next.scale()));
            body.setMass(Ode.mass(spec.shapeAt(next.scale()), spec.mass()));
        }
        state = next;
        pose = next.pose();
        Attachment to = next.attachment();
        if (!next.phase().isPresent() || (to != null && !to.welded())) {
            box = Aabb.EMPTY;
            return;
        }
        Ode.place(geom, pose);
        DAABBC bounds = geom.getAABB();
        box = new Aabb(
                new Vec3(bounds.getMin0() - MARGIN, bounds.getMin1() - MARGIN, bounds.getMin2() - MARGIN),
                new Vec3(bounds.getMax0() + MARGIN, bounds.getMax1() + MARGIN, bounds.getMax2() + MARGIN));
    }

    /** Hands it to the solver for one step. */
    void enable() {
        Vec3 velocity = state.velocity();
        Vec3 spin = state.spin();
        body.setPosition(
                pose.position().x(), pose.position().y(), pose.position().z());
        body.setQuaternion(Ode.quaternion(pose.rotation()));
        body.setLinearVel(velocity.x(), velocity.y(), velocity.z());
        body.setAngularVel(spin.x(), spin.y(), spin.z());
        body.setForce(0, 0, 0);
        body.setTorque(0, 0, 0);
        body.enable();
    }

    boolean overlaps(Aabb other) {
        return box.min().x() <= other.max().x()
                && other.min().x() <= box.max().x()
                && box.min().y() <= other.max().y()
                && other.min().y() <= box.max().y()
                && box.min().z() <= other.max().z()
                && other.min().z() <= box.max().z();
    }
}
