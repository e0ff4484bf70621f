/** The Session workspace: a recorded match, its shots, and why each did or did not count. */
@NullMarked
package trajlab.ui.session;

import org.jspecify.annotations.NullMarked;
