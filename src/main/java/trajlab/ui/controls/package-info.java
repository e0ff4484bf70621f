/** Themes and the small controls that every panel shares. */
@NullMarked
package trajlab.ui.controls;

import org.jspecify.annotations.NullMarked;
