package trajlab.ui.controls;

import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** The shape and colour of a kind of event, the same in the viewport, the timeline and the lists. */
public enum Marker {
    DISC("mark-enter"),
    RING("mark-exit"),
    DIAMOND("mark-bounce"),
    TRIANGLE("mark-slide"),
    CROSS("mark-embed"),
    SQUARE("mark-stop"),
    FRAME("mark-overlap"),
    STAR("mark-blast"),
    WARNING("error");

    /** Of the twelve hours of a clock face, on which all corners lie. */
    private static final double[] SINES = IntStream.range(0, 12)
            .mapToDouble(hour -> Math.sin(hour * Math.PI / 6))
            .toArray();

    private final String colour;

    Marker(String colour) {
        this.colour = colour;
    }

    public Color colour(Theme theme) {
        return theme.colour(colour);
    }

    public void draw(GraphicsContext g, Theme theme, double x, double y, double radius) {
        shape(g, theme.colour("halo"), x, y, radius + 1.2, 3.4);
        shape(g, theme.colour(colour), x, y, radius, 1.6);
    }

    /** A small node with this marker, for a list. */
    public Canvas icon(Theme theme) {
        Canvas canvas = new Canvas(14, 14);
        shape(canvas.getGraphicsContext2D(), theme.colour(colour), 7, 7, 4, 1.6);
        return canvas;
    }

    private void shape(GraphicsContext g, Color paint, double x, double y, double r, double line) {
        if (this == RING || this == FRAME || this == CROSS) {
            g.setStroke(paint);
            g.setLineWidth(this == CROSS ? line + 0.4 : line);
        } else {
            g.setFill(paint);
        }
        double inner = r - line / 2;
        switch (this) {
            case DISC -> g.fillOval(x - r, y - r, 2 * r, 2 * r);
            case RING -> g.strokeOval(x - inner, y - inner, 2 * inner, 2 * inner);
            case SQUARE -> g.fillRect(x - r * 0.9, y - r * 0.9, 1.8 * r, 1.8 * r);
            case FRAME -> g.strokeRect(x - inner, y - inner, 2 * inner, 2 * inner);
            case DIAMOND -> star(g, x, y, 4, 1.25 * r, 1.25 * r);
            case WARNING -> star(g, x, y, 6, 1.7 * r, 0.7 * r);
            case TRIANGLE -> star(g, x, y, 3, 1.3 * r, 1.3 * r);
            case STAR -> star(g, x, y, 12, 1.6 * r, 0.75 * r);
            case CROSS -> {
                g.strokeLine(x - inner, y - inner, x + inner, y + inner);
                g.strokeLine(x - inner, y + inner, x + inner, y - inner);
            }
        }
    }

    private static void star(GraphicsContext g, double x, double y, int corners, double even, double odd) {
        double[] xs = new double[corners];
        double[] ys = new double[corners];
        for (int i = 0; i < corners; i++) {
            double reach = i % 2 == 0 ? even : odd;
            int hour = 12 * i / corners;
            xs[i] = x + reach * SINES[hour];
            ys[i] = y - reach * SINES[(hour + 3) % 12];
        }
        g.fillPolygon(xs, ys, corners);
    }
}
