package trajlab.analysis.plot;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;

/**
 * Lines and dots over two linear axes. Points that are not finite are left out.
 *
 * @param square whether a unit is as long on both axes
 * @param leastSpan each axis covers at least this much, so that it does not zoom in on points that share a spot
 */
public record Chart(String xTitle, String yTitle, List<Series> series, boolean square, double leastSpan) {
    public static final Chart EMPTY = new Chart("", "", List.of(), false);

    /** Lines differ in their dashes as well as their colour. */
    private static final double[][] DASHES = {{}, {7, 4}, {2, 4}, {9, 4, 2, 4}};

    public Chart(String xTitle, String yTitle, List<Series> series, boolean square) {
        this(xTitle, yTitle, series, square, 0);
    }

    /** A point, in the axes' units. */
    public record Point(double x, double y) {
        boolean isFinite() {
            return Double.isFinite(x) && Double.isFinite(y);
        }
    }

    /**
     * Points that are joined by a line, or else drawn as dots. One without a name is left out of the legend.
     *
     * @param ink the number of its colour and dashes, or {@link ChartCanvas#MUTED}; -1 for its place in the chart
     * @param weight scales the width of its line or its dots
     */
    public record Series(String name, boolean joined, List<Point> points, int ink, double weight) {
        public Series(String name, boolean joined, List<Point> points) {
            this(name, joined, points, -1, 1);
        }

        public Series {
            points = points.stream().filter(Point::isFinite).toList();
        }

        /** Reads a line, whose x rises, at an x; NaN beyond its ends. */
        public double at(double x) {
            for (int i = 1; i < points.size(); i++) {
                Point a = points.get(i - 1);
                Point b = points.get(i);
                if (a.x() <= x && x <= b.x() && a.x() < b.x()) {
                    return a.y() + (b.y() - a.y()) * (x - a.x()) / (b.x() - a.x());
                }
            }
            return Double.NaN;
        }
    }

    /** An axis: the values at its two ends, and the pixels there. */
    public record Axis(double low, double high, double from, double to) {
        public double pixel(double value) {
            return from + (to - from) * (value - low) / (high - low);
        }

        public double value(double pixel) {
            return low + (high - low) * (pixel - from) / (to - from);
        }

        /** Round values, about so many pixels apart. */
        List<Double> ticks(double spacing) {
            double rough = (high - low) * spacing / Math.max(spacing, Math.abs(to - from));
            double power = Math.pow(10, Math.floor(Math.log10(rough)));
            double step = power * (rough / power > 5 ? 10 : rough / power > 2 ? 5 : rough / power > 1 ? 2 : 1);
            double first = Math.ceil(low / step - 1e-9);
            return IntStream.range(0, 200)
                    .mapToObj(i -> (first + i) * step)
                    .takeWhile(value -> value <= high + 1e-9 * step)
                    .toList();
        }

        Axis widenedTo(double unitsPerPixel) {
            double half = unitsPerPixel * Math.abs(to - from) / 2;
            return new Axis((low + high) / 2 - half, (low + high) / 2 + half, from, to);
        }

        double unitsPerPixel() {
            return (high - low) / Math.abs(to - from);
        }
    }

    /** Where a drawing put the axes. */
    public record Frame(Axis x, Axis y) {}

    public boolean isEmpty() {
        return series.stream().allMatch(one -> one.points().isEmpty());
    }

    /** Returns the ink of the series at an index. */
    public int ink(int index) {
        return series.get(index).ink() == -1 ? index : series.get(index).ink();
    }

