package trajlab.rewind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * Asks a {@link History} what a ray or a sphere met at a past time, between frames too, and holds the answer: hits
 * numbered from 0, nearest first. An actor is hit only if it is still in the life that it had then. Without a world to merge
 * in, asking allocates nothing.
 */
public final class Query {
    private final History history;
    private final LocalRay inWorld = new LocalRay();
    private final LocalRay inActor = new LocalRay();
    private final LocalRay inHitbox = new LocalRay();
    private final double[] box = new double[6];
    private @Nullable Actor ignored;
    private @Nullable World world;
    private int count;
    private double[] distances = new double[32];
    private int[] hitboxes = new int[32];
    private Object[] owners = new Object[32];

    Query(History history) {
        this.history = history;
    }

    /** Leaves out an actor from now on, such as the shooter; null for none. */
    public Query ignoring(@Nullable Actor actor) {
        ignored = actor;
        return this;
    }

    /** Merges in the solids of a world from now on, each once, where they stand at the time asked; null for none. */
    public Query merging(@Nullable World value) {
        world = value;
        return this;
    }

    /** Returns the number of hits. */
    public int raycast(double time, Vec3 origin, Vec3 direction, double length) {
        return sphereCast(time, origin, direction, 0, length);
    }

    /** Returns the number of hits. A hit's distance is how far the sphere's centre goes before it touches. */
    public int sphereCast(double time, Vec3 origin, Vec3 direction, double radius, double length) {
        double size = direction.length();
        if (!(size > 0 && Double.isFinite(size) && length >= 0)) {
            throw new IllegalArgumentException("a cast needs a direction, and a length of 0 or more");
        }
        inWorld.dx = direction.x() / size;
        inWorld.dy = direction.y() / size;
        inWorld.dz = direction.z() / size;
        search(time, origin, radius, length, false);
        if (world != null) {
            castIn(world, time, origin, direction, radius, length);
        }
        return count;
    }

    /** Returns the number of hits. A hit's distance is from the centre to its nearest point. */
    public int overlapSphere(double time, Vec3 centre, double radius) {
        inWorld.dx = 1;
        inWorld.dy = 0;
        inWorld.dz = 0;
        search(time, centre, radius, 0, true);
        if (world != null) {
            overlapIn(world, time, centre, radius);
        }
        return count;
    }

    private void search(double time, Vec3 origin, double radius, double length, boolean overlap) {
        if (!(Double.isFinite(time) && origin.isFinite() && radius >= 0)) {
            throw new IllegalArgumentException("a query needs a finite time and place, and a radius of 0 or more");
        }
        count = 0;
        inWorld.x = origin.x();
        inWorld.y = origin.y();
        inWorld.z = origin.z();
        if (Double.isInfinite(history.now())) {
            return;
        }
        double then = Math.max(time, history.oldest());
        int framesAfter = history.proximities.framesAfter(then);
        double[] spheres = history.proximities.before(framesAfter);
        int end = BoundingSpheres.STRIDE * history.size();
        for (int at = nextBeside(spheres, 0, end, radius);
                at < end;
                at = nextBeside(spheres, at + BoundingSpheres.STRIDE, end, radius)) {
            if (inWorld.passes(spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + 3] + radius, length)) {
                test(history.actorAt(at / BoundingSpheres.STRIDE), then, framesAfter + 1, radius, length, overlap);
            }
        }
    }

    /** Skips the spheres that the ray misses as seen from above, which are nearly all. */
    private int nextBeside(double[] spheres, int from, int end, double radius) {
        double x = inWorld.x;
        double y = inWorld.y;
        double dx = inWorld.dx;
        double dy = inWorld.dy;
        for (int at = from; at < end; at += BoundingSpheres.STRIDE) {
            if (Math.abs((spheres[at] - x) * dy - (spheres[at + 1] - y) * dx) <= spheres[at + 4] + radius) {
                return at;
            }
        }
        return end;
    }

    private void test(Actor actor, double time, int framesAgo, double radius, double length, boolean overlap) {
        int frame = actor.frameAt(time, framesAgo);
        double share = actor.shareAt(frame, time);
        double[] frames = actor.frames;
        int a = actor.offset(frame);
        int b = actor.offset(frame + 1);
        inActor.enter(inWorld, frames, a + Actor.ROOT, b + Actor.ROOT, share);
        Actor.boxBetween(frames, a, b, box);
        if (inActor.misses(box, radius) || actor == ignored || !actor.livesThrough(time, history.now())) {
            return;
        }
        double[] measures = actor.rig().measures;
        for (int i = 0; i < actor.rig().size(); i++) {
            int field = Actor.HITBOXES + Pose.SIZE * i;
            int at = Rig.MEASURES * i;
            if (inActor.passes(frames, a + field, b + field, share, measures[at + 4] + radius, length)) {
                inHitbox.enter(inActor, frames, a + field, b + field, share);
                double distance =
                        overlap ? inHitbox.distance(measures, at) : inHitbox.cast(measures, at, radius, length);
                if (distance <= (overlap ? radius : length) && distance < Double.POSITIVE_INFINITY) {
                    insert(distance, actor, i);
                }
            }
        }
    }

    private void castIn(World level, double time, Vec3 origin, Vec3 direction, double radius, double length) {
        List<Solid> met = new ArrayList<>();
        RayHit hit;
        while ((hit = level.sphereCast(origin, direction, radius, length, time, (solid, piece) -> !met.contains(solid)))
                != null) {
            met.add(hit.solid());
            insert(hit.distance(), hit.solid(), hit.piece());
        }
    }

    private void overlapIn(World level, double time, Vec3 centre, double radius) {
        for (Solid solid : level.solidsNear(centre, radius, time)) {
            Vec3 local = solid.motion().poseAt(time).toLocal(centre);
            double[] least = {Double.POSITIVE_INFINITY};
            solid.shape().piecesNear(local, radius, piece -> {
                least[0] = Math.min(
                        least[0], solid.shape().piece(piece).nearest(local).distance());
            });
            if (least[0] <= radius) {
                insert(Math.max(0, least[0]), solid, -1);
            }
        }
    }

    private void insert(double distance, Object owner, int hitbox) {
        if (count == distances.length) {
            distances = Arrays.copyOf(distances, 2 * count);
            hitboxes = Arrays.copyOf(hitboxes, 2 * count);
            owners = Arrays.copyOf(owners, 2 * count);
        }
        int at = count++;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            hitboxes[at] = hitboxes[at - 1];
            owners[at] = owners[at - 1];
        }
        distances[at] = distance;
        hitboxes[at] = hitbox;
        owners[at] = owner;
    }

    /** How far away a hit is, in m. */
    public double distance(int hit) {
        return distances[Objects.checkIndex(hit, count)];
    }

    /** Null for a solid of the world. */
    public @Nullable Actor actor(int hit) {
        return owners[Objects.checkIndex(hit, count)] instanceof Actor actor ? actor : null;
    }

    /** Null for a solid of the world. */
    public @Nullable Hitbox hitbox(int hit) {
        Actor actor = actor(hit);
        return actor == null ? null : actor.rig().hitboxes().get(hitboxes[hit]);
    }

    /** Null for a hitbox. */
    public @Nullable Solid solid(int hit) {
        return owners[Objects.checkIndex(hit, count)] instanceof Solid solid ? solid : null;
    }
}
