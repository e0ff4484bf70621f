package trajlab.ui.controls;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;

/** Shows a {@link ResultTable} in the user's units. */
public final class ResultTableView extends RowTable<ResultTableView.Row> {
    /** The text of a row, and its index in the result. */
    public record Row(int index, List<String> cells) {}

    private static final double MIN_WIDTH = 56;
    private static final double PADDING = 18;
    private static final double FUNNEL = 24;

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
                    number(headers.get(i), MIN_WIDTH, cell);
                } else {
                    text(headers.get(i), MIN_WIDTH, cell);
                }
            }
        }
        for (int i = 0; i < headers.size(); i++) {
            int index = i;
            String longest = text.stream()
                    .skip(1)
                    .map(row -> row.get(index))
                    .max(Comparator.comparingInt(String::length))
                    .orElse("");
            double needed = Math.max(width(longest, 12), width(headers.get(i), 11) + (i == 0 ? FUNNEL : 0));
            // A column only grows, so that it does not flutter during a drag.
            TableColumn<Row, ?> column = getColumns().get(i);
            column.setPrefWidth(Math.max(column.getPrefWidth(), needed + PADDING));
            column.setVisible(i == 0 || !longest.isEmpty());
        }
        show(IntStream.range(1, text.size())
                .mapToObj(i -> new Row(i - 1, text.get(i)))
                .toList());
    }

    private static double width(String words, double fontSize) {
        Text text = new Text(words);
        text.setFont(Font.font("Inter", fontSize));
        return text.getLayoutBounds().getWidth();
    }
}
