package trajlab.bench;

import org.ode4j.math.DQuaternion;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DSapSpace;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.BodyWorld;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** A layout of boxes on ode4j alone, as its demos use it: its own broad phase and sleep, with our solver settings. */
final class BareOde {
    private final DWorld world = OdeHelper.createWorld();
    private final DSpace space = OdeHelper.createSapSpace(DSapSpace.AXES.XYZ);
    private final DJointGroup joints = OdeHelper.createJointGroup();
    private final DContactBuffer contacts = new DContactBuffer(4);
    private final double step;
    private final BodySpec material;

    BareOde(BodyLayout layout) {
        step = 1 / layout.tickRate();
        material = layout.body(0);
        world.setGravity(0, 0, -layout.scenery().gravity());
        world.setQuickStepNumIterations(BodyWorld.ITERATIONS);
        world.setContactSurfaceLayer(BodyWorld.SURFACE_LAYER);
        world.setContactMaxCorrectingVel(BodyWorld.MAX_PUSH_SPEED);
        world.setAutoDisableFlag(true);
        world.setAutoDisableLinearThreshold(0.05);
        world.setAutoDisableAngularThreshold(0.05 / material.reach());
        world.setAutoDisableSteps(15);
        layout.scenery()
                .solids()
                .forEach(solid ->
                        place(box(solid.shape().bounds().size()), solid.motion().poseAt(0)));
        BodyState[] start = layout.start();
        for (BodySpec spec : layout.bodies()) {
            Vec3 size = spec.shape().bounds().size();
            DMass mass = OdeHelper.createMass();
            mass.setBoxTotal(spec.mass(), size.x(), size.y(), size.z());
            DBody body = OdeHelper.createBody(world);
            body.setMass(mass);
            DGeom geom = box(size);
            geom.setBody(body);
            place(geom, spec.start());
            if (start[spec.index()].phase() == BodyPhase.ASLEEP) {
                body.disable();
            }
        }
    }

    private DGeom box(Vec3 size) {
        return OdeHelper.createBox(space, size.x(), size.y(), size.z());
    }

    private static void place(DGeom geom, Pose pose) {
        Quat q = pose.rotation();
        geom.setPosition(
                pose.position().x(), pose.position().y(), pose.position().z());
        geom.setQuaternion(new DQuaternion(q.w(), q.x(), q.y(), q.z()));
    }

    void step(int frame) {
        space.collide(null, (data, one, other) -> touch(one, other));
        DMisc.dRandSetSeed(frame);
        world.quickStep(step);
        joints.empty();
    }

    private void touch(DGeom one, DGeom other) {
        if (!isAwake(one) && !isAwake(other)) {
            return;
        }
        int count = OdeHelper.collide(one, other, 4, contacts.getGeomBuffer());
        for (int i = 0; i < count; i++) {
            DContact contact = contacts.get(i);
            contact.surface.mode = OdeConstants.dContactApprox1 | OdeConstants.dContactBounce;
            contact.surface.mu = material.definition().friction();
            contact.surface.bounce = material.definition().bounce();
            contact.surface.bounce_vel = 1;
            OdeHelper.createContactJoint(world, joints, contact).attach(one.getBody(), other.getBody());
        }
    }

    private static boolean isAwake(DGeom geom) {
        return geom.getBody() != null && geom.getBody().isEnabled();
    }
}
