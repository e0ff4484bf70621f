/** The entry point, which picks one of the two fronts. */
@NullMarked
package trajlab;

import org.jspecify.annotations.NullMarked;
