package trajlab.ui.playback;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import trajlab.ui.viewport.Painter;

/** Writes the rows of the legend in a view's top left corner, one below the other. */
public final class ViewLegend {
    private final Painter painter;
    private double y = 8;

    public ViewLegend(Painter painter) {
        this.painter = painter;
    }

    /** Adds a row in one of the theme's colours. */
    public void add(String colour, String title, String detail) {
        double split = 30 + Painter.textWidth(title) + 8;
        GraphicsContext g = painter.canvas();
        g.setFill(painter.theme().colour("tag"));
        painter.reserve(new Rectangle2D(8, y, split + Painter.textWidth(detail), 21));
        g.fillRoundRect(8, y, split + Painter.textWidth(detail), 21, 8, 8);
        g.setFill(painter.theme().colour(colour));
        g.fillOval(16, y + 6.5, 8, 8);
        painter.text(title, 30, y + 10.5, painter.theme().colour(colour));
        painter.text(detail, split, y + 10.5, painter.theme().colour("text"));
        y += 24;
    }
}
