package trajlab.netsim.body;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import trajlab.ballistics.Blast;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Nearest;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.BodyFields;
import trajlab.project.Damage;
import trajlab.project.Entry;

/** The server's shots. They fly through the bodies as these move, give them the momentum that they lose, and break them. */
public final class Gunfire {
    /**
     * A shot, which is flown a frame at a time.
     *
     * @param type its class's entry, with the inherited values
     * @param pulled the shooter's frame in which it pulled the trigger
     */
    public record Fired(String id, String shooter, Entry type, int pulled, Shot shot) {}

    /**
     * A destructible object just after it was damaged.
     *
     * @param most the damage that its worst chunk has taken so far
     * @param loose how many of its pieces have come loose so far
     */
    public record Wear(int frame, int whole, double most, int loose) {}

    /** An impulse, in N·s, that a body has from a frame on. */
    public record Push(int frame, String shot, int body, Vec3 point, Vec3 impulse) {}

    /** A shot in flight, and the bodies that it is inside of, the latest last. */
    private static final class Flying {
        final Fired fired;
        final List<ShotEvent> entries = new ArrayList<>();
        Vec3 velocity = Vec3.ZERO;

        Flying(Fired fired) {
            this.fired = fired;
        }
    }

    private final Layout layout;
    private final List<BodyState[]> frames;
    private final World world;
    private final Destruction destruction;
    private final List<Fired> fired = new ArrayList<>();
    private final List<Flying> flying = new ArrayList<>();
    private final List<Push> pushes = new ArrayList<>();
    private final List<Wear> wear = new ArrayList<>();

    /** Follows the server's list of frames, and changes the last of them. */
    public Gunfire(Layout layout, List<BodyState[]> frames) {
        this.layout = layout;
        this.frames = frames;
        world = worldOf(layout, frames);
        destruction = new Destruction(layout);
    }

    /** What a shot meets on a machine whose bodies are in these states, frame by frame. */
    public static World worldOf(Layout layout, List<BodyState[]> frames) {
        return layout.scenery().with(new BodyMovers(layout, frames));
    }

    /** Whether a solid of such a world stands for a body, whose name it then has. */
    public static boolean isBody(Solid solid) {
        return BodyMovers.bodyOf(solid) >= 0;
    }

    public List<Wear> wear() {
        return List.copyOf(wear);
    }

    public List<Fired> fired() {
        return List.copyOf(fired);
    }

    public List<Push> pushes() {
        return List.copyOf(pushes);
    }

    public void fire(String shooter, Entry type, int pulled, Launch launch) {
        for (Launch pellet : launch.pellets()) {
            Fired one = new Fired(shooter + "-" + (fired.size() + 1), shooter, type, pulled, Shot.fire(world, pellet));
            fired.add(one);
            flying.add(new Flying(one));
        }
    }

    /** Flies every shot up to the last frame. */
    public void advance() {
        double now = (frames.size() - 1) / layout.tickRate();
        for (Flying one : flying) {
            Shot shot = one.fired.shot();
            shot.advanceTo(Math.max(0, now - shot.launch().time())).forEach(event -> meet(one, event));
        }
        flying.removeIf(one -> one.fired.shot().hasEnded());
    }

    private BodyState[] states() {
        return frames.get(frames.size() - 1);
    }

    private void meet(Flying shot, ShotEvent event) {
        double mass = shot.fired.shot().launch().type().mass();
        if (!shot.entries.isEmpty()) {
            ShotEvent entry = shot.entries.get(shot.entries.size() - 1);
            Vec3 lost = shot.velocity.minus(event.velocityBefore()).times(mass);
            push(shot.fired, BodyMovers.bodyOf(entry.solid()), entry.position(), lost);
        }
        shot.velocity = event.velocity();
        int body = BodyMovers.bodyOf(event.solid());
        Blast blast = event.blast();
        if (blast != null) {
            explode(shot.fired, blast);
        }
        if (event.type() == EventType.PENETRATE) {
            shot.entries.add(event);
        } else if (event.type() == EventType.EXIT) {
            shot.entries.removeIf(entry -> entry.solid() == event.solid());
        } else if (event.type() == EventType.EJECT || event.type() == EventType.STOP) {
            shot.entries.clear();
        }
        if (body >= 0 && event.type().isHit()) {
            damage(shot.fired, body, event);
        }
        if (event.type() != EventType.EXIT) {
            push(
                    shot.fired,
                    body,
                    event.position(),
                    event.velocityBefore().minus(event.velocity()).times(mass));
        }
    }

