package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.table.DataTable;

/**
 * The game's weapon table, seen as classes: a row is a class, and a mapped column is one of its fields.
 *
 * @param columns the column of each field, by the field's key
 * @param units the unit of each column that is not in ours, by the field's key
 */
public record ClassTable(String path, DataTable table, Map<String, String> columns, Map<String, String> units) {
    static Optional<ClassTable> of(Entry settings, Map<String, DataTable> tables) {
        String path = settings.get(ProjectFields.CLASS_TABLE);
        return Optional.ofNullable(tables.get(path))
                .map(table -> new ClassTable(
                        path,
                        table,
                        settings.get(ProjectFields.CLASS_COLUMNS),
                        settings.get(ProjectFields.CLASS_UNITS)));
    }

    /** Lists the units that a column of this quantity may be in, ours first, with the size of each in ours. */
    public static Map<String, Double> unitsOf(Quantity quantity) {
        List<Map.Entry<String, Double>> others = switch (quantity) {
            case LENGTH ->
                List.of(
                        Map.entry("cm", 0.01),
                        Map.entry("mm", 0.001),
                        Map.entry("in", 0.0254),
                        Map.entry("ft", 0.3048));
            case SPEED -> List.of(Map.entry("cm/s", 0.01), Map.entry("in/s", 0.0254), Map.entry("ft/s", 0.3048));
            case ACCELERATION -> List.of(Map.entry("cm/s²", 0.01), Map.entry("in/s²", 0.0254));
            case MASS -> List.of(Map.entry("g", 0.001), Map.entry("grain", 64.79891e-6), Map.entry("lb", 0.45359237));
            case TIME -> List.of(Map.entry("ms", 0.001));
            case ANGLE -> List.of(Map.entry("rad", 180 / Math.PI), Map.entry("MOA", 1.0 / 60));
            case IMPULSE -> List.of(Map.entry("kg·cm/s", 0.01));
            default -> List.of();
        };
        Map<String, Double> units = new LinkedHashMap<>(Map.of(quantity.unit(), 1.0));
        others.forEach(unit -> units.put(unit.getKey(), unit.getValue()));
        return units;
    }

    /** Says whether one cell can hold the field. */
    public static boolean canHold(Property<?> field) {
        return !field.equals(ClassFields.NAME) && !(field.kind() instanceof PropertyType.ByName);
    }

    /** Returns the size of the column's unit in ours, or nothing if the unit is unknown. */
    Optional<Double> factor(Property<?> field) {
        String unit = units.getOrDefault(field.key(), field.quantity().unit());
        return Names.lookUp(unitsOf(field.quantity()), unit);
    }

    /** Returns the field's column, or -1 if it does not live in the table. */
    public int column(Property<?> field) {
        String column = columns.get(field.key());
        return column == null || !canHold(field) || factor(field).isEmpty() ? -1 : table.findColumn(column);
    }

    /** Reads a cell. An empty one leaves the field out; one that does not fit stays text, for the field to refuse. */
    @Nullable
    Object read(int row, int column, Property<?> field) {
        String cell = table.cell(row, column).strip();
        PropertyType<?> kind = field.kind();
        if (cell.isEmpty() || cell.equalsIgnoreCase("None")) {
            return cell.isEmpty() ? null : kind instanceof PropertyType.Choice ? cell : Json.NULL;
        }
        if (kind instanceof PropertyType.Flag) {
            return cell.matches("(?i)true|false|1|0") ? (Object) cell.matches("(?i)true|1") : cell;
        }
        double number = table.numbers().parseOrNaN(cell);
        if (kind instanceof PropertyType.Text || kind instanceof PropertyType.Choice || Double.isNaN(number)) {
            return cell;
        }
        double value = number * factor(field).orElse(1.0);
        // The margin is for a value that has been through a 32-bit float.
        return kind instanceof PropertyType.OptionalReal optional
                        && Math.abs(value - none(optional)) <= 1e-6 * none(optional)
                ? Json.NULL
                : value;
    }

    /** A game's struct has no null. 0 stands for it where 0 is senseless; elsewhere none means no upper limit. */
    private static double none(PropertyType.OptionalReal kind) {
        return kind.real().min() > 0 ? 0 : PropertyType.Real.LARGE;
    }

    /** Spells a field's value for its cell. */
    String spell(Property<?> field, @Nullable Object json, String like) {
        if (json instanceof Double number) {
            return table.numbers().format(number / factor(field).orElse(1.0), like);
        }
        if (json instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        if (Json.NULL.equals(json)) {
            return field.kind() instanceof PropertyType.OptionalReal optional
                    ? spell(field, none(optional), "")
                    : "None";
        }
        return json == null ? "" : json.toString();
    }
}
