package trajlab.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.ballistics.Movement;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.table.CellValue;
import trajlab.table.CellValue.Container;
import trajlab.table.CellValue.Group;
import trajlab.table.CellValue.Leaf;
import trajlab.table.CellValue.Part;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;
import trajlab.table.StructMember;

/**
 * All classes as one DataTable, with inheritance flattened.
 *
 * @param lacking the keys of the fields that some class sets and that the game's weapon table has no column for
 * @param examples by column, a value of the type that a row struct needs there, whatever the cells now hold
 */
public record ClassExport(DataTable table, List<String> lacking, Map<String, CellValue> examples) {
    private static final Map<Quantity, String> UNREAL_UNITS = Map.of(
            Quantity.LENGTH, "cm", Quantity.SPEED, "cm/s", Quantity.ACCELERATION, "cm/s²", Quantity.IMPULSE, "kg·cm/s");

    /** The properties of Unreal's ProjectileMovementComponent, and its actor's life span, where ours have other names. */
    static final Map<String, String> UNREAL_PROPERTIES = Map.of(
            "speed", "InitialSpeed",
            "gravityScale", "ProjectileGravityScale",
            "lifetime", "InitialLifeSpan",
            "bounceFriction", "Friction",
            "angleAffectsFriction", "BounceAngleAffectsFriction",
            "minFrictionShare", "MinFrictionFraction",
            "stopSpeed", "BounceVelocityStopSimulatingThreshold",
            "homingAcceleration", "HomingAccelerationMagnitude");

    /** Fills a copy of the game's weapon table, in its own columns and units. Without one, see {@link #complete}. */
    public static ClassExport of(Project project) {
        return project.classes().table().map(rows -> fill(project, rows)).orElseGet(() -> complete(project));
    }

    /**
     * Makes a new table with a column for every field, in Unreal's units. The fields of engines, guidance and weapons get one only
     * where a class has them. If a class moves as Unreal's component does, the columns have that component's names.
     */
    public static ClassExport complete(Project project) {
        Map<String, String> columns = new LinkedHashMap<>();
        Map<String, String> units = new LinkedHashMap<>();
        List<Entry> classes = project.classes().all().stream()
                .map(project.classes()::resolved)
                .toList();
        boolean unreal = classes.stream().anyMatch(type -> MovementFields.movement(type) == Movement.UNREAL);
        for (Property<?> field : exported()) {
            boolean optional = MovementFields.includes(field)
                    || WeaponFields.ALL.contains(field)
                    || field.equals(ClassFields.EXPLODE_AFTER_BOUNCES);
            if (optional
                    && classes.stream()
                            .noneMatch(type -> type.has(field)
                                    || (type.has(MovementFields.MOVEMENT)
                                            && !WeaponFields.ALL.contains(field)
                                            && field.appliesTo(type)))) {
                continue;
            }
            String own = field.key().substring(0, 1).toUpperCase(Locale.ROOT)
                    + field.key().substring(1);
            String header = unreal ? UNREAL_PROPERTIES.getOrDefault(field.key(), own) : own;
            columns.put(field.key(), field.kind() instanceof PropertyType.Flag ? "b" + header : header);
            units.put(
                    field.key(),
                    UNREAL_UNITS.getOrDefault(field.quantity(), field.quantity().unit()));
        }
        DataTable empty = DataTable.create("classes.csv", List.copyOf(columns.values()));
        return fill(project, new ClassTable("", empty, columns, units));
    }

    /** A parent is flattened away, and paths to our own files mean nothing to a game. */
    private static List<Property<?>> exported() {
        List<Property<?>> left = List.of(
                ClassFields.NAME, ClassFields.PARENT, ClassFields.TOUGHNESS_TABLE, ClassFields.HIT_EFFECTS_TABLE);
        return ClassFields.ALL.stream().filter(field -> !left.contains(field)).toList();
    }

