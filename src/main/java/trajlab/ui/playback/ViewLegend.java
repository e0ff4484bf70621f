package trajlab.ui.playback;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import trajlab.ui.viewport.Painter;

/** Writes the rows of the legend in a view's top left corner, one below the other. In a low view, all but the first go along the foot. */
public final class ViewLegend {
    private final Painter painter;
    private double x = 8;
    private double y = 8;

    public ViewLegend(Painter painter) {
        this.painter = painter;
    }

    /** Adds a row in one of the theme's colours. */
    public void add(String colour, String title, String detail) {
        double split = 22 + Painter.textWidth(title) + 8;
        double width = split + Painter.textWidth(detail) + 8;
        if (x > 8 && x + width > painter.view().width()) {
            x = 8;
            y -= 24;
        }
        GraphicsContext g = painter.canvas();
        g.setFill(painter.theme().colour("tag"));
        painter.reserve(new Rectangle2D(x, y, width, 21));
        g.fillRoundRect(x, y, width, 21, 8, 8);
        g.setFill(painter.theme().colour(colour));
        g.fillOval(x + 8, y + 6.5, 8, 8);
        painter.text(title, x + 22, y + 10.5, painter.theme().colour(colour));
        painter.text(detail, x + split, y + 10.5, painter.theme().colour("text"));
        if (!painter.view().isLow()) {
            y += 24;
        } else if (y == 8) {
            y = painter.view().height() - 27;
        } else {
            x += width + 4;
        }
    }
}
