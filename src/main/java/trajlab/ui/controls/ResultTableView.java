package trajlab.ui.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.TableColumn;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;

/** Shows a {@link ResultTable} in the user's units. */
public final class ResultTableView extends RowTable<ResultTableView.Row> {
    /** The text of a row, and its index in the result. */
    public record Row(int index, List<String> cells) {}

    private List<String> headers = List.of();

    public ResultTableView(String id, String advice) {
        super(id, advice);
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
    }

    public void show(ResultTable table, DisplayUnits units) {
        List<List<String>> text = table.rows().isEmpty() ? List.of(List.of()) : table.text(units);
        select(Optional.empty());
        if (!text.get(0).equals(headers)) {
            headers = text.get(0);
            clearColumns();
            for (int i = 0; i < headers.size(); i++) {
                int index = i;
                Function<Row, String> cell =
                        row -> index < row.cells().size() ? row.cells().get(index) : "";
                // At its default width of 80, JavaFX would fit a column once to the first, coarse result.
                if (table.rows().get(0).get(i) instanceof Number) {
                    number(headers.get(i), 82, cell);
                } else {
                    text(headers.get(i), 82, cell);
                }
            }
        }
        for (int i = 0; i < headers.size(); i++) {
            int index = i;
            int longest = text.stream()
                    .limit(500)
                    .mapToInt(row -> row.get(index).length())
                    .max()
                    .orElse(0);
            // A column only grows, so that it does not flutter during a drag.
            TableColumn<Row, ?> column = getColumns().get(i);
            column.setPrefWidth(Math.max(column.getPrefWidth(), (i == 0 ? 48 : 32) + (longest > 30 ? 7 : 9) * longest));
        }
        show(IntStream.range(1, text.size())
                .mapToObj(i -> new Row(i - 1, text.get(i)))
                .toList());
    }
}
