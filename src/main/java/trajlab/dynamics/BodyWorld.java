package trajlab.dynamics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import trajlab.ballistics.Solid;
import trajlab.files.Limits;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * Steps bodies on ode4j. A step is a function of the frame, the states and the inputs alone, which is what lets a client
 * rewind. So pairs are found in the order of the bodies, and sleep is part of the state, where ode4j's own spaces and
 * its own sleep would remember the past.
 */
public final class BodyWorld {
    public static final int ITERATIONS = 20;

    /** Contacts may sink this far, in m, so that they last. */
    public static final double SURFACE_LAYER = 0.001;

    /** Overlaps are pushed apart no faster, in m/s. */
    public static final double MAX_PUSH_SPEED = 1.5;

    /** A body is slow while no point of it is faster, in m/s. */
    private static final double SLOW = 0.05;

    /** Bodies that touch fall asleep together when all have been slow for so long, in s. */
    private static final double SLEEP_AFTER = 0.25;

    /**
     * The next frame.
     *
     * @param pairs the bodies that were next to each other, two numbers to a pair
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Step(BodyState[] states, int[] pairs, List<Trouble> troubles) {}

    /**
     * Something that a sound set-up does not do.
     *
     * @param other the name of what it has sunk into
     */
    public record Trouble(int body, Kind kind, String other) {
        public enum Kind {
            SUNK,
            TOO_FAST,
            LEFT_THE_WORLD,
            NOT_FINITE
        }
    }

    private final BodyLayout layout;
    private final double step;
    private final int sleepFrames;
    private final DWorld world;
    private final OdeBody[] slots;
    private final LevelColliders scenery;
    private final ContactJoints contacts;
    private final TunnellingGuard tunnelling;
    /** Six numbers a body: the least and the most of x, y and z. */
    private final double[] boxes;

    private final int[] roots;
    private final int[] islands;
    private final int[] queue;
    /** Each body's place in the queue, or -1. */
    private final int[] places;

    private final List<Trouble> troubles = new ArrayList<>();
    private IntStream.Builder pairs = IntStream.builder();
    private int queued;

    public BodyWorld(BodyLayout layout) {
        this.layout = layout;
        step = 1 / layout.tickRate();
        sleepFrames = Math.max(2, BodyLayout.frameAt(SLEEP_AFTER, layout.tickRate()));
        synchronized (OdeTypes.LOCK) {
            world = OdeHelper.createWorld();
            world.setGravity(0, 0, -layout.scenery().gravity());
            world.setQuickStepNumIterations(ITERATIONS);
            world.setContactSurfaceLayer(SURFACE_LAYER);
            world.setContactMaxCorrectingVel(MAX_PUSH_SPEED);
            slots = IntStream.range(0, layout.size())
                    .mapToObj(i -> new OdeBody(world, layout.body(i), layout.character(i)))
                    .toArray(OdeBody[]::new);
            contacts = new ContactJoints(world);
        }
        scenery = new LevelColliders(layout.scenery());
        tunnelling = new TunnellingGuard(slots, scenery, contacts);
        boxes = new double[6 * slots.length];
        Arrays.fill(boxes, Double.NaN);
        roots = new int[slots.length];
        islands = new int[slots.length];
        queue = new int[slots.length];
        places = new int[slots.length];
    }

    /**
     * Steps from a frame to the next.
     *
     * @param inputs by body. A driven body without one goes on with its last.
     * @param only if given, just these are stepped, and those that they touch, which are added to it
     */
    public Step step(int frame, BodyState[] states, Map<Integer, DriveInput> inputs, @Nullable BitSet only) {
        BodyState[] next = states.clone();
        synchronized (OdeTypes.LOCK) {
            troubles.clear();
            pairs = IntStream.builder();
            load(frame, states);
            wake(frame, inputs, only);
            for (int at = 0; at < queued; at++) {
                collide(queue[at], frame);
            }
            if (queued > 0) {
                solve(frame, next, inputs);
            }
        }
        for (int at = 0; only != null && at < queued; at++) {
            only.set(queue[at]);
        }
        layout.attachments().follow(next, frame + 1);
        return new Step(next, pairs.build().toArray(), List.copyOf(troubles));
    }

