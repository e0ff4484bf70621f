package trajlab.analysis.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.plot.ChartCanvas;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;

/** Draws a square of a level from above: walls, zones, named points and a scale. */
public final class LevelPlan {
    private static final int ZONE_INK = 2;
    private static final int LINE = 13;

    private record Label(double left, double right, double y) {
        boolean overlaps(Label other) {
            return left < other.right && other.left < right && Math.abs(y - other.y) < LINE;
        }
    }

    private final ChartCanvas canvas;
    private final Vec3 topLeft;
    private final double metres;
    private final double pixels;
    private final List<Label> labels = new ArrayList<>();

    public LevelPlan(ChartCanvas canvas, Vec3 topLeft, double metres, double pixels) {
        this.canvas = canvas;
        this.topLeft = topLeft;
        this.metres = metres;
        this.pixels = pixels;
    }

    private double x(Vec3 point) {
        return (point.x() - topLeft.x()) / metres * pixels;
    }

    private double y(Vec3 point) {
        return (topLeft.y() - point.y()) / metres * pixels;
    }

    public void line(List<Vec3> points, int ink, double width, double... dashes) {
        canvas.line(
                points.stream().mapToDouble(this::x).toArray(),
                points.stream().mapToDouble(this::y).toArray(),
                ink,
                width,
                dashes);
    }

    public void dot(Vec3 point, double radius, int ink) {
        canvas.dot(x(point), y(point), radius, ink);
    }

    public void mark(Vec3 point, String name, int ink) {
        dot(point, 3.5, ink);
        label(name, x(point) + 6, y(point) - 7);
    }

    /** Keeps a label within the picture, and moves it down until it covers no other. */
    private void label(String text, double left, double y) {
        double width = canvas.widthOf(text);
        double start = Math.max(2, Math.min(left, pixels - width - 2));
        Label label = new Label(start, start + width, y);
        while (labels.stream().anyMatch(label::overlaps)) {
            label = new Label(start, start + width, label.y + LINE);
        }
        labels.add(label);
        canvas.text(text, start, label.y, 0, ChartCanvas.TEXT);
    }

    /** Draws the walls that stand at a height, the zones that reach it, and the scale. */
    public void level(World world, List<Zone> zones, double height) {
        SolidFaces.section(world, height).forEach(cut -> line(cut, ChartCanvas.TEXT, 1));
        for (Zone zone : zones) {
            if (zone.bounds().min().z() <= height && zone.bounds().max().z() >= height - 1) {
                List<Vec3> outline = zone.outline();
                line(Stream.concat(outline.stream(), Stream.of(outline.get(0))).toList(), ZONE_INK, 1.5, 5, 3);
                Vec3 middle = zone.pose().position();
                label(zone.name(), x(middle) - canvas.widthOf(zone.name()) / 2, y(middle));
            }
        }
        double power = Math.pow(10, Math.floor(Math.log10(metres / 4)));
        double bar = power * (metres / 4 >= 5 * power ? 5 : metres / 4 >= 2 * power ? 2 : 1);
        double end = 10 + bar / metres * pixels;
        canvas.line(
                new double[] {10, 10, end, end},
                new double[] {pixels - 15, pixels - 10, pixels - 10, pixels - 15},
                ChartCanvas.TEXT,
                1.5);
        canvas.text(DisplayUnits.METRES.text(bar, "m"), end + 6, pixels - 12, 0, ChartCanvas.TEXT);
    }
}
