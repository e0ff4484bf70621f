/** Previews of what a game would show and play: tracers, particles, decals and hit sounds. */
@NullMarked
package trajlab.ui.effects;

import org.jspecify.annotations.NullMarked;
