package trajlab.analysis.plot;

import java.util.List;
import java.util.function.Consumer;

/** A report as one HTML page with inline SVG. All text is escaped, and the page may load and run nothing. */
public final class HtmlPage {
    private static final String HEAD = """
        <!DOCTYPE html>
        <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <style>
        :root { color-scheme: light dark; }
        body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }
        h2 { font-size: 1.15rem; margin: 1.5rem 0 .4rem; } h3 { font-size: 1rem; }
        table { border-collapse: collapse; width: 100%; font-size: 14px; }
        th, td { text-align: left; vertical-align: top; padding: .15rem .8rem .15rem 0; border-top: 1px solid #8884; }
        svg { width: 100%; max-width: 720px; border: 1px solid #8884; font-size: 11px; }
        text { paint-order: stroke; stroke: Canvas; stroke-width: 3px; }
        .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr)); gap: 0 3rem; }
        .chart td { white-space: nowrap; border: 0; } .chart td:nth-child(2) { width: 100%; vertical-align: middle; }
        .chart div { background: #3f83d6; height: .8rem; min-width: 1px; }
        .shots td:not(:last-child) { white-space: nowrap; }
        </style>
        """;

    private final StringBuilder html = new StringBuilder(HEAD);

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    public void element(String tag, String text) {
        html.append("<" + tag + ">" + escaped(text) + "</" + tag + ">\n");
    }

    /** Adds tags as they are, so they must hold none of the user's text. */
    public void markup(String tags) {
        html.append(tags);
    }

    /** The first row has the headers. */
    public void table(List<List<String>> rows) {
        html.append("<table>");
        for (int i = 0; i < rows.size(); i++) {
            html.append("<tr>");
            for (String cell : rows.get(i)) {
                element(i == 0 ? "th" : "td", cell);
            }
        }
        html.append("</table>\n");
    }

    public void picture(int width, int height, Consumer<ChartCanvas> drawing) {
        html.append("<svg role=\"img\" viewBox=\"0 0 " + width + " " + height + "\">");
        drawing.accept(new SvgCanvas(html));
        html.append("</svg>\n");
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
