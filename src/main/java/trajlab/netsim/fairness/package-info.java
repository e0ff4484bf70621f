/** Sweeps of a network setting over a population of players, for what it costs the shooter and the victim. */
@NullMarked
package trajlab.netsim.fairness;

import org.jspecify.annotations.NullMarked;
