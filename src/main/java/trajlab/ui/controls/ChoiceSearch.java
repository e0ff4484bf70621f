package trajlab.ui.controls;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Bounds;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Window;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.ui.controls.Choice.Option;

/** A searchable combo box that opens over a long {@link Choice}. Only Enter or a click on a row chooses. */
final class ChoiceSearch {
    private static final int MIN_ROWS = 4;
    private static final int MAX_ROWS = 12;
    private static final int ROW_HEIGHT = 22;

    private final ObservableList<Option> options;
    private final SearchableComboBox<Option> box;
    private final Popup popup = new Popup();
    private int rows;
    private boolean confirmed;

    ChoiceSearch(List<Option> all) {
        options = FXCollections.observableArrayList(all);
        box = new SearchableComboBox<>(options);
        box.setPlaceholder(Ui.hint("Nothing matches."));
        box.setCellFactory(list -> row());
        box.setOnHidden(event -> {
            popup.hide();
            if (confirmed && box.getValue() != null && !box.getValue().current()) {
                box.getValue().choose().run();
            }
        });
        popup.getContent().add(box);
        popup.setAutoHide(true);
    }

    private ListCell<Option> row() {
        ListCell<Option> cell = Ui.cell(option -> Ui.styled(
                new Label(option.title(), option.colour().map(Ui::swatch).orElse(null)),
                option.current() ? "current" : "option"));
        cell.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> confirmed = true);
        return cell;
    }

    void showOver(Region button) {
        Bounds place = button.localToScreen(button.getLayoutBounds());
        Window window = button.getScene().getWindow();
        box.setPrefSize(Math.max(200, place.getWidth()), place.getHeight());
        // Until its first layout, its parts stick out, and the list would open that much too low.
        box.setClip(new Rectangle(box.getPrefWidth(), place.getHeight()));
        // The list must open downwards, since it shrinks from its foot. Near the window's foot it has fewer rows.
        double foot = window.getY() + window.getHeight() - 16;
        rows = (int) Math.max(MIN_ROWS, Math.min(MAX_ROWS, (foot - place.getMaxY()) / ROW_HEIGHT));
        double lowest = foot - place.getHeight() - rows * ROW_HEIGHT;
        double left = Math.max(window.getX(), place.getMaxX() - box.getPrefWidth());
        popup.show(button, left, Math.min(place.getMinY(), lowest));
        box.applyCss();
        box.layout();
        // ControlsFX shows a second combo box, of the matches alone.
        ComboBox<?> matches = (ComboBox<?>) Objects.requireNonNull(box.lookup("#filtered"));
        ListView<?> list = (ListView<?>) ((ComboBoxListViewSkin<?>) matches.getSkin()).getPopupContent();
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefSize(box.getPrefWidth(), height(rows));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> confirmed = event.getCode() == KeyCode.ENTER);
        CustomTextField field = (CustomTextField) box.lookup(".combo-box-search");
        field.setLeft(Ui.styled(new FontIcon(Feather.SEARCH), "search-icon"));
        field.setPromptText("Type to search");
        field.textProperty().subscribe((before, typed) -> {
            if (box.isShowing()) {
                narrow(typed, matches, list);
            }
        });
        box.show();
        options.stream().filter(Option::current).findFirst().ifPresent(box::setValue);
        list.scrollTo(Math.max(0, box.getSelectionModel().getSelectedIndex() - rows / 2));
    }

    /** Puts the matches that begin with the text first, marks the first, and fits the list to them. */
    private void narrow(String typed, ComboBox<?> matches, ListView<?> list) {
        box.setValue(null);
        box.setItems(options.sorted(
                Comparator.comparing(one -> !one.title().regionMatches(true, 0, typed, 0, typed.length()))));
        matches.getSelectionModel().selectFirst();
        list.scrollTo(0);
        double height =
                height(matches.getItems().isEmpty() ? 2 : matches.getItems().size());
        list.setMinHeight(height);
        list.setPrefHeight(height);
        list.resize(list.getWidth(), height);
    }

    private double height(int count) {
        return ROW_HEIGHT * Math.min(rows, count) + 8;
    }
}
