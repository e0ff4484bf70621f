package trajlab.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import trajlab.geometry.Vec3;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;

/** Three number fields in the user's axes. A vector copied from Unreal or Unity pastes into any of them. */
public final class VectorField extends HBox {
    /** Takes a change to a stored vector, so that several objects can each keep their other components. */
    @FunctionalInterface
    public interface Listener {
        void edited(UnaryOperator<Vec3> change, Object gesture);
    }

    private final ObservableValue<Units> units;
    private final VectorKind kind;
    private final List<NumberField> fields = new ArrayList<>();
    private Vec3 value = Vec3.ZERO;

    /** The fields get the node ids {@code ID-x}, {@code ID-y} and {@code ID-z}. */
    public VectorField(String id, ObservableValue<Units> units, VectorKind kind, Listener listener) {
        this.units = units;
        this.kind = kind;
        getStyleClass().add("vector");
        for (String name : List.of("x", "y", "z")) {
            int axis = fields.size();
            NumberField field = new NumberField(units, kind.measure(), (number, gesture) -> {
                Units shown = units.getValue();
                double stored = kind.sign(shown, axis) * number + 0.0;
                listener.edited(old -> old.with(kind.storedAxis(shown, axis), stored), gesture);
            });
            field.setId(id + "-" + name);
            field.setPromptText("mixed");
            field.setLeft(Ui.label(name.toUpperCase(Locale.ROOT), "axis-letter axis-" + name));
            field.setRight(null);
            field.setPrefWidth(40);
            field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.isShortcutDown() && event.getCode() == KeyCode.V) {
                    paste(field, event, listener);
                }
            });
            field.setManaged(false);
            fields.add(field);
            getChildren().add(Ui.grow(field));
        }
        units.when(Ui.inWindow(this)).subscribe(shown -> show(value));
    }

    // The fields are laid out as if managed. Being unmanaged, their new digits do not lay out the whole window again.
    @Override
    @SuppressWarnings("unchecked")
    protected <E extends Node> List<E> getManagedChildren() {
        return (List<E>) List.<Node>copyOf(fields);
    }

    /** Shows a stored vector. A component that is NaN shows as mixed. */
    public void show(Vec3 stored) {
        value = stored;
        Units shown = units.getValue();
        for (int axis = 0; axis < 3; axis++) {
            fields.get(axis).show(kind.sign(shown, axis) * stored.get(kind.storedAxis(shown, axis)));
        }
    }

    private void paste(NumberField field, KeyEvent event, Listener listener) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        kind.paste(units.getValue(), text).ifPresent(pasted -> {
            event.consume();
            try {
                listener.edited(old -> pasted, new Object());
            } catch (IllegalArgumentException refusal) {
                Ui.complain(field, String.valueOf(refusal.getMessage()));
            }
        });
    }
}
