package trajlab.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import trajlab.files.BadInputException;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.ui.command.Command;
import trajlab.ui.shell.Shell;
import trajlab.ui.viewport.Viewport;

/** Does whatever the window offers, at random, short of saving, quitting or opening another project. */
final class Monkey {
    private static final Set<String> AVOIDED =
            Set.of("quit", "new", "save", "save-as", "recent", "welcome", "palette", "Open the sample");
    private static final List<String> TEXTS = List.of(
            "",
            "0",
            "1",
            "-1",
            "0.5",
            "2,5",
            "12 cm",
            "1e9",
            "1e-9",
            "1/0",
            "45",
            "*2",
            "Pine",
            "İi",
            "=1+1",
            "a/../b",
            "(X=1,Y=2,Z=3)");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.DELETE,
            KeyCode.F2);

    private final Shell shell;
    private final Parent root;
    private final Random random;
    private final Deque<String> lately = new ArrayDeque<>();

    Monkey(Shell shell, Parent root, long seed) {
        this.shell = shell;
        this.root = root;
        random = new Random(seed);
    }

    /** Its last actions, to tell how it came to a failure. */
    String lately() {
        return String.join("; ", lately);
    }

    void act() {
        // A search of the whole window by style would take longer than most actions.
        Node dialog = root.getChildrenUnmodifiable().stream()
                .filter(layer -> layer.isVisible() && layer.getStyleClass().contains("scrim"))
                .reduce((under, over) -> over)
                .orElse(null);
        int kind = random.nextInt(10);
        try {
            if (dialog != null || kind < 3) {
                use(dialog == null ? root : dialog);
            } else if (kind < 6) {
                pick(shell.commands().all().stream()
                                .filter(command -> command.enabled().getValue() && !AVOIDED.contains(command.id()))
                                .toList())
                        .ifPresent(this::run);
            } else if (kind < 7) {
                List<Entry> entries = shell.bench().scene().entries().toList();
                note("select");
                shell.bench()
                        .selection()
                        .setItems(Stream.generate(() -> pick(entries))
                                .limit(1 + random.nextInt(2))
                                .flatMap(Optional::stream)
                                .map(Entry::id)
                                .distinct()
                                .toList());
            } else if (kind < 9) {
                pick(shown(root)
                                .filter(node -> node instanceof Canvas canvas
                                        && canvas.getWidth() > 100
                                        && !canvas.isMouseTransparent())
                                .toList())
                        .ifPresent(this::drag);
            } else {
                // As in JavaFX, a focus owner that has just left the window gets no keys.
                Node owner = root.getScene().getFocusOwner();
                press(
                        owner == null || owner.getScene() == null ? root : owner,
                        pick(KEYS).orElseThrow());
            }
        } catch (BadInputException refused) {
            note("refused");
        }
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
    }

    private void run(Command command) {
        note(command.id());
        command.run();
    }

    private void use(Node within) {
        pick(shown(within)
                        .filter(node -> node instanceof ButtonBase
                                || node instanceof TextField
                                || node instanceof Slider
                                || node instanceof ListView<?>
                                || node instanceof TableView<?>)
                        .filter(node -> !AVOIDED.contains(String.valueOf(node.getId()))
                                && !(node instanceof ButtonBase button
                                        && AVOIDED.contains(String.valueOf(button.getText()))))
                        .toList())
                .ifPresent(node -> {
                    note(node.toString());
                    node.requestFocus();
                    if (node instanceof MenuButton menu) {
                        menu.show();
                        Optional<MenuItem> item = pick(menu.getItems().stream()
                                .filter(one -> !one.isDisable())
                                .toList());
                        menu.hide();
                        item.ifPresent(MenuItem::fire);
                    } else if (node instanceof ButtonBase button) {
                        button.fire();
                    } else if (node instanceof TextField field) {
                        field.setText(pick(TEXTS).orElseThrow());
                        note(field.getText());
                        press(field, KeyCode.ENTER);
                    } else if (node instanceof Slider slider) {
                        slider.setValue(slider.getMin() + random.nextDouble() * (slider.getMax() - slider.getMin()));
                    } else if (node instanceof ListView<?> list) {
                        list.getSelectionModel()
                                .clearAndSelect(
                                        random.nextInt(1 + list.getItems().size()));
                    } else if (node instanceof TableView<?> table) {
                        table.getSelectionModel()
                                .clearAndSelect(
                                        random.nextInt(1 + table.getItems().size()));
                    }
                });
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible() || node.isDisabled() || node instanceof MenuBar) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent && !(node instanceof ButtonBase)
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Monkey::shown)
                        : Stream.empty());
    }

    private void press(Node target, KeyCode key) {
        note(key.name());
        Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
        Event.fireEvent(
                target.getScene() == null ? root : target,
                new KeyEvent(KeyEvent.KEY_RELEASED, "", "", key, false, false, false, false));
    }

    /** Half are clicks. A drag in the scene often begins at the selection, where the gizmo is. */
    private void drag(Node canvas) {
        Bounds bounds = canvas.localToScene(canvas.getLayoutBounds());
        Point2D from = new Point2D(
                bounds.getMinX() + random.nextDouble() * bounds.getWidth(),
                bounds.getMinY() + random.nextDouble() * bounds.getHeight());
        if (canvas.getParent() instanceof Viewport viewport && random.nextBoolean()) {
            from = shell.bench().selection().ids().stream()
                    .sorted()
                    .findFirst()
                    .flatMap(shell.bench().scene()::find)
                    .map(entry -> viewport.view().project(entry.get(ObjectFields.POSITION)))
                    .filter(viewport.view()::shows)
                    .map(pixel -> viewport.localToScene(pixel.x(), pixel.y() - random.nextInt(60)))
                    .orElse(from);
        }
        Point2D to = random.nextBoolean() ? from : from.add(60 * random.nextGaussian(), 60 * random.nextGaussian());
        note("drag in " + canvas.getParent() + " from " + from + " to " + to);
        MouseEvents.fire(canvas, MouseEvent.MOUSE_MOVED, from);
        MouseEvents.fire(canvas, MouseEvent.MOUSE_PRESSED, from);
        if (!to.equals(from)) {
            MouseEvents.fire(canvas, MouseEvent.MOUSE_DRAGGED, from.midpoint(to));
            MouseEvents.fire(canvas, MouseEvent.MOUSE_DRAGGED, to);
        }
        MouseEvents.fire(canvas, MouseEvent.MOUSE_RELEASED, to);
    }

    private <T> Optional<T> pick(List<T> options) {
        return options.isEmpty() ? Optional.empty() : Optional.of(options.get(random.nextInt(options.size())));
    }

    private void note(String action) {
        lately.add(action);
        if (lately.size() > 12) {
            lately.remove();
        }
    }
}
