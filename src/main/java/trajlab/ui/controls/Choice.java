package trajlab.ui.controls;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A drop-down that fetches its options each time it opens. It shows a new value only when its owner sets one. */
public final class Choice<T> extends MenuButton {
    /** A list with more options than this opens with a search field. */
    private static final int MAX_PLAIN_OPTIONS = 12;

    private final Supplier<? extends List<T>> options;
    private final Function<T, String> name;
    private Consumer<T> chosen;
    private final Map<String, Runnable> actions = new LinkedHashMap<>();
    private final Rectangle swatch = Ui.swatch(Color.TRANSPARENT);
    private Optional<Function<T, Color>> colours = Optional.empty();

    public Choice(Supplier<? extends List<T>> options, Function<T, String> name, Consumer<T> chosen) {
        this.options = options;
        this.name = name;
        this.chosen = chosen;
        getStyleClass().add("choice");
        setMnemonicParsing(false);
        setMaxWidth(Double.MAX_VALUE);
        setMinWidth(50);
        setOnShowing(
                event -> getItems().setAll(entries().stream().map(Choice::item).toList()));
        // A menu without items does not open at all.
        getItems().add(new MenuItem());
    }

    @Override
    public void show() {
        List<Option> all = entries();
        if (all.size() > MAX_PLAIN_OPTIONS) {
            search(all);
        } else {
            super.show();
        }
    }

    /** Opens a combo box over the button. Typing filters it, and the options that begin with the text come first. */
    private void search(List<Option> all) {
        SearchableComboBox<Option> box = new SearchableComboBox<>(FXCollections.observableArrayList(all));
        box.setPrefSize(Math.max(240, getWidth()), getHeight());
        box.setVisibleRowCount(MAX_PLAIN_OPTIONS);
        box.setPlaceholder(Ui.hint("Nothing matches."));
        box.setCellFactory(list -> Ui.cell(option -> Ui.styled(
                new Label(option.title(), option.colour().map(Ui::swatch).orElse(null)),
                option.current() ? "current" : "option")));

        Popup popup = new Popup();
        popup.getContent().add(box);
        Point2D corner = localToScreen(0, 0);
        popup.show(this, corner.getX(), corner.getY());
        box.applyCss();
        all.stream().filter(Option::current).findFirst().ifPresent(box::setValue);
        box.layout();
        CustomTextField field = (CustomTextField) box.lookup(".combo-box-search");
        field.setLeft(Ui.styled(new FontIcon(Feather.SEARCH), "search-icon"));
        field.setPromptText("Type to search");
        field.textProperty().subscribe((before, typed) -> {
            if (box.isShowing()) {
                box.setValue(null);
                box.setItems(FXCollections.observableArrayList(all)
                        .sorted(Comparator.comparing(
                                option -> !option.title().regionMatches(true, 0, typed, 0, typed.length()))));
            }
        });
        box.setOnHidden(event -> {
            popup.hide();
            Optional.ofNullable(box.getValue())
                    .filter(option -> !option.current())
                    .ifPresent(option -> option.choose().run());
        });
        box.show();
        if (((ComboBox<?>) box.lookup("#filtered")).getSkin() instanceof ComboBoxListViewSkin<?> skin) {
            ((ListView<?>) skin.getPopupContent())
                    .scrollTo(Math.max(0, box.getSelectionModel().getSelectedIndex() - MAX_PLAIN_OPTIONS / 2));
        }
    }

    /** For a choice that no document stands behind. */
    public Choice<T> showsOwnChoice() {
        chosen = chosen.andThen(this::showValue);
        return this;
    }

    /** Shows a swatch beside each name. */
    public Choice<T> withColours(Function<T, Color> colour) {
        colours = Optional.of(colour);
        setGraphic(swatch);
        return this;
    }

    /** Shows a value; null means that the things being edited differ. */
    public void showValue(@Nullable T value) {
        setText(value == null ? "mixed" : name.apply(value));
        colours.ifPresent(colour -> swatch.setFill(value == null ? Color.TRANSPARENT : colour.apply(value)));
    }

    /** Adds an entry after the options that runs an action, such as "New material…". */
    public Choice<T> withAction(String title, Runnable action) {
        actions.put(title, action);
        return this;
    }

    /** One line of the open list. */
    private record Option(String title, Optional<Color> colour, boolean current, Runnable choose) {
        // The combo box searches this text.
        @Override
        public String toString() {
            return title;
        }
    }

    private List<Option> entries() {
        return Stream.concat(
                        options.get().stream()
                                .map(option -> new Option(
                                        name.apply(option),
                                        colours.map(colour -> colour.apply(option)),
                                        name.apply(option).equals(getText()),
                                        () -> chosen.accept(option))),
                        actions.entrySet().stream()
                                .map(action -> new Option(
                                        action.getKey(),
                                        colours.map(any -> Color.TRANSPARENT),
                                        false,
                                        action.getValue())))
                .toList();
    }

    private static MenuItem item(Option option) {
        MenuItem item =
                new MenuItem(option.title(), option.colour().map(Ui::swatch).orElse(null));
        item.setMnemonicParsing(false);
        if (option.current()) {
            item.getStyleClass().add("current");
        }
        item.setOnAction(event -> option.choose().run());
        return item;
    }
}
