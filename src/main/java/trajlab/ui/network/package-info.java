/** The Network workspace: the open scene played over a simulated network, as each machine has it. */
@NullMarked
package trajlab.ui.network;

import org.jspecify.annotations.NullMarked;
