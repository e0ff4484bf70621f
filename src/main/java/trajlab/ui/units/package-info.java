/** Shows and reads numbers and vectors in the units and axes of the user's engine. */
@NullMarked
package trajlab.ui.units;

import org.jspecify.annotations.NullMarked;
