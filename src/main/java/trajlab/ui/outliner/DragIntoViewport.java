package trajlab.ui.outliner;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** Drags an item from a panel into the viewport, with a live preview. */
final class DragIntoViewport {
    private final Viewport viewport;
    private final Supplier<Optional<Tool.Drag>> start;
    private final EventHandler<KeyEvent> escape = this::onKey;
    private Optional<Tool.Drag> drag = Optional.empty();

    private DragIntoViewport(Viewport viewport, Supplier<Optional<Tool.Drag>> start) {
        this.viewport = viewport;
        this.start = start;
    }

    /** Starts a tracker when a drag begins on the node. */
    static void from(Node source, Viewport viewport, Supplier<Optional<Tool.Drag>> start) {
        DragIntoViewport carry = new DragIntoViewport(viewport, start);
        source.addEventHandler(MouseEvent.DRAG_DETECTED, carry::begin);
        // The source may be a list whose cells are replaced on the way, so the rest is heard in the window.
        viewport.sceneProperty().subscribe(scene -> {
            if (scene != null && !source.getProperties().containsKey(DragIntoViewport.class)) {
                source.getProperties().put(DragIntoViewport.class, carry);
                scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, carry::move);
                scene.addEventFilter(MouseEvent.MOUSE_RELEASED, carry::drop);
                scene.addEventFilter(KeyEvent.KEY_PRESSED, carry.escape);
            }
        });
    }

    private void begin(MouseEvent event) {
        drag = event.getButton() == MouseButton.PRIMARY ? start.get() : Optional.empty();
        drag.ifPresent(tracker -> viewport.getScene().setCursor(Cursor.CLOSED_HAND));
    }

    private Optional<Pointer> pointer(MouseEvent event) {
        Point2D at = viewport.sceneToLocal(event.getSceneX(), event.getSceneY());
        return viewport.getLayoutBounds().contains(at)
                ? Optional.of(new Pointer(
                        viewport.view(), at.getX(), at.getY(), event.isShiftDown(), event.isShortcutDown(), 1))
                : Optional.empty();
    }

    private void move(MouseEvent event) {
        drag.ifPresent(tracker -> pointer(event).ifPresentOrElse(tracker::move, tracker::cancel));
    }

    private void drop(MouseEvent event) {
        move(event);
        drag.ifPresent(tracker -> pointer(event).ifPresent(pointer -> {
            tracker.release(pointer);
            viewport.requestFocus();
        }));
        end();
    }

    private void onKey(KeyEvent event) {
        if (drag.isPresent() && event.getCode() == KeyCode.ESCAPE) {
            drag.get().cancel();
            end();
            event.consume();
        }
    }

    private void end() {
        drag.ifPresent(tracker -> viewport.getScene().setCursor(null));
        drag = Optional.empty();
    }
}