    private void damage(Fired shot, int body, ShotEvent hit) {
        int whole = destruction.wholeOf(body, states());
        if (whole >= 0) {
            double dealt = Damage.dealt(shot.type(), hit.velocityBefore().length(), hit.distance());
            double radius = layout.body(whole).object().get(BodyFields.DAMAGE_RADIUS);
            Vec3 point = carried(body, hit.position());
            double gap = destruction.distance(body, states()[body], point);
            deal(whole, point, far -> dealt * Math.max(0, 1 - Math.max(0, far - gap) / radius));
        }
    }

    private List<Integer> deal(int whole, Vec3 centre, DoubleUnaryOperator atDistance) {
        List<Integer> loose = destruction.damage(whole, centre, atDistance, states());
        wear.add(destruction.wear(frames.size() - 1, whole, states()));
        return loose;
    }

    /** A hit is made between two frames, and acts at the later. This keeps its point on a body that has moved on. */
    private Vec3 carried(int body, Vec3 point) {
        BodyState state = states()[body];
        Nearest nearest =
                layout.body(body).shapeAt(state.scale()).nearest(state.pose().toLocal(point));
        return point.plus(state.pose().rotation().rotate(nearest.normal()), -Math.max(0, nearest.distance()));
    }

    private void explode(Fired shot, Blast blast) {
        ProjectileClass type = shot.shot().launch().type();
        Set<Integer> damaged = new HashSet<>();
        Set<Integer> thrown = new HashSet<>();
        for (Blast.Hit hit : blast.hits()) {
            int body = BodyMovers.bodyOf(hit.solid());
            if (body < 0 || hit.cover() != null) {
                continue;
            }
            int whole = destruction.wholeOf(body, states());
            if (whole >= 0 && damaged.add(whole)) {
                for (int piece : deal(whole, blast.centre(), far -> type.blastDamage() * type.blastStrengthAt(far))) {
                    BodyState state = states()[piece];
                    double strength = type.blastStrengthAt(destruction.distance(piece, state, blast.centre()));
                    // Straight away from the centre would be along a wall, where its neighbours hold it.
                    Vec3 outward = state.position().minus(blast.centre()).normalized();
                    Vec3 away = outward.plus(hit.impulse().normalized(), 2).normalized();
                    push(shot, piece, state.position(), away.times(strength * type.blastImpulse()));
                    thrown.add(piece);
                }
            }
            if (states()[body].phase().isPresent() && !thrown.contains(body)) {
                push(shot, body, hit.point(), hit.impulse());
            }
        }
    }

    private void push(Fired shot, int struck, Vec3 at, Vec3 impulse) {
        if (struck < 0 || !(impulse.lengthSquared() > 0) || !impulse.isFinite()) {
            return;
        }
        BodyState[] states = states();
        int part = states[struck].phase() == Phase.BROKEN ? nearestPiece(struck, at) : struck;
        int body = layout.attachments().root(states, part);
        if (body < 0) {
            return;
        }
        Vec3 point = carried(part, at);
        BodyState state = states[body];
        BodySpec spec = layout.body(body);
        double mass = spec.mass();
        for (int child : layout.attachments().scripted()) {
            mass += child != body && layout.attachments().root(states, child) == body
                    ? layout.body(child).mass()
                    : 0;
        }
        Quat turn = state.pose().rotation();
        Vec3 inertia = Ode.inertia(spec.shapeAt(state.scale()), mass);
        Vec3 torque = turn.inverse().rotate(point.minus(state.position()).cross(impulse));
        Vec3 spin = turn.rotate(new Vec3(torque.x() / inertia.x(), torque.y() / inertia.y(), torque.z() / inertia.z()));
        states[body] = state.moving(
                state.velocity().plus(impulse, 1 / mass), state.spin().plus(spin));
        pushes.add(new Push(frames.size() - 1, shot.id(), body, point, impulse));
    }

    private int nearestPiece(int whole, Vec3 point) {
        return IntStream.range(whole + 1, layout.size())
                .takeWhile(i -> layout.body(i).origin() != null)
                .boxed()
                .min(Comparator.comparingDouble(i -> destruction.distance(i, states()[i], point)))
                .orElse(whole);
    }
}
