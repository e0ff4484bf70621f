package trajlab.ui.viewport;

import java.util.List;
import trajlab.geometry.Aabb;
import trajlab.geometry.Transform;

/**
 * A model placed in the world.
 *
 * @param looks for each part, the name that {@link Solids#setColours} turns into its colour, or {@link #HIDDEN}
 * @param mobile whether it is about to move, and so should be kept out of the merged meshes
 */
public record Body(String id, Model model, Transform worldFromModel, List<String> looks, boolean mobile) {
    public static final String HIDDEN = "\0";

    public Aabb bounds() {
        return model.bounds().transformed(worldFromModel);
    }

    public boolean shows(int part) {
        return !looks.get(part).equals(HIDDEN);
    }
}
