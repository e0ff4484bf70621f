package trajlab.ui.tables;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.analysis.DisplayUnits;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.RowFilter;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.Sheet;
import trajlab.ui.grid.SheetGrid;

/** The grid under its tools and a line that spells out the cell under the cursor; or, in its place, what to do next. */
final class GridPanel extends VBox {
    private final SheetGrid grid;
    private final Label title = Ui.label("", "panel-title");
    private final Label count = Ui.label("", "unit");
    private final Label address = Ui.label("", "muted");
    private final Label content = Ui.grow(new Label());
    private final Label summary = Ui.label("", "outcome");
    private final HBox cellBar = Ui.row("cell-bar", address, content, summary);
    private final FindBar findBar;
    private final CustomTextField filter = new CustomTextField();
    private final VBox empty = Ui.column("table-empty");

    GridPanel(SheetGrid grid) {
        this.grid = grid;
        getStyleClass().add("panel");
        setMinSize(0, 0);
        findBar = new FindBar(grid);
        summary.setId("selection-summary");
        summary.setMinWidth(USE_PREF_SIZE);
        summary.textProperty().bind(grid.summary());
        title.setMinWidth(70);
        address.setMinWidth(USE_PREF_SIZE);
        filter.setId("table-filter-text");
        filter.setPromptText("Filter");
        filter.setPrefColumnCount(12);
        Ui.tip(filter, RowFilter.HELP);
        filter.setLeft(new FontIcon(Feather.FILTER));
        filter.textProperty().subscribe((before, text) -> applyFilter());
        filter.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                filter.clear();
            }
            if (List.of(KeyCode.ESCAPE, KeyCode.ENTER, KeyCode.DOWN).contains(event.getCode())) {
                applyFilter();
                grid.requestFocus();
            }
        });
        filter.disableProperty().bind(grid.visibleProperty().not());
        cellBar.visibleProperty().bind(grid.visibleProperty());
        empty.visibleProperty().bind(grid.visibleProperty().not());
        grid.active().subscribe(this::describe);
        grid.ordering().subscribe(busy -> recount());
    }

    /** Finishes the panel once the commands that its buttons run exist. */
    void addTools(Commands commands) {
        HBox tools = CommandControls.toolbar(
                commands, "row-add", "row-duplicate", "row-delete", "column-add", "-", "cell-fill", "cell-clear", "-");
        HBox header = Ui.row(
                "panel-header grid-header",
                title,
                count,
                Ui.spacer(),
                tools,
                filter,
                CommandControls.dropDown(commands, "Table/Export", new ReadOnlyStringWrapper("Export")));
        StackPane body = Ui.grow(new StackPane(grid, empty));
        body.setMinSize(0, 0);
        getChildren().setAll(header, findBar, cellBar, body);
        ContextMenu menu = CommandControls.contextMenu(
                commands,
                "cell-copy",
                "cell-paste",
                "cell-clear",
                "cell-fill",
                "cell-open",
                "cell-choose",
                "-",
                "row-add",
                "row-duplicate",
                "row-rename",
                "row-delete",
                "-",
                "column-add",
                "column-derive",
                "column-hide",
                "column-show",
                "column-freeze",
                "table-sort");
        grid.setOnContextMenuRequested(
                event -> menu.show(grid.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    void showSheet(String heading, String subject, Sheet sheet) {
        title.setText(heading);
        grid.setVisible(true);
        if (!grid.shows(subject)) {
            filter.clear();
        }
        grid.show(subject, sheet);
        describe(grid.active().getValue());
    }

    void showEmpty(String heading, String advice, Button... actions) {
        title.setText(heading);
        count.setText("");
        grid.setVisible(false);
        Ui.show(findBar, false);
        HBox buttons = Ui.row("answers", actions);
        buttons.setMaxWidth(USE_PREF_SIZE);
        buttons.getChildren().stream()
                .limit(1)
                .forEach(first -> first.getStyleClass().add("primary"));
        empty.getChildren().setAll(Ui.hint(advice), buttons);
    }

    FindBar findBar() {
        return findBar;
    }

    /** Shows again which rows and columns are on show. */
    void recount() {
        describe(grid.active().getValue());
    }

    CustomTextField filter() {
        return filter;
    }

    private void applyFilter() {
        grid.filter(filter.getText());
        describe(grid.active().getValue());
    }

    private void describe(Optional<SheetGrid.Spot> spot) {
        int rows = grid.sheet().rowCount();
        count.setText(
                grid.ordering().getValue()
                        ? "Updating…"
                        : (grid.shownCount() == rows ? "" : grid.shownCount() + " of ")
                                + rows
                                + (rows == 1 ? " row" : " rows")
                                + (grid.hiddenColumns() == 0
                                        ? ""
                                        : ", " + DisplayUnits.count(grid.hiddenColumns(), "hidden column")));
        address.setText(spot.map(cell -> cell.sheet().text(cell.row(), 0) + "  ›  "
                        + cell.sheet().columns().get(cell.column()).title())
                .orElse(
                        rows == 0
                                ? "No rows yet. Add one with +, or paste some from a spreadsheet."
                                : "No row matches the filter."));
        content.setText(spot.map(cell -> cell.text()
                        .substring(0, Math.min(500, cell.text().length()))
                        .replaceAll("\\R", "¶"))
                .orElse(""));
    }
}
