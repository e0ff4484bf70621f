package trajlab.ui.controls;

import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import trajlab.files.BadInputException;

/** A text field that commits on Enter or on losing focus, and reverts on Escape. */
public class CommitField extends CustomTextField {
    private Consumer<String> commit = text -> {};
    private String shown = "";

    public CommitField() {
        focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                commit();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    /** Sets who takes changed text. To refuse it, throw {@link IllegalArgumentException} with the reason. */
    public final void onCommit(Consumer<String> commit) {
        this.commit = commit;
    }

    /** Shows the document's value, unless the user is typing over it. */
    public final void showText(String text) {
        boolean typing = isFocused() && isChanged();
        shown = text;
        if (!typing && isChanged()) {
            setText(text);
        }
    }

    /** Commits what is being typed in a window, as a save must. */
    public static void commitFocused(javafx.scene.Scene scene) {
        if (scene.getFocusOwner() instanceof CommitField field) {
            field.commit();
        }
    }

    private boolean isChanged() {
        return !shown.equals(getText());
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            commit();
            selectAll();
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && isChanged()) {
            setText(shown);
            selectAll();
            event.consume();
        } else if (event.isShortcutDown()
                && !isChanged()
                && Set.of(KeyCode.Z, KeyCode.Y).contains(event.getCode())) {
            // With nothing typed, undo means the document's.
            event.consume();
            getParent().fireEvent(event.copyFor(getParent(), getParent()));
        }
    }

    private void commit() {
        if (!isChanged()) {
            return;
        }
        String typed = getText();
        setText(shown);
        try {
            commit.accept(typed.strip());
        } catch (IllegalArgumentException | BadInputException refusal) {
            if (isFocused()) {
                setText(typed);
            }
            Ui.complain(this, String.valueOf(refusal.getMessage()));
        }
    }
}
