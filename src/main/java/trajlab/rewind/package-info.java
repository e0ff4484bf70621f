/** Hitbox rigs, their history, queries in the past, and the policies of lag compensation. */
@NullMarked
package trajlab.rewind;

import org.jspecify.annotations.NullMarked;
