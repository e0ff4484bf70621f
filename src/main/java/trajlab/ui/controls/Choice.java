package trajlab.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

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
            new ChoiceSearch(all).showOver(this);
        } else {
            super.show();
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
    record Option(String title, Optional<Color> colour, boolean current, Runnable choose) {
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
