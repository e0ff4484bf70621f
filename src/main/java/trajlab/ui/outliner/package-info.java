/** The left column of the Scene workspace: the scene's tree, the shapes to add, materials and classes. */
@NullMarked
package trajlab.ui.outliner;

import org.jspecify.annotations.NullMarked;
