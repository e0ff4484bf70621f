package trajlab.ui.shell;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import trajlab.ui.app.Settings;

/** Opens the window at the size that it last had, within the screen. */
final class WindowSize {
    private static final double MIN_WIDTH = 1280;
    private static final double MIN_HEIGHT = 680;

    private WindowSize() {}

    static void restore(Stage stage, Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(Math.max(MIN_WIDTH, settings.number("width", 1560)), screen.getWidth());
        double height = Math.min(Math.max(MIN_HEIGHT, settings.number("height", 960)), screen.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        // Under some X11 window managers GTK shrinks a new window to 200 by 200, or else to its least size.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(Duration.seconds(4));
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
        });
        stage.setOnShown(event -> settling.play());
    }

    static void remember(Stage stage, Settings settings) {
        settings.setNumber("width", stage.getWidth());
        settings.setNumber("height", stage.getHeight());
    }
}
