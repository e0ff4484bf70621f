package trajlab.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.table.CellValue.Container;
import trajlab.table.CellValue.Group;
import trajlab.table.CellValue.Part;

/**
 * Which groups of a column are maps, structs and arrays, at every depth. One cell cannot always tell: JSON spells a
 * map and a struct alike, and CSV spells every empty group as {@code ()}.
 *
 * @param inner the shapes of a struct's members by name; of a map's values or an array's items under the empty name
 */
record ColumnShape(Container container, Map<String, ColumnShape> inner) {
    static ColumnShape of(DataTable table, int column) {
        return of(
                IntStream.range(0, table.rowCount())
                        .filter(row -> table.cell(row, column).matches("(?s)\\s*[(\\[{].*"))
                        .mapToObj(row -> CellValue.of(table, row, column))
                        .toList(),
                table.format() == DataTable.Format.JSON);
    }

    private static ColumnShape of(List<CellValue> values, boolean json) {
        List<Group> groups = values.stream()
                .filter(Group.class::isInstance)
                .map(Group.class::cast)
                .toList();
        List<Group> keyed = groups.stream().filter(Group::hasKeys).toList();
        boolean map = keyed.stream().anyMatch(group -> group.container() == Container.MAP) || (json && keysVary(keyed));
        Container container = map ? Container.MAP : keyed.isEmpty() ? Container.ARRAY : Container.STRUCT;
        Map<String, List<CellValue>> parts = new HashMap<>();
        for (Group group : groups) {
            group.parts()
                    .forEach(part -> parts.computeIfAbsent(nameOf(part, container), name -> new ArrayList<>())
                            .add(part.value()));
        }
        Map<String, ColumnShape> inner = new HashMap<>();
        parts.forEach((name, members) -> inner.put(name, of(members, json)));
        return new ColumnShape(container, inner);
    }

    private static String nameOf(Part part, Container container) {
        return container == Container.STRUCT ? part.key() : "";
    }

    /** A map's values are of one type. If no row has all of the keys either, they are no struct's members. */
    private static boolean keysVary(List<Group> groups) {
        List<Part> parts =
                groups.stream().flatMap(group -> group.parts().stream()).toList();
        Set<String> keys = parts.stream().map(Part::key).collect(Collectors.toSet());
        return !keys.isEmpty()
                && groups.stream().allMatch(group -> group.parts().size() < keys.size())
                && parts.stream().map(part -> jsonType(part.value())).distinct().count() == 1;
    }

    private static String jsonType(CellValue value) {
        return value instanceof CellValue.Leaf leaf
                ? leaf.quoted() ? "string" : ColumnType.isBoolean(leaf.text()) ? "boolean" : "number"
                : ((Group) value).hasKeys() ? "object" : "array";
    }

    /** Returns a value of this column with each group's container as the whole column shows it to be. */
    CellValue applyTo(CellValue value) {
        if (!(value instanceof Group group)) {
            return value;
        }
        return new Group(
                group.hasKeys() || group.parts().isEmpty() ? container : Container.ARRAY,
                group.parts().stream()
                        .map(part -> part.withValue(inner.getOrDefault(nameOf(part, container), this)
                                .applyTo(part.value())))
                        .toList());
    }
}
