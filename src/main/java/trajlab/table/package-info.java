/** Unreal DataTable files, CSV and JSON: read as people save them, edited in place, exported. */
@NullMarked
package trajlab.table;

import org.jspecify.annotations.NullMarked;
