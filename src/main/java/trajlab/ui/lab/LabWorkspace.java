package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.ResultTableView;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.CalibrationStatusLayer;
import trajlab.ui.display.SceneDisplay;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.shell.Workspace;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** The workspace that turns predictions into answers: tools at the left, the scene in the middle, the result at the right. */
public final class LabWorkspace implements Workspace {
    public static final String NAME = "Lab";

    /** The view shows at least this far around its centre, in m. */
    private static final double MIN_REACH = 3;

    private final Workbench bench;
    private final LabContext lab;
    private final SceneEditor editor;
    private final List<LabTool> instruments;
    private final ObjectProperty<LabTool> inHand;
    private final Node side;
    private final Node main;
    private final List<Panel> panels;
    private boolean unframed = true;

    public LabWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        lab = new LabContext(bench);
        Viewport viewport = lab.viewport;
        viewport.setId("lab-viewport");
        editor = new SceneEditor(bench, viewport.solids());
        CalibrateLabTool calibrate = new CalibrateLabTool(lab);
        instruments = List.of(
                new AimLabTool(lab),
                new RangeLabTool(lab),
                new WallbangLabTool(lab),
                new DispersionLabTool(lab),
                new LandingsLabTool(lab),
                calibrate,
                new VerifyLabTool(lab),
                new PinsLabTool(lab),
                new ExportLabTool(lab),
                new LeaksLabTool(lab),
                new LineUpsLabTool(lab));
        inHand = new SimpleObjectProperty<>(instruments.get(0));
        SceneDisplay display = new SceneDisplay(bench, viewport);
        display.named().set(false);
        display.only()
                .bind(Bindings.createObjectBinding(
                        () -> lab.volley().map(volley -> volley.launcher().id()),
                        lab.launcher,
                        bench.shots().solution()));
        viewport.addLayer(painter -> inHand.get().draw(painter), inHand, bench.pins());
        viewport.addLayer(
                new CalibrationStatusLayer(bench, () -> lab.volley().stream().toList()), lab.launcher);
        viewport.setTool(tool());
        viewport.sceneProperty().subscribe(scene -> Platform.runLater(viewport::requestFocus));
        commands.add("lab-frame", "Frame the level", this::frame)
                .in("View", 0)
                .icon(Feather.MAXIMIZE)
                .keys("F");
        commands.add("lab-fit-paths", "Fit a class to recorded paths…", () -> {
                    inHand.set(calibrate);
                    calibrate.fitPaths();
                })
                .in("Tools", 2);
        side = side(commands);
        main = SplitPanes.of(
                bench.settings(),
                "lab-result",
                340,
                Side.RIGHT,
                result(commands),
                Ui.column("panel", bar(commands), Ui.grow(viewport)));
        ResultTableView table = new ResultTableView("lab-table", "This tool's results are listed here.");
        table.onChosen(row -> inHand.get().chose(row.index()));
        inHand.flatMap(tool -> tool.readout).subscribe(result -> table.show(result.table(), result.scale()));
        panels = List.of(new Panel("Table", table), new Panel("Pins", new PinList(bench)));
        follow();
    }

    private boolean isInFront() {
        return bench.workspace().get().equals(NAME);
    }

    private void follow() {
        inHand.subscribe((before, after) -> {
            lab.viewport.requestFocus();
            before.setInFront(false);
            after.setInFront(isInFront());
            lab.plot.cursor().set(OptionalDouble.empty());
            if (!before.extent().isEmpty() || !after.extent().isEmpty()) {
                frame();
            }
        });
        bench.workspace().subscribe((before, after) -> {
            inHand.get().setInFront(isInFront());
            frameOnce();
        });
        for (ObservableValue<?> input : List.of(
                bench.shots().solution(),
                lab.launcher,
                bench.units(),
                bench.document().saved())) {
            input.subscribe((before, after) -> inHand.get().sceneChanged());
        }
        bench.document().opened().subscribe((before, after) -> {
            for (LabTool instrument : instruments) {
                instrument.reset();
                instrument.show(LabResult.of(""));
            }
            lab.viewport.camera().set(Camera.HOME);
            unframed = true;
        });
        bench.shots().solution().subscribe((before, after) -> frameOnce());
    }

    private void frameOnce() {
        if (unframed && isInFront()) {
            frame();
            unframed = !bench.meshes()
                            .cache()
                            .pending(bench.project(), bench.scene())
                            .isEmpty()
                    || !lab.solved().scene().equals(bench.scene());
        }
    }

    private void frame() {
        // After a look upward, as a thrower's, the same direction would put the camera under the ground.
        Camera camera = lab.viewport.camera().get();
        if (camera.pitch() > 0) {
            lab.viewport.camera().set(camera.facing(camera.yaw(), Camera.HOME.pitch()));
        }
        List<Vec3> points = new ArrayList<>(editor.extent(true));
        points.addAll(inHand.get().extent());
        // The lone figure of a new project would fill the view.
        if (!points.isEmpty()) {
            Vec3 centre = points.stream()
                    .reduce(Aabb.EMPTY, Aabb::including, Aabb::union)
                    .centre();
            points.addAll(Camera.corners(Aabb.around(centre, new Vec3(MIN_REACH, MIN_REACH, 0))));
        }
        lab.viewport.frame(points);
    }

    /** A click on another launcher's muzzle takes that one; all else goes to the tool in hand. */
    private Tool tool() {
        return new Tool() {
            @Override
            public Drag press(Pointer pointer) {
                Optional<Entry> launcher = bench.scene().launchers().stream()
                        .filter(one -> !one.get(LauncherFields.HIDDEN)
                                && pointer.distanceTo(one.get(LauncherFields.POSITION)) < 10)
                        .min(Comparator.comparingDouble(one -> pointer.distanceTo(one.get(LauncherFields.POSITION))))
                        .filter(one -> lab.volley()
                                .filter(volley -> volley.launcher().id().equals(one.id()))
                                .isEmpty());
                launcher.ifPresent(one -> bench.selection().set(new Selected.Item(one.id())));
                return launcher.isPresent() ? Drag.NONE : inHand.get().press(pointer);
            }

            @Override
            public void hover(Pointer pointer) {
                inHand.get().hover(pointer);
            }
        };
    }

    private Node side(Commands commands) {
        GridPane tools = new GridPane(3, 2);
        tools.setPadding(new Insets(0, 8, 6, 8));
        for (int i = 0; i < instruments.size(); i++) {
            LabTool tool = instruments.get(i);
            Command command = commands.add(Command.choice("lab-" + tool.id(), tool.title, inHand, tool))
                    .in("Tools", 1)
                    .icon(tool.icon)
                    .keys("Alt+" + "1234567890L".charAt(i));
            Button button = CommandControls.iconButton(command);
            button.setContentDisplay(ContentDisplay.LEFT);
            button.setAlignment(Pos.CENTER_LEFT);
            button.setGraphicTextGap(8);
            button.setPrefWidth(400);
            button.setMinWidth(0);
            tools.add(button, i % 2, i / 2);
        }
        ScrollPane options = scrolling();
        inHand.subscribe(tool -> options.setContent(tool.options));
        Label title = Ui.label("", "panel-title");
        title.textProperty().bind(inHand.map(tool -> tool.title));
        Label summary = Ui.styled(Ui.hint(""), "tool-summary");
        summary.textProperty().bind(inHand.map(LabTool::summary));
        return Ui.column(
                "panel", Ui.header("Lab"), tools, new Separator(), Ui.row("panel-header", title), summary, options);
    }

    private static ScrollPane scrolling() {
        ScrollPane pane = Ui.grow(new ScrollPane());
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    private Node bar(Commands commands) {
        Choice<String> scene = new Choice<>(
                () -> bench.project().scenes().stream().map(Scene::name).toList(),
                name -> name,
                bench.document()::showScene);
        Choice<Entry> launcher = new Choice<>(
                () -> bench.scene().launchers(),
                Entry::name,
                one -> bench.selection().set(new Selected.Item(one.id())));
        launcher.setId("lab-launcher");
        Runnable refresh = () -> {
            scene.showValue(bench.scene().name());
            launcher.showValue(lab.volley().map(SolvedScene.Volley::launcher).orElse(Entry.named("none")));
        };
        bench.shots().solution().subscribe(solution -> refresh.run());
        lab.launcher.subscribe(id -> refresh.run());
        return Ui.row(
                "panel-header",
                Ui.label("Scene", "muted spaced"),
                scene,
                Ui.label("Launcher", "muted spaced"),
                launcher,
                Ui.spacer(),
                CommandControls.toolbar(commands, "lab-frame"));
    }

    private Region result(Commands commands) {
        ObservableValue<LabResult> readout = inHand.flatMap(tool -> tool.readout);
        Command csv = commands.add("lab-csv", "Export the result as CSV…", () -> export("csv", inHand.get()::writeCsv))
                .in("Tools", 2)
                .when(readout.map(shown -> !shown.table().rows().isEmpty()));
        Command png = commands.add("lab-png", "Export the result as PNG…", () -> export("png", inHand.get()::writePng))
                .in("Tools", 2)
                .when(readout.map(shown -> inHand.get().hasPicture()));
        Label headline = Ui.label("", "headline");
        headline.setWrapText(true);
        headline.setMinHeight(Region.USE_PREF_SIZE);
        headline.setLineSpacing(2);
        headline.setId("lab-headline");
        Label warnings = Ui.styled(Ui.hint(""), "plain warning");
        warnings.setId("lab-warnings");
        lab.plot.setId("lab-plot");
        lab.plot.setMinHeight(200);
        VBox body = Ui.column("stack");
        body.setPadding(new Insets(0, 10, 8, 10));
        inHand.subscribe(tool -> body.getChildren().setAll(headline, warnings, tool.controls, Ui.grow(lab.plot)));
        readout.subscribe(shown -> {
            headline.setText(shown.headline());
            warnings.setText(String.join("\n", shown.warnings()));
            Ui.show(headline, !shown.headline().isEmpty());
            Ui.show(warnings, !shown.warnings().isEmpty());
            Ui.show(lab.plot, !shown.chart().isEmpty());
            lab.plot.show(shown.chart());
        });
        ScrollPane page = scrolling();
        page.setContent(body);
        // The plot takes the room that is left, and long text scrolls.
        body.minHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> page.getViewportBounds().getHeight(), page.viewportBoundsProperty()));
        VBox panel = Ui.column("panel", Ui.header("Result", small(csv, "CSV"), small(png, "PNG")), page);
        panel.setMinWidth(240);
        return panel;
    }

    private static Button small(Command command, String text) {
        Button button = CommandControls.iconButton(command);
        button.setText(text);
        return Ui.styled(button, "small");
    }

    private void export(String extension, Consumer<Path> writer) {
        bench.files()
                .create("Export the result", inHand.get().id() + "." + extension)
                .ifPresent(file -> {
                    writer.accept(file);
                    bench.say("Exported " + file.getFileName());
                });
    }

    @Override
    public Node side() {
        return side;
    }

    @Override
    public double leastSideWidth() {
        return 290;
    }

    @Override
    public Node main() {
        return main;
    }

    @Override
    public List<Panel> panels() {
        return panels;
    }

    @Override
    public ObservableValue<String> status() {
        return inHand.map(LabTool::help);
    }

    public Viewport viewport() {
        return lab.viewport;
    }

    /** Whether the tool in hand has caught up with the last change. */
    public boolean isIdle() {
        return inHand.get().isIdle() && lab.viewport.solids().isSettled();
    }

    LabTool inHand() {
        return inHand.get();
    }
}
