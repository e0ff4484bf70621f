package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.table.CellValue;
import trajlab.table.CellValue.Group;
import trajlab.table.CellValue.Leaf;
import trajlab.table.CellValue.Part;
import trajlab.ui.controls.Ui;

/** Edits a struct or an array cell member by member, on a draft that the caller reads when the user is done. */
final class NestedEditor extends ScrollPane {
    private CellValue draft;

    NestedEditor(Group value) {
        draft = value;
        getStyleClass().add("nested-editor");
        setFitToWidth(true);
        rebuild();
    }

    CellValue draft() {
        return draft;
    }

    private void rebuild() {
        setContent(view(List.of(), draft));
    }

    /** Makes the controls for the value at a path of part numbers. */
    private Node view(List<Integer> path, CellValue value) {
        if (value instanceof Leaf leaf) {
            TextField field = Ui.grow(new TextField(leaf.text()));
            field.setId("part" + path.toString().replaceAll("\\D+", "-").replaceFirst("-$", ""));
            field.textProperty().subscribe((before, text) -> {
                draft = replace(draft, path, leaf.withText(text));
            });
            return field;
        }
        Group group = (Group) value;
        VBox box = Ui.grow(Ui.column(path.isEmpty() ? "value-editor" : "inset"));
        for (int i = 0; i < group.parts().size(); i++) {
            int index = i;
            List<Integer> inner = new ArrayList<>(path);
            inner.add(i);
            Part part = group.parts().get(i);
            HBox row = Ui.row(
                    group.hasKeys() ? "property" : "property item",
                    Ui.label(group.hasKeys() ? part.key() : Integer.toString(i + 1), "caption"),
                    view(inner, part.value()));
            if (!group.hasKeys()) {
                row.getChildren()
                        .add(Ui.iconButton(
                                Feather.X, "Remove this item", () -> reshape(path, parts -> parts.remove(index))));
            }
            box.getChildren().add(row);
        }
        if (!group.hasKeys()) {
            Runnable add = () -> reshape(
                    path,
                    parts -> parts.add(
                            parts.isEmpty() ? new Part("", new Leaf("0", false)) : parts.get(parts.size() - 1)));
            box.getChildren().add(Ui.styled(Ui.button("Add an item", add), "small"));
        }
        return box;
    }

    private void reshape(List<Integer> path, Consumer<List<Part>> change) {
        CellValue at = draft;
        for (int index : path) {
            at = ((Group) at).parts().get(index).value();
        }
        List<Part> parts = new ArrayList<>(((Group) at).parts());
        change.accept(parts);
        draft = replace(draft, path, new Group(CellValue.Container.ARRAY, List.copyOf(parts)));
        rebuild();
    }

    private static CellValue replace(CellValue within, List<Integer> path, CellValue value) {
        if (path.isEmpty()) {
            return value;
        }
        Group group = (Group) within;
        List<Part> parts = new ArrayList<>(group.parts());
        Part part = parts.get(path.get(0));
        parts.set(path.get(0), part.withValue(replace(part.value(), path.subList(1, path.size()), value)));
        return new Group(group.container(), List.copyOf(parts));
    }
}
