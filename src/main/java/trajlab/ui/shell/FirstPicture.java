package trajlab.ui.shell;

import java.nio.file.Path;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.display.SceneDisplay;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.viewport.Viewport;

/**
 * Shows a sample's scene and paths in a new window before it has its panels, as JavaFX's controls take longer to
 * start than all the rest.
 */
public final class FirstPicture {
    private FirstPicture() {}

    /** Opens the window, and runs the action once the picture is on its way to the screen, unless it was closed. */
    public static void show(Stage stage, Settings settings, Path sample, Runnable then) {
        Workbench bench = new Workbench(settings, new ModalDialogs(), new SystemFilePicker(stage));
        Viewport viewport = new Viewport(bench.theme(), bench.units());
        new SceneDisplay(bench, viewport);
        bench.storage().openSample(sample);
        viewport.frame(new SceneEditor(bench, viewport.solids()).extent(true));

        Theme theme = bench.theme().get();
        Text note = new Text("Starting the workbench…");
        note.setFont(Font.font("Inter", 13));
        note.setFill(theme.colour("muted"));
        note.setTranslateY(40);
        StackPane.setAlignment(note, Pos.BOTTOM_CENTER);
        StackPane root = new StackPane(viewport, note);
        // Where the view stands among the Scene workspace's panels, so that it does not jump when they come.
        root.setPadding(new Insets(
                65,
                settings.number("inspector", SplitPanes.INSPECTOR) + 2,
                settings.number("dock", SplitPanes.DOCK) + 26,
                settings.number("side", SplitPanes.SIDE) + 2));
        WindowSize.restore(stage, settings);
        stage.setScene(new Scene(root, stage.getWidth(), stage.getHeight(), theme.colour("panel")));
        stage.setTitle("Trajectory Lab");
        stage.show();
        Runnable done = () -> {
            bench.close();
            if (stage.isShowing()) {
                then.run();
            }
        };
        bench.shots().whenSolved(new RepaintScheduler(() -> Platform.runLater(done))::request);
    }
}
