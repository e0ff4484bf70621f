package trajlab.ui.lab;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import trajlab.ui.controls.Ui;

/** A tool's figures in the dock. */
final class ResultTableView extends TableView<List<String>> {
    private List<String> headers = List.of();

    ResultTableView(IntConsumer chosen) {
        setId("lab-table");
        setFixedCellSize(22);
        setPlaceholder(Ui.hint("The tool's figures are listed here."));
        getSelectionModel().selectedIndexProperty().subscribe((before, row) -> {
            if (row.intValue() >= 0) {
                chosen.accept(row.intValue());
            }
        });
    }

    void show(LabResult readout) {
        List<List<String>> text = readout.table().rows().isEmpty()
                ? List.of(List.of())
                : readout.table().text(readout.scale());
        List<List<String>> rows = text.subList(1, text.size());
        getSelectionModel().clearSelection();
        if (!text.get(0).equals(headers) || getItems().isEmpty()) {
            headers = text.get(0);
            getItems().clear();
            getColumns().clear();
            for (int i = 0; i < headers.size(); i++) {
                int index = i;
                TableColumn<List<String>, String> column = new TableColumn<>(headers.get(i));
                column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(
                        index < cell.getValue().size() ? cell.getValue().get(index) : ""));
                // A row's place says which flight or score it is.
                column.setSortable(false);
                // At its default of 80, JavaFX would fit it once to the first, coarse result and leave it so.
                column.setPrefWidth(82);
                if (!rows.isEmpty() && readout.table().rows().get(0).get(i) instanceof Number) {
                    column.getStyleClass().add("numeric");
                }
                getColumns().add(column);
            }
        }
        for (int i = 0; i < headers.size(); i++) {
            int index = i;
            TableColumn<List<String>, ?> column = getColumns().get(i);
            // It only grows, so that it does not flutter during a drag.
            column.setPrefWidth(Math.max(
                    column.getPrefWidth(),
                    32
                            + 9
                                    * text.stream()
                                            .limit(500)
                                            .mapToInt(row -> row.get(index).length())
                                            .max()
                                            .orElse(0)));
        }
        getItems().setAll(rows);
    }
}
