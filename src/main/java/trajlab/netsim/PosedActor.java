package trajlab.netsim;

import java.util.List;
import java.util.stream.IntStream;
import trajlab.ballistics.Solid;
import trajlab.geometry.Box;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.rewind.Figure;
import trajlab.rewind.Hitbox;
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

    public static PosedActor of(Figure figure, double time) {
        Pose root = figure.rootAt(time);
        List<Pose> hitboxes = IntStream.range(0, figure.rig().size())
                .mapToObj(i -> root.times(figure.hitboxAt(i, time)))
                .toList();
        return new PosedActor(figure.id(), figure.rig(), root, hitboxes, false);
    }

    static PosedActor of(String id, Solid solid, double time) {
        Pose pose = solid.motion().poseAt(time);
        return new PosedActor(id, rigOf(solid, (Primitive) solid.shape()), pose, List.of(pose), true);
    }

    /** A rig with one hitbox that shots meet as they meet the solid. Rigs have no cylinders, so one is given as its box. */
    public static Rig rigOf(Solid solid, Primitive shape) {
        Hitbox hitbox = Hitbox.of(
                        BODY, shape instanceof Cylinder ? new Box(shape.bounds().size()) : shape, Pose.IDENTITY)
                .withMaterial(solid.materialOf(0))
                .withChannel(solid.channel());
        return Rig.of(List.of(solid.isHitbox() ? hitbox : hitbox.asScenery()));
    }
}
