package trajlab.project;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.table.DataTable;

/** Physical materials. One exists wherever it is named: in a table's row, or on an object. */
public final class Materials {
    private static final List<TableRole> KEYED_BY_MATERIAL = List.of(TableRole.TOUGHNESS, TableRole.HIT_EFFECTS);

    private Materials() {}

    /** Lists the toughness table's rows, and then the other materials that scenes use. */
    public static List<String> all(Project project) {
        Set<String> seen = new HashSet<>();
        return Stream.of(
                        rows(project, TableRole.TOUGHNESS.path(project)).stream(),
                        project.settings().get(ProjectFields.TOUGHNESS_ROWS).keySet().stream(),
                        project.scenes().stream()
                                .flatMap(scene -> scene.objects().stream())
                                .flatMap(object -> of(object).stream()))
                .flatMap(names -> names)
                .filter(name -> !name.isEmpty() && seen.add(DataTable.fold(name)))
                .toList();
    }

    static List<String> rows(Project project, String path) {
        return project.table(path)
                .map(table -> IntStream.range(0, table.rowCount())
                        .mapToObj(table::name)
                        .toList())
                .orElse(List.of());
    }

    /** Says whether any table but the one at this path has the material, or the project gives it a toughness. */
    static boolean isInOtherTables(Project project, String path, String material) {
        return Names.lookUp(project.settings().get(ProjectFields.TOUGHNESS_ROWS), material)
                        .isPresent()
                || KEYED_BY_MATERIAL.stream()
                        .flatMap(role -> role.paths(project).stream())
                        .filter(other -> !other.equals(path))
                        .flatMap(other -> project.table(other).stream())
                        .anyMatch(table -> table.findRow(material) >= 0);
    }

    /** Says whether a scene, or any table but the one at this path, has the material. */
    public static boolean isKnownOutside(Project project, String path, String material) {
        return isInOtherTables(project, path, material)
                || project.scenes().stream()
                        .filter(scene -> !scene.isPreview())
                        .flatMap(scene -> scene.objects().stream())
                        .flatMap(object -> of(object).stream())
                        .anyMatch(name -> Names.same(name, material));
    }

    /** Lists the materials that an object names. */
    public static List<String> of(Entry object) {
        List<String> names = new ArrayList<>(List.of(object.get(ObjectFields.MATERIAL)));
        names.addAll(object.get(ObjectFields.MATERIALS).values());
        object.get(ObjectFields.NODES).values().forEach(node -> names.add(node.get(ObjectFields.NODE_MATERIAL)));
        object.get(ObjectFields.LAYERS).forEach(layer -> names.add(layer.get(BlockoutFields.LAYER_MATERIAL)));
        object.get(ObjectFields.OPENINGS).forEach(opening -> names.add(opening.get(BlockoutFields.PANE)));
        names.removeIf(String::isEmpty);
        return names;
    }

    /**
     * Gives a material a toughness in MPa, adding its row and the table if need be. Where the game's table is on a
     * scale of its own, the value goes into the project's mapping and the table is left alone.
     */
    public static Project withToughness(Project project, String material, double megapascals) {
        Entry settings = project.settings();
        boolean mapped = settings.has(ProjectFields.TOUGHNESS_SCALE) || settings.has(ProjectFields.TOUGHNESS_CURVE);
        Map<String, Double> rows = settings.get(ProjectFields.TOUGHNESS_ROWS);
        String key = rows.keySet().stream()
                .filter(name -> Names.same(name, material))
                .findFirst()
                .orElse(material);
        if (mapped || rows.containsKey(key)) {
            return project.withSettings(
                    entry -> entry.with(ProjectFields.TOUGHNESS_ROWS, Json.with(rows, key, megapascals)));
        }
        Project ready = Tables.ensure(project, TableRole.TOUGHNESS);
        return ready.editTable(TableRole.TOUGHNESS.path(ready), before -> {
            DataTable table = before.findRow(material) < 0 ? before.withRow(material) : before;
            if (TableRole.column(ready, table, "Toughness") < 0) {
                table = table.edit(editor -> editor.addColumn("Toughness"));
            }
            return table.withNumber(table.findRow(material), TableRole.column(ready, table, "Toughness"), megapascals);
        });
    }

    /**
     * Renames a material in every table and scene, and in the project's colours and mapping.
     *
     * @throws BadInputException if a table has rows for both names
     */
    public static Project rename(Project project, String from, String to) {
        Project edited = replaceInScenes(project, from, to);
        for (TableRole role : KEYED_BY_MATERIAL) {
            for (String path : role.paths(project)) {
                edited = edited.editTable(path, table -> renameRow(path, table, from, to));
            }
        }
        return edited.withSettings(settings -> renameKey(
                renameKey(settings, ProjectFields.MATERIAL_COLOURS, from, to), ProjectFields.TOUGHNESS_ROWS, from, to));
    }

    static DataTable renameRow(String path, DataTable table, String from, String to) {
        int row = table.findRow(from);
        if (row >= 0 && table.findRow(to) >= 0 && table.findRow(to) != row) {
            throw new BadInputException(path, "", "it already has a row " + Json.quote(table.name(table.findRow(to))));
        }
        return row < 0 ? table : table.withCell(row, DataTable.NAME, to);
    }

    private static <V> Entry renameKey(Entry settings, Property<Map<String, V>> property, String from, String to) {
        Map<String, V> renamed = new LinkedHashMap<>();
        settings.get(property).forEach((key, value) -> renamed.put(Names.same(key, from) ? to : key, value));
        return renamed.equals(settings.get(property)) ? settings : settings.with(property, renamed);
    }

    /** Gives every object and node that has one material another, and leaves the tables alone. */
    static Project replaceInScenes(Project project, String from, String to) {
        UnaryOperator<String> swap = name -> !name.isEmpty() && Names.same(name, from) ? to : name;
        return project.followInScenes(scene -> scene.withObjects(
                scene.objects().stream().map(object -> replace(object, swap)).toList()));
    }

    private static Entry replace(Entry object, UnaryOperator<String> swap) {
        Map<String, String> materials = new LinkedHashMap<>(object.get(ObjectFields.MATERIALS));
        materials.replaceAll((inFile, name) -> swap.apply(name));
        Map<String, Entry> nodes = new LinkedHashMap<>(object.get(ObjectFields.NODES));
        nodes.replaceAll((name, node) ->
                changed(node, ObjectFields.NODE_MATERIAL, swap.apply(node.get(ObjectFields.NODE_MATERIAL))));
        Entry edited = changed(object, ObjectFields.MATERIAL, swap.apply(object.get(ObjectFields.MATERIAL)));
        for (Property<List<Entry>> list : List.of(ObjectFields.LAYERS, ObjectFields.OPENINGS)) {
            Property<String> field =
                    list.equals(ObjectFields.LAYERS) ? BlockoutFields.LAYER_MATERIAL : BlockoutFields.PANE;
            edited = changed(
                    edited,
                    list,
                    object.get(list).stream()
                            .map(item -> changed(item, field, swap.apply(item.get(field))))
                            .toList());
        }
        return changed(changed(edited, ObjectFields.MATERIALS, materials), ObjectFields.NODES, nodes);
    }

    /** Leaves a value that could not be read as it is. */
    private static <T> Entry changed(Entry entry, Property<T> property, T value) {
        return value.equals(entry.get(property)) ? entry : entry.with(property, value);
    }
}
