package trajlab.ui.scene;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.ballistics.Movement;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFormat;
import trajlab.project.EngineProfile;
import trajlab.project.Entry;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.CalibrationStatusLayer;
import trajlab.ui.display.Legend;
import trajlab.ui.display.MovementLayer;
import trajlab.ui.display.SceneDisplay;
import trajlab.ui.display.SelectionLayer;
import trajlab.ui.display.ViewMode;
import trajlab.ui.display.ZoneLayer;
import trajlab.ui.effects.EffectsLayer;
import trajlab.ui.importing.MeshImport;
import trajlab.ui.importing.ReexportDialog;
import trajlab.ui.inspector.Inspector;
import trajlab.ui.lab.PinList;
import trajlab.ui.outliner.Outliner;
import trajlab.ui.outliner.PlacementLibrary;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.shell.Workspace;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.MeshDetail;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** The workspace in which a level is built and fired into. */
public final class SceneWorkspace implements Workspace {
    public static final String NAME = "Scene";

    private final Workbench bench;
    private final Viewport viewport;
    private final SceneEditor editor;
    private final SceneDisplay display;
    private final MovementLayer overlay;
    private final CalibrationStatusLayer standing;
    private final Toolbox toolbox;
    private final Outliner outliner;
    private final Node side;
    private final Node main;
    private final List<Panel> panels;
    private boolean unframed;

