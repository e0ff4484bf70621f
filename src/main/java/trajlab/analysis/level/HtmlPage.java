package trajlab.analysis.level;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.plot.ChartCanvas;

/** An HTML page with inline SVG drawings. All text is escaped, and the page may load and run nothing. */
final class HtmlPage implements ChartCanvas {
    private static final List<String> INKS = List.of("#1f66d0", "#d9340a", "#17894a");
    private static final String HEAD = """
        <!DOCTYPE html>
        <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <style>
        body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #1c2128; }
        h2 { margin: 2rem 0 .4rem; } table { border-collapse: collapse; width: 100%; font-size: 13px; }
        th, td { text-align: left; padding: .15rem .8rem .15rem 0; border-top: 1px solid #8884; }
        svg { width: 100%; max-width: 720px; border: 1px solid #8884; font-size: 12px; }
        text { paint-order: stroke; stroke: white; stroke-width: 3px; }
        </style>
        """;

    private final StringBuilder html = new StringBuilder(HEAD);

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String colour(int ink) {
        return ink == TEXT ? "#1c2128" : ink < 0 ? "#c4c9d1" : INKS.get(ink % INKS.size());
    }

    void element(String tag, String text) {
        html.append("<" + tag + ">" + escaped(text) + "</" + tag + ">\n");
    }

    /** The first row has the headers. */
    void table(List<List<String>> rows) {
        html.append("<table>");
        for (int i = 0; i < rows.size(); i++) {
            html.append("<tr>");
            for (String cell : rows.get(i)) {
                element(i == 0 ? "th" : "td", cell);
            }
        }
        html.append("</table>\n");
    }

    /** What is drawn on this canvas meanwhile goes into a square picture. */
    void picture(int side, Runnable drawing) {
        html.append("<svg role=\"img\" viewBox=\"0 0 " + side + " " + side + "\">");
        drawing.run();
        html.append("</svg>\n");
    }

    private static String number(double value) {
        return DisplayUnits.digits(value, 4);
    }

    @Override
    public void line(double[] xs, double[] ys, int ink, double width, double... dashes) {
        html.append("<polyline fill=\"none\" stroke=\"" + colour(ink) + "\" stroke-width=\"" + width
                + (dashes.length == 0
                        ? ""
                        : "\" stroke-dasharray=\""
                                + Arrays.stream(dashes)
                                        .mapToObj(HtmlPage::number)
                                        .collect(Collectors.joining(" ")))
                + "\" points=\""
                + IntStream.range(0, xs.length)
                        .mapToObj(i -> number(xs[i]) + "," + number(ys[i]))
                        .collect(Collectors.joining(" "))
                + "\"/>");
    }

    @Override
    public void dot(double x, double y, double radius, int ink) {
        html.append("<circle cx=\"" + number(x) + "\" cy=\"" + number(y) + "\" r=\"" + radius + "\" fill=\""
                + colour(ink) + "\"/>");
    }

    @Override
    public void text(String text, double x, double y, double share, int ink) {
        html.append("<text x=\"" + number(x - share * widthOf(text)) + "\" y=\"" + number(y + 4) + "\" fill=\""
                + colour(ink) + "\">" + escaped(text) + "</text>");
    }

    @Override
    public double widthOf(String text) {
        return 6.5 * text.length();
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
