package trajlab.ui.viewport;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Transform;

/**
 * A model placed in the world.
 *
 * @param looks how each part of the model is painted
 * @param mobile whether it is about to move, and so should be kept out of the merged meshes
 */
public record DrawnBody(String id, Model model, Transform worldFromModel, List<Look> looks, boolean mobile) {
    /** The parts of these nodes, hidden ones too, except those that have been moved to another body. */
    public List<ModelPart> partsOf(Predicate<String> nodes) {
        return IntStream.range(0, looks.size())
                .filter(part -> !looks.get(part).equals(Look.Special.MOVED))
                .mapToObj(model.parts()::get)
                .filter(part -> nodes.test(part.node()))
                .toList();
    }

    public Aabb bounds() {
        return model.bounds().transformed(worldFromModel);
    }

    public boolean shows(int part) {
        return !looks.get(part).equals(Look.Special.HIDDEN) && !looks.get(part).equals(Look.Special.MOVED);
    }
}
