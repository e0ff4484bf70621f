/** The Tables workspace: the game's tables, the projectile classes and the penetration matrix. */
@NullMarked
package trajlab.ui.tables;

import org.jspecify.annotations.NullMarked;
