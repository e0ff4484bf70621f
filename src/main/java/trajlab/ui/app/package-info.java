/** What every workspace shares, free of nodes: the open document, the selection, settings, saving and background work. */
@NullMarked
package trajlab.ui.app;

import org.jspecify.annotations.NullMarked;
