/** Answers worked out from many shots, such as the penetration matrix. */
@NullMarked
package trajlab.analysis;

import org.jspecify.annotations.NullMarked;
