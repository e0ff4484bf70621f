package trajlab.mesh;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What Unreal's prefixes and Godot's import hints make of a node's name. */
public final class NodeNames {
    /** Blender's old OBJ exporter names a node after its object and then its mesh, which hides a hint at the end. */
    enum Style {
        PLAIN,
        /** What follows a hint is a mesh's name only if it looks like one of Blender's. */
        OBJ,
        BLENDER_OBJ
    }

    private static final Pattern UNREAL = Pattern.compile("(?:ucx|ubx|usp|ucp)_(.+)", Pattern.DOTALL);
    private static final Pattern HINT = Pattern.compile("[-_$](convcolonly|colonly|noimp|navmesh|occonly)");

    /** Godot strips these from a name's end. It has turned dots into underscores by then. */
    private static final Pattern NUMBERING = Pattern.compile("[\\d\\s_.]*");

    private static final Pattern THEN_MESH = Pattern.compile("[\\d.]*_(.+)", Pattern.DOTALL);
    private static final Pattern BLENDER_MESH =
            Pattern.compile(".*\\.\\d{3,}|cube|plane|cylinder|sphere|icosphere|cone|torus|circle|grid|mesh");

    private record Hint(String base, String word) {}

    private NodeNames() {}

    /** Judges all the names of one file together, as a collision node changes the role of its namesake. */
    static List<NodeRole> roles(List<String> names, Style style) {
        List<String> lower = names.stream().map(NodeNames::lower).toList();
        Set<String> replaced = new HashSet<>();
        lower.forEach(name -> replaced.addAll(namesakes(name, style)));
        return lower.stream().map(name -> role(name, style, replaced)).toList();
    }

    /** Whether a node's name drops it with all below it. */
    static boolean dropsChildren(String name) {
        Hint hint = hint(lower(name), Style.PLAIN);
        return hint != null && hint.word().equals("noimp");
    }

    /** Whether the first node, which is for collision only, is named after the second. */
    public static boolean standsInFor(String collision, String drawn) {
        return namesakes(lower(collision), Style.BLENDER_OBJ).contains(lower(drawn));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static @Nullable Hint hint(String name, Style style) {
        for (Matcher found = HINT.matcher(name); found.find(); ) {
            String base = name.substring(0, found.start());
            String rest = name.substring(found.end());
            if (NUMBERING.matcher(rest).matches() || isMeshName(rest, base, found.group(), style)) {
                return new Hint(base, found.group(1));
            }
        }
        return null;
    }

    private static boolean isMeshName(String rest, String base, String hint, Style style) {
        Matcher then = THEN_MESH.matcher(rest);
        return style != Style.PLAIN
                && then.matches()
                && (then.group(1).equals(base)
                        || BLENDER_MESH.matcher(then.group(1)).matches()
                        || (style == Style.BLENDER_OBJ && !hint.startsWith("_")));
    }

    private static List<String> namesakes(String name, Style style) {
        Matcher unreal = UNREAL.matcher(name);
        if (unreal.matches()) {
            return List.of(unreal.group(1), unreal.group(1).replaceFirst("[_.]\\d+$", ""));
        }
        Hint hint = hint(name, style);
        return hint != null && hint.word().endsWith("colonly") ? List.of(hint.base()) : List.of();
    }

    private static NodeRole role(String name, Style style, Set<String> replaced) {
        Hint hint = hint(name, style);
        if (hint != null) {
            return hint.word().endsWith("colonly") ? NodeRole.COLLISION_ONLY : NodeRole.DROPPED;
        }
        if (UNREAL.matcher(name).matches()) {
            return NodeRole.COLLISION_ONLY;
        }
        return replaced.contains(name) ? NodeRole.DRAWN_ONLY : NodeRole.SOLID;
    }
}
