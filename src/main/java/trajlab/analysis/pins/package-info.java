/** Expectations that are pinned to launchers, and what a change of tables does to them. */
@NullMarked
package trajlab.analysis.pins;

import org.jspecify.annotations.NullMarked;
