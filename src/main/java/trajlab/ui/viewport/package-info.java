/** A reusable 3D view: camera, lines of constant width, batched solids, picking and a 2D overlay. */
@NullMarked
package trajlab.ui.viewport;

import org.jspecify.annotations.NullMarked;
