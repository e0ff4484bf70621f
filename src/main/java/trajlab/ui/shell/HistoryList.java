package trajlab.ui.shell;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import trajlab.project.UndoStack;
import trajlab.ui.app.Document;
import trajlab.ui.controls.Ui;

/** The undo steps by name. Choosing one goes to it. */
final class HistoryList extends ListView<HistoryList.Row> {
    record Row(int step, String name, boolean undone) {}

    private boolean following;

    HistoryList(Document document) {
        setId("history");
        setFixedCellSize(22);
        setCellFactory(list -> Ui.cell(row -> Ui.label(row.name(), row.undone() ? "muted" : "step")));
        document.history().when(Ui.inWindow(this)).subscribe(this::follow);
        getSelectionModel().selectedIndexProperty().subscribe((before, step) -> {
            if (!following && step.intValue() >= 0) {
                Platform.runLater(() -> document.goTo(step.intValue()));
            }
        });
    }

    private void follow(UndoStack history) {
        List<Row> rows = IntStream.range(0, history.steps().size())
                .mapToObj(i -> new Row(i, history.steps().get(i).name(), i > history.position()))
                .toList();
        if (!rows.equals(getItems())) {
            following = true;
            getItems().setAll(rows);
            getSelectionModel().select(history.position());
            // A list that has just come into the window has no rows to scroll yet.
            applyCss();
            layout();
            Ui.reveal(this, history.position());
            following = false;
        }
    }
}
