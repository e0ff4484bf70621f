/** The wallbang map: what gets through a level's walls, from a place or into one. */
@NullMarked
package trajlab.analysis.map;

import org.jspecify.annotations.NullMarked;
