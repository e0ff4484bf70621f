package trajlab.ui.controls;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** A number in the user's units. Type a sum with units, drag sideways to scrub, or press Up and Down. */
public final class NumberField extends CommitField {
    private static final double DRAG_PIXELS = 3;

    /** Takes a value in stored units. To refuse it, throw {@link IllegalArgumentException} with the reason. */
    @FunctionalInterface
    public interface Listener {
        /** Values that come with the same gesture belong in one undo step. */
        void edited(double value, Object gesture);
    }

    private final ObservableValue<Units> units;
    private final Measure measure;
    private final Listener listener;
    private final Label symbol = Ui.label("", "unit");
    private Runnable cleared = () -> {
        throw new IllegalArgumentException("Type a number.");
    };
    private double value = Double.NaN;
    private double pressX = Double.NaN;
    private double pressValue;
    private @Nullable Object scrub;

    public NumberField(ObservableValue<Units> units, Measure measure, Listener listener) {
        this.units = units;
        this.measure = measure;
        this.listener = listener;
        getStyleClass().add("number");
        setRight(symbol);
        setPrefColumnCount(4);
        setMinWidth(36);
        onCommit(text -> {
            if (text.isEmpty()) {
                cleared.run();
            } else {
                listener.edited(units.getValue().parse(measure, text), new Object());
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        addEventFilter(KeyEvent.KEY_PRESSED, this::nudge);
        focusedProperty().subscribe((before, after) -> refresh());
        units.when(Ui.inWindow(this)).subscribe(shown -> refresh());
    }

    /** Shows a value in stored units. NaN leaves the field empty, with its prompt. */
    public void show(double value) {
        if (Double.compare(this.value, value) != 0 || symbol.getText().isEmpty()) {
            this.value = value;
            refresh();
        }
    }

    /** Lets the user empty the field, and says what that does. */
    public void onCleared(Runnable cleared) {
        this.cleared = cleared;
    }

    private void refresh() {
        Units shown = units.getValue();
        symbol.setText(shown.symbol(measure));
        double number = shown.toShown(measure, value);
        // The narrow fields of a vector show all their digits only while they are being edited.
        int digits = isFocused() ? 9 : getLeft() == null ? 6 : narrowDigits(Math.abs(number));
        showText(Double.isNaN(value) ? "" : Units.digits(number, digits));
    }

    private static int narrowDigits(double size) {
        return size < 0.01 ? 1 : size < 0.1 ? 2 : size < 1 ? 3 : 4;
    }

    private void press(MouseEvent event) {
        pressX = Double.NaN;
        if (!isFocused() && event.getButton() == MouseButton.PRIMARY) {
            pressX = event.getScreenX();
            pressValue = value;
            event.consume();
        }
    }

    private void drag(MouseEvent event) {
        if (Double.isNaN(pressX)) {
            return;
        }
        event.consume();
        double pixels = event.getScreenX() - pressX;
        if (scrub == null && Math.abs(pixels) > DRAG_PIXELS && !Double.isNaN(pressValue)) {
            scrub = new Object();
        }
        if (scrub != null) {
            offer(pressValue, pixels * (event.isShiftDown() ? 0.1 : 1), scrub);
        }
    }

    private void release(MouseEvent event) {
        if (!Double.isNaN(pressX)) {
            event.consume();
            if (scrub == null) {
                requestFocus();
                selectAll();
            }
        }
        scrub = null;
    }

    private void nudge(KeyEvent event) {
        if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) && !Double.isNaN(value)) {
            offer(value, (event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1), this);
            selectAll();
            event.consume();
        }
    }

    /** Moves by steps of about a hundredth of the value. */
    @SuppressWarnings("EmptyCatch") // Scrubbing past the end of the range stops there.
    private void offer(double from, double steps, Object gesture) {
        Units shown = units.getValue();
        double size = Math.abs(shown.toShown(measure, from == 0 ? 1 : from));
        double step = measure == Measure.ANGLE ? 0.5 : Math.pow(10, Math.floor(Math.log10(size * 3)) - 2);
        try {
            listener.edited(shown.toStored(measure, shown.toShown(measure, from) + steps * step), gesture);
        } catch (IllegalArgumentException outOfRange) {
            // The value stays.
        }
    }
}