    /** Wakes the sleeping bodies next to each that was moved or removed by something other than a step. */
    @SuppressWarnings("ReferenceEquality") // A body that is left alone keeps its instance.
    void wakeNeighbours(int frame, BodyState[] before, BodyState[] after) {
        for (int i = 0; i < after.length; i++) {
            BodyState was = before[i];
            BodyState is = after[i];
            if (is == was) {
                continue;
            }
            boolean follows = was.attachment() != null && was.attachment().equals(is.attachment());
            boolean stays = is.phase().isPresent() && is.attachment() == null && is.distance(was) == 0;
            if (!follows && !stays) {
                synchronized (OdeTypes.LOCK) {
                    load(frame, before);
                }
                for (int j = 0; j < after.length; j++) {
                    boolean falls = slots[j].character == null || slots[j].spec.isDriven();
                    if (j != i && falls && after[j].phase() == BodyPhase.ASLEEP && slots[j].overlaps(slots[i].box)) {
                        after[j] = after[j].moving(Vec3.ZERO, Vec3.ZERO);
                    }
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A body at rest keeps its instance.
    private void load(int frame, BodyState[] states) {
        for (int i = 0; i < slots.length; i++) {
            OdeBody slot = slots[i];
            if (slot.state != states[i] || slot.character != null) {
                slot.show(states[i], frame);
                for (int axis = 0; axis < 3; axis++) {
                    boxes[6 * i + 2 * axis] = slot.box.min().get(axis);
                    boxes[6 * i + 2 * axis + 1] = slot.box.max().get(axis);
                }
            }
            roots[i] = states[i].phase().isLoose() ? i : -1;
            islands[i] = i;
            places[i] = -1;
        }
        for (int body : layout.attachments().scripted()) {
            roots[body] = layout.attachments().root(states, body);
        }
        queued = 0;
    }

    private void wake(int frame, Map<Integer, DriveInput> inputs, @Nullable BitSet only) {
        List<Aabb> sweeping = scenery.sweeping(frame * step, (frame + 1) * step);
        for (int body : layout.attachments().scripted()) {
            if (roots[body] < 0 && slots[body].state.velocity().lengthSquared() > 0) {
                sweeping.add(slots[body].box);
            }
        }
        for (int i = 0; i < slots.length; i++) {
            OdeBody slot = slots[i];
            boolean wanted = only == null || only.get(i);
            boolean awake = slot.state.phase() == BodyPhase.AWAKE;
            boolean swept = !sweeping.isEmpty()
                    && (slot.character == null || slot.spec.isDriven())
                    && sweeping.stream().anyMatch(slot::overlaps);
            boolean walksIn = slot.character != null
                    && isNextToABody(slot, wanted ? null : only)
                    && (awake || slot.character.routeStep(frame).lengthSquared() > 0);
            if (roots[i] >= 0 && ((wanted && (awake || swept)) || walksIn)) {
                enqueue(i);
            }
        }
        // In the order of the bodies, whatever the map's.
        inputs.keySet().stream().sorted().forEach(body -> {
            if (roots[body] >= 0
                    && (only == null || only.get(body))
                    && stirs(inputs.getOrDefault(body, DriveInput.IDLE).clamped(), slots[body])) {
                enqueue(body);
            }
        });
    }

    private boolean isNextToABody(OdeBody character, @Nullable BitSet among) {
        for (int i = 0; i < layout.bodyCount(); i++) {
            if ((among == null || among.get(i)) && character.overlaps(slots[i].box)) {
                return true;
            }
        }
        return false;
    }

    /** Whether an input asks for any motion. */
    private static boolean stirs(DriveInput input, OdeBody slot) {
        DriveInput last = slot.state.traits().input();
        return input.throttle() != 0
                || input.steering() != 0
                || input.jumps() != last.jumps()
                || (slot.character != null && input.direction() != last.direction());
    }

    /** Wakes a body, with all that is welded to it. */
    private void enqueue(int body) {
        int root = roots[body];
        if (places[root] >= 0) {
            return;
        }
        add(root);
        for (int child : layout.attachments().scripted()) {
            if (child != root && roots[child] == root) {
                add(child);
                islands[child] = root;
                contacts.weld(slots[child].body, slots[root].body);
            }
        }
    }

    private void add(int body) {
        places[body] = queued;
        queue[queued++] = body;
        slots[body].enable();
    }

    private void collide(int i, int frame) {
        double time = frame * step;
        OdeBody slot = slots[i];
        double least = boxes[6 * i];
        double most = boxes[6 * i + 1];
        for (int j = 0, at = 0; j < slots.length; j++, at += 6) {
            if (boxes[at] <= most
                    && least <= boxes[at + 1]
                    && boxes[at + 2] <= boxes[6 * i + 3]
                    && boxes[6 * i + 2] <= boxes[at + 3]
                    && boxes[at + 4] <= boxes[6 * i + 5]
                    && boxes[6 * i + 4] <= boxes[at + 5]
                    && roots[j] != roots[i]
                    && (places[j] < 0 || places[j] > places[i])) {
                if (Math.max(i, j) < layout.bodyCount()) {
                    collideBodies(i, j);
                } else if (collides(i, j, frame)) {
                    collideCharacter(Math.max(i, j), Math.min(i, j));
                }
            }
        }
        // A character on a route goes through the level.
        if (slot.character != null && !slot.spec.isDriven()) {
            return;
        }
        if (slot.character != null) {
            OdeTypes.place(slot.geom, slot.pose);
        }
        for (Solid solid : scenery.near(slot.box, time)) {
            scenery.touch(slot.geom, slot.box, solid, time, contacts);
            slot.supported |= slot.character != null && contacts.supports();
            double depth = contacts.join(
                    slot.body,
                    slot.spec,
                    null,
                    slot.spec,
                    solid.motion().isFixed() ? null : point -> LevelColliders.velocityOf(solid, point, time));
            watch(slot, depth, slot.core, solid.name());
        }
    }

    /** Characters pass through each other, and through what they hold. */
    private boolean collides(int i, int j, int frame) {
        int low = Math.min(i, j);
        int high = Math.max(i, j);
        return roots[i] != roots[j]
                && low < layout.bodyCount()
                && (high < layout.bodyCount() || !layout.attachments().isHeldBy(high, low, frame));
    }

    /** Unlike two bodies, these wake each other only if they touch, so that passing by disturbs nothing. */
    private void collideCharacter(int character, int body) {
        OdeBody walker = slots[character];
        OdeBody other = slots[body];
        OdeTypes.place(walker.geom, walker.pose);
        contacts.find(walker.geom, other.geom);
        if (contacts.levelForCharacter(other.pose.position().z(), walker.spec.isDriven())) {
            walker.supported |= contacts.supports();
            boolean loose = roots[body] >= 0;
            enqueue(character);
            if (loose) {
                enqueue(body);
            }
            pairs.add(character).add(body);
            contacts.join(walker.body, walker.spec, loose ? other.body : null, other.spec, null);
        }
    }

    private void collideBodies(int i, int j) {
        OdeBody one = slots[i];
        OdeBody other = slots[j];
        boolean loose = roots[j] >= 0;
        if (loose) {
            enqueue(j);
            islands[island(j)] = island(i);
        }
        pairs.add(i).add(j);
        contacts.find(one.geom, other.geom);
        double depth = contacts.join(
                one.body,
                one.spec,
                loose ? other.body : null,
                other.spec,
                loose || other.state.phase() == BodyPhase.FIXED ? null : other.state::velocityAt);
        watch(one, depth, Math.min(one.core, other.core), other.spec.name());
    }

    private void watch(OdeBody slot, double depth, double core, String other) {
        if (depth > Math.max(0.3 * core, 5 * SURFACE_LAYER)) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.SUNK, other));
        }
    }

    private int island(int body) {
        int at = body;
        while (islands[at] != at) {
            islands[at] = islands[islands[at]];
            at = islands[at];
        }
        return at;
    }

    private void solve(int frame, BodyState[] next, Map<Integer, DriveInput> inputs) {
        BitSet restless = new BitSet();
        for (int at = 0; at < queued; at++) {
            int i = queue[at];
            DriveInput last = next[i].traits().input();
            DriveInput input = inputs.getOrDefault(i, last).clamped();
            if (slots[i].character != null || !input.equals(DriveInput.IDLE) || !last.equals(DriveInput.IDLE)) {
                restless.set(i, stirs(input, slots[i]));
                drive(slots[i], input, frame);
                next[i] = next[i].withInput(input);
            }
        }
        DMisc.dRandSetSeed(frame);
        world.quickStep(step);
        contacts.clear();
        BitSet awake = new BitSet();
        for (int at = 0; at < queued; at++) {
            int i = queue[at];
            slots[i].body.disable();
            if (roots[i] == i) {
                next[i] = read(slots[i], next[i], restless.get(i), frame);
                if (next[i].phase() == BodyPhase.AWAKE && next[i].still() < sleepFrames) {
                    awake.set(island(i));
                }
            }
        }
        for (int at = 0; at < queued; at++) {
            int i = queue[at];
            if (i < layout.bodyCount() && next[i].phase() == BodyPhase.AWAKE) {
                tunnelling.check(i, next, frame * step, other -> collides(i, other, frame));
            }
            if (next[i].phase() == BodyPhase.AWAKE && !awake.get(island(i))) {
                next[i] = next[i].stopped(BodyPhase.ASLEEP);
            }
        }
    }

    private static void drive(OdeBody slot, DriveInput input, int frame) {
        if (slot.character != null) {
            Vec3 velocity = slot.character.velocity(slot.state, input, frame, slot.supported);
            slot.body.setLinearVel(velocity.x(), velocity.y(), velocity.z());
            // It has no friction, so gravity would slide it down a slope while it stands.
            slot.body.setGravityMode(slot.spec.isDriven() && !(slot.supported && velocity.lengthSquared() == 0));
            return;
        }
        BodyDefinition.Motor motor =
                Objects.requireNonNull(slot.spec.definition().motor());
        Vec3 push = input.push();
        if (slot.state.velocity().dot(push.normalized()) < motor.topSpeed()) {
            Vec3 force = push.times(motor.acceleration() * slot.spec.mass());
            slot.body.addForce(force.x(), force.y(), 0);
        }
        if (input.jumps() != slot.state.traits().input().jumps()) {
            slot.body.addLinearVel(0, 0, motor.jumpSpeed());
        }
    }

    private BodyState read(OdeBody slot, BodyState before, boolean restless, int frame) {
        Vec3 position = OdeTypes.vec(slot.body.getPosition());
        Vec3 velocity = OdeTypes.vec(slot.body.getLinearVel());
        Vec3 spin = OdeTypes.vec(slot.body.getAngularVel());
        double speed = velocity.length();
        if (!Double.isFinite(position.lengthSquared() + speed + spin.lengthSquared())) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.NOT_FINITE, ""));
            return before.stopped(BodyPhase.ASLEEP);
        }
        boolean onRoute = slot.character != null && !slot.spec.isDriven();
        if (!onRoute && (position.z() < layout.bottom() || position.length() > 2 * Limits.COORDINATE_METRES)) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.LEFT_THE_WORLD, ""));
            return before.stopped(BodyPhase.ABSENT);
        }
        if (speed > 0.99 * BodyState.MAX_SPEED) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.TOO_FAST, ""));
        }
        boolean slow = !restless && speed < SLOW && spin.length() * slot.reach * before.scale() < SLOW;
        int still = slow ? Math.min(sleepFrames, before.still() + 1) : 0;
        if (slot.character != null) {
            return slot.character.moved(before, position.minus(slot.pose.position()), velocity, frame, still);
        }
        return BodyState.of(
                BodyPhase.AWAKE,
                new Pose(
                        scenery.stopShort(slot.pose.position(), position, slot.core * before.scale(), frame * step),
                        OdeTypes.quat(slot.body.getQuaternion())),
                velocity,
                spin,
                still,
                before.traits());
    }
}
