/** The dialogs that bring a mesh or a game's toughness table into the project. */
@NullMarked
package trajlab.ui.importing;

import org.jspecify.annotations.NullMarked;
