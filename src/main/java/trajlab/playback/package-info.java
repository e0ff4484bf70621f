/** One source of a match's machines and actors, whether it was simulated or recorded. */
@NullMarked
package trajlab.playback;

import org.jspecify.annotations.NullMarked;
