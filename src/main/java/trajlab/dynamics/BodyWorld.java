package trajlab.dynamics;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import trajlab.ballistics.Solid;
import trajlab.files.Limits;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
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

    /** The next frame, and the bodies that were next to each other on the way. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Step(BodyState[] states, List<Pair> pairs, List<Trouble> troubles) {}

    /** Two indices, of which the first was stepped. */
    public record Pair(int one, int other) {}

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
    /** Where each body's box begins and ends along X. The search for pairs reads these first, as they lie together. */
    private final double[] spans;

    private final int[] islands;
    /** The bodies that are awake in this step, in the order in which they woke. */
    private final List<OdeBody> queue = new ArrayList<>();

    private final List<Trouble> troubles = new ArrayList<>();
    private final List<Pair> pairs = new ArrayList<>();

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
        spans = new double[2 * slots.length];
        islands = new int[slots.length];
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
            pairs.clear();
            load(frame, states);
            wake(frame, inputs, only);
            // The queue grows as its bodies wake others.
            for (int at = 0; at < queue.size(); at++) {
                collide(queue.get(at), frame);
            }
            if (!queue.isEmpty()) {
                solve(frame, next, inputs);
            }
        }
        if (only != null) {
            queue.forEach(slot -> only.set(slot.index));
        }
        layout.attachments().follow(next, frame + 1);
        return new Step(next, List.copyOf(pairs), List.copyOf(troubles));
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
                    if (j != i
                            && !slots[j].onRoute
                            && after[j].phase() == BodyPhase.ASLEEP
                            && slots[j].overlaps(slots[i].box)) {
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
                spans[2 * i] = slot.box.min().x();
                spans[2 * i + 1] = slot.box.max().x();
            }
            slot.root = states[i].phase().isLoose() ? i : -1;
            slot.place = -1;
            islands[i] = i;
        }
        for (int body : layout.attachments().scripted()) {
            slots[body].root = layout.attachments().root(states, body);
        }
        queue.clear();
    }

    private void wake(int frame, Map<Integer, DriveInput> inputs, @Nullable BitSet only) {
        List<Aabb> sweeping = scenery.sweeping(frame * step, (frame + 1) * step);
        for (int body : layout.attachments().scripted()) {
            if (slots[body].root < 0 && slots[body].state.velocity().lengthSquared() > 0) {
                sweeping.add(slots[body].box);
            }
        }
        for (OdeBody slot : slots) {
            boolean wanted = only == null || only.get(slot.index);
            boolean awake = slot.state.phase() == BodyPhase.AWAKE;
            boolean swept =
                    !sweeping.isEmpty() && !slot.onRoute && sweeping.stream().anyMatch(slot::overlaps);
            boolean walksIn = slot.character != null
                    && isNextToABody(slot, wanted ? null : only)
                    && (awake || slot.character.routeStep(frame).lengthSquared() > 0);
            if ((wanted && (awake || swept)) || walksIn) {
                enqueue(slot);
            }
        }
        // In the order of the bodies, whatever the map's.
        new TreeMap<>(inputs).forEach((body, input) -> {
            if ((only == null || only.get(body)) && slots[body].isStirredBy(input.clamped())) {
                enqueue(slots[body]);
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

    /** Wakes a body with all that is welded to it, unless it is awake or the solver does not move it. */
    private void enqueue(OdeBody slot) {
        if (slot.root < 0 || slots[slot.root].place >= 0) {
            return;
        }
        OdeBody root = slots[slot.root];
        add(root);
        for (int child : layout.attachments().scripted()) {
            if (child != root.index && slots[child].root == root.index) {
                add(slots[child]);
                islands[child] = root.index;
                contacts.weld(slots[child].body, root.body);
            }
        }
    }

    private void add(OdeBody slot) {
        slot.place = queue.size();
        queue.add(slot);
        slot.enable();
    }

    private void collide(OdeBody slot, int frame) {
        for (int j = nextAlongX(slot.box, 0); j < slots.length; j = nextAlongX(slot.box, j + 1)) {
            collide(slot, slots[j], frame);
        }
        if (slot.onRoute) {
            return;
        }
        if (slot.character != null) {
            OdeTypes.place(slot.geom, slot.pose);
        }
        double time = frame * step;
        for (Solid solid : scenery.near(slot.box, time)) {
            scenery.touch(slot.geom, slot.box, solid, time, contacts);
            slot.supported |= slot.character != null && contacts.supports();
            Motion motion = solid.motion();
            double depth = contacts.join(
                    slot,
                    null,
                    motion.isFixed() ? null : point -> motion.spanAt(time).velocityOf(point, time));
            watch(slot, depth, slot.core, solid.name());
        }
    }

    /** The first body from an index on that overlaps a box along X. With no call in it, this loop compiles to fast code. */
    private int nextAlongX(Aabb box, int from) {
        double least = box.min().x();
        double most = box.max().x();
        int j = from;
        while (j < slots.length && (spans[2 * j] > most || spans[2 * j + 1] < least)) {
            j++;
        }
        return j;
    }

    /** Joins a pair, unless the other has had its turn in the queue and has done so. */
    private void collide(OdeBody one, OdeBody other, int frame) {
        if (!one.overlaps(other.box) || (other.place >= 0 && other.place < one.place) || !collides(one, other, frame)) {
            return;
        }
        if (one.character != null) {
            collideCharacter(one, other);
        } else if (other.character != null) {
            collideCharacter(other, one);
        } else {
            collideBodies(one, other);
        }
    }

    /** Parts of one welded body do not. Characters pass through each other, and through what they hold. */
    private boolean collides(OdeBody one, OdeBody other, int frame) {
        int low = Math.min(one.index, other.index);
        int high = Math.max(one.index, other.index);
        return one.root != other.root
                && low < layout.bodyCount()
                && (high < layout.bodyCount() || !layout.attachments().isHeldBy(high, low, frame));
    }

    /** Unlike two bodies, these wake each other only if they touch, so that passing by disturbs nothing. */
    private void collideCharacter(OdeBody walker, OdeBody other) {
        OdeTypes.place(walker.geom, walker.pose);
        contacts.find(walker.geom, other.geom);
        if (contacts.levelForCharacter(other.pose.position().z(), !walker.onRoute)) {
            walker.supported |= contacts.supports();
            enqueue(walker);
            enqueue(other);
            pairs.add(new Pair(walker.index, other.index));
            contacts.join(walker, other, null);
        }
    }

    private void collideBodies(OdeBody one, OdeBody other) {
        if (other.root >= 0) {
            enqueue(other);
            islands[island(other.index)] = island(one.index);
        }
        pairs.add(new Pair(one.index, other.index));
        contacts.find(one.geom, other.geom);
        boolean carried = other.root < 0 && other.state.phase() != BodyPhase.FIXED;
        double depth = contacts.join(one, other, carried ? other.state::velocityAt : null);
        watch(one, depth, Math.min(one.core, other.core), other.spec.name());
    }

    private void watch(OdeBody slot, double depth, double core, String other) {
        if (depth > Math.max(0.3 * core, 5 * SURFACE_LAYER)) {
            troubles.add(new Trouble(slot.index, Trouble.Kind.SUNK, other));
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
        for (OdeBody slot : queue) {
            int i = slot.index;
            DriveInput last = next[i].traits().input();
            DriveInput input = inputs.getOrDefault(i, last).clamped();
            if (slot.character != null || !input.equals(DriveInput.IDLE) || !last.equals(DriveInput.IDLE)) {
                restless.set(i, slot.isStirredBy(input));
                slot.drive(input, frame);
                next[i] = next[i].withInput(input);
            }
        }
        DMisc.dRandSetSeed(frame);
        world.quickStep(step);
        contacts.clear();
        BitSet awake = new BitSet();
        for (OdeBody slot : queue) {
            int i = slot.index;
            slot.body.disable();
            if (slot.root == i) {
                next[i] = read(slot, next[i], restless.get(i), frame);
                if (next[i].phase() == BodyPhase.AWAKE && next[i].still() < sleepFrames) {
                    awake.set(island(i));
                }
            }
        }
        for (OdeBody slot : queue) {
            int i = slot.index;
            if (i < layout.bodyCount() && next[i].phase() == BodyPhase.AWAKE) {
                tunnelling.check(slot, next, frame * step, other -> collides(slot, other, frame));
            }
            if (next[i].phase() == BodyPhase.AWAKE && !awake.get(island(i))) {
                next[i] = next[i].stopped(BodyPhase.ASLEEP);
            }
        }
    }

    private BodyState read(OdeBody slot, BodyState before, boolean restless, int frame) {
        Vec3 position = OdeTypes.vec(slot.body.getPosition());
        Vec3 velocity = OdeTypes.vec(slot.body.getLinearVel());
        Vec3 spin = OdeTypes.vec(slot.body.getAngularVel());
        double speed = velocity.length();
        if (!Double.isFinite(position.lengthSquared() + speed + spin.lengthSquared())) {
            troubles.add(new Trouble(slot.index, Trouble.Kind.NOT_FINITE, ""));
            return before.stopped(BodyPhase.ASLEEP);
        }
        if (!slot.onRoute && (position.z() < layout.bottom() || position.length() > 2 * Limits.COORDINATE_METRES)) {
            troubles.add(new Trouble(slot.index, Trouble.Kind.LEFT_THE_WORLD, ""));
            return before.stopped(BodyPhase.ABSENT);
        }
        if (speed > 0.99 * BodyState.MAX_SPEED) {
            troubles.add(new Trouble(slot.index, Trouble.Kind.TOO_FAST, ""));
        }
        boolean slow = !restless && speed < SLOW && spin.length() * slot.reach * before.scale() < SLOW;
        int still = slow ? Math.min(sleepFrames, before.still() + 1) : 0;
        if (slot.character != null) {
            return slot.character.moved(before, position.minus(slot.pose.position()), velocity, frame, still);
        }
        Vec3 reached = scenery.stopShort(slot.pose.position(), position, slot.core * before.scale(), frame * step);
        Pose pose = new Pose(reached, OdeTypes.quat(slot.body.getQuaternion()));
        return BodyState.of(BodyPhase.AWAKE, pose, velocity, spin, still, before.traits());
    }
}
