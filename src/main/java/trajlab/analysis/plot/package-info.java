/** Charts that draw alike on the screen and into a PNG file. */
@NullMarked
package trajlab.analysis.plot;

import org.jspecify.annotations.NullMarked;
