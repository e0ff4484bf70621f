/** Fits of a project's values to what was measured or recorded in a game, and how well they then predict. */
@NullMarked
package trajlab.analysis.fit;

import org.jspecify.annotations.NullMarked;
