package trajlab.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.plot.Chart;
import trajlab.analysis.plot.ChartCanvas;

/** Shows a {@link Chart} of any number of points on a canvas, with a cursor that follows the mouse and reads its lines. */
public final class Plot extends Region {
    private static final Font FONT = Font.font("Inter", 11);
    private static final List<String> INKS =
            List.of("accent", "speed-3", "mark-exit", "speed-2", "speed-1", "mark-overlap", "mark-stop", "mark-bounce");

    private final Canvas picture = new Canvas();
    private final Canvas overlay = new Canvas();
    private final ObservableValue<Theme> theme;
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private final ObjectProperty<OptionalDouble> cursor = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final javafx.scene.text.Text ruler = new javafx.scene.text.Text();
    private Chart chart = Chart.EMPTY;
    private Optional<Chart.Frame> frame = Optional.empty();

    public Plot(ObservableValue<Theme> theme) {
        this.theme = theme;
        ruler.setFont(FONT);
        for (Canvas canvas : List.of(picture, overlay)) {
            canvas.setManaged(false);
            canvas.widthProperty().bind(widthProperty());
            canvas.heightProperty().bind(heightProperty());
            getChildren().add(canvas);
        }
        setMinSize(120, 120);
        setOnMouseMoved(event -> cursor.set(frame.filter(drawn -> !chart.square()).stream()
                .filter(drawn -> event.getX() >= drawn.x().from()
                        && event.getX() <= drawn.x().to())
                .mapToDouble(drawn -> drawn.x().value(event.getX()))
                .findFirst()));
        setOnMouseExited(event -> cursor.set(OptionalDouble.empty()));
        cursor.subscribe((before, after) -> drawCursor());
        repaint.follow(theme, widthProperty(), heightProperty());
    }

    /** The colour of the series with that number, for what belongs to it elsewhere. */
    public static Color colour(Theme theme, int series) {
        return theme.colour(
                series == ChartCanvas.TEXT
                        ? "text"
                        : series == ChartCanvas.MUTED
                                ? "muted"
                                : series == ChartCanvas.GRID ? "line" : INKS.get(series % INKS.size()));
    }

    public void show(Chart shown) {
        chart = shown;
        setAccessibleText(shown.yTitle() + " against " + shown.xTitle());
        repaint.request();
    }

    public Chart chart() {
        return chart;
    }

    /** Where the axes were last drawn. */
    public Optional<Chart.Frame> frame() {
        return frame;
    }

    /** The x under the mouse. Set it to point at a place from elsewhere. */
    public ObjectProperty<OptionalDouble> cursor() {
        return cursor;
    }

    private void draw() {
        CanvasPen pen = new CanvasPen(picture);
        frame = chart.isEmpty() ? Optional.empty() : Optional.of(chart.draw(pen, getWidth(), getHeight()));
        drawCursor();
    }

    private void drawCursor() {
        CanvasPen pen = new CanvasPen(overlay);
        if (frame.isEmpty() || cursor.get().isEmpty()) {
            return;
        }
        Chart.Axis y = frame.get().y();
        double value = cursor.get().getAsDouble();
        double x = frame.get().x().pixel(value);
        pen.line(new double[] {x, x}, new double[] {y.from(), y.to()}, ChartCanvas.MUTED, 1);
        Map<Integer, String> values = new LinkedHashMap<>();
        for (int i = 0; i < chart.series().size(); i++) {
            Chart.Series series = chart.series().get(i);
            double read = series.joined() ? series.at(value) : Double.NaN;
            if (Double.isFinite(read)) {
                pen.dot(x, y.pixel(read), 3.5, chart.ink(i));
                values.put(i, DisplayUnits.digits(read, 4));
            }
        }
        if (isHover()) {
            drawBox(pen, "at " + DisplayUnits.digits(value, 4), values, x, y.to());
        } else {
            drawBesideTitle(pen, values, y.to() - 11);
        }
    }

    /** A cursor that is set from elsewhere stays, so its values keep clear of the lines. */
    private void drawBesideTitle(CanvasPen pen, Map<Integer, String> values, double row) {
        double left = pen.widthOf(chart.yTitle()) + 20;
        for (Map.Entry<Integer, String> value : values.entrySet()) {
            pen.text(value.getValue(), left, row, 0, chart.ink(value.getKey()));
            left += pen.widthOf(value.getValue()) + 10;
        }
    }

    private void drawBox(CanvasPen pen, String heading, Map<Integer, String> values, double x, double top) {
        Map<Integer, String> lines = new LinkedHashMap<>(Map.of(ChartCanvas.TEXT, heading));
        values.forEach(
                (index, value) -> lines.put(index, chart.series().get(index).name() + "  " + value));
        double width = lines.values().stream().mapToDouble(pen::widthOf).max().orElse(0) + 12;
        double left = x + width + 10 > getWidth() ? x - width - 8 : x + 8;
        pen.g.setFill(theme.getValue().colour("tag"));
        pen.g.fillRoundRect(left, top, width, 15 * lines.size() + 6, 7, 7);
        double row = top + 10;
        for (Map.Entry<Integer, String> line : lines.entrySet()) {
            pen.text(line.getValue(), left + 6, row, 0, line.getKey() < 0 ? line.getKey() : chart.ink(line.getKey()));
            row += 15;
        }
    }

    /** Draws on a canvas, which it first clears. */
    private final class CanvasPen implements ChartCanvas {
        final GraphicsContext g;

        CanvasPen(Canvas canvas) {
            g = canvas.getGraphicsContext2D();
            g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            g.setFont(FONT);
            g.setTextBaseline(VPos.CENTER);
            g.setLineCap(javafx.scene.shape.StrokeLineCap.BUTT);
        }

        @Override
        public void line(double[] xs, double[] ys, int ink, double width, double... dashes) {
            g.setStroke(colour(theme.getValue(), ink));
            g.setLineWidth(width);
            g.setLineDashes(dashes);
            g.strokePolyline(xs, ys, xs.length);
        }

        @Override
        public void dot(double x, double y, double radius, int ink) {
            g.setFill(colour(theme.getValue(), ink));
            if (radius <= 1) {
                // Faint, so that a crowd shows its density and the lines over it.
                g.setGlobalAlpha(0.55);
                g.fillRect(Math.floor(x) - 1, Math.floor(y) - 1, 2, 2);
                g.setGlobalAlpha(1);
            } else {
                g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
            }
        }

        @Override
        public void text(String text, double x, double y, double share, int ink) {
            g.setFill(colour(theme.getValue(), ink));
            g.fillText(text, x - share * widthOf(text), y);
        }

        @Override
        public double widthOf(String text) {
            ruler.setText(text);
            return ruler.getLayoutBounds().getWidth();
        }
    }
}
