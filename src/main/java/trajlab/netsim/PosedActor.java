package trajlab.netsim;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.ballistics.Solid;
import trajlab.geometry.Box;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;

/**
 * An actor as one machine has it at one instant.
 *
 * @param hitboxes in the world, in the order of the rig
 * @param scenery whether it is a door or a rigid body, and no character
 */
public record PosedActor(String id, Rig rig, Pose root, List<Pose> hitboxes, boolean scenery) {
    /** The name of the one hitbox of a door or a body. */
    static final String BODY = "body";

    public static PosedActor of(HitboxTimeline figure, double time) {
        Pose root = figure.rootAt(time);
        List<Pose> hitboxes = IntStream.range(0, figure.rig().size())
                .mapToObj(i -> root.times(figure.hitboxAt(i, time)))
                .toList();
        boolean scenery =
                figure.rig().size() == 1 && figure.rig().hitboxes().get(0).isScenery();
        return new PosedActor(figure.id(), figure.rig(), root, hitboxes, scenery);
    }

    static Stream<PosedActor> living(List<? extends HitboxTimeline> figures, double time) {
        return figures.stream().filter(figure -> figure.isAliveAt(time)).map(figure -> of(figure, time));
    }

    static PosedActor of(String id, Solid solid, double time) {
        return of(id, solid, (Primitive) solid.shape(), solid.motion().poseAt(time));
    }

    /** A door or a body, with a solid's material and channel. */
    public static PosedActor of(String id, Solid solid, Primitive shape, Pose pose) {
        return new PosedActor(id, rigOf(solid, shape), pose, List.of(pose), true);
    }

    /** A rig with one hitbox that shots meet as they meet the solid. Rigs have no cylinders, so one is given as its box. */
    public static Rig rigOf(Solid solid, Primitive shape) {
        Hitbox hitbox = Hitbox.of(
                        BODY, shape instanceof Cylinder ? new Box(shape.bounds().size()) : shape, Pose.IDENTITY)
                .withMaterial(solid.materialOf(0))
                .withChannel(solid.channel());
        return Rig.of(List.of(solid.isHitbox() ? hitbox : hitbox.asScenery()));
    }

    /** Whether another picture of the same actor stands within a centimetre and about half a degree of this one. */
    public boolean coincidesWith(PosedActor other) {
        Vec3 turn = root.rotation().times(other.root.rotation().inverse()).toRotationVector();
        return id.equals(other.id) && root.position().distance(other.root.position()) < 0.01 && turn.length() < 0.01;
    }
}
