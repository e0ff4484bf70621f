/** The Lab workspace: a panel for each tool of the analysis, around one viewport. */
@NullMarked
package trajlab.ui.lab;

import org.jspecify.annotations.NullMarked;
