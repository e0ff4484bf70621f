package trajlab.project;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.table.ColumnType;
import trajlab.table.DataTable;
import trajlab.table.StructMember;

/** Edits of the mapping from the weapon table's columns to the fields of classes. */
public final class ClassMapping {
    /** What games call a field, beside our own key. */
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("speed", "(muzzle|initial|projectile|bullet|launch)?(speed|velocity)"),
            Map.entry("mass", "(bullet|projectile)?(mass|weight)"),
            Map.entry("radius", "(collision|sphere|bullet|projectile)radius"),
            Map.entry("damage", "(base|bullet|hit)damage"),
            Map.entry("spread", "(bullet|base)spread|spreadangle"),
            Map.entry("range", "max(imum)?range"),
            Map.entry("lifetime", "(initial)?lifespan"),
            Map.entry("gravityScale", "projectilegravityscale"),
            Map.entry("pellets", "pelletcount|numpellets|bulletspershot"),
            Map.entry("blastRadius", "(explosion|damage)radius"),
            Map.entry(
                    "fireRate",
                    "rateoffire|rpm|(rounds|shots)per(minute|second)|timebetweenshots|secondspershot|(fire|shot|refire)(interval|delay|time)|cycletime"),
            Map.entry("magazine", "(magazine|mag|clip)(size|capacity)?|ammoperclip"),
            Map.entry("reloadTime", "reload(duration|seconds)?"),
            Map.entry("burstCount", "burst(size|length)|shotsperburst"),
            Map.entry("burstDelay", "timebetweenbursts"),
            Map.entry("armourPenetration", "armorpenetration"),
            Map.entry("falloffShare", "mindamage(share|scale|multiplier)"),
            Map.entry("zoneMultipliers.head", "head(shot)?(damage)?(multiplier|scale)"));

    private ClassMapping() {}

    /** Maps the columns whose names give their field away, and judges their units by the size of their values. */
    public static Project guess(Project project) {
        DataTable table = project.table(TableRole.CLASSES.path(project)).orElseThrow();
        Map<String, String> columns = new LinkedHashMap<>();
        Map<String, String> units = new LinkedHashMap<>();
        List<Property<?>> fields = new ClassTable("", table, Map.of(), Map.of()).fields();
        for (String label : StructMember.labels(table)) {
            StructMember source = StructMember.find(table, label).orElseThrow();
            String name = plainName(
                    source.path().isEmpty()
                            ? label
                            : source.path().get(source.path().size() - 1));
            boolean numeric = source.path().isEmpty()
                    ? ColumnType.of(table, source.column()).isNumber()
                    : numbers(table, label).length > 0;
            for (Property<?> field : fields) {
                boolean named = Names.same(name, field.key())
                        || Names.same(name, ClassExport.UNREAL_PROPERTIES.getOrDefault(field.key(), field.key()))
                        || name.matches(SYNONYMS.getOrDefault(field.key(), "(?!)"));
                boolean needsNumber = field.kind() instanceof PropertyType.Real || field.equals(WeaponFields.MAGAZINE);
                if (named && (numeric || !needsNumber) && columns.putIfAbsent(field.key(), label) == null) {
                    unit(field, label, table).ifPresent(unit -> units.put(field.key(), unit));
                }
            }
        }
        return project.withSettings(
                settings -> settings.with(ProjectFields.CLASS_COLUMNS, columns).with(ProjectFields.CLASS_UNITS, units));
    }

    private static String plainName(String label) {
        return DataTable.fold(label.replaceFirst("^b(?=[A-Z])", "")).replaceAll("[\\s_]", "");
    }

    /** Returns a column's numbers in rising order. */
    private static double[] numbers(DataTable table, String label) {
        return StructMember.find(table, label).stream()
                .flatMapToDouble(source -> IntStream.range(0, table.rowCount())
                        .mapToDouble(row -> table.numbers().parseOrNaN(source.read(table, row))))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    /** Guesses a fire rate's unit from the column's name or, where that does not tell, from its values. */
    static String fireRateUnit(String label, DataTable table) {
        String name = plainName(label.substring(label.lastIndexOf('.') + 1));
        double[] values =
                Arrays.stream(numbers(table, label)).filter(value -> value > 0).toArray();
        if (name.matches(".*(rpm|perminute).*") || values.length == 0) {
            return "rpm";
        } else if (name.contains("persecond")) {
            return "shots/s";
        } else if (values[values.length - 1] > 30) {
            return "rpm";
        }
        return name.matches(".*(between|pershot|interval|delay|time).*") || values[(values.length - 1) / 2] <= 1
                ? ClassTable.SECONDS_PER_SHOT
                : "shots/s";
    }

    /** Unreal's tables are in centimetres, unless the values are too small for that. */
    private static Optional<String> unit(Property<?> field, String label, DataTable table) {
        double largest = Arrays.stream(numbers(table, label)).max().orElse(0);
        return Optional.of(
                        switch (field.quantity()) {
                            case SPEED -> largest > (field.equals(ClassFields.LAUNCH_SPEED) ? 1500 : 4) ? "cm/s" : "";
                            case LENGTH -> largest > 0.1 ? "cm" : "";
                            case MASS -> largest > 3 ? "g" : "";
                            case FIRE_RATE -> fireRateUnit(label, table).replace("rpm", "");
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
        if (field.equals(Optional.of(ClassFields.FIRE_RATE))) {
            project.table(TableRole.CLASSES.path(project))
                    .ifPresent(table -> units.compute(
                            ClassFields.FIRE_RATE.key(),
                            (key, old) ->
                                    unit(ClassFields.FIRE_RATE, column, table).orElse(null)));
        }
        return project.withSettings(
                settings -> settings.with(ProjectFields.CLASS_COLUMNS, columns).with(ProjectFields.CLASS_UNITS, units));
    }

    public static Project withUnit(Project project, Property<?> field, String unit) {
        Map<String, String> units = project.settings().get(ProjectFields.CLASS_UNITS);
        return project.withSettings(settings -> settings.with(
                ProjectFields.CLASS_UNITS,
                Json.with(
                        units,
                        field.key(),
                        unit.equals(field.quantity().unit()) && !field.equals(ClassFields.FIRE_RATE) ? null : unit)));
    }
}
