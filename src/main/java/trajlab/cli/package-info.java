/** The commands. They need no display and load no JavaFX. */
@NullMarked
package trajlab.cli;

import org.jspecify.annotations.NullMarked;
