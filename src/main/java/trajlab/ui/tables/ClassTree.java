package trajlab.ui.tables;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import trajlab.project.Classes;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.ui.controls.Ui;

/** The classes under their parents. */
final class ClassTree extends TreeView<ClassTree.Line> {
    /** All that the tree shows of a class, so that it is rebuilt only when that changes. */
    record Line(String id, String name, String parentId, boolean usable) {}

    private final Map<String, TreeItem<Line>> items = new HashMap<>();
    private final ObservableValue<List<String>> chosenIds;
    private boolean updating;

    ClassTree(ObservableValue<Project> project, ObservableValue<List<String>> chosenIds, Consumer<String> choose) {
        this.chosenIds = chosenIds;
        setId("class-tree");
        setShowRoot(false);
        setFixedCellSize(24);
        setCellFactory(tree -> new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                setGraphic(
                        empty || line == null
                                ? null
                                : Ui.label(
                                        line.name + (line.usable ? "" : " (has a fault)"),
                                        line.usable ? "class-name" : "error"));
            }
        });
        Runnable pick = () -> Optional.ofNullable(getSelectionModel().getSelectedItem())
                .filter(item -> !updating)
                .ifPresent(item -> choose.accept(item.getValue().id));
        getSelectionModel().selectedItemProperty().subscribe(item -> pick.run());
        setOnMouseClicked(event -> pick.run());
        project.map(each -> lines(each.classes())).subscribe(this::rebuild);
        chosenIds.subscribe(ids -> follow());
    }

    private static List<Line> lines(Classes classes) {
        return classes.inTreeOrder().stream()
                .map(entry -> new Line(
                        entry.id(),
                        entry.name(),
                        classes.parentOf(entry).map(Entry::id).orElse(""),
                        classes.isUsable(entry)))
                .toList();
    }

    private void rebuild(List<Line> lines) {
        TreeItem<Line> root = new TreeItem<>();
        items.clear();
        for (Line line : lines) {
            TreeItem<Line> item = new TreeItem<>(line);
            item.setExpanded(true);
            items.getOrDefault(line.parentId, root).getChildren().add(item);
            items.put(line.id, item);
        }
        updating = true;
        setRoot(root);
        follow();
    }

    private void follow() {
        updating = true;
        getSelectionModel().clearSelection();
        chosenIds.getValue().stream()
                .filter(items::containsKey)
                .findFirst()
                .ifPresent(id -> getSelectionModel().select(items.get(id)));
        updating = false;
    }
}
