package trajlab.rewind;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Pose;
import trajlab.geometry.Transform;

/** Bones, and the hitboxes that hang on them, as in a physics asset. Immutable. */
public final class Skeleton {
    private final List<Bone> bones;
    private final List<Attachment> attachments;
    private final int[] boneOfHitbox;
    private final Rig rig;

    /**
     * One bone.
     *
     * @param parent the index of an earlier bone, or -1
     * @param rest within the parent; it may scale
     */
    public record Bone(String name, int parent, Transform rest) {}

    /** A hitbox whose rest pose is within the named bone. */
    public record Attachment(String bone, Hitbox hitbox) {}

    /** The hitboxes take their size from the bones' scale at rest. */
    public Skeleton(List<Bone> bones, List<Attachment> attachments) {
        this.bones = List.copyOf(bones);
        this.attachments = List.copyOf(attachments);
        for (int i = 0; i < bones.size(); i++) {
            if (bones.get(i).parent() >= i) {
                throw new IllegalArgumentException("bone " + bones.get(i).name() + " must come after its parent");
            }
        }
        List<String> names = bones.stream().map(Bone::name).toList();
        boneOfHitbox = new int[attachments.size()];
        List<Transform> rest = withinActor(bones, bones.stream().map(Bone::rest).toList());
        List<Hitbox> hitboxes = new ArrayList<>();
        for (Attachment attachment : attachments) {
            int bone = names.indexOf(attachment.bone());
            if (bone < 0) {
                throw new IllegalArgumentException(
                        attachment.hitbox() + " is on an unknown bone, " + attachment.bone());
            }
            boneOfHitbox[hitboxes.size()] = bone;
            hitboxes.add(Rig.under(rest.get(bone), attachment.hitbox()));
        }
        rig = Rig.of(hitboxes);
    }

    /** Its bones, each after its parent. */
    public List<Bone> bones() {
        return bones;
    }

    /** Its hitboxes, each with its bone. */
    public List<Attachment> attachments() {
        return attachments;
    }

    /** Its hitboxes, in the order of the attachments. */
    public Rig rig() {
        return rig;
    }

    /** Turns each bone's transform within its parent into its transform within the actor. */
    public List<Transform> actorFromBones(List<Transform> parentFromBones) {
        return withinActor(bones, parentFromBones);
    }

    /** Returns the poses of the hitboxes within the actor, flat, as {@link Actor#record} takes them. */
    public double[] hitboxPoses(List<Transform> parentFromBones) {
        List<Transform> actorFromBones = actorFromBones(parentFromBones);
        double[] poses = new double[Pose.SIZE * attachments.size()];
        for (int i = 0; i < attachments.size(); i++) {
            Transform boneFromHitbox = attachments.get(i).hitbox().rest().toTransform();
            actorFromBones.get(boneOfHitbox[i]).times(boneFromHitbox).pose().write(poses, Pose.SIZE * i);
        }
        return poses;
    }

    private static List<Transform> withinActor(List<Bone> bones, List<Transform> local) {
        if (local.size() != bones.size()) {
            throw new IllegalArgumentException(bones.size() + " bones need as many transforms, not " + local.size());
        }
        List<Transform> whole = new ArrayList<>(local.size());
        for (int i = 0; i < local.size(); i++) {
            int parent = bones.get(i).parent();
            whole.add(parent < 0 ? local.get(i) : whole.get(parent).times(local.get(i)));
        }
        return whole;
    }
}
