package trajlab.ui.viewport;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.RepaintScheduler;

/** Turns mouse, trackpad and keys into camera moves, and hands the plain left button to the viewport's tool. */
final class Navigation {
    private static final Map<KeyCode, Vec3> FLY_KEYS = Map.of(
            KeyCode.W,
            Vec3.X,
            KeyCode.S,
            Vec3.X.negated(),
            KeyCode.D,
            Vec3.Y,
            KeyCode.A,
            Vec3.Y.negated(),
            KeyCode.E,
            Vec3.Z,
            KeyCode.Q,
            Vec3.Z.negated());

    private enum Mode {
        IDLE,
        TOOL,
        ORBIT,
        PAN,
        FLY
    }

    private final Viewport viewport;
    private final ObjectProperty<Camera> camera;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final RepaintScheduler flight = new RepaintScheduler(this::fly);
    private Mode mode = Mode.IDLE;
    private Tool.Drag drag = Tool.Drag.NONE;
    private double lastX;
    private double lastY;
    private double panScale;
    private double flySpeed = 1;
    private long lastFlown;
    private boolean fast;
    private boolean flown;

    Navigation(Viewport viewport, Node surface) {
        this.viewport = viewport;
        camera = viewport.camera();
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnMouseMoved(event -> viewport.hover(pointer(event)));
        surface.setOnScroll(this::scroll);
        surface.setOnZoom(event -> zoom(event.getX(), event.getY(), 1 / event.getZoomFactor()));
        viewport.addEventFilter(KeyEvent.ANY, this::key);
        viewport.focusedProperty().subscribe(focused -> held.clear());
    }

    private Pointer pointer(MouseEvent event) {
        return new Pointer(
                viewport.view(),
                event.getX(),
                event.getY(),
                event.isShiftDown(),
                event.isShortcutDown(),
                event.getClickCount());
    }

    private void press(MouseEvent event) {
        viewport.requestFocus();
        viewport.hideMenu();
        if (mode == Mode.TOOL) {
            drag.cancel();
        }
        lastX = event.getX();
        lastY = event.getY();
        flown = false;
        panScale = viewport.view().metresPerPixel(viewport.pointUnder(lastX, lastY));
        mode = switch (event.getButton()) {
            case PRIMARY -> !event.isAltDown() ? Mode.TOOL : event.isShiftDown() ? Mode.PAN : Mode.ORBIT;
            case MIDDLE -> Mode.PAN;
            case SECONDARY -> Mode.FLY;
            default -> Mode.IDLE;
        };
        drag = mode == Mode.TOOL ? viewport.tool().press(pointer(event)) : Tool.Drag.NONE;
        viewport.repaint();
    }

    private void drag(MouseEvent event) {
        double dx = event.getX() - lastX;
        double dy = event.getY() - lastY;
        lastX = event.getX();
        lastY = event.getY();
        switch (mode) {
            case TOOL -> drag.move(pointer(event));
            case ORBIT -> camera.set(camera.get().orbited(dx, dy));
            case FLY -> camera.set(camera.get().turned(dx, dy));
            case PAN -> pan(dx * panScale, dy * panScale);
            case IDLE -> {}
        }
        viewport.repaint();
    }

    private void release(MouseEvent event) {
        if (mode == Mode.TOOL) {
            drag.release(pointer(event));
        } else if (mode == Mode.FLY && !flown && event.isStillSincePress()) {
            viewport.showMenu(pointer(event), event.getScreenX(), event.getScreenY());
        }
        mode = Mode.IDLE;
        held.clear();
        viewport.repaint();
    }

    private void pan(double right, double down) {
        Camera now = camera.get();
        camera.set(now.moved(now.right().times(-right).plus(now.up(), down)));
    }

    private void scroll(ScrollEvent event) {
        event.consume();
        if (mode == Mode.FLY) {
            flySpeed = Math.max(0.02, Math.min(50, flySpeed * Math.exp(event.getDeltaY() * 0.005)));
            flown = true;
        } else if (event.isAltDown()) {
            camera.set(camera.get().orbited(event.getDeltaX(), event.getDeltaY()));
        } else if (event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            double scale = viewport.view().metresPerPixel(camera.get().target());
            pan(event.getDeltaX() * scale, event.getDeltaY() * scale);
        } else {
            zoom(event.getX(), event.getY(), Math.exp(-event.getDeltaY() * 0.004));
        }
    }

    private void zoom(double x, double y, double factor) {
        if (Double.isFinite(factor) && factor > 0) {
            camera.set(camera.get().zoomed(viewport.pointUnder(x, y), factor));
        }
    }

    private void key(KeyEvent event) {
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        fast = event.isShiftDown();
        if (mode == Mode.TOOL) {
            // No command runs in the middle of a drag.
            event.consume();
            if (pressed && event.getCode() == KeyCode.ESCAPE) {
                drag.cancel();
                mode = Mode.IDLE;
                viewport.repaint();
            }
        } else if (mode == Mode.FLY && FLY_KEYS.containsKey(event.getCode())) {
            event.consume();
            if (!pressed) {
                held.remove(event.getCode());
            } else if (held.add(event.getCode()) && held.size() == 1) {
                flown = true;
                lastFlown = System.nanoTime();
                flight.request();
            }
        }
    }

    private void fly() {
        if (held.isEmpty()) {
            return;
        }
        long now = System.nanoTime();
        double seconds = Math.min(0.2, (now - lastFlown) / 1e9);
        lastFlown = now;
        Camera from = camera.get();
        Vec3 wish =
                held.stream().map(key -> FLY_KEYS.getOrDefault(key, Vec3.ZERO)).reduce(Vec3.ZERO, Vec3::plus);
        Vec3 way = from.forward().times(wish.x()).plus(from.right(), wish.y()).plus(Vec3.Z, wish.z());
        camera.set(from.with(Camera.Lens.PERSPECTIVE)
                .moved(way.times(seconds * flySpeed * (fast ? 3 : 1) * Math.max(2, 0.5 * from.distance()))));
        flight.request();
    }
}
