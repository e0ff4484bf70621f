package trajlab.ui.shell;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.ui.app.Dialogs;
import trajlab.ui.controls.Ui;

/** Dialogs that lie over the window, one at a time. Enter gives the first answer and Escape the last. */
final class ModalDialogs extends StackPane implements Dialogs {
    private record Sheet(Region card, Node focus, List<Button> buttons) {}

    private final Deque<Sheet> queue = new ArrayDeque<>();
    private @Nullable Node focusBefore;

    ModalDialogs() {
        getStyleClass().add("scrim");
        setVisible(false);
        addEventHandler(KeyEvent.KEY_PRESSED, this::onKey);
        // A closed drop-down would swallow both keys; Space opens it.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof MenuButton choice && !choice.isShowing()) {
                onKey(event);
            }
        });
    }

    @Override
    public void ask(String title, String message, Answer... answers) {
        show(title, text(message), answers);
    }

    @Override
    public void askText(String title, String message, String initial, Consumer<String> receiver) {
        TextField field = new TextField(initial);
        field.setId("dialog-text");
        Runnable accept = () -> {
            try {
                receiver.accept(field.getText().strip());
            } catch (IllegalArgumentException | BadInputException refusal) {
                askText(title, String.valueOf(refusal.getMessage()), field.getText(), receiver);
            }
        };
        enqueue(title, Ui.column("stack", text(message), field), field, new Answer("OK", accept), Answer.CANCEL);
    }

    @Override
    public void show(String title, Node content, Answer... answers) {
        enqueue(title, content, null, answers);
    }

    private static Label text(String message) {
        Label text = Ui.label(message, "message");
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        return text;
    }

    private void enqueue(String title, Node content, @Nullable Node focus, Answer... answers) {
        List<Button> buttons = Arrays.stream(answers)
                .map(answer -> Ui.button(answer.label(), () -> {
                    close();
                    answer.action().run();
                }))
                .toList();
        buttons.get(0).getStyleClass().add("primary");
        HBox row = Ui.row("answers", Ui.spacer());
        row.getChildren().addAll(buttons);
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox card = Ui.column("dialog-card", Ui.label(title, "sheet-title"), content, row);
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        if (queue.isEmpty()) {
            focusBefore = getScene().getFocusOwner();
        }
        queue.add(new Sheet(card, focus == null ? buttons.get(0) : focus, buttons));
        if (queue.size() == 1) {
            showFirst();
        }
    }

    private void showFirst() {
        Sheet first = queue.element();
        getChildren().setAll(first.card());
        setVisible(true);
        first.focus().requestFocus();
        if (first.focus() instanceof TextField field) {
            field.selectAll();
        }
    }

    private void close() {
        queue.remove();
        if (!queue.isEmpty()) {
            showFirst();
            return;
        }
        getChildren().clear();
        setVisible(false);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }

    /** Brings the focus back when Tab has taken it behind the dialog. */
    void holdFocus(@Nullable Node focused) {
        for (Node node = focused; node != null; node = node.getParent()) {
            if (equals(node)) {
                return;
            }
        }
        if (!queue.isEmpty()) {
            Platform.runLater(() -> Stream.ofNullable(queue.peek())
                    .forEach(sheet -> sheet.focus().requestFocus()));
        }
    }

    private void onKey(KeyEvent event) {
        Sheet sheet = queue.peek();
        if (sheet != null && event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            sheet.buttons().get(sheet.buttons().size() - 1).fire();
        } else if (sheet != null && event.getCode() == KeyCode.ENTER) {
            event.consume();
            sheet.buttons().stream()
                    .filter(Node::isFocused)
                    .findFirst()
                    .orElse(sheet.buttons().get(0))
                    .fire();
        }
    }
}
