/** Forms for whatever is selected, made from the project's property descriptors. */
@NullMarked
package trajlab.ui.inspector;

import org.jspecify.annotations.NullMarked;
