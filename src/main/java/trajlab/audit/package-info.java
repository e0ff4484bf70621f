/** Explains, by experiment, why a client and the server judged a shot differently. */
@NullMarked
package trajlab.audit;

import org.jspecify.annotations.NullMarked;
