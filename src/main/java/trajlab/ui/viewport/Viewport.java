package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Units;

/** A lit 3D view with a grid and the usual camera controls. Give it bodies, layers and a tool. */
public final class Viewport extends StackPane {
    /** Solids that take longer than this to appear are announced. */
    private static final long NOTE_AFTER_NANOS = 700_000_000;

    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    private final BooleanProperty gridShown = new SimpleBooleanProperty(true);
    private final ReadOnlyObjectWrapper<Optional<Vec3>> hovered = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<Theme> theme;
    private final ObservableValue<Units> units;
    private final List<Layer> layers = new ArrayList<>();
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private final BodyRenderer solids = new BodyRenderer(repaint::request);
    private final ScreenLines ribbons = new ScreenLines();
    private final Canvas overlay = new Canvas();
    private final ViewportScene stage = new ViewportScene(solids, ribbons);
    private Tool tool = pointer -> Tool.Drag.NONE;
    private Function<Pointer, Optional<ContextMenu>> menus = pointer -> Optional.empty();
    private Optional<ContextMenu> openMenu = Optional.empty();
    private List<Vec3> framed = List.of();
    private double framedAspect;
    private double drawnWidth;
    private double drawnHeight;
    private long settledAt;
    private boolean wasBuilding;
    private Camera framedCamera = Camera.HOME;

    public Viewport(ObservableValue<Theme> theme, ObservableValue<Units> units) {
        this.theme = theme;
        this.units = units;
        getStyleClass().add("viewport-3d");
        setMinSize(120, 80);
        setFocusTraversable(true);
        setAccessibleText("3D viewport");
        overlay.setManaged(false);
        overlay.widthProperty().bind(widthProperty());
        overlay.heightProperty().bind(heightProperty());
        getChildren().addAll(stage.node(this), overlay);
        new Navigation(this, overlay);
        overlay.setOnMouseExited(event -> hovered.set(Optional.empty()));
        // What was asked for while another workspace was in front has not been drawn.
        repaint.follow(sceneProperty());
        repaint.follow(camera, gridShown, theme, units, widthProperty(), heightProperty(), sceneProperty());
        // Followed only in a window, or it would keep every closed dialog's viewport alive.
        repaint.follow(MeshDetail.simplified().when(Ui.inWindow(this)));
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public BooleanProperty gridShown() {
        return gridShown;
    }

    /** The point of a solid or of the ground that the mouse was last over. */
    public ObservableValue<Optional<Vec3>> hovered() {
        return hovered.getReadOnlyProperty();
    }

    public View view() {
        return new View(camera.get(), getWidth(), getHeight());
    }

    /** The solid things that it shows and picks. */
    public BodyRenderer solids() {
        return solids;
    }

    /** Lit nodes of the caller's own, in world coordinates. They are not picked. */
    public ObservableList<Node> extras() {
        return stage.extras();
    }

    /** Adds a layer above the others, and draws again whenever one of the values changes. */
    public void addLayer(Layer layer, ObservableValue<?>... inputs) {
        layers.add(layer);
        repaint.follow(inputs);
    }

    /** Floats a control over the picture. */
    public void addControl(Region control, Pos corner) {
        control.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(control, corner);
        setMargin(control, new Insets(8));
        getChildren().add(control);
    }

    public void setTool(Tool tool) {
        this.tool = tool;
        repaint();
    }

    /** Sets the menu that a right click without a drag opens. */
    public void setMenus(Function<Pointer, Optional<ContextMenu>> menus) {
        this.menus = menus;
    }

    /** See {@link RepaintScheduler#waitFor}. */
    public void waitFor(BooleanSupplier inputsReady) {
        repaint.waitFor(inputsReady);
    }

    public void repaint() {
        repaint.request();
    }

    /** Fits the points into the picture. They stay fitted through resizes, until the camera is moved. */
    public void frame(List<Vec3> points) {
        framed = points;
        framedAspect = getWidth() > 0 && getHeight() > 0 ? getWidth() / getHeight() : 1.5;
        camera.set(camera.get().framing(points, framedAspect));
        framedCamera = camera.get();
    }

    /** The solid at a pixel, or else the point there that is as deep as the camera's target. */
    Vec3 pointUnder(double x, double y) {
        Ray ray = view().ray(x, y);
        // In a parallel view, depth shows nowhere, and zooming to another one would change the scale in a jump.
        return solids.pick(ray)
                .filter(pick -> !camera.get().isParallel())
                .map(Pick::point)
                .or(() -> ray.onPlane(camera.get().target(), camera.get().forward()))
                .orElse(camera.get().target());
    }

    Tool tool() {
        return tool;
    }

    void hover(Pointer pointer) {
        hovered.set(solids.pickOrGround(pointer.ray(), id -> true).map(Pick::point));
        tool.hover(pointer);
    }

    void showMenu(Pointer pointer, double screenX, double screenY) {
        openMenu = menus.apply(pointer);
        openMenu.ifPresent(menu -> menu.show(this, screenX, screenY));
    }

    void hideMenu() {
        openMenu.ifPresent(ContextMenu::hide);
    }

    // Frames are drawn before their layout, which would leave the overlay one size behind the solids.
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (drawnWidth != getWidth() || drawnHeight != getHeight()) {
            repaint.now();
        }
    }

    private void caption(Painter painter) {
        List<String> notes = new ArrayList<>();
        if (camera.get().isParallel()) {
            notes.add(sideSeen(camera.get().forward())
                    .map(side -> side + ", orthographic")
                    .orElse("Orthographic"));
        }
        settledAt = solids.isSettled() || !wasBuilding ? System.nanoTime() : settledAt;
        wasBuilding = !solids.isSettled();
        if (System.nanoTime() - settledAt > NOTE_AFTER_NANOS) {
            notes.add("Building the level…");
        }
        if (solids.isSimplified()) {
            notes.add("Drawn simplified; shots use every triangle");
        }
        for (int i = 0; i < notes.size(); i++) {
            painter.note(notes.get(i), 8, 32 + 24 * i, painter.theme().colour("muted"));
        }
    }

    private static Optional<String> sideSeen(Vec3 forward) {
        List<String> sides = List.of("Side", "Other side", "Back", "Front", "Top", "Bottom");
        return IntStream.range(0, sides.size())
                .filter(i -> forward.get(i / 2) * (i % 2 == 0 ? -1 : 1) > 1 - 1e-9)
                .mapToObj(sides::get)
                .findFirst();
    }

    private void draw() {
        drawnWidth = getWidth();
        drawnHeight = getHeight();
        if (getScene() == null || getWidth() <= 0) {
            return;
        }
        if (camera.get().equals(framedCamera) && framedAspect != getWidth() / getHeight()) {
            frame(framed);
        }
        View view = view();
        GraphicsContext g = overlay.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        Painter painter = new Painter(view, theme.getValue(), units.getValue(), ribbons, g);
        stage.look(view, theme.getValue());
        solids.update(view, theme.getValue());
        if (gridShown.get()) {
            painter.keptLines(GroundGrid.class, () -> GroundGrid.draw(painter));
        }
        for (Layer layer : layers) {
            painter.startLayer();
            layer.draw(painter);
        }
        if (!view.isLow()) {
            GroundGrid.compass(painter);
        }
        caption(painter);
        painter.drawTags();
        ribbons.flush();
    }
}
