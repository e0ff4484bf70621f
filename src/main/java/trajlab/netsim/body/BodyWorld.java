package trajlab.netsim.body;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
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
import trajlab.project.BodyFields;
import trajlab.project.Entry;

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
    public static final double MOST_PUSH = 1.5;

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

    private final Layout layout;
    private final double step;
    private final int sleepFrames;
    private final DWorld world;
    private final Slot[] slots;
    private final Scenery scenery;
    private final Contacts contacts;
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

    public BodyWorld(Layout layout) {
        this.layout = layout;
        step = 1 / layout.tickRate();
        sleepFrames = Math.max(2, Layout.frameAt(SLEEP_AFTER, layout.tickRate()));
        synchronized (Ode.LOCK) {
            world = OdeHelper.createWorld();
            world.setGravity(0, 0, -layout.scenery().gravity());
            world.setQuickStepNumIterations(ITERATIONS);
            world.setContactSurfaceLayer(SURFACE_LAYER);
            world.setContactMaxCorrectingVel(MOST_PUSH);
            slots = layout.bodies().stream().map(spec -> new Slot(world, spec)).toArray(Slot[]::new);
            contacts = new Contacts(world);
        }
        scenery = new Scenery(layout.scenery());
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
    public Step step(int frame, BodyState[] states, Map<Integer, Input> inputs, @Nullable BitSet only) {
        BodyState[] next = states.clone();
        synchronized (Ode.LOCK) {
            troubles.clear();
            pairs = IntStream.builder();
            load(states);
            wake(frame, inputs, only);
            for (int at = 0; at < queued; at++) {
                collide(queue[at], frame * step);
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

    @SuppressWarnings("ReferenceEquality") // A body at rest keeps its instance.
    private void load(BodyState[] states) {
        for (int i = 0; i < slots.length; i++) {
            Slot slot = slots[i];
            if (slot.state != states[i]) {
                slot.show(states[i]);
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

    private void wake(int frame, Map<Integer, Input> inputs, @Nullable BitSet only) {
        List<Aabb> sweeping = scenery.sweeping(frame * step, (frame + 1) * step);
        for (int body : layout.attachments().scripted()) {
            if (roots[body] < 0 && slots[body].state.velocity().lengthSquared() > 0) {
                sweeping.add(slots[body].box);
            }
        }
        for (int i = 0; i < slots.length; i++) {
            Slot slot = slots[i];
            if (roots[i] >= 0 && (only == null || only.get(i))) {
                if (slot.state.phase() == Phase.AWAKE
                        || (!sweeping.isEmpty() && sweeping.stream().anyMatch(slot::overlaps))) {
                    enqueue(i);
                }
            }
        }
        // In the order of the bodies, whatever the map's.
        inputs.keySet().stream().sorted().forEach(body -> {
            if (roots[body] >= 0
                    && (only == null || only.get(body))
                    && stirs(inputs.getOrDefault(body, Input.IDLE).clamped(), slots[body].state)) {
                enqueue(body);
            }
        });
    }

    private static boolean stirs(Input input, BodyState state) {
        return input.throttle() != 0
                || input.steering() != 0
                || input.jumps() != state.traits().input().jumps();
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

    private void collide(int i, double time) {
        Slot slot = slots[i];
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
                collide(i, j);
            }
        }
        for (Solid solid : scenery.near(slot.box, time)) {
            scenery.touch(slot.geom, slot.box, solid, time, contacts);
            double depth = contacts.join(
                    slot.body,
                    slot.spec,
                    null,
                    slot.spec,
                    solid.motion().isFixed() ? null : point -> Scenery.velocityOf(solid, point, time));
            watch(slot, depth, slot.core, solid.name());
        }
    }

    private void collide(int i, int j) {
        Slot one = slots[i];
        Slot other = slots[j];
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
                loose || other.state.phase() == Phase.FIXED ? null : other.state::velocityAt);
        watch(one, depth, Math.min(one.core, other.core), other.spec.name());
    }

    private void watch(Slot slot, double depth, double core, String other) {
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

    private void solve(int frame, BodyState[] next, Map<Integer, Input> inputs) {
        BitSet restless = new BitSet();
        for (int at = 0; at < queued; at++) {
            int i = queue[at];
            Input last = next[i].traits().input();
            Input input = inputs.getOrDefault(i, last);
            if (!input.equals(Input.IDLE) || !last.equals(Input.IDLE)) {
                restless.set(i, stirs(input.clamped(), next[i]));
                drive(slots[i], input.clamped());
                next[i] = next[i].withInput(input.clamped());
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
                next[i] = read(slots[i], next[i], restless.get(i), frame * step);
                if (next[i].phase() == Phase.AWAKE && next[i].still() < sleepFrames) {
                    awake.set(island(i));
                }
            }
        }
        for (int at = 0; at < queued; at++) {
            int i = queue[at];
            if (next[i].phase() == Phase.AWAKE && !awake.get(island(i))) {
                next[i] = next[i].stopped(Phase.ASLEEP);
            }
        }
    }

    private static void drive(Slot slot, Input input) {
        Entry object = slot.spec.object();
        Vec3 push = input.push();
        if (slot.state.velocity().dot(push.normalized()) < object.get(BodyFields.TOP_SPEED)) {
            Vec3 force = push.times(object.get(BodyFields.ACCELERATION) * slot.spec.mass());
            slot.body.addForce(force.x(), force.y(), 0);
        }
        if (input.jumps() != slot.state.traits().input().jumps()) {
            slot.body.addLinearVel(0, 0, object.get(BodyFields.JUMP_SPEED));
        }
    }

    private BodyState read(Slot slot, BodyState before, boolean restless, double time) {
        Vec3 position = Ode.vec(slot.body.getPosition());
        Vec3 velocity = Ode.vec(slot.body.getLinearVel());
        Vec3 spin = Ode.vec(slot.body.getAngularVel());
        double speed = velocity.length();
        if (!Double.isFinite(position.lengthSquared() + speed + spin.lengthSquared())) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.NOT_FINITE, ""));
            return before.stopped(Phase.ASLEEP);
        }
        if (position.z() < layout.bottom() || position.length() > 2 * Limits.COORDINATE_METRES) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.LEFT_THE_WORLD, ""));
            return before.stopped(Phase.ABSENT);
        }
        if (speed > 0.99 * BodyFields.MOST_SPEED) {
            troubles.add(new Trouble(slot.spec.index(), Trouble.Kind.TOO_FAST, ""));
        }
        boolean slow = !restless && speed < SLOW && spin.length() * slot.reach * before.scale() < SLOW;
        return BodyState.of(
                Phase.AWAKE,
                new Pose(
                        scenery.stopShort(slot.pose.position(), position, slot.core * before.scale(), time),
                        Ode.quat(slot.body.getQuaternion())),
                velocity,
                spin,
                slow ? Math.min(sleepFrames, before.still() + 1) : 0,
                before.traits());
    }
}
