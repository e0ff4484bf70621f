/** Animated characters: a built-in humanoid or a skinned model, walked along a route as a figure of hitboxes. */
@NullMarked
package trajlab.character;

import org.jspecify.annotations.NullMarked;
