package trajlab.ui.network;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchScenario;
import trajlab.project.PlayerControls;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Viewport;

/** Reads a drive's controls from the keys and the mouse, once for each frame, and keeps them. */
final class DriveControls {
    /** Q and E turn the camera this fast, in radians a second. */
    private static final double TURN_RATE = 2.2;
    /** With nothing under the pointer, a shot is aimed this far along its ray, in m. */
    private static final double FAR = 200;

    private static final Map<KeyCode, KeyCode> ARROWS =
            Map.of(KeyCode.UP, KeyCode.W, KeyCode.DOWN, KeyCode.S, KeyCode.LEFT, KeyCode.A, KeyCode.RIGHT, KeyCode.D);
    private static final Set<KeyCode> USED =
            EnumSet.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.Q, KeyCode.E, KeyCode.F, KeyCode.SPACE);

    final List<PlayerControls> frames = new ArrayList<>();

    private final Viewport viewport;
    private final MatchScenario scenario;
    private final MatchScenario.Player player;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    /** Pressed since the last frame was read, so that a tap between two is not missed. */
    private final Set<KeyCode> tapped = EnumSet.noneOf(KeyCode.class);

    private Optional<Point2D> pointer = Optional.empty();

    DriveControls(Viewport viewport, MatchScenario scenario, MatchScenario.Player player) {
        this.viewport = viewport;
        this.scenario = scenario;
        this.player = player;
    }

    /** Takes the keys and the left button from the window until the subscription ends. Esc runs the action. */
    Subscription listen(Scene scene, Runnable escape) {
        EventHandler<KeyEvent> keys = event -> key(event, escape);
        EventHandler<MouseEvent> mouse = this::mouse;
        scene.addEventFilter(KeyEvent.ANY, keys);
        viewport.addEventFilter(MouseEvent.ANY, mouse);
        return scene.getWindow()
                .focusedProperty()
                .subscribe((before, after) -> held.clear())
                .and(() -> {
                    scene.removeEventFilter(KeyEvent.ANY, keys);
                    viewport.removeEventFilter(MouseEvent.ANY, mouse);
                });
    }

    private void key(KeyEvent event, Runnable escape) {
        KeyCode key = ARROWS.getOrDefault(event.getCode(), event.getCode());
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (!pressed) {
            held.remove(key);
        }
        if (event.isShortcutDown() || event.getTarget() instanceof TextInputControl) {
            return;
        }
        if (pressed && USED.contains(key) && held.add(key)) {
            tapped.add(key);
        } else if (pressed && key == KeyCode.ESCAPE) {
            escape.run();
        }
        if (USED.contains(key) || key == KeyCode.ESCAPE) {
            event.consume();
        }
    }

    private void mouse(MouseEvent event) {
        pointer = Optional.of(new Point2D(event.getX(), event.getY()));
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)
                && event.getButton() == MouseButton.PRIMARY
                && !event.isAltDown()) {
            tapped.add(KeyCode.F);
            event.consume();
        }
    }

    PlayerControls read(int frame) {
        while (frames.size() < frame) {
            frames.add(PlayerControls.NONE);
        }
        Camera camera = viewport.camera().get();
        camera = camera.facing(
                camera.yaw() + (axis(KeyCode.Q) - axis(KeyCode.E)) * TURN_RATE / scenario.tickRate(), camera.pitch());
        double throttle = axis(KeyCode.W) - axis(KeyCode.S);
        double steering = axis(KeyCode.D) - axis(KeyCode.A);
        double yaw = Math.rint(Math.toDegrees(Math.IEEEremainder(camera.yaw(), 2 * Math.PI))) + 0.0;
        // A body's direction counts only under a push, so looking around adds nothing to its script.
        double direction = throttle != 0 || steering != 0 || player.figure() != null
                ? yaw
                : frame == 0 ? 0 : frames.get(frame - 1).direction();
        frames.add(new PlayerControls(
                throttle,
                steering,
                direction,
                tapped.contains(KeyCode.SPACE),
                tapped.contains(KeyCode.F) && scenario.isArmed(player) ? aim() : null));
        viewport.camera().set(camera);
        tapped.clear();
        return frames.get(frame);
    }

    /** What is under the pointer, to the millimetre. */
    private Vec3 aim() {
        Point2D at = pointer.orElse(new Point2D(viewport.getWidth() / 2, viewport.getHeight() / 2));
        Ray ray = viewport.view().ray(at.getX(), at.getY());
        Vec3 point = viewport.solids()
                .pick(ray, id -> !id.equals(player.entry().id()) && !id.equals(player.name()))
                .map(Pick::point)
                .orElse(ray.at(FAR))
                .times(1000);
        return new Vec3(Math.rint(point.x()) / 1000, Math.rint(point.y()) / 1000, Math.rint(point.z()) / 1000);
    }

    private int axis(KeyCode key) {
        return held.contains(key) || tapped.contains(key) ? 1 : 0;
    }
}
