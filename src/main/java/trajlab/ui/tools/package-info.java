/** What the mouse does in the scene: selecting, the gizmos, aiming, drawing and placing. No nodes are involved. */
@NullMarked
package trajlab.ui.tools;

import org.jspecify.annotations.NullMarked;
