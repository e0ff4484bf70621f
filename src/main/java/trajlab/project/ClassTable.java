package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;
import trajlab.table.StructMember;

/**
 * The game's weapon table, seen as classes: a row is a class, and a mapped column is one of its fields.
 *
 * @param columns the column of each field, or the member of a struct column, by the field's key
 * @param units the unit of each column that is not in ours, by the field's key
 */
public record ClassTable(String path, DataTable table, Map<String, String> columns, Map<String, String> units) {
    /** The unit of a fire rate that is given as the time between shots. */
    public static final String SECONDS_PER_SHOT = "s";

    static Optional<ClassTable> of(Entry settings, Map<String, DataTable> tables) {
        String path = settings.get(ProjectFields.CLASS_TABLE);
        return Optional.ofNullable(tables.get(path))
                .map(table -> new ClassTable(
                        path,
                        table,
                        settings.get(ProjectFields.CLASS_COLUMNS),
                        settings.get(ProjectFields.CLASS_UNITS)));
    }

    /** Lists the units that a column of this quantity may be in, ours first, with the value in ours of a cell of 1. */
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
            case FIRE_RATE -> List.of(Map.entry("shots/s", 60.0), Map.entry(SECONDS_PER_SHOT, 60.0));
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
        return Names.lookUp(
                unitsOf(field.quantity()),
                field.quantity() == Quantity.FIRE_RATE && unit.matches("(?i)rps|hz|1?/s|shots (a|per) second")
                        ? "shots/s"
                        : unit);
    }

    /** Lists the fields that a column can hold: those of one cell, and the multipliers of the head and of the mapped zones. */
    public List<Property<?>> fields() {
        String prefix = WeaponFields.ZONE_MULTIPLIERS.key() + ".";
        Stream<Property<?>> zones = Stream.concat(
                        Stream.of("head"),
                        columns.keySet().stream()
                                .filter(key -> key.startsWith(prefix))
                                .map(key -> key.substring(prefix.length())))
                .distinct()
                .map(zone -> WeaponFields.zoneMultiplier(zone, 1));
        return Stream.concat(FieldGroups.CLASS_FIELDS.stream().filter(ClassTable::canHold), zones)
                .toList();
    }

    /** Returns where a field lives in the table, if it does. */
    public Optional<StructMember> source(Property<?> field) {
        String label = columns.get(field.key());
        return label == null || !canHold(field) || factor(field).isEmpty()
                ? Optional.empty()
                : StructMember.find(table, label);
    }

    /** Returns the field's column, or -1 if it does not live in the table. */
    public int column(Property<?> field) {
        return source(field).map(StructMember::column).orElse(-1);
    }

    private boolean isInterval(Property<?> field) {
        return field.quantity() == Quantity.FIRE_RATE && SECONDS_PER_SHOT.equalsIgnoreCase(units.get(field.key()));
    }

    /** Reads a cell. An empty one leaves the field out; one that does not fit stays text, for the field to refuse. */
    @Nullable
    Object read(int row, StructMember source, Property<?> field) {
        String cell = source.read(table, row);
        PropertyType<?> kind = field.kind();
        if (cell.isEmpty() || cell.equalsIgnoreCase("None")) {
            return cell.isEmpty() ? null : kind instanceof PropertyType.Choice ? cell : Json.NULL;
        }
        if (kind instanceof PropertyType.Flag) {
            return cell.matches("(?i)true|false|1|0") ? (Object) cell.matches("(?i)true|1") : cell;
        }
        double number = (source.path().isEmpty() ? table.numbers() : NumberStyle.DECIMAL_POINT).parseOrNaN(cell);
        if (kind instanceof PropertyType.Text || kind instanceof PropertyType.Choice || Double.isNaN(number)) {
            return cell;
        }
        double value =
                isInterval(field) ? rateOf(number) : number * factor(field).orElse(1.0);
        // The margin is for a value that has been through a 32-bit float.
        return kind instanceof PropertyType.OptionalReal optional
                        && Math.abs(value - none(optional)) <= 1e-6 * none(optional)
                ? Json.NULL
                : value;
    }

    /** Converts seconds between shots to shots a minute. 0.066667 is how a table spells 900, so it is read as that. */
    private static double rateOf(double interval) {
        double whole = Math.rint(60 / interval);
        return Math.abs(60 / whole - interval) <= 5.1e-7 ? whole : 60 / interval;
    }

    /** A game's struct has no null. 0 stands for it where 0 is senseless; elsewhere none means no upper limit. */
    private static double none(PropertyType.OptionalReal kind) {
        return kind.real().min() > 0 ? 0 : PropertyType.Real.LARGE;
    }

    /** Spells a field's value for its cell. */
    public String spell(Property<?> field, @Nullable Object json, String like) {
        if (json instanceof Double rate && isInterval(field)) {
            // Six decimals, as Unreal writes them, since 60 / 650 has no end.
            return table.numbers().format(rate > 60_000 ? 60 / rate : Math.rint(60e6 / rate) / 1e6, like);
        }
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
