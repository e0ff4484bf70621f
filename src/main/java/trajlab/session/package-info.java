/** Recordings: reading, indexing and writing them. What is read is in the internal frame, in metres. */
@NullMarked
package trajlab.session;

import org.jspecify.annotations.NullMarked;
