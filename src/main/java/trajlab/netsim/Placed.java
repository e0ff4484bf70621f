package trajlab.netsim;

import java.util.List;
import java.util.stream.IntStream;
import trajlab.geometry.Pose;
import trajlab.rewind.Figure;
import trajlab.rewind.Rig;

/**
 * An actor as one machine has it at one instant.
 *
 * @param hitboxes in the world, in the order of the rig
 * @param door whether it is a moving object of the level, and no character
 */
public record Placed(String id, Rig rig, Pose root, List<Pose> hitboxes, boolean door) {
    public static Placed of(Figure figure, double time, boolean door) {
        Pose root = figure.rootAt(time);
        List<Pose> hitboxes = IntStream.range(0, figure.rig().size())
                .mapToObj(i -> root.times(figure.hitboxAt(i, time)))
                .toList();
        return new Placed(figure.id(), figure.rig(), root, hitboxes, door);
    }
}
