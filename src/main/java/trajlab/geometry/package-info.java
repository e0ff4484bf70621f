/** Vectors, transforms, axes, shapes, bounding volume trees and sweeps. */
@NullMarked
package trajlab.geometry;

import org.jspecify.annotations.NullMarked;
