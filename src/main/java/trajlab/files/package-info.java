/** What all readers and writers share: the message for bad input, limits and atomic saves. */
@NullMarked
package trajlab.files;

import org.jspecify.annotations.NullMarked;
