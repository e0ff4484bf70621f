package trajlab.bench;

import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.PointLight;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.paint.Color;
import javafx.scene.shape.Box;
import javafx.scene.transform.Rotate;
import javafx.stage.Stage;

/** The least that a JavaFX 3D program shows: one lit box, which a key hides. Arguments: the window's width and height. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        Application.launch(App.class, args);
    }

    /** Not the main class, which Java would refuse to start from the class path. */
    public static final class App extends Application {
        @Override
        public void start(Stage stage) {
            Box box = new Box(2, 2, 2);
            box.getTransforms().addAll(new Rotate(25, Rotate.X_AXIS), new Rotate(35, Rotate.Y_AXIS));
            PointLight light = new PointLight();
            light.setTranslateZ(-10);
            PerspectiveCamera camera = new PerspectiveCamera(true);
            camera.setTranslateZ(-10);
            Scene scene = new Scene(new Group(box, light), -1, -1, true, SceneAntialiasing.BALANCED);
            scene.setFill(Color.SLATEGRAY);
            scene.setCamera(camera);
            scene.setOnKeyPressed(event -> box.setVisible(false));
            stage.setScene(scene);
            stage.setWidth(Double.parseDouble(getParameters().getRaw().get(0)));
            stage.setHeight(Double.parseDouble(getParameters().getRaw().get(1)));
            // As the workbench does, or GTK may shrink it to 200 by 200.
            stage.setMinWidth(stage.getWidth());
            stage.setMinHeight(stage.getHeight());
            stage.show();
        }
    }
}
