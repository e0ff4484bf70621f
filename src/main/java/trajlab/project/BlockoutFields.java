package trajlab.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The fields of a wall's layers and of openings, and the shapes that are built from such fields. */
public final class BlockoutFields {
    private static final Set<String> BUILT = Set.of("wall", "floor", "ramp", "stairs");
    private static final Property.Sheet LAYER = new Property.Sheet().group("Layer");
    private static final Property.Sheet OPENING = new Property.Sheet().group("Opening");
    private static final PropertyType.Real EXTENT = PropertyType.Real.between(Quantity.LENGTH, 1e-4, 10_000);
    private static final PropertyType.Real OFFSET = PropertyType.Real.between(Quantity.LENGTH, 0, 100_000);
    private static final PropertyType.Text MATERIAL = new PropertyType.Text(PropertyType.Text.Role.MATERIAL);

    public static final Property<String> LAYER_MATERIAL =
            LAYER.add("material", "Material", MATERIAL, "", "The layer's physical material. If unset: an air gap.");
    public static final Property<Double> LAYER_THICKNESS =
            LAYER.add("thickness", "Thickness", EXTENT, 0.1, "The thickness of this layer.");

    public static final Property<Double> ALONG = OPENING.add(
            "along",
            "Along",
            OFFSET,
            0.0,
            "The distance to the opening's near edge, from a wall's first corner or along a floor's X.");
    public static final Property<Double> UP = OPENING.add(
            "up",
            "Up",
            OFFSET,
            0.0,
            "The distance to the opening's lower edge, from a wall's foot or along a floor's Y.");
    public static final Property<Double> WIDTH =
            OPENING.add("width", "Width", EXTENT, 1.0, "The opening's size along the wall.");
    public static final Property<Double> HEIGHT =
            OPENING.add("height", "Height", EXTENT, 2.1, "The opening's size up the wall.");
    public static final Property<String> PANE = OPENING.add(
            "material", "Pane", MATERIAL, "", "The material of the pane or door in it. If unset: it is empty.");
    public static final Property<Double> PANE_THICKNESS =
            OPENING.add("thickness", "Thickness", EXTENT, 0.01, "The thickness of the pane or door.");

    public static final List<Property<?>> OF_LAYER = LAYER.all();
    public static final List<Property<?>> OF_OPENING = OPENING.all();

    private BlockoutFields() {}

    /** Whether it is a wall, a floor, a ramp or stairs. */
    public static boolean isBuilt(Entry object) {
        return BUILT.contains(object.get(ObjectFields.SHAPE));
    }

    public static boolean isWall(Entry object) {
        return object.get(ObjectFields.SHAPE).equals("wall");
    }

    public static boolean isZone(Entry object) {
        return object.get(ObjectFields.SHAPE).equals("zone");
    }

    public static Entry layer(String material, double thickness) {
        return Entry.EMPTY.with(LAYER_MATERIAL, material).override(LAYER_THICKNESS, thickness);
    }

    public static Entry opening(double along, double up, double width, double height) {
        return Entry.EMPTY
                .override(ALONG, along)
                .override(UP, up)
                .override(WIDTH, width)
                .override(HEIGHT, height);
    }

    /** A wall's layers. One that lists none is 0.2 m of its own material. */
    public static List<Entry> layers(Entry wall) {
        List<Entry> listed = wall.get(ObjectFields.LAYERS);
        return listed.isEmpty() ? List.of(layer(wall.get(ObjectFields.MATERIAL), 0.2)) : listed;
    }

    /** The place of a wall's thickest layer that is no air gap. */
    public static int core(Entry wall) {
        List<Entry> layers = layers(wall);
        return IntStream.range(0, layers.size())
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> layers.get(i).get(LAYER_MATERIAL).isEmpty()
                                ? 0
                                : layers.get(i).get(LAYER_THICKNESS)))
                .orElseThrow();
    }

    /** Gives an object a material. On a layered wall it goes to the thickest layer. */
    public static Entry withMaterial(Entry object, String material) {
        return isWall(object) && !object.get(ObjectFields.LAYERS).isEmpty()
                ? withItem(object, ObjectFields.LAYERS, core(object), layer -> layer.with(LAYER_MATERIAL, material))
                : object.with(ObjectFields.MATERIAL, material);
    }

    /** Edits one layer or opening. */
    public static Entry withItem(Entry object, Property<List<Entry>> list, int index, UnaryOperator<Entry> edit) {
        List<Entry> items = new ArrayList<>(object.get(list));
        items.set(index, edit.apply(items.get(index)));
        return object.with(list, items);
    }

    /** The node that events name for the pane or door in an opening. */
    public static String paneNode(int opening) {
        return "Opening " + (opening + 1);
    }
}
