package trajlab.ui.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A drop-down whose list is asked for each time it opens, and which changes only through the document. */
public final class Choice<T> extends MenuButton {
    /** A list with more options than this opens with a search field. */
    private static final int MAX_PLAIN_OPTIONS = 12;

    private final Supplier<? extends List<T>> options;
    private final Function<T, String> name;
    private Consumer<T> chosen;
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
        setOnShowing(event ->
                getItems().setAll(options.get().stream().map(this::item).toList()));
        // A menu without items does not open at all.
        getItems().add(new MenuItem());
    }

    @Override
    public void show() {
        List<T> all = options.get();
        if (all.size() > MAX_PLAIN_OPTIONS) {
            new SearchableList<>(all, name, colours, getText(), chosen).showBelow(this);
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

    private MenuItem item(T option) {
        MenuItem item = new MenuItem(name.apply(option));
        colours.ifPresent(colour -> item.setGraphic(Ui.swatch(colour.apply(option))));
        item.setMnemonicParsing(false);
        if (item.getText().equals(getText())) {
            item.getStyleClass().add("current");
        }
        item.setOnAction(event -> chosen.accept(option));
        return item;
    }
}
