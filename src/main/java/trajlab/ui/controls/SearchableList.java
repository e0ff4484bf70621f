package trajlab.ui.controls;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** The pop-up of a long {@link Choice}. Typing filters it, the arrows move, and Enter chooses. */
final class SearchableList {
    private static final int ROW_HEIGHT = 24;
    private static final int ROWS = 12;

    private final List<Choice.Option> options;
    private final Popup popup = new Popup();
    private final TextField search = new TextField();
    private final ListView<Choice.Option> list = new ListView<>();

    SearchableList(List<Choice.Option> options) {
        this.options = options;
        search.setId("choice-search");
        search.setPromptText("Type to search");
        list.setId("choice-list");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROWS * ROW_HEIGHT + 2);
        list.setFocusTraversable(false);
        list.setPlaceholder(Ui.hint("Nothing matches."));
        list.setCellFactory(view -> Ui.cell(option -> {
            Label label =
                    new Label(option.title(), option.colour().map(Ui::swatch).orElse(null));
            Node row = Ui.row("entry", label);
            row.setOnMouseClicked(event -> take(option));
            return row;
        }));
        search.textProperty().subscribe(this::narrow);
        options.stream().filter(Choice.Option::current).findFirst().ifPresent(option -> {
            list.getSelectionModel().select(option);
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS / 2));
        });
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        popup.setAutoHide(true);
    }

    void showBelow(Region owner) {
        VBox content = Ui.column("searchable-list", search, list);
        content.setPrefWidth(Math.max(240, owner.getWidth()));
        popup.getContent().add(content);
        Bounds bounds = owner.localToScreen(owner.getLayoutBounds());
        popup.show(owner.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY());
        search.requestFocus();
    }

    /** Keeps the options that hold every typed word, with those that begin so first. */
    private void narrow(String typed) {
        String query = typed.strip().toLowerCase(Locale.ROOT);
        Function<Choice.Option, String> text = option -> option.title().toLowerCase(Locale.ROOT);
        String[] words = query.split("\\s+", -1);
        list.getItems()
                .setAll(options.stream()
                        .filter(option -> Arrays.stream(words).allMatch(text.apply(option)::contains))
                        .sorted(Comparator.comparing(
                                option -> !text.apply(option).startsWith(query)))
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void onKey(KeyEvent event) {
        int step = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
        if (step != 0 && !list.getItems().isEmpty()) {
            int row = Math.floorMod(
                    list.getSelectionModel().getSelectedIndex() + step,
                    list.getItems().size());
            list.getSelectionModel().select(row);
            Ui.reveal(list, row);
        } else if (event.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::take);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            popup.hide();
        } else {
            return;
        }
        event.consume();
    }

    private void take(Choice.Option option) {
        popup.hide();
        option.choose().run();
    }
}
