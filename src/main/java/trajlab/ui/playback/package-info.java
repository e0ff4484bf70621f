/** The views that a simulated run and a recording share: machines, actors, and the explanation of a shot. */
@NullMarked
package trajlab.ui.playback;

import org.jspecify.annotations.NullMarked;
