package trajlab.ui.importing;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses the physical material behind a render material's name, such as Brick for {@code MI_OldBricks_02}. */
final class MaterialGuess {
    /** Words that artists use, and the materials that they suggest, the likeliest first. */
    private static final List<Map.Entry<String, List<String>>> KIN = List.of(
            Map.entry("wood|plank|timber|crate|pallet|board|log|lumber", List.of("wood", "pine", "oak", "plywood")),
            Map.entry(
                    "metal|iron|steel|rust|container|pipe|barrel|chrome",
                    List.of("metal", "steel", "iron", "aluminium")),
            Map.entry("cement|concrete|asphalt|pavement|road|tile", List.of("concrete", "stone")),
            Map.entry("stone|rock|marble|cliff", List.of("stone", "rock", "granite", "concrete")),
            Map.entry("window|pane", List.of("glass")),
            Map.entry("drywall|gypsum|stucco|plaster", List.of("plaster", "drywall")),
            Map.entry("dirt|mud|earth|ground|terrain|grass", List.of("soil", "dirt", "grass")),
            Map.entry("leaf|leaves|bush|plant|hedge", List.of("foliage")),
            Map.entry("cloth|curtain|carpet|canvas|tarp", List.of("fabric", "cloth")),
            Map.entry("carton|paper", List.of("cardboard")),
            Map.entry("tire|tyre", List.of("rubber")),
            Map.entry("chimney|masonry", List.of("brick")),
            Map.entry("skin|body", List.of("flesh")));

    private static final Pattern WITHIN_WORDS =
            Pattern.compile("brick|concrete|conc(?![a-z])|cement|plaster|plank|wood|metal|steel|glass|stone|grass");

    private MaterialGuess() {}

    /** Returns one of the known materials, or nothing. */
    static String of(String inFile, List<String> known) {
        List<String> words = words(inFile);
        Optional<String> named = known.stream()
                .filter(material -> !words(material).isEmpty()
                        && words(material).stream().allMatch(word -> has(words, Pattern.quote(word))))
                .max(Comparator.comparing(material -> words(material).size()));
        return named.or(() -> KIN.stream()
                        .filter(kin -> has(words, kin.getKey()))
                        .flatMap(kin -> kin.getValue().stream())
                        .flatMap(word -> known.stream()
                                .filter(material -> words(material).equals(List.of(word))))
                        .findFirst())
                .orElse("");
    }

    /** Textures' names run words together, as in "bricksmall", so a material's word may be a part of one. */
    static String ofTexture(String texture, List<String> known) {
        Matcher within = WITHIN_WORDS.matcher(texture.toLowerCase(Locale.ROOT));
        String whole = of(texture, known);
        return whole.isEmpty() && within.find() ? of(within.group().replaceFirst("^conc$", "concrete"), known) : whole;
    }

    private static boolean has(List<String> words, String pattern) {
        return words.stream().anyMatch(word -> word.matches("(" + pattern + ")(s|es|en|y|wall|floor)?"));
    }

    private static List<String> words(String name) {
        return Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})")
                .splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> word.length() > 2
                        && !Set.of("phys", "mat", "physmat", "material").contains(word))
                .toList();
    }
}
