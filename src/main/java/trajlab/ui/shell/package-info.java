/** The window around the workspaces: menus, dock, status bar, dialogs and the welcome screen. */
@NullMarked
package trajlab.ui.shell;

import org.jspecify.annotations.NullMarked;
