/** A deterministic server and clients in virtual time, to try lag compensation on. */
@NullMarked
package trajlab.netsim;

import org.jspecify.annotations.NullMarked;
