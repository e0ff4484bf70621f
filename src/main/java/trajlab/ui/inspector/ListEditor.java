package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.Property;
import trajlab.project.PropertyType;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** Edits a list of names, points or items with fields: a line for each, and a button to add one. */
final class ListEditor {
    private final Workbench bench;
    private final String id;
    private final PropertyType<?> items;
    private final ValueEditor.Sink sink;
    private final VBox lines = Ui.column("property");
    private final List<Consumer<Object>> shows = new ArrayList<>();
    private final Button add;

    ListEditor(Workbench bench, String id, PropertyType<?> items, ValueEditor.Sink sink) {
        this.bench = bench;
        this.id = id;
        this.items = items;
        this.sink = sink;
        add = Ui.styled(Ui.button("Add", () -> change(list -> list.addAll(next(list)), new Object())), "small");
        add.setId(id + "-add");
        lines.getChildren().add(add);
        lines.setPadding(new Insets(2, 0, 0, 0));
    }

    ValueEditor editor() {
        return new ValueEditor(lines, values -> show(values.size() == 1 ? Json.items(values.get(0)) : List.of()));
    }

    private List<Object> next(List<Object> list) {
        if (items instanceof PropertyType.Nested) {
            return List.of(list.isEmpty() ? Map.of() : list.get(list.size() - 1));
        }
        if (items instanceof PropertyType.Vector vector) {
            return List.of(vector.write(
                    list.isEmpty()
                            ? Vec3.ZERO
                            : vector.read(list.get(list.size() - 1)).plus(Vec3.X)));
        }
        if (!(items instanceof PropertyType.ListOf)) {
            return List.of(
                    Names.free("Name", list.stream().map(Object::toString).toList()));
        }
        return list.isEmpty()
                ? List.of(List.of(0.0, 0.0), List.of(100.0, 100.0))
                : List.of(Json.items(list.get(list.size() - 1)).stream()
                        .map(value -> 2 * (Double) value + 1)
                        .toList());
    }

    private void show(List<Object> values) {
        if (values.size() != shows.size()) {
            shows.clear();
            lines.getChildren()
                    .setAll(IntStream.range(0, values.size())
                            .mapToObj(this::line)
                            .toList());
            lines.getChildren().add(add);
        }
        for (int i = 0; i < values.size(); i++) {
            shows.get(i).accept(values.get(i));
        }
    }

    private Node line(int index) {
        ValueEditor.Sink item =
                (edit, gesture) -> change(at(index, list -> list.set(index, edit.apply(list.get(index)))), gesture);
        HBox line = Ui.row("vector");
        if (items instanceof PropertyType.ListOf<?> pair) {
            List<ValueEditor> halves = IntStream.range(0, 2)
                    .mapToObj(half -> new ValueEditors(bench, id + "-" + index + "-" + half)
                            .of(
                                    pair.items(),
                                    (edit, gesture) -> item.edit(point -> withHalf(point, half, edit), gesture)))
                    .toList();
            halves.forEach(half -> line.getChildren().add(Ui.grow(half.node())));
            shows.add(point -> IntStream.range(0, Math.min(2, Json.items(point).size()))
                    .forEach(half -> halves.get(half)
                            .show()
                            .accept(List.of(Json.items(point).get(half)))));
        } else if (items instanceof PropertyType.Nested nested) {
            line.getChildren().add(Ui.grow(members(nested, id + "-" + index, item)));
        } else {
            ValueEditor editor = new ValueEditors(bench, id + "-" + index).of(items, item);
            line.getChildren().add(Ui.grow(editor.node()));
            shows.add(value -> editor.show().accept(List.of(value)));
        }
        line.getChildren()
                .add(Ui.iconButton(
                        Feather.X, "Remove", () -> change(at(index, list -> list.remove(index)), new Object())));
        return line;
    }

    /** A row for each field of an item such as a wall's layer. */
    private VBox members(PropertyType.Nested nested, String itemId, ValueEditor.Sink item) {
        VBox rows = Ui.column("inset");
        List<Consumer<Entry>> fields = new ArrayList<>();
        for (Property<?> field : nested.properties()) {
            ValueEditor editor = new ValueEditors(bench, itemId + "-" + field.key())
                    .of(
                            field.kind(),
                            (edit, gesture) -> item.edit(
                                    json -> {
                                        Entry before = nested.read(json);
                                        return before.withJson(field.key(), edit.apply(field.json(before)))
                                                .values();
                                    },
                                    gesture));
            Label caption = Ui.label(field.label(), "muted");
            caption.setMinWidth(66);
            Ui.tip(caption, field.help());
            rows.getChildren().add(Ui.row("vector", caption, Ui.grow(editor.node())));
            fields.add(entry -> editor.show().accept(List.of(field.json(entry))));
        }
        shows.add(json -> fields.forEach(field -> field.accept(nested.read(json))));
        return rows;
    }

    private static Object withHalf(Object point, int half, UnaryOperator<Object> edit) {
        List<Object> pair = new ArrayList<>(Json.items(point));
        while (pair.size() < 2) {
            pair.add(0.0);
        }
        pair.set(half, edit.apply(pair.get(half)));
        return List.copyOf(pair);
    }

    /** A change to one item. Its row outlives the item by a frame, as after an undo, and then changes nothing. */
    static <T> Consumer<List<T>> at(int index, Consumer<List<T>> change) {
        return list -> {
            if (index < list.size()) {
                change.accept(list);
            }
        };
    }

    private void change(Consumer<List<Object>> change, Object gesture) {
        sink.edit(
                before -> {
                    List<Object> list = new ArrayList<>(Json.items(before));
                    change.accept(list);
                    return List.copyOf(list);
                },
                gesture);
    }
}
