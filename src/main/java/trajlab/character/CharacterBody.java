package trajlab.character;

import java.util.List;
import trajlab.geometry.Pose;
import trajlab.rewind.Skeleton.Attachment;

/** A character's bones and how they move. It stands on the origin and faces +X. Lengths are in metres. */
public interface CharacterBody {
    /** A bone's name without an exporter's habits: thigh.l is thigh_l, and mixamorig:Head is Head. */
    static String plainName(String bone) {
        return bone.replaceFirst(".*:(?=.)", "").replace('.', '_');
    }

    List<String> bones();

    /** The hitboxes that it has unless a rig gives others. */
    List<Attachment> hitboxes();

    /** The names of its clips; none where its motion is procedural. */
    List<String> animations();

    /**
     * Returns each bone's pose within the character.
     *
     * @param animation the clip to play; if it has none of that name, the gait decides
     */
    List<Pose> pose(Gait gait, String animation);
}
