/** A spreadsheet grid, drawn on a canvas so that its cost does not grow with its rows. */
@NullMarked
package trajlab.ui.grid;

import org.jspecify.annotations.NullMarked;
