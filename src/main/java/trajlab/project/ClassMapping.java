package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.table.ColumnType;
import trajlab.table.DataTable;

/** Edits of the mapping from the weapon table's columns to the fields of classes. */
public final class ClassMapping {
    /** What games call a field, beside our own key. */
    private static final Map<String, String> SYNONYMS = Map.of(
            "speed", "(muzzle|initial|projectile|bullet|launch)?(speed|velocity)",
            "mass", "(bullet|projectile)?(mass|weight)",
            "radius", "(collision|sphere|bullet|projectile)radius",
            "damage", "(base|bullet|hit)damage",
            "spread", "(bullet|base)spread|spreadangle",
            "range", "max(imum)?range",
            "lifetime", "(initial)?lifespan",
            "gravityScale", "projectilegravityscale",
            "pellets", "pelletcount|numpellets|bulletspershot",
            "blastRadius", "(explosion|damage)radius");

    private ClassMapping() {}

    /** Maps the columns whose names give their field away, and judges their units by the size of their values. */
    public static Project guess(Project project) {
        DataTable table = project.table(TableRole.CLASSES.path(project)).orElseThrow();
        Map<String, String> columns = new LinkedHashMap<>();
        Map<String, String> units = new LinkedHashMap<>();
        List<String> labels = table.labels();
        for (int column = 0; column < labels.size(); column++) {
            String name = DataTable.fold(labels.get(column).replaceFirst("^b(?=[A-Z])", ""))
                    .replaceAll("[\\s_]", "");
            boolean numeric = ColumnType.of(table, column).isNumber();
            for (Property<?> field : ClassFields.ALL) {
                boolean named = Names.same(name, field.key())
                        || Names.same(name, ClassExport.UNREAL_PROPERTIES.getOrDefault(field.key(), field.key()))
                        || name.matches(SYNONYMS.getOrDefault(field.key(), "(?!)"));
                if (named
                        && ClassTable.canHold(field)
                        && (numeric || !(field.kind() instanceof PropertyType.Real))
                        && columns.putIfAbsent(field.key(), labels.get(column)) == null) {
                    unit(field, largest(table, column)).ifPresent(unit -> units.put(field.key(), unit));
                }
            }
        }
        return project.withSettings(
                settings -> settings.with(ProjectFields.CLASS_COLUMNS, columns).with(ProjectFields.CLASS_UNITS, units));
    }

    private static double largest(DataTable table, int column) {
        return IntStream.range(0, table.rowCount())
                .mapToDouble(row -> table.numbers().parseOrNaN(table.cell(row, column)))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    /** Unreal's tables are in centimetres, unless the values are too small for that. */
    private static Optional<String> unit(Property<?> field, double largest) {
        return Optional.of(
                        switch (field.quantity()) {
                            case SPEED -> largest > (field.equals(ClassFields.LAUNCH_SPEED) ? 1500 : 4) ? "cm/s" : "";
                            case LENGTH -> largest > 0.1 ? "cm" : "";
                            case MASS -> largest > 3 ? "g" : "";
                            case IMPULSE -> "kg·cm/s";
                            case ACCELERATION -> largest > 200 ? "cm/s²" : "";
                            default -> "";
                        })
                .filter(unit -> !unit.isEmpty());
    }

    /** Makes a column the home of a field, or of none. */
    public static Project withField(Project project, String column, Optional<Property<?>> field) {
        Map<String, String> columns = new LinkedHashMap<>(project.settings().get(ProjectFields.CLASS_COLUMNS));
        Map<String, String> units = new LinkedHashMap<>(project.settings().get(ProjectFields.CLASS_UNITS));
        columns.values().removeIf(other -> Names.same(other, column));
        field.ifPresent(chosen -> columns.put(chosen.key(), column));
        units.keySet().retainAll(columns.keySet());
        return project.withSettings(
                settings -> settings.with(ProjectFields.CLASS_COLUMNS, columns).with(ProjectFields.CLASS_UNITS, units));
    }

    public static Project withUnit(Project project, Property<?> field, String unit) {
        Map<String, String> units = project.settings().get(ProjectFields.CLASS_UNITS);
        return project.withSettings(settings -> settings.with(
                ProjectFields.CLASS_UNITS,
                Json.with(units, field.key(), unit.equals(field.quantity().unit()) ? null : unit)));
    }
}
