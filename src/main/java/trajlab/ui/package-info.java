/** The workbench window. Only this package and those below it touch JavaFX. */
@NullMarked
package trajlab.ui;

import org.jspecify.annotations.NullMarked;
