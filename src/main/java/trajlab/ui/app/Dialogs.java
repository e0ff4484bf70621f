package trajlab.ui.app;

import java.util.function.Consumer;
import javafx.scene.Node;

/** Questions and messages. None blocks: an answer runs its action later. */
public interface Dialogs {
    /** A button. The first of a question is the default, and the last is what Escape does. */
    record Answer(String label, Runnable action) {
        public static final Answer CANCEL = new Answer("Cancel", () -> {});
    }

    void ask(String title, String message, Answer... answers);

    /** Asks for a line of text. To refuse it, the receiver throws {@link IllegalArgumentException}. */
    void askText(String title, String message, String initial, Consumer<String> receiver);

    /** Shows a form of the caller's own. */
    void show(String title, Node content, Answer... answers);

    default void tell(String title, String message) {
        ask(title, message, new Answer("OK", () -> {}));
    }
}
