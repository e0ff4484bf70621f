package trajlab.ui.display;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;

/** The colour of a physical material: the project's own, else one that suits its name, else one made from its name. */
public final class MaterialColours {
    private static final List<Map.Entry<String, String>> BY_WORD = List.of(
            Map.entry("plaster", "#e9e4d8"),
            Map.entry("drywall", "#e9e4d8"),
            Map.entry("plywood", "#dcb98a"),
            Map.entry("pine", "#dfae6b"),
            Map.entry("oak", "#a5794b"),
            Map.entry("wood", "#c8965a"),
            Map.entry("cardboard", "#bf9f74"),
            Map.entry("glass", "#8fd3e6"),
            Map.entry("water", "#4f9de0"),
            Map.entry("ice", "#cdebf5"),
            Map.entry("brick", "#c2634d"),
            Map.entry("concrete", "#878d98"),
            Map.entry("granite", "#8d8488"),
            Map.entry("stone", "#97928a"),
            Map.entry("armo", "#59677c"),
            Map.entry("steel", "#7c91ad"),
            Map.entry("metal", "#7c91ad"),
            Map.entry("alumin", "#bcc6d2"),
            Map.entry("sand", "#d8c58f"),
            Map.entry("soil", "#7d6a55"),
            Map.entry("dirt", "#7d6a55"),
            Map.entry("foliage", "#6aa35a"),
            Map.entry("grass", "#6aa35a"),
            Map.entry("flesh", "#e09a8f"),
            Map.entry("fabric", "#9c8fc4"),
            Map.entry("rubber", "#4d4f57"),
            Map.entry("plastic", "#5cb8a5"));
    private static final List<Color> SOFT_TO_TOUGH = Stream.of("#f4ec8a", "#8fd37a", "#35a79c", "#35689b", "#4a3680")
            .map(Color::web)
            .toList();

    private MaterialColours() {}

    public static Color of(Project project, String material) {
        String own = Names.lookUp(project.settings().get(ProjectFields.MATERIAL_COLOURS), material)
                .orElse("");
        String name = material.toLowerCase(Locale.ROOT);
        return material.isEmpty()
                ? Color.web("#b4b9c2")
                : !own.isEmpty()
                        ? Color.web(own)
                        : BY_WORD.stream()
                                .filter(word -> name.contains(word.getKey()))
                                .map(word -> Color.web(word.getValue()))
                                .findFirst()
                                .orElseGet(() -> Color.hsb(Math.floorMod(name.hashCode() * 47, 360), 0.38, 0.8));
    }

    /** From pale at 1 MPa to dark at 10,000, by powers of ten. */
    public static Color ofToughness(double megapascals) {
        return ramp(SOFT_TO_TOUGH, Math.log10(Math.max(1, megapascals)) / 4);
    }

    static Color ramp(List<Color> stops, double share) {
        double place = Math.max(0, Math.min(1, share)) * (stops.size() - 1);
        int below = Math.min(stops.size() - 2, (int) place);
        return stops.get(below).interpolate(stops.get(below + 1), place - below);
    }

    /** The material's name for a list, where none reads "Default". */
    public static String title(String material) {
        return material.isEmpty() ? "Default" : material;
    }
}
