package trajlab.ui.controls;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * A colour to pick from a grid, or to type. JavaFX's own picker reports every step of a drag and of a cancel, and its
 * dialog takes the window out of its maximised state.
 */
public final class ColourField extends HBox {
    private static final int HUES = 12;

    /** The saturation and the brightness of each row. */
    private static final double[][] SHADES = {
        {0.2, 0.95}, {0.45, 0.9}, {0.75, 0.9}, {0.3, 0.65}, {0.65, 0.65}, {0.6, 0.42}
    };

    private final Rectangle swatch = Ui.swatch(Color.TRANSPARENT);
    private final CommitField text = new CommitField();

    /** It hands over each choice as {@code #rrggbb}. */
    public ColourField(Consumer<String> chosen) {
        getStyleClass().add("property");
        MenuButton grid = new MenuButton("", swatch);
        grid.setOnShowing(event -> {
            if (grid.getItems().isEmpty()) {
                grid.getItems().add(new CustomMenuItem(grid(chosen)));
            }
        });
        grid.getStyleClass().add("colour-grid");
        grid.setMinWidth(USE_PREF_SIZE);
        grid.setAccessibleText("Pick a colour");
        text.setPrefColumnCount(4);
        text.onCommit(typed -> chosen.accept(hex(parse(typed))));
        getChildren().addAll(grid, Ui.grow(text));
    }

    private static GridPane grid(Consumer<String> chosen) {
        GridPane grid = new GridPane();
        for (int row = 0; row < SHADES.length; row++) {
            for (int hue = 0; hue <= HUES; hue++) {
                Color colour = hue == HUES
                        ? Color.gray(0.95 - 0.15 * row)
                        : Color.hsb(360.0 * hue / HUES, SHADES[row][0], SHADES[row][1]);
                Button square = Ui.styled(new Button("", new Rectangle(15, 15, colour)), "flat colour-square");
                square.setAccessibleText(hex(colour));
                square.setOnAction(event -> chosen.accept(hex(colour)));
                grid.add(square, hue, row);
            }
        }
        return grid;
    }

    private static Color parse(String typed) {
        try {
            return Color.web(typed);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unread) {
            throw new IllegalArgumentException("Type a colour such as #ff8800, rgb(255, 136, 0) or orange.", unread);
        }
    }

    private static String hex(Color colour) {
        return "#" + colour.toString().substring(2, 8).toLowerCase(Locale.ROOT);
    }

    /** Shows a colour; empty text is none. */
    public void show(String colour) {
        swatch.setFill(colour.isEmpty() ? Color.TRANSPARENT : Color.web(colour));
        text.showText(colour.isEmpty() ? "" : hex(Color.web(colour)));
    }
}
