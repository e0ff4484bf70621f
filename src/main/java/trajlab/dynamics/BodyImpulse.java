package trajlab.dynamics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import trajlab.ballistics.Blast;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/**
 * An impulse, in N·s, that a shot gives a body.
 *
 * @param point where it acts, in the body's frame. So a hit in the past acts on the same spot of the body in the present.
 */
public record BodyImpulse(int body, Vec3 point, Vec3 impulse) {
    /** The momentum that a shot gives to bodies at one of its events, and inside of one since the event before. */
    public static List<BodyImpulse> ofContact(Shot shot, ShotEvent event) {
        List<ShotEvent> inside = new ArrayList<>();
        Vec3 velocity = Vec3.ZERO;
        for (ShotEvent earlier : shot.events().subList(0, shot.events().indexOf(event))) {
            velocity = earlier.velocity();
            switch (earlier.type()) {
                case PENETRATE -> inside.add(earlier);
                case EXIT -> inside.removeIf(entry -> entry.solid() == earlier.solid());
                case EJECT, STOP -> inside.clear();
                default -> {}
            }
        }
        double mass = shot.launch().type().mass();
        List<BodyImpulse> impulses = new ArrayList<>();
        ShotEvent entry = inside.isEmpty() ? null : inside.get(inside.size() - 1);
        if (entry != null && BodyMovers.bodyOf(entry.solid()) >= 0) {
            impulses.add(at(shot, entry, velocity.minus(event.velocityBefore()).times(mass)));
        }
        if (event.type() != EventType.EXIT && BodyMovers.bodyOf(event.solid()) >= 0) {
            impulses.add(at(
                    shot, event, event.velocityBefore().minus(event.velocity()).times(mass)));
        }
        return impulses;
    }

    /** What an event's blast gives to each body that has no cover. */
    public static List<BodyImpulse> ofBlast(Shot shot, ShotEvent event) {
        return bodiesReachedBy(event).stream()
                .map(hit -> at(shot, event, hit.solid(), hit.point(), hit.impulse()))
                .toList();
    }

    static List<Blast.Hit> bodiesReachedBy(ShotEvent event) {
        return Stream.ofNullable(event.blast())
                .flatMap(blast -> blast.hits().stream())
                .filter(hit -> hit.cover() == null && BodyMovers.bodyOf(hit.solid()) >= 0)
                .toList();
    }

    /** On the body that an event is about, and where it happened. */
    static BodyImpulse at(Shot shot, ShotEvent event, Vec3 impulse) {
        return at(shot, event, Objects.requireNonNull(event.solid()), event.position(), impulse);
    }

    /** On a body's solid, where that was at the time of an event. */
    static BodyImpulse at(Shot shot, ShotEvent event, Solid body, Vec3 point, Vec3 impulse) {
        Pose then = body.motion().poseAt(shot.launch().time() + event.time());
        return new BodyImpulse(BodyMovers.bodyOf(body), then.toLocal(point), impulse);
    }

    /** Its point in the world. */
    Vec3 pointIn(BodyState[] states) {
        return states[body].pose().toWorld(point);
    }

    /** Changes the velocities of the body, or of the one that it is welded to. Returns that body, or -1 if none can move. */
    public int applyTo(BodyState[] states, BodyLayout layout) {
        int root = layout.attachments().root(states, body);
        if (root < 0 || !(impulse.lengthSquared() > 0) || !impulse.isFinite()) {
            return -1;
        }
        BodyState state = states[root];
        double mass = layout.body(root).mass();
        for (int child : layout.attachments().scripted()) {
            mass += child != root && layout.attachments().root(states, child) == root
                    ? layout.body(child).mass()
                    : 0;
        }
        Quat turn = state.pose().rotation();
        Vec3 inertia = OdeTypes.inertia(layout.body(root).shapeAt(state.scale()), mass);
        Vec3 torque =
                turn.inverse().rotate(pointIn(states).minus(state.position()).cross(impulse));
        Vec3 spin = turn.rotate(new Vec3(torque.x() / inertia.x(), torque.y() / inertia.y(), torque.z() / inertia.z()));
        states[root] = state.moving(
                state.velocity().plus(impulse, 1 / mass), state.spin().plus(spin));
        return root;
    }

    /** The same impulse on the nearest point of a body's surface, or where it is if that is inside the body. */
    public BodyImpulse onto(int other, BodyState[] states, BodyLayout layout) {
        Vec3 local = states[other].pose().toLocal(pointIn(states));
        NearestPoint nearest = layout.body(other).shapeAt(states[other].scale()).nearest(local);
        return new BodyImpulse(other, local.plus(nearest.normal(), -Math.max(0, nearest.distance())), impulse);
    }
}
