/** The immutable document: its entries and their descriptors, its files, edits, undo, problems and solved shots. */
@NullMarked
package trajlab.project;

import org.jspecify.annotations.NullMarked;
