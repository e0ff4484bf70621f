/** Launches that reach a target in a level, directly or after bounces. */
@NullMarked
package trajlab.analysis.aim;

import org.jspecify.annotations.NullMarked;
