/** Decides what a command or an export may write over. */
@NullMarked
package trajlab.output;

import org.jspecify.annotations.NullMarked;
