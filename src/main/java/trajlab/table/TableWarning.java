package trajlab.table;

/**
 * Something odd in a table that could still be read.
 *
 * @param rowId the row's {@link DataTable#rowId id}, or -1 for the whole table
 * @param shifted whether the row's cells may stand under the wrong headers
 */
public record TableWarning(int rowId, String place, String cause, boolean shifted) {}
