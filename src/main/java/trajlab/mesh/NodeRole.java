package trajlab.mesh;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Unreal's and Godot's naming conventions make of a node. */
public enum NodeRole {
    /** Drawn and hit: any plain name, and Godot's {@code -col} and {@code -convcol}. */
    SOLID,
    /** Hit in place of a drawn mesh: {@code UCX_}, {@code UBX_}, {@code USP_}, {@code UCP_}, {@code -colonly}. */
    COLLISION_ONLY,
    /** Drawn but not hit, because a collision node is named after it. */
    DRAWN_ONLY,
    /** Neither: {@code -noimp}, {@code -navmesh} and {@code -occonly}. */
    DROPPED;

    private static final Pattern UNREAL = Pattern.compile("(?:ucx|ubx|usp|ucp)_(.+)");
    // Blender adds ".001" to a repeated name, and the mesh's name after the object's in an OBJ.
    private static final Pattern GODOT = Pattern.compile("(.*?)[-_$](?:conv)?colonly(?:[_.].*)?");
    private static final Pattern UNUSED = Pattern.compile(".*[-_$](?:noimp|navmesh|occonly)(?:[_.].*)?");

    public boolean collides() {
        return this == SOLID || this == COLLISION_ONLY;
    }

    public boolean isDrawn() {
        return this == SOLID || this == DRAWN_ONLY;
    }

    /** Judges all the names of one file together, as a collision node changes the role of its namesake. */
    static List<NodeRole> of(List<String> names) {
        List<String> lower =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        Set<String> replaced = new HashSet<>();
        lower.forEach(name -> replaced.addAll(namesakes(name)));
        return lower.stream().map(name -> of(name, replaced)).toList();
    }

    /** Whether the first node is a collision node that is named after the second. */
    public static boolean standsInFor(String collision, String drawn) {
        return namesakes(collision.toLowerCase(Locale.ROOT)).contains(drawn.toLowerCase(Locale.ROOT));
    }

    private static List<String> namesakes(String name) {
        Matcher unreal = UNREAL.matcher(name);
        if (unreal.matches()) {
            return List.of(unreal.group(1), unreal.group(1).replaceFirst("[_.]\\d+$", ""));
        }
        Matcher godot = GODOT.matcher(name);
        return godot.matches() ? List.of(godot.group(1)) : List.of();
    }

    private static NodeRole of(String name, Set<String> replaced) {
        if (UNUSED.matcher(name).matches()) {
            return DROPPED;
        }
        if (UNREAL.matcher(name).matches() || GODOT.matcher(name).matches()) {
            return COLLISION_ONLY;
        }
        return replaced.contains(name) ? DRAWN_ONLY : SOLID;
    }
}
