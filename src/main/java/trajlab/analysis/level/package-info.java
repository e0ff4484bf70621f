/** The review of a whole level: places to stand, leaks, grenade line-ups, plans, the design report and the glTF export. */
@NullMarked
package trajlab.analysis.level;

import org.jspecify.annotations.NullMarked;
