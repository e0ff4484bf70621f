package trajlab.ui.shell;

import java.util.Objects;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** The product's mark: an arc through a wall. */
final class Logo {
    private Logo() {}

    static Canvas of(double size) {
        Canvas canvas = new Canvas(size, size);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.scale(size / 32, size / 32);
        g.setFill(Color.web("#2f6fde"));
        g.fillRoundRect(0, 0, 32, 32, 14, 14);
        g.setFill(Color.web("#ffffff70"));
        g.fillRoundRect(14, 6, 5, 20, 2, 2);
        g.setStroke(Color.WHITE);
        g.setLineWidth(2.4);
        g.setLineCap(StrokeLineCap.ROUND);
        g.beginPath();
        g.moveTo(6, 24);
        g.quadraticCurveTo(14, 6, 25, 15);
        g.stroke();
        g.setFill(Color.web("#ffd25e"));
        g.fillOval(22, 12, 6.4, 6.4);
        return canvas;
    }

    /** It is a file, since a snapshot would wait for the renderer while the window starts. */
    static Image icon() {
        return new Image(Objects.requireNonNull(Logo.class.getResourceAsStream("/icon.png")));
    }
}
