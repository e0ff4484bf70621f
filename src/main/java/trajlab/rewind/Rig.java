package trajlab.rewind;

import java.util.List;
import trajlab.geometry.Pose;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** The hitboxes of an actor, at their final size. Immutable, so actors can share it. */
public final class Rig {
    /** Per hitbox in {@link #measures}: the half lengths of its core, its rounding, and its reach. */
    static final int MEASURES = 5;

    private final List<Hitbox> hitboxes;
    final double[] measures;
    final double[] restPoses;

    private Rig(List<Hitbox> hitboxes) {
        this.hitboxes = List.copyOf(hitboxes);
        measures = new double[MEASURES * hitboxes.size()];
        restPoses = new double[Pose.SIZE * hitboxes.size()];
        for (int i = 0; i < hitboxes.size(); i++) {
            Hitbox hitbox = hitboxes.get(i);
            Vec3 core = hitbox.core();
            double[] own = {core.x(), core.y(), core.z(), hitbox.rounding(), hitbox.reach()};
            System.arraycopy(own, 0, measures, MEASURES * i, MEASURES);
            hitbox.rest().write(restPoses, Pose.SIZE * i);
        }
    }

    /** Makes a rig whose poses are recorded in the order of these hitboxes. */
    public static Rig of(List<Hitbox> hitboxes) {
        return new Rig(hitboxes);
    }

    /** Takes the shapes that carry a tag, at the size and place that their parents give them now. */
    public static Rig ofTagged(Pose actor, List<TaggedShape> shapes, String tag) {
        return new Rig(shapes.stream()
                .filter(shape -> shape.tags().contains(tag))
                .map(shape -> under(actor.inverse().toTransform().times(shape.worldFromParent()), shape.hitbox()))
                .toList());
    }

    /** Returns a hitbox, whose rest pose is within a parent, as it is within the actor. */
    static Hitbox under(Transform actorFromParent, Hitbox hitbox) {
        Transform whole = actorFromParent.times(hitbox.rest().toTransform());
        return hitbox.placed(whole.pose(), whole.scale());
    }

    /** Its hitboxes, in the order of their poses. */
    public List<Hitbox> hitboxes() {
        return hitboxes;
    }

    /** How many hitboxes it has. */
    public int size() {
        return hitboxes.size();
    }

    /** The index of the first hitbox of that name in any case, or -1. */
    public int indexOf(String name) {
        for (int i = 0; i < hitboxes.size(); i++) {
            if (hitboxes.get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns it as on an actor of that scale. The poses that are recorded for it must be scaled too. */
    public Rig scaled(Vec3 scale) {
        return new Rig(hitboxes.stream()
                .map(hitbox -> under(Transform.scaling(scale), hitbox))
                .toList());
    }

    /** The radius of a sphere around the actor's origin that holds every hitbox at rest. */
    public double restReach() {
        return reach(restPoses, 0);
    }

    /** Writes the box around the hitboxes at any rotations: the least x, y and z, then the greatest. */
    void bound(double[] poses, int offset, double[] into, int at) {
        for (int axis = 0; axis < 3; axis++) {
            double least = hitboxes.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
            double most = -least;
            for (int i = 0; i < hitboxes.size(); i++) {
                double centre = poses[offset + Pose.SIZE * i + axis];
                double reach = measures[MEASURES * i + 4];
                least = centre - reach < least ? centre - reach : least;
                most = centre + reach > most ? centre + reach : most;
            }
            into[at + axis] = least;
            into[at + 3 + axis] = most;
        }
    }

    double reach(double[] poses, int offset) {
        double most = 0;
        for (int i = 0, at = offset; i < hitboxes.size(); i++, at += Pose.SIZE) {
            double squared = poses[at] * poses[at] + poses[at + 1] * poses[at + 1] + poses[at + 2] * poses[at + 2];
            most = Math.max(most, Math.sqrt(squared) + measures[MEASURES * i + 4]);
        }
        return most;
    }
}
