/** Rigid bodies and character colliders on ode4j: their states, one step, attachments, and what shots do to them. */
@NullMarked
package trajlab.dynamics;

import org.jspecify.annotations.NullMarked;
