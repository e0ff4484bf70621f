/** The workspace that compares weapons by shots and time to kill. */
@NullMarked
package trajlab.ui.balance;

import org.jspecify.annotations.NullMarked;
