package trajlab.ui.tables;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.project.Project;
import trajlab.table.DataTable;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The list of tables at the side, with each one's number of rows and a dot while it is unsaved. */
final class PageList extends ListView<TablePage> {
    private static final double ROW = 28;
    private static final int MAX_SHOWN = 10;

    private final Workbench bench;
    private boolean updating;

    PageList(Workbench bench, ObservableValue<Project> project, ObjectProperty<TablePage> page) {
        this.bench = bench;
        setId("table-pages");
        setFixedCellSize(ROW);
        setCellFactory(list -> Ui.cell(this::row));
        getSelectionModel().selectedItemProperty().subscribe(chosen -> {
            if (chosen != null && !updating) {
                page.set(chosen);
            }
        });
        Runnable update = () -> {
            List<TablePage> pages = TablePage.all(project.getValue());
            updating = true;
            if (!pages.equals(getItems())) {
                getItems().setAll(pages);
            }
            getSelectionModel().clearAndSelect(pages.indexOf(page.get()));
            updating = false;
            setMinHeight(Math.min(pages.size(), MAX_SHOWN) * ROW + 4);
            setPrefHeight(getMinHeight());
            refresh();
        };
        project.subscribe(changed -> update.run());
        page.subscribe(changed -> update.run());
        bench.document().saved().subscribe(saved -> refresh());
    }

    private Node row(TablePage page) {
        String path = page.path(bench.project());
        HBox row = Ui.row("entry", new FontIcon(icon(page)), Ui.grow(new Label(page.title())));
        row.setId("page-" + DataTable.fold(page.title()).replaceAll("\\W+", "-"));
        if (!bench.project().table(path).equals(bench.document().saved().get().table(path))) {
            row.getChildren().add(Ui.label("●", "warning unit"));
        }
        String count = bench.project()
                .table(path)
                .map(table -> Integer.toString(table.rowCount()))
                .orElse("none");
        Label rows = Ui.label(page instanceof TablePage.View ? "" : count, "unit");
        rows.setMinWidth(USE_PREF_SIZE);
        row.getChildren().add(rows);
        return row;
    }

    private static Feather icon(TablePage page) {
        if (page instanceof TablePage.Role table) {
            return switch (table.role()) {
                case TOUGHNESS -> Feather.SHIELD;
                case HIT_EFFECTS -> Feather.VOLUME_2;
                case DAMAGE -> Feather.HEART;
                case CLASSES -> Feather.DATABASE;
            };
        }
        return page.equals(TablePage.View.CLASSES)
                ? Feather.ZAP
                : page.equals(TablePage.View.MATRIX) ? Feather.GRID : Feather.FILE_TEXT;
    }
}
