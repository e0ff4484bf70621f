package trajlab.ui.tables;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.SheetGrid;

/** The find and replace bar above a grid. */
final class FindBar extends HBox {
    private final SheetGrid grid;
    private final TextField find = field("find-text", "Find");
    private final TextField replacement = field("find-replacement", "Replace with");
    private final CheckBox matchCase = new CheckBox("Case");
    private final CheckBox wholeCell = new CheckBox("Whole cell");
    private final Label outcome = Ui.label("", "muted");

    FindBar(SheetGrid grid) {
        this.grid = grid;
        getStyleClass().add("cell-bar");
        setAlignment(Pos.CENTER_LEFT);
        setSpacing(6);
        outcome.setId("find-outcome");
        Stream.of(matchCase, wholeCell).forEach(box -> box.setMinWidth(USE_PREF_SIZE));
        Button all = Ui.button("All", () -> replace(true));
        all.setId("replace-all");
        Ui.tip(
                all,
                "Replace in the selection or, if that is one cell, in every row on show. Row names are left alone.");
        getChildren()
                .addAll(
                        find,
                        Ui.button("Next", this::next),
                        replacement,
                        Ui.button("Replace", () -> replace(false)),
                        all,
                        matchCase,
                        wholeCell,
                        Ui.grow(outcome),
                        Ui.iconButton(Feather.X, "Close", this::close));
        find.setOnAction(event -> next());
        replacement.setOnAction(event -> replace(false));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
        Ui.show(this, false);
    }

    private static TextField field(String id, String prompt) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setPrefColumnCount(9);
        field.setMinWidth(70);
        return field;
    }

    void open() {
        Ui.show(this, true);
        find.requestFocus();
        find.selectAll();
    }

    private void close() {
        Ui.show(this, false);
        grid.requestFocus();
    }

    private Pattern pattern() {
        String text = find.getText().isEmpty() && !wholeCell.isSelected() ? "(?!)" : Pattern.quote(find.getText());
        return Pattern.compile(
                wholeCell.isSelected() ? "\\A" + text + "\\z" : text,
                matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private void next() {
        outcome.setText(grid.findNext(pattern()) ? "" : "Not found");
    }

    private void replace(boolean everywhere) {
        int count = grid.replace(pattern(), replacement.getText(), everywhere);
        boolean more = !everywhere && grid.findNext(pattern());
        outcome.setText(count > 0 ? "Replaced in " + DisplayUnits.count(count, "cell") : more ? "" : "Not found");
    }
}
