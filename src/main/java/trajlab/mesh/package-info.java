/** Reads OBJ, glTF and STL files into flat triangle lists that keep their named nodes and materials. */
@NullMarked
package trajlab.mesh;

import org.jspecify.annotations.NullMarked;
