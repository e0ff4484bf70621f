package trajlab.rewind;

import java.util.Set;
import trajlab.geometry.Transform;

/**
 * A collision component of an actor, as a game's scene graph has it now.
 *
 * @param hitbox whose rest pose is within its parent
 * @param worldFromParent with the scale of all its parents
 */
public record TaggedShape(Hitbox hitbox, Set<String> tags, Transform worldFromParent) {}
