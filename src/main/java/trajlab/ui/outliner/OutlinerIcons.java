package trajlab.ui.outliner;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;
import trajlab.ui.controls.Ui;

/** Line drawings of the things that a scene holds. */
final class OutlinerIcons {
    private static final Map<String, String> PATHS = Map.of(
            "box",
            "M7 1 12.5 4 12.5 10 7 13 1.5 10 1.5 4Z M1.5 4 7 7 12.5 4 M7 7 7 13",
            "sphere",
            "M1 7a6 6 0 1 0 12 0a6 6 0 1 0 -12 0 M1 7a6 2.4 0 0 0 12 0",
            "capsule",
            "M3.5 4.5a3.5 3.5 0 0 1 7 0v5a3.5 3.5 0 0 1 -7 0Z M3.5 5a3.5 1.4 0 0 0 7 0",
            "cylinder",
            "M2.5 3a4.5 2 0 1 0 9 0a4.5 2 0 1 0 -9 0v8a4.5 2 0 0 0 9 0v-8",
            "mesh",
            "M7 1.5 13 12.5 1 12.5Z M4 7 10 7 7 12.5Z",
            "character",
            "M5.2 2.6a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0 M7 4.5v4.5 M7 9l-2.5 4.5 M7 9l2.5 4.5 M3 8l4 -2.3 4 2.3",
            "node",
            "M7 3.5 11 10.5 3 10.5Z",
            "group",
            "M1 2.5h4l1.5 2h6.5v7h-12Z",
            "launcher",
            "M2 7a5 5 0 1 0 10 0a5 5 0 1 0 -10 0 M7 0.5v4 M7 9.5v4 M0.5 7h4 M9.5 7h4");

    private static final Map<String, String> BLOCKOUT_PATHS = Map.of(
            "wall", "M1 2.5h12v9h-12Z M1 7h12 M7 2.5v4.5 M4 7v4.5 M10 7v4.5",
            "floor", "M4 4.5h9l-3 5h-9Z",
            "ramp", "M1 11.5h12v-8Z",
            "stairs", "M1 12.5v-3.5h4v-3.5h4v-3.5h4v10.5Z",
            "zone", "M1.5 5v-3.5h3.5 M9 1.5h3.5v3.5 M12.5 9v3.5h-3.5 M5 12.5h-3.5v-3.5");

    private OutlinerIcons() {}

    static Node of(String kind) {
        SVGPath path = Ui.styled(new SVGPath(), "glyph");
        path.setContent(PATHS.getOrDefault(kind, BLOCKOUT_PATHS.getOrDefault(kind, "")));
        StackPane frame = new StackPane(path);
        frame.setMinSize(16, 16);
        frame.setPrefSize(16, 16);
        return frame;
    }
}
