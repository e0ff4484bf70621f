package trajlab.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.layout.Region;

/**
 * A control for values as the file holds them.
 *
 * @param show takes the distinct values of the things being edited; several show as mixed
 */
record ValueEditor(Region node, Consumer<List<Object>> show) {
    /** Takes a change to each value. It throws {@link IllegalArgumentException} if the result does not fit. */
    @FunctionalInterface
    interface Sink {
        void edit(UnaryOperator<Object> change, Object gesture);

        default void set(Object value) {
            edit(before -> value, new Object());
        }
    }
}
