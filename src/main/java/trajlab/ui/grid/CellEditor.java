package trajlab.ui.grid;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.table.NumberStyle;
import trajlab.ui.app.Document;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.Sheet.Edit;
import trajlab.ui.grid.SheetGrid.Spot;

/** The text field over the cell that is being edited. A number is applied while it is typed, as a live preview. */
final class CellEditor {
    /** Stands for a line break, which a text field cannot hold. */
    private static final String BREAK = "¶";

    private final SheetGrid grid;
    private final Document document;
    private final CommitField field = Ui.styled(new CommitField(), "cell-editor");
    private @Nullable Spot spot;
    private Object gesture = this;
    private boolean typedOver;

    CellEditor(SheetGrid grid, Document document) {
        this.grid = grid;
        this.document = document;
        field.setVisible(false);
        field.setManaged(false);
        // Leaving the field, or saving, comes here.
        field.onCommit(text -> finish(text, false));
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                cancel();
            }
        });
        field.textProperty().subscribe((before, text) -> preview(text));
    }

    TextField field() {
        return field;
    }

    boolean isOpen() {
        return spot != null;
    }

    /** Says whether the edit began by typing over the cell; arrow keys then leave it. */
    boolean isTypedOver() {
        return typedOver;
    }

    void start(Spot at, Optional<String> typed) {
        if (!at.sheet().isEditable(at.row(), at.column())) {
            return;
        }
        grid.scrollToActive();
        gesture = new Object();
        typedOver = typed.isPresent();
        field.showText(shown(at));
        field.setText(shown(at));
        field.setVisible(true);
        field.requestFocus();
        spot = at;
        field.selectAll();
        typed.ifPresent(field::replaceSelection);
    }

    private static String shown(Spot at) {
        return at.text().replace("\r", "").replace("\n", BREAK);
    }

    @SuppressWarnings("EmptyCatch") // Half-typed text need not fit; it is judged when it is entered.
    private void preview(String text) {
        Spot at = spot;
        grid.requestLayout();
        if (at == null || at.column() == 0) {
            return;
        }
        if (!NumberStyle.looksLike(text) || text.equals(shown(at))) {
            document.cancel(gesture);
            return;
        }
        try {
            document.edit(
                    "Type in a cell",
                    gesture,
                    project -> at.sheet().write(project, List.of(new Edit(at.row(), at.column(), text))));
        } catch (BadInputException notYet) {
            // The last value that fitted stays.
        }
    }

    boolean commit() {
        return commit(false);
    }

    /** Enters the text in the cell, or in all selected ones. Returns false, and says why, if it is refused. */
    boolean commit(boolean everywhere) {
        try {
            finish(field.getText(), everywhere);
            return true;
        } catch (BadInputException refusal) {
            Ui.complain(field, refusal.reason());
            return false;
        }
    }

    private void finish(String typed, boolean everywhere) {
        Spot at = spot;
        if (at == null) {
            return;
        }
        document.cancel(gesture);
        String text =
                at.text().contains("\n") ? typed.replace(BREAK, at.text().contains("\r\n") ? "\r\n" : "\n") : typed;
        if (CellSelection.isArithmetic(text) && at.column() > 0) {
            CellSelection.Calculation result = grid.block().calculate(text);
            if (result.edits().isEmpty()) {
                throw new BadInputException("", "", "The expression gives no number for any selected cell.");
            }
            grid.apply("Calculate", result.edits());
            if (result.rounded() > 0) {
                grid.say("Rounded " + result.rounded() + (result.rounded() == 1 ? " result" : " results")
                        + ", as the column holds whole numbers. To keep fractions, first type one into it.");
            }
        } else if (everywhere) {
            grid.apply("Fill", grid.block().fillWith(text));
        } else if (typedOver || !typed.equals(shown(at))) {
            grid.apply("Edit", List.of(new Edit(at.row(), at.column(), text)));
        }
        cancel();
    }

    void cancel() {
        if (spot != null) {
            close();
            document.cancel(gesture);
        }
    }

    /** Shuts the field and leaves the document alone, for when the rows have changed beneath it. */
    void close() {
        if (spot != null) {
            spot = null;
            field.setText("");
            field.showText("");
            if (field.isFocused()) {
                grid.requestFocus();
            }
            field.setVisible(false);
        }
    }
}
