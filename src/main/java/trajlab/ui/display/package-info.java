/** Shows a project's scene and its solved shots in a viewport. */
@NullMarked
package trajlab.ui.display;

import org.jspecify.annotations.NullMarked;