    private static ClassExport fill(Project project, ClassTable target) {
        Classes classes = project.classes();
        classes.all().stream()
                .filter(entry -> !classes.isUsable(entry))
                .findFirst()
                .ifPresent(entry -> {
                    throw new BadInputException(
                            Classes.FILE,
                            "class " + Json.quote(entry.name()),
                            "it has a fault; fix that before exporting");
                });
        DataTable before = target.table();
        List<String> added = classes.names().stream()
                .filter(name -> before.findRow(name) < 0)
                .toList();
        DataTable rows = before.edit(editor -> editor.insertRows(before.rowCount(), added));
        List<String> lacking = new ArrayList<>();
        Map<String, CellValue> examples = new HashMap<>();
        DataTable filled = rows;
        Stream<Property<?>> zones = target.fields().stream()
                .filter(field ->
                        !ClassFields.ALL.contains(field) && target.columns().containsKey(field.key()));
        for (Property<?> field : Stream.concat(exported().stream(), zones).toList()) {
            Optional<StructMember> source = Optional.ofNullable(target.columns().get(field.key()))
                    .flatMap(label -> StructMember.find(rows, label));
            if (source.isPresent()) {
                example(field)
                        .filter(any -> source.get().path().isEmpty())
                        .ifPresent(example ->
                                examples.put(rows.labels().get(source.get().column()), example));
                filled = fillColumn(
                        project,
                        target,
                        filled,
                        field,
                        source.get(),
                        before.rowCount() == 0 ? "0.000000" : source.get().read(before, 0));
            } else if (classes.all().stream().anyMatch(entry -> isLacking(entry, field, target))) {
                lacking.add(field.key());
            }
        }
        return new ClassExport(filled, List.copyOf(lacking), Map.copyOf(examples));
    }

    private static boolean isLacking(Entry entry, Property<?> field, ClassTable target) {
        return field.equals(WeaponFields.ZONE_MULTIPLIERS)
                ? entry.get(WeaponFields.ZONE_MULTIPLIERS).keySet().stream()
                        .anyMatch(zone -> !target.columns().containsKey(field.key() + "." + zone))
                : entry.has(field);
    }

    /** Writes each class's inherited or default value where its row leaves the field empty. */
    private static DataTable fillColumn(
            Project project, ClassTable target, DataTable rows, Property<?> field, StructMember source, String like) {
        return rows.edit(editor -> {
            for (Entry entry : project.classes().all()) {
                int row = rows.findRow(entry.name());
                String cell = source.read(rows, row);
                Entry type = project.classes().resolved(entry);
                if (!ClassFields.ALL.contains(field)) {
                    type = type.withJson(
                            field.key(),
                            DamageRule.multiplier(
                                    project,
                                    type,
                                    field.key().substring(field.key().indexOf('.') + 1)));
                }
                if (cell.isEmpty()
                        || (field.kind() instanceof PropertyType.OptionalReal && cell.equalsIgnoreCase("None"))) {
                    editor.set(row, source.column(), source.written(rows, row, spell(target, field, type, like)));
                }
            }
        });
    }

    private static Optional<CellValue> example(Property<?> field) {
        if (field.equals(WeaponFields.ZONE_MULTIPLIERS)) {
            CellValue zone = new Group(
                    Container.STRUCT,
                    List.of(new Part("Zone", new Leaf("Name", true)), new Part("Multiplier", new Leaf("0.5", false))));
            return Optional.of(new Group(Container.ARRAY, List.of(new Part("", zone))));
        }
        if (field.equals(ClassFields.RESPONSES)) {
            CellValue name = new Leaf("Name", true);
            CellValue response =
                    new Group(Container.STRUCT, List.of(new Part("Channel", name), new Part("Response", name)));
            return Optional.of(new Group(Container.ARRAY, List.of(new Part("", response))));
        }
        boolean fraction =
                (field.kind() instanceof PropertyType.OptionalReal || field.kind() instanceof PropertyType.Real)
                        && !isWhole(field);
        return fraction ? Optional.of(new Leaf("0.5", false)) : Optional.empty();
    }

    private static String spell(ClassTable target, Property<?> field, Entry type, String like) {
        if (field.equals(ClassFields.RESPONSES)) {
            return type.get(ClassFields.RESPONSES).entrySet().stream()
                    .map(pair ->
                            "(Channel=" + Json.quote(pair.getKey()) + ",Response=" + Json.quote(pair.getValue()) + ")")
                    .collect(Collectors.joining(",", "(", ")"));
        }
        if (field.equals(WeaponFields.ZONE_MULTIPLIERS)) {
            return type.get(WeaponFields.ZONE_MULTIPLIERS).entrySet().stream()
                    .map(pair -> "(Zone=" + Json.quote(pair.getKey()) + ",Multiplier="
                            + NumberStyle.DECIMAL_POINT.format(pair.getValue(), "0.000000") + ")")
                    .collect(Collectors.joining(",", "(", ")"));
        }
        return target.spell(field, field.json(type), isWhole(field) ? "" : like);
    }

    private static boolean isWhole(Property<?> field) {
        PropertyType<?> kind =
                field.kind() instanceof PropertyType.OptionalReal optional ? optional.real() : field.kind();
        return kind instanceof PropertyType.Real real && real.whole();
    }
}