    /** Draws it to fill a size. */
    public Frame draw(ChartCanvas pen, double width, double height) {
        double top = legend(pen, width) + 18;
        Axis y = axis(Point::y, Math.max(top + 10, height - 36), top, 0.05);
        double left = 12
                + y.ticks(32).stream()
                        .mapToDouble(tick -> pen.widthOf(label(tick)))
                        .reduce(26, Math::max);
        Axis x = axis(
                Point::x,
                left,
                Math.max(left + 10, width - 16),
                series.stream().allMatch(one -> one.joined() || one.name().isEmpty()) ? 0 : 0.04);
        if (square) {
            double unit = Math.max(x.unitsPerPixel(), y.unitsPerPixel());
            x = x.widenedTo(unit);
            y = y.widenedTo(unit);
        }
        for (double tick : y.ticks(32)) {
            double at = Math.rint(y.pixel(tick)) + 0.5;
            pen.line(
                    new double[] {x.from(), x.to()},
                    new double[] {at, at},
                    tick == 0 ? ChartCanvas.MUTED : ChartCanvas.GRID,
                    1);
            pen.text(label(tick), left - 6, at, 1, ChartCanvas.MUTED);
        }
        for (double tick : x.ticks(52)) {
            double at = Math.rint(x.pixel(tick)) + 0.5;
            pen.line(new double[] {at, at}, new double[] {y.from(), y.to()}, ChartCanvas.GRID, 1);
            pen.text(label(tick), at, y.from() + 10, 0.5, ChartCanvas.MUTED);
        }
        pen.text(yTitle, 8, top - 11, 0, ChartCanvas.TEXT);
        pen.text(xTitle, (x.from() + x.to()) / 2, y.from() + 26, 0.5, ChartCanvas.TEXT);
        Frame frame = new Frame(x, y);
        IntStream.range(0, series.size()).forEach(i -> draw(pen, frame, i));
        return frame;
    }

    /** A bold or a thin line stands out by its width, and is solid. */
    private double[] dashes(int index) {
        return DASHES[series.get(index).weight() == 1 ? Math.max(0, ink(index)) % DASHES.length : 0];
    }

    private static String label(double tick) {
        return DisplayUnits.digits(tick, 7);
    }

    private void draw(ChartCanvas pen, Frame frame, int index) {
        List<Point> points = series.get(index).points();
        double[] xs =
                points.stream().mapToDouble(point -> frame.x().pixel(point.x())).toArray();
        double[] ys =
                points.stream().mapToDouble(point -> frame.y().pixel(point.y())).toArray();
        if (series.get(index).joined()) {
            pen.line(xs, ys, ink(index), 1.8 * series.get(index).weight(), dashes(index));
            return;
        }
        // One dot for each pixel is all that can be seen of any number.
        Set<Long> drawn = new HashSet<>();
        for (int i = 0; i < xs.length; i++) {
            if (drawn.add(Math.round(xs[i]) * 100_000 + Math.round(ys[i]))) {
                pen.dot(
                        xs[i],
                        ys[i],
                        xs.length > 300 ? 1 : 2.6 * series.get(index).weight(),
                        ink(index));
            }
        }
    }

    /** Names the series in rows at the top, and returns where those end. */
    private double legend(ChartCanvas pen, double width) {
        double x = 8;
        double y = 10;
        for (int i = 0; i < series.size(); i++) {
            Series one = series.get(i);
            if (one.name().isEmpty()) {
                continue;
            }
            double room = pen.widthOf(one.name()) + 38;
            if (x > 8 && x + room > width) {
                x = 8;
                y += 15;
            }
            if (one.joined()) {
                pen.line(new double[] {x, x + 20}, new double[] {y, y}, ink(i), 1.8 * one.weight(), dashes(i));
            } else {
                pen.dot(x + 14, y, 2.6, ink(i));
            }
            pen.text(one.name(), x + 25, y, 0, ChartCanvas.TEXT);
            x += room;
        }
        return y + 12;
    }

    private Axis axis(ToDoubleFunction<Point> coordinate, double from, double to, double margin) {
        DoubleSummaryStatistics values = series.stream()
                .flatMap(one -> one.points().stream())
                .mapToDouble(coordinate)
                .summaryStatistics();
        double low = values.getCount() == 0 ? 0 : values.getMin();
        double high = values.getCount() == 0 ? 1 : values.getMax();
        double least = Math.max(1e-4, 1e-3 * Math.abs(high));
        double pad = Math.max((leastSpan - (high - low)) / 2, high - low < least ? 5 * least : margin * (high - low));
        return new Axis(low - pad, high + pad, from, to);
    }
}
