/**
 * The rules by which game engines move a projectile in one tick. Each engine is one {@link
 * trajlab.ballistics.movement.TickRule}. docs/engines.md states the rules and what each was measured against.
 */
@NullMarked
package trajlab.ballistics.movement;

import org.jspecify.annotations.NullMarked;
