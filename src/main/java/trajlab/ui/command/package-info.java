/** One registry of commands that feeds the menus, the toolbars, the keys and the palette. */
@NullMarked
package trajlab.ui.command;

import org.jspecify.annotations.NullMarked;
