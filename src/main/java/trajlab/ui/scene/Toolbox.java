package trajlab.ui.scene;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.tools.AimTool;
import trajlab.ui.tools.BarrelTool;
import trajlab.ui.tools.FaceTool;
import trajlab.ui.tools.FootprintTool;
import trajlab.ui.tools.Gizmo;
import trajlab.ui.tools.GizmoTool;
import trajlab.ui.tools.OpeningTool;
import trajlab.ui.tools.RigTool;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.tools.SceneEditor.Mode;
import trajlab.ui.tools.SelectTool;
import trajlab.ui.tools.TapeTool;
import trajlab.ui.tools.VertexTool;
import trajlab.ui.tools.WallTool;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.Viewport;

/** Connects the active tool to the viewport, with its commands, its options and a usage hint. */
final class Toolbox {
    private static final Map<Mode, String> PROMPTS = Map.ofEntries(
            Map.entry(Mode.AIM, "Click or drag on a surface to aim at it. Esc ends."),
            Map.entry(Mode.BARREL, "Click to fire. The right button looks around. Esc ends."),
            Map.entry(Mode.WALL, "Drag along the floor to draw a wall, and from its end to go on. Esc ends."),
            Map.entry(Mode.ROOM, "Drag a rectangle for four walls and a ceiling. C looks inside. Esc ends."),
            Map.entry(Mode.FLOOR, "Drag a rectangle for a floor. Esc ends."),
            Map.entry(Mode.RAMP, "Drag a rectangle from the foot of the ramp to its top. Esc ends."),
            Map.entry(Mode.STAIRS, "Drag a rectangle from the foot of the stairs to their top. Esc ends."),
            Map.entry(Mode.ZONE, "Drag a rectangle on a floor for a zone. C cuts the roof away. Esc ends."),
            Map.entry(
                    Mode.OPENING,
                    "Click or drag on a wall or a floor; Shift adds a pane or a door. Dots slide and resize. Esc ends."),
            Map.entry(Mode.FACE, "Drag a face to resize its object. Esc ends."),
            Map.entry(Mode.VERTEX, "Drag a corner onto another corner or a face. Esc ends."),
            Map.entry(Mode.TAPE, "Drag from one surface to another. Esc ends."));

    private final SceneEditor editor;
    private final Map<Mode, Tool> tools = new EnumMap<>(Mode.class);
    private final SelectTool select;

    Toolbox(SceneEditor editor, Viewport viewport, Commands commands) {
        this.editor = editor;
        Workbench bench = editor.bench();
        select = new SelectTool(editor);
        WallTool wall = new WallTool(editor);
        tools.put(Mode.SELECT, select);
        for (Gizmo.Type type : Gizmo.Type.values()) {
            tools.put(Mode.valueOf(type.name()), new GizmoTool(editor, type, select, viewport::repaint));
        }
        tools.put(Mode.AIM, new AimTool(editor));
        tools.put(Mode.BARREL, new BarrelTool(editor, viewport.camera()));
        tools.put(Mode.WALL, wall);
        for (Mode mode : List.of(Mode.ROOM, Mode.FLOOR, Mode.RAMP, Mode.STAIRS, Mode.ZONE)) {
            tools.put(mode, new FootprintTool(editor, wall, mode.name().toLowerCase(Locale.ROOT)));
        }
        tools.put(Mode.OPENING, new OpeningTool(editor));
        tools.put(Mode.FACE, new FaceTool(editor));
        tools.put(Mode.VERTEX, new VertexTool(editor));
        tools.put(Mode.TAPE, new TapeTool(editor));
        viewport.addLayer(
                painter -> {
                    if (inHand() instanceof Layer layer) {
                        layer.draw(painter);
                    }
                },
                editor.local());
        Label prompt = Ui.label("", "floating prompt");
        prompt.setMouseTransparent(true);
        Pane options = new StackPane();
        // Under the note on calibration.
        options.setTranslateY(28);
        viewport.addControl(prompt, Pos.BOTTOM_CENTER);
        viewport.addControl(options, Pos.TOP_LEFT);
        editor.mode().subscribe(mode -> {
            viewport.setTool(PROMPTS.containsKey(mode) ? inHand() : new RigTool(bench, inHand()));
            viewport.setCursor(PROMPTS.containsKey(mode) ? Cursor.CROSSHAIR : null);
            prompt.setText(PROMPTS.getOrDefault(mode, ""));
            prompt.setVisible(PROMPTS.containsKey(mode));
            options.setVisible(mode == Mode.WALL || mode == Mode.ROOM);
            if (options.isVisible() && options.getChildren().isEmpty()) {
                options.getChildren().add(new WallOptions(bench, wall));
            }
        });
        bench.document().opened().subscribe((before, after) -> putDown());
        register(commands);
    }

    Tool inHand() {
        return tools.getOrDefault(editor.mode().get(), select);
    }

    /** Whether the active tool explains itself at the foot of the viewport. */
    boolean showsPrompt() {
        return PROMPTS.containsKey(editor.mode().get());
    }

    SelectTool select() {
        return select;
    }

    /** Goes back to moving from a tool that does not select. Returns whether there was one. */
    private boolean putDown() {
        boolean special = showsPrompt();
        if (special) {
            editor.mode().set(Mode.MOVE);
        }
        return special;
    }

