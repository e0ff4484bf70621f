/** Finds the launch that reaches a target, in closed form or by search. No shot depends on it. */
@NullMarked
package trajlab.ballistics.aim;

import org.jspecify.annotations.NullMarked;
