package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import trajlab.ballistics.ShotEvent;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.UndoStack;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.DrawnBody;

/** Drives the real window with real mouse and key events. All tests share one window, reset between them. */
public abstract class WindowTest {
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 120);
    private static final QueuedFilePicker ANSWERS = new QueuedFilePicker();
    private static final List<Throwable> FAILURES = new CopyOnWriteArrayList<>();

    protected static Stage stage;
    protected static Shell shell;
    protected static Workbench bench;
    protected static Path config;

    protected final FxRobot robot = new FxRobot();

    @TempDir
    protected Path folder;

    @BeforeAll
    public static void openWindow() throws Exception {
        if (stage != null) {
            return;
        }
        Startup.prepare();
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        WaitForAsyncUtils.autoCheckException = false;
        WaitForAsyncUtils.printException = false;
        config = Files.createTempDirectory(
                Files.createDirectories(Path.of("target")).toAbsolutePath(), "settings");
        Files.writeString(config.resolve("settings.properties"), "width=1280\nheight=720\n");
        fx(() -> {
            stage = new Stage();
            shell = WorkbenchApp.window(stage, new Settings(config), ANSWERS);
            bench = shell.bench();
            shell.show();
            Thread.UncaughtExceptionHandler dialog = Thread.getDefaultUncaughtExceptionHandler();
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
                if (!(failure instanceof BadInputException)) {
                    FAILURES.add(failure);
                }
                dialog.uncaughtException(thread, failure);
            });
        });
    }

    /** Closes the shared window, and opens one with its first settings. */
    protected static void reopenWindow() throws Exception {
        fx(stage::hide);
        stage = null;
        openWindow();
    }

    @BeforeEach
    public void reset() {
        ANSWERS.clear();
        fx(() -> {
            bench.workspace().set(SceneWorkspace.NAME);
            bench.units().set(Units.METRES);
            bench.theme().set(Theme.DARK);
            bench.storage().show(Project.untitled(), false);
            List.of("tool-move", "view-material", "euler-0")
                    .forEach(id -> shell.commands().get(id).run());
            scene().editor().local().set(false);
            ((Button) stage.getScene().lookup("#dock-timeline")).fire();
            stage.requestFocus();
            scene().viewport().requestFocus();
        });
        robot.targetWindow(stage);
        await(stage::isFocused);
    }

    @AfterEach
    public void nothingWasThrown() {
        robot.release(new MouseButton[0]).release(new KeyCode[0]);
        fx(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(PopupWindow.class::isInstance)
                    .forEach(Window::hide);
            for (int i = 0; i < 5 && stage.getScene().lookup(".dialog-card") != null; i++) {
                List<Node> answers = ((Pane) stage.getScene().lookup(".dialog-card .answers")).getChildren();
                ((Button) answers.get(answers.size() - 1)).fire();
            }
            bench.storage().show(Project.untitled(), false);
        });
        assertThat(takeFailures()).isEmpty();
    }

    /** Returns and forgets what the UI thread has thrown, bad input aside. */
    protected static List<Throwable> takeFailures() {
        List<Throwable> thrown = List.copyOf(FAILURES);
        FAILURES.clear();
        return thrown;
    }

    protected static SceneWorkspace scene() {
        return (SceneWorkspace) shell.workspace(SceneWorkspace.NAME);
    }

    /** Says what the next file dialog answers. */
    protected static void willPick(Path path) {
        ANSWERS.add(path);
    }

    /** Opens a copy of a sample project, and returns its folder. */
    protected Path openSample(String name) throws IOException {
        Path sample = Path.of("sample-projects", name);
        Path copy = folder.resolve(name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(sample.relativize(file).toString()));
            }
        }
        fx(() -> shell.open(copy));
        settle();
        return copy;
    }

    protected static void fx(Runnable action) {
        get(Executors.callable(action));
    }

    /** Reads something on the UI thread. */
    protected static <T> T get(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        Platform.runLater(task);
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Waits until something holds on the UI thread. */
    protected static void await(Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!get(condition)) {
            assertThat(System.nanoTime()).as("waiting for the window").isLessThan(deadline);
            nextFrame();
        }
    }

    /** Waits until the shots are solved and every panel has been drawn. */
    protected static void settle() {
        nextFrame();
        await(() -> bench.isIdle()
                && (scene().viewport().getScene() == null
                        || scene().viewport().solids().isSettled()));
        nextFrame();
        nextFrame();
    }

    protected static void nextFrame() {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Platform.runLater(new RepaintScheduler(() -> Platform.runLater(() -> drawn.complete(true)))::request);
        drawn.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    protected Node node(String query) {
        await(() -> find(query).isPresent());
        return get(() -> find(query).orElseThrow());
    }

    protected Optional<Node> find(String query) {
        return robot.lookup(query).queryAll().stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .findFirst();
    }

    /** The middle of a node on the screen, after scrolling it into view. */
    protected Point2D middle(String query) {
        Node node = node(query);
        fx(() -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(parent -> parent instanceof ScrollPane && !parent.equals(node))
                .map(ScrollPane.class::cast)
                .forEach(pane -> {
                    double top = pane.getContent()
                            .sceneToLocal(node.localToScene(0, 0))
                            .getY();
                    double hidden = pane.getContent().getLayoutBounds().getHeight()
                            - pane.getViewportBounds().getHeight();
                    pane.setVvalue(Math.max(0, Math.min(1, (top - 60) / Math.max(1, hidden))));
                }));
        nextFrame();
        Bounds bounds = get(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    /** Clicks the node with this {@code #id}, {@code .class} or text. */
    protected void click(String query) {
        click(middle(query));
    }

    protected void click(Point2D screen) {
        moveTo(screen);
        robot.clickOn(MouseButton.PRIMARY);
        settle();
    }

    /** Jumps there; the robot's own glide takes a frame for each few pixels. */
    protected void moveTo(Point2D screen) {
        robot.robotContext().getMouseRobot().move(screen);
        nextFrame();
    }

    /** Presses, moves in a few steps, and keeps the button down. */
    protected void dragWithoutRelease(Point2D from, Point2D to) {
        moveTo(from);
        robot.press(MouseButton.PRIMARY);
        for (double share : new double[] {0.1, 0.5, 1}) {
            moveTo(from.interpolate(to, share));
        }
        settle();
    }

    protected void drag(Point2D from, Point2D to) {
        dragWithoutRelease(from, to);
        robot.release(MouseButton.PRIMARY);
        settle();
    }

    /** Presses keys together. {@code KeyCode.SHORTCUT} is Ctrl, or Cmd on macOS. */
    protected void press(KeyCode... keys) {
        robot.push(Arrays.stream(keys)
                .map(key -> key == KeyCode.SHORTCUT ? shortcut() : key)
                .toArray(KeyCode[]::new));
        settle();
    }

    protected static KeyCode shortcut() {
        return System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
    }

    /** Types over what has the focus, and presses Enter. */
    protected void enter(String text) {
        robot.write(text, 0);
        press(KeyCode.ENTER);
    }

    /** Clicks a number field, which selects its text, and types over it. */
    protected void enter(String query, String text) {
        click(query);
        enter(text);
    }

    /** Opens a drop-down and clicks an item. */
    protected void choose(String query, String item) {
        click(query);
        if (get(() -> Window.getWindows().stream().anyMatch(Popup.class::isInstance))) {
            // A long list is searched.
            enter(item);
            return;
        }
        click(get(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(menu -> ((ContextMenu) menu).getItems().stream())
                .filter(candidate -> item.equals(candidate.getText()))
                .map(found -> found.getStyleableNode().localToScreen(30, 10))
                .findFirst()
                .orElseThrow()));
    }

    /** Asserts that the scene's viewport has been given just the bodies that a new one would make of the document. */
    protected static void assertViewFollowsDocument() {
        Function<List<DrawnBody>, List<List<Object>>> facts = bodies -> bodies.stream()
                .filter(body -> bench.scene()
                        .find(body.id())
                        .filter(object -> !ObjectFields.isCharacter(object))
                        .isPresent())
                .map(body -> List.<Object>of(
                        body.id(),
                        bench.scene()
                                                .find(body.id())
                                                .filter(ObjectFields::isMesh)
                                                .isPresent()
                                        && !body.model().isConvex()
                                ? body.model()
                                : List.of(body.model().bounds(), body.model().triangleCount()),
                        body.worldFromModel(),
                        IntStream.range(0, body.looks().size())
                                .mapToObj(body::shows)
                                .toList()))
                .toList();
        assertThat(facts.apply(scene().viewport().solids().bodies()))
                .isEqualTo(facts.apply(new SceneBodies(bench.meshes()::of)
                        .at(bench.scene(), bench.clock().time().get(), Set.of())));
    }

    /** The same once all is at rest, and that every triangle of those bodies is on screen. */
    protected static void assertSceneIsDrawn() {
        settle();
        BodyRenderer solids = scene().viewport().solids();
        await(solids::isSettled);
        fx(() -> {
            assertViewFollowsDocument();
            assertThat(bench.scene().objects())
                    .filteredOn(ObjectFields::isMesh)
                    .allMatch(object -> bench.meshes().of(object).isPresent());
            assertThat(solids.trianglesOnScreen())
                    .isEqualTo(solids.bodies().stream()
                            .flatMapToInt(body -> IntStream.range(
                                            0, body.looks().size())
                                    .filter(body::shows)
                                    .map(part -> body.model().parts().get(part).triangleCount()))
                            .asLongStream()
                            .sum());
        });
    }

    /** Where a point of the world is on the screen. */
    protected static Point2D onScreen(Vec3 world) {
        return get(() -> {
            Vec3 pixel = scene().viewport().view().project(world);
            return scene().viewport().localToScreen(pixel.x(), pixel.y());
        });
    }

    /** The object or launcher of that name in the scene on show. */
    protected static Entry entry(String name) {
        return get(() -> bench.scene()
                .entries()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    /** The events of a launcher's first projectile. */
    protected static List<ShotEvent> events(String launcher) {
        return get(() -> bench.shots().solution().get().traces().stream()
                .filter(trace -> trace.volley().launcher().name().equals(launcher))
                .findFirst()
                .orElseThrow()
                .shot()
                .events());
    }

    protected static void select(String... names) {
        List<String> ids = Arrays.stream(names).map(name -> entry(name).id()).toList();
        fx(() -> bench.selection().setItems(ids));
        settle();
    }

    /** The names of the undo steps after the first. */
    protected static List<String> steps() {
        return get(() -> bench.document().history().getValue().steps().stream()
                .skip(1)
                .map(UndoStack.Step::name)
                .toList());
    }
}