    private void register(Commands commands) {
        Workbench bench = editor.bench();
        BooleanBinding canAim = Bindings.createBooleanBinding(
                () -> !editor.aimable().isEmpty(),
                bench.selection().all(),
                bench.document().scene());
        tool(commands, Mode.SELECT, "Select", Feather.MOUSE_POINTER, "Q");
        tool(commands, Mode.MOVE, "Move", Feather.MOVE, "W");
        tool(commands, Mode.ROTATE, "Rotate", Feather.ROTATE_CW, "E");
        tool(commands, Mode.SCALE, "Scale", Feather.MAXIMIZE_2, "R");
        tool(commands, Mode.AIM, "Aim the launcher at a surface", Feather.CROSSHAIR, "A")
                .when(canAim);
        tool(commands, Mode.BARREL, "Look down the barrel and fire", Feather.TARGET, "B")
                .when(canAim);
        tool(commands, Mode.WALL, "Draw a layered wall", Feather.COLUMNS, "Shift+W");
        tool(commands, Mode.ROOM, "Draw a room", Feather.HOME, "Shift+R").in("Tools/Block out", 0);
        tool(commands, Mode.OPENING, "Cut a door, a window or a hatch", Feather.LAYOUT, "Shift+O")
                .in("Tools/Block out", 0);
        tool(commands, Mode.FLOOR, "Draw a floor", Feather.SQUARE, "Shift+G").in("Tools/Block out", 0);
        tool(commands, Mode.STAIRS, "Draw stairs", Feather.BAR_CHART, "Shift+T").in("Tools/Block out", 0);
        tool(commands, Mode.RAMP, "Draw a ramp", Feather.TRENDING_UP, "Shift+P").in("Tools/Block out", 0);
        tool(commands, Mode.ZONE, "Draw a zone", Feather.FLAG, "Shift+Z").in("Tools/Block out", 0);
        tool(commands, Mode.FACE, "Resize by a face", Feather.MAXIMIZE, "Shift+E")
                .in("Tools/Block out", 0);
        tool(commands, Mode.VERTEX, "Move by a corner", Feather.ANCHOR, "Shift+V")
                .in("Tools/Block out", 0);
        tool(commands, Mode.TAPE, "Measure", Feather.GIT_COMMIT, "M");
        commands.add("escape", "Leave the tool, or deselect", () -> {
                    if (!putDown()) {
                        bench.selection().clear();
                    }
                })
                .in("Tools", 0)
                .keys("Esc");
        commands.add(Command.toggle("local", "Use the object's own axes", editor.local()))
                .in("Tools", 1)
                .icon(Feather.BOX)
                .keys("T");
        commands.add(Command.toggle("snap", "Snap (Ctrl inverts)", editor.snapping()))
                .in("Tools", 1)
                .icon(Feather.HASH)
                .keys("Shift+S");
        commands.add(
                        "grid-finer",
                        "Finer snap",
                        () -> editor.gridStep()
                                .set(Math.max(0, editor.gridStep().get() - 1)))
                .in("Tools", 1)
                .keys("Open Bracket");
        commands.add(
                        "grid-coarser",
                        "Coarser snap",
                        () -> editor.gridStep()
                                .set(Math.min(
                                        editor.gridSteps().size() - 1,
                                        editor.gridStep().get() + 1)))
                .in("Tools", 1)
                .keys("Close Bracket");
        for (int degrees : SceneEditor.ANGLE_STEPS) {
            commands.add(Command.choice("angle-" + degrees, degrees + "°", editor.angleStep(), degrees))
                    .in("Tools/Snap angle", 1);
        }
    }

    private static String id(Mode mode) {
        return "tool-" + mode.name().toLowerCase(Locale.ROOT);
    }

    private Command tool(Commands commands, Mode mode, String title, Feather icon, String key) {
        return commands.add(Command.choice(id(mode), title, editor.mode(), mode))
                .in("Tools", 0)
                .icon(icon)
                .keys(key);
    }

    Node bar(Commands commands) {
        Workbench bench = editor.bench();
        Function<Integer, String> length = index ->
                bench.units().get().format(Measure.LENGTH, editor.gridSteps().get(index));
        Choice<Integer> step = Ui.styled(
                new Choice<>(
                        () -> IntStream.range(0, editor.gridSteps().size())
                                .boxed()
                                .toList(),
                        length,
                        editor.gridStep()::set),
                "flat");
        Ui.tip(step, "Snap distance");
        step.setMinWidth(Region.USE_PREF_SIZE);
        step.setFocusTraversable(false);
        step.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> length.apply(editor.gridStep().get()), editor.gridStep(), bench.units()));
        HBox bar = CommandControls.toolbar(
                commands,
                "tool-select",
                "tool-move",
                "tool-rotate",
                "tool-scale",
                "-",
                "tool-aim",
                "tool-barrel",
                "tool-wall",
                "tool-tape",
                "-",
                "local",
                "snap");
        bar.getChildren()
                .addAll(
                        step,
                        CommandControls.dropDown(
                                commands, "Tools/Snap angle", editor.angleStep().map(degrees -> degrees + "°")));
        Node build = CommandControls.dropDown(commands, "Tools/Block out", new SimpleStringProperty("Build"));
        build.setId("build-tools");
        editor.mode()
                .subscribe(mode ->
                        Ui.mark(build, "selected", commands.get(id(mode)).menu().equals("Tools/Block out")));
        bar.getChildren().add(bar.getChildren().size() - 5, build);
        return bar;
    }
}
