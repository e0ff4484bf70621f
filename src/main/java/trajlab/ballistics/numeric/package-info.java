/** The numerical methods and tables that flight uses. They know nothing of shots or worlds. */
@NullMarked
package trajlab.ballistics.numeric;

import org.jspecify.annotations.NullMarked;
