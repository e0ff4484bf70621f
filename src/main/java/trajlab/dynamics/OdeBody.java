package trajlab.dynamics;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DAABBC;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** One body's or character's counterparts in ode4j. They keep nothing from step to step that its state does not say. */
final class OdeBody {
    /** Bodies this close, in m, wake each other and sleep together. */
    private static final double MARGIN = 0.005;
    /** A character's moment of inertia, in kg·m². */
    private static final double UPRIGHT = 1e9;

    final int index;
    final BodySpec spec;
    final double reach;
    final double core;
    final DBody body;
    final @Nullable CharacterCollider character;
    /** Whether it is a character that keeps to its route, which neither falls nor meets the level. */
    final boolean onRoute;
    /** Whether a character has found ground under its feet in this step. */
    boolean supported;
    /** The loose body that it is, or is welded to; otherwise -1. */
    int root;
    /** Its place in the queue of this step's awake bodies, or -1. */
    int place;

    DGeom geom;
    BodyState state;
    Pose pose;
    Aabb box = Aabb.EMPTY;

    OdeBody(DWorld world, BodySpec spec, @Nullable CharacterCollider character) {
        this.character = character;
        this.spec = spec;
        index = spec.index();
        onRoute = character != null && !spec.isDriven();
        reach = spec.reach();
        core = spec.core();
        body = OdeHelper.createBody(world);
        DMass mass = OdeTypes.mass(spec.shape(), spec.mass());
        if (character != null) {
            // Nothing turns a character.
            mass.setParameters(spec.mass(), 0, 0, 0, UPRIGHT, UPRIGHT, UPRIGHT, 0, 0, 0);
        }
        body.setMass(mass);
        body.disable();
        geom = OdeTypes.geom(spec.shape());
        pose = spec.start();
        state = BodyState.at(BodyPhase.ABSENT, pose);
    }

    /** Moves its shape to a state. Its box is empty if it does not collide. */
    void show(BodyState next, int frame) {
        if (character != null) {
            // Most characters touch nothing, so the shape is placed only when a contact is looked for.
            state = next;
            supported = character.isOnItsPlane(next);
            pose = Pose.at(character.centre(next, frame));
            box = next.phase().isPresent()
                    ? Aabb.around(pose.position(), spec.shape().bounds().max()).grown(MARGIN)
                    : Aabb.EMPTY;
            return;
        }
        if (next.scale() != state.scale()) {
            geom = OdeTypes.geom(spec.shapeAt(next.scale()));
            body.setMass(OdeTypes.mass(spec.shapeAt(next.scale()), spec.mass()));
        }
        state = next;
        pose = next.pose();
        BodyAttachment to = next.attachment();
        if (!next.phase().isPresent() || (to != null && !to.welded())) {
            box = Aabb.EMPTY;
            return;
        }
        OdeTypes.place(geom, pose);
        DAABBC bounds = geom.getAABB();
        box = new Aabb(
                new Vec3(bounds.getMin0() - MARGIN, bounds.getMin1() - MARGIN, bounds.getMin2() - MARGIN),
                new Vec3(bounds.getMax0() + MARGIN, bounds.getMax1() + MARGIN, bounds.getMax2() + MARGIN));
    }

    /** Hands it to the solver for one step. */
    void enable() {
        body.setPosition(OdeTypes.vector(pose.position()));
        body.setQuaternion(OdeTypes.quaternion(pose.rotation()));
        body.setLinearVel(OdeTypes.vector(state.velocity()));
        body.setAngularVel(OdeTypes.vector(state.spin()));
        body.setForce(0, 0, 0);
        body.setTorque(0, 0, 0);
        body.enable();
    }

    /** Whether an input asks for any motion. */
    boolean isStirredBy(DriveInput input) {
        DriveInput last = state.traits().input();
        return input.throttle() != 0
                || input.steering() != 0
                || input.jumps() != last.jumps()
                || (character != null && input.direction() != last.direction());
    }

    /** Gives the solver the velocity or the force that an input asks for. */
    void drive(DriveInput input, int frame) {
        if (character != null) {
            Vec3 velocity = character.velocity(state, input, frame, supported);
            body.setLinearVel(OdeTypes.vector(velocity));
            // It has no friction, so gravity would slide it down a slope while it stands.
            body.setGravityMode(!onRoute && !(supported && velocity.lengthSquared() == 0));
            return;
        }
        BodyDefinition.Motor motor = Objects.requireNonNull(spec.definition().motor());
        Vec3 push = input.push();
        if (state.velocity().dot(push.normalized()) < motor.topSpeed()) {
            Vec3 force = push.times(motor.acceleration() * spec.mass());
            body.addForce(force.x(), force.y(), 0);
        }
        if (input.jumps() != state.traits().input().jumps()) {
            body.addLinearVel(0, 0, motor.jumpSpeed());
        }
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
