/** Makes a recording from CSV files of positions, shots, hits and paths. */
@NullMarked
package trajlab.session.csv;

import org.jspecify.annotations.NullMarked;
