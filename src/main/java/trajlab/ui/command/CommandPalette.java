package trajlab.ui.command;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trajlab.ui.controls.Ui;

/** Lists every command with its keys, narrows the list as one types, and runs the chosen one. */
public final class CommandPalette extends StackPane {
    private final Commands commands;
    private final TextField query = new TextField();
    private final ListView<Command> matches = new ListView<>();
    private @Nullable Node focusBefore;

    public CommandPalette(Commands commands) {
        this.commands = commands;
        getStyleClass().add("scrim");
        setAlignment(Pos.TOP_CENTER);
        setVisible(false);
        query.setId("palette-query");
        query.setPromptText("Type a command");
        query.textProperty().subscribe(this::search);
        matches.setFocusTraversable(false);
        matches.setPlaceholder(Ui.hint("No command has those words."));
        matches.setCellFactory(list -> Ui.cell(CommandPalette::row));
        matches.setOnMouseClicked(event -> runChosen());
        VBox card = Ui.column("palette", query, matches);
        getChildren().add(card);
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    public void open() {
        if (!isVisible()) {
            focusBefore = getScene().getFocusOwner();
        }
        query.clear();
        search();
        setVisible(true);
        query.requestFocus();
    }

    private void search() {
        matches.getItems().setAll(commands.search(query.getText()));
        choose(0);
    }

    private void choose(int index) {
        int chosen = Math.max(0, Math.min(index, matches.getItems().size() - 1));
        matches.getSelectionModel().select(chosen);
        matches.scrollTo(Math.max(0, chosen - 6));
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER -> runChosen();
            case UP -> choose(matches.getSelectionModel().getSelectedIndex() - 1);
            case DOWN, TAB -> choose(matches.getSelectionModel().getSelectedIndex() + 1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void runChosen() {
        Command chosen = matches.getSelectionModel().getSelectedItem();
        if (chosen != null && chosen.enabled().getValue()) {
            close();
            chosen.run();
        }
    }

    private void close() {
        setVisible(false);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }

    private static Node row(Command command) {
        HBox row = Ui.row(
                "entry",
                new Label(command.title()),
                Ui.label(command.menu().replace("/", " › "), "muted"),
                Ui.spacer());
        if (!command.keyText().isEmpty()) {
            row.getChildren().add(Ui.label(command.keyText(), "key"));
        }
        row.setOpacity(command.enabled().getValue() ? 1 : 0.45);
        return row;
    }
}
