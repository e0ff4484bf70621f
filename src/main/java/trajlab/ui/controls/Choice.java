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
    private final Function<T, String> name;
    private final Rectangle swatch = Ui.swatch(Color.TRANSPARENT);
    private Optional<Function<T, Color>> colours = Optional.empty();

    public Choice(Supplier<? extends List<T>> options, Function<T, String> name, Consumer<T> chosen) {
        this.name = name;
        getStyleClass().add("choice");
        setMnemonicParsing(false);
        setMaxWidth(Double.MAX_VALUE);
        setMinWidth(50);
        setOnShowing(event -> getItems()
                .setAll(options.get().stream()
                        .map(option -> item(option, chosen))
                        .toList()));
        // A menu without items does not open at all.
        getItems().add(new MenuItem());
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

    private MenuItem item(T option, Consumer<T> chosen) {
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
