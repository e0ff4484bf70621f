package trajlab.ui;

import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;

/** Hands a node mouse events at once, where the robot's would come a frame later. */
public final class MouseEvents {
    private MouseEvents() {}

    /** Fires an event of the primary button at a point of the scene. The button is down while it presses or drags. */
    public static void fire(Node target, EventType<MouseEvent> type, Point2D at) {
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED) || type.equals(MouseEvent.MOUSE_DRAGGED);
        target.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                at.getX(),
                at.getY(),
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                false,
                new PickResult(target, at.getX(), at.getY())));
    }
}
