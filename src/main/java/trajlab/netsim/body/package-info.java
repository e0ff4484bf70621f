/** Rigid bodies on ode4j: their states, one step of them, attachments, and what shots do to them. */
@NullMarked
package trajlab.netsim.body;

import org.jspecify.annotations.NullMarked;