    public SceneWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        viewport = bench.newViewport();
        viewport.setId("viewport");
        editor = new SceneEditor(bench, viewport.solids());
        viewport.addLayer(new SelectionLayer(bench, viewport.solids()));
        display = new SceneDisplay(bench, viewport);
        viewport.addLayer(new ZoneLayer(bench), bench.document().scene());
        overlay = new MovementLayer(bench, viewport);
        standing = new CalibrationStatusLayer(bench, this::judged);
        viewport.addLayer(standing);
        new EffectsLayer(bench, viewport, commands);
        toolbox = new Toolbox(editor, viewport, commands);
        new EditCommands(editor, commands).register(this);
        viewCommands(commands);
        CameraCommands.register(commands, editor, viewport);
        outliner = new Outliner(editor, commands);
        ContextMenu menu = Outliner.selectionMenu(commands);
        viewport.setMenus(pointer -> {
            toolbox.select().selectForMenu(pointer);
            return Optional.of(menu);
        });
        side = SplitPanes.of(
                bench.settings(),
                "library",
                270,
                Side.BOTTOM,
                new PlacementLibrary(editor, viewport, commands),
                outliner);
        VBox picture = Ui.column("panel", bar(commands), Ui.grow(viewport));
        picture.setMinWidth(200);
        main = SplitPanes.of(
                bench.settings(), "inspector", SplitPanes.INSPECTOR, Side.RIGHT, new Inspector(editor), picture);
        panels = List.of(new Panel("Events", new EventList(bench)), new Panel("Pins", new PinList(bench)));
        new SceneLanes(bench);
        bench.document().opened().subscribe((before, after) -> startAfresh());
        bench.meshes().version().subscribe((before, after) -> frameOnce());
        viewport.sceneProperty().subscribe(scene -> Platform.runLater(viewport::requestFocus));
    }

    /** The selected launchers' shots, or with none, all. */
    private List<SolvedScene.Volley> judged() {
        List<SolvedScene.Volley> all = bench.shots().solution().get().solved().volleys();
        Set<String> selected = bench.selection().ids();
        List<SolvedScene.Volley> chosen = all.stream()
                .filter(volley -> selected.contains(volley.launcher().id()))
                .toList();
        return chosen.isEmpty() ? all : chosen;
    }

    private Node bar(Commands commands) {
        return Ui.row(
                "panel-header viewport-header",
                toolbox.bar(commands),
                Ui.spacer(),
                CommandControls.dropDown(commands, "View/Movement overlay", overlay.title()),
                CommandControls.dropDown(
                        commands, "View/Colour by", display.mode().map(ViewMode::title)),
                CommandControls.toolbar(commands, "section", "frame"));
    }

    private void viewCommands(Commands commands) {
        for (ViewMode mode : ViewMode.values()) {
            int key = Arrays.asList(ViewMode.values()).indexOf(mode) + 1;
            commands.add(Command.choice(
                            "view-" + mode.name().toLowerCase(Locale.ROOT), mode.title(), display.mode(), mode))
                    .in("View/Colour by", 1)
                    .keys("Alt+" + key);
        }
        commands.add(Command.choice("overlay-own", "No other movement", overlay.movement(), Optional.empty()))
                .in("View/Movement overlay", 1);
        for (Movement movement : Movement.values()) {
            commands.add(Command.choice(
                            "overlay-" + movement.key(),
                            "Overlay " + EngineProfile.of(movement).title(),
                            overlay.movement(),
                            Optional.of(movement)))
                    .in("View/Movement overlay", 1);
        }
        commands.add(Command.choice("euler-0", "No other tick rate", overlay.rate(), 0))
                .in("View/Movement overlay", 2);
        for (int rate : MovementLayer.RATES) {
            commands.add(Command.choice("euler-" + rate, "Overlay ticks at " + rate + " Hz", overlay.rate(), rate))
                    .in("View/Movement overlay", 2);
        }
        SectionBar section = new SectionBar(bench, viewport.solids());
        viewport.addControl(section, Pos.TOP_RIGHT);
        commands.add(Command.toggle("section", "Section plane", section.on()))
                .in("View", 1)
                .icon(Feather.SCISSORS)
                .keys("C");
        Settings settings = bench.settings();
        BooleanProperty grid = settings.flag("grid", true);
        BooleanProperty edges = settings.flag("edges", true);
        BooleanProperty names = settings.flag("names", true);
        BooleanProperty legendShown = settings.flag("legend", true);
        BooleanProperty simplified =
                settings.flag("simplify", MeshDetail.simplified().get());
        simplified.subscribe(MeshDetail.simplified()::set);
        viewport.gridShown().bind(grid);
        display.named().bind(names);
        edges.subscribe(viewport.solids()::setOutlined);
        ReexportDialog.offerAfterExports(bench);
        Legend legend = new Legend(bench, viewport.solids(), display.mode());
        viewport.addLayer(
                painter -> {
                    if (legendShown.get() && !toolbox.showsPrompt()) {
                        legend.draw(painter);
                    }
                },
                legendShown,
                editor.mode());
        commands.add(Command.toggle("grid", "Grid", grid)).in("View", 2).keys("G");
        commands.add(Command.toggle("edges", "Edges", edges)).in("View", 2);
        commands.add(Command.toggle("names", "Names of launchers", names))
                .in("View", 2)
                .keys("N");
        commands.add(Command.toggle("legend", "Legend", legendShown)).in("View", 2);
        commands.add(Command.toggle("simplify", "Simplify huge meshes", simplified))
                .in("View", 2);
        commands.add("focus-view", "Focus the viewport", viewport::requestFocus)
                .in("View", 9)
                .keys("F6");
    }

    private void startAfresh() {
        bench.selection().clear();
        bench.clock().pause();
        bench.clock().seek(0);
        viewport.camera().set(Camera.HOME);
        unframed = true;
        frameOnce();
    }

    /** Frames a scene that was just opened, and again as its meshes arrive. */
    private void frameOnce() {
        if (unframed) {
            List<Vec3> extent = editor.extent(true);
            // The figure of a new project would fill the view, and leave no room to build.
            if (!bench.project().isUntitled()
                    || extent.stream()
                            .anyMatch(point -> point.length() > Camera.HOME.distance() / 2 && point.z() > 0.05)) {
                viewport.frame(extent);
            }
            unframed = !bench.jobs().running().isEmpty();
        }
    }

    @Override
    public Node side() {
        return side;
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
    public boolean usesTime() {
        return true;
    }

    @Override
    public ObservableValue<String> status() {
        return Bindings.createStringBinding(
                () -> {
                    List<Selected> selected = bench.selection().all().get();
                    String what = selected.size() > 1
                            ? selected.size() + " selected"
                            : selected.stream()
                                    .flatMap(one -> bench.project().find(one.id()).stream())
                                    .map(Entry::name)
                                    .findFirst()
                                    .orElse(
                                            "Alt-drag orbits · middle button pans · right button and WASD fly · F frames");
                    return viewport.hovered()
                                    .getValue()
                                    .map(point -> bench.units().get().format(point) + "      ")
                                    .orElse("")
                            + what;
                },
                viewport.hovered(),
                bench.selection().all(),
                bench.document().project(),
                bench.units());
    }

    @Override
    public List<String> extensions() {
        return MeshFormat.allExtensions();
    }

    @Override
    public void open(Path file) {
        MeshImport.start(bench, file, id -> {
            bench.selection().set(new Selected.Item(id));
            viewport.frame(editor.extent(false));
            viewport.requestFocus();
        });
    }

    @Override
    public boolean reveal(Problem problem) {
        String culprit = problem.culprit();
        Optional<Scene> scene = bench.project().scenes().stream()
                .filter(each -> each.find(culprit).isPresent())
                .findFirst();
        scene.ifPresent(found -> bench.document().showScene(found.name()));
        if (scene.isPresent() || bench.project().classes().byId(culprit).isPresent()) {
            bench.selection().set(new Selected.Item(culprit));
            scene.ifPresent(found -> viewport.frame(editor.extent(false)));
            return true;
        }
        if (culprit.equals(Project.SETTINGS_ID)) {
            bench.selection().clear();
            return true;
        }
        return false;
    }

    /** Sets the camera of a scene that was just opened, in place of framing it. */
    public void restore(Camera camera) {
        unframed = false;
        viewport.camera().set(camera);
    }

    public Viewport viewport() {
        return viewport;
    }

    public SceneEditor editor() {
        return editor;
    }

    /** The tool in hand. */
    public Tool tool() {
        return toolbox.inHand();
    }

    public MovementLayer overlay() {
        return overlay;
    }

    public CalibrationStatusLayer standing() {
        return standing;
    }

    Outliner outliner() {
        return outliner;
    }
}
