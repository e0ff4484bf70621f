package trajlab.ui.app;

/**
 * Something that can be selected. It holds ids, so it stays valid across edits. Workspaces may add their own kinds.
 */
public interface Selected {
    /** The id of the entry that it is or belongs to; empty if there is none. */
    default String id() {
        return "";
    }

    /** An object, a launcher or a class. */
    record Item(@Override String id) implements Selected {}

    /** A named node of an imported mesh. */
    record MeshPart(@Override String id, String node) implements Selected {}

    /** A keyframe of an object. While it is selected, the gizmo moves it alone. */
    record Key(@Override String id, int index) implements Selected {}

    /** A hitbox of a character, in the rig editor. */
    record RigPart(@Override String id, int index) implements Selected {}

    /** A physical material. */
    record Material(String name) implements Selected {}

    /** An event of one of a launcher's projectiles. */
    record Moment(@Override String id, int pellet, int index) implements Selected {}
}
