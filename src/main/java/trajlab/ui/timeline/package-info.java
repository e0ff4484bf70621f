/** The one time cursor, and the controls that move it. */
@NullMarked
package trajlab.ui.timeline;

import org.jspecify.annotations.NullMarked;
