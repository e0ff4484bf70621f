package trajlab.analysis.plot;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws as SVG, for an {@link HtmlPage}. Text and axes take the page's colour. */
final class SvgCanvas implements ChartCanvas {
    private static final List<String> INKS = List.of("#3f83d6", "#e8703a", "#3a9e6b", "#a56ad1");

    private final StringBuilder svg;

    SvgCanvas(StringBuilder svg) {
        this.svg = svg;
    }

    @Override
    public void line(double[] xs, double[] ys, int ink, double width, double... dashes) {
        svg.append("<polyline points='");
        IntStream.range(0, xs.length).forEach(i -> add("%.1f,%.1f ", xs[i], ys[i]));
        add(
                "' fill='none' stroke='%s' stroke-width='%.1f' stroke-dasharray='%s'/>",
                colour(ink),
                width,
                Arrays.stream(dashes).mapToObj(Double::toString).collect(Collectors.joining(" ")));
    }

    @Override
    public void dot(double x, double y, double radius, int ink) {
        add("<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s'/>", x, y, radius, colour(ink));
    }

    @Override
    public void text(String text, double x, double y, double share, int ink) {
        add(
                "<text x='%.1f' y='%.1f' fill='%s'>%s</text>",
                x - share * widthOf(text), y + 4, colour(ink), HtmlPage.escaped(text));
    }

    @Override
    public double widthOf(String text) {
        return 6.0 * text.length();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is no dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }

    private static String colour(int ink) {
        return ink == TEXT
                ? "currentColor"
                : ink == MUTED ? "#888" : ink == GRID ? "#8884" : INKS.get(ink % INKS.size());
    }
}
