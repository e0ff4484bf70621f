/** Physics objects over the simulated network: packets, inputs, replication, prediction and resimulation. */
@NullMarked
package trajlab.netsim.replica;

import org.jspecify.annotations.NullMarked;
