/** The Scene workspace: it puts the viewport, the tools and the panels together, and holds their commands. */
@NullMarked
package trajlab.ui.scene;

import org.jspecify.annotations.NullMarked;
