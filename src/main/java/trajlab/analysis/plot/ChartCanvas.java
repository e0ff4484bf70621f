package trajlab.analysis.plot;

/** What a chart is drawn with, in pixels. An ink is a series' number from 0, or one of the constants. */
public interface ChartCanvas {
    int TEXT = -1;
    int MUTED = -2;
    int GRID = -3;

    /** Draws a line through points. The dashes are lengths on and off; none make it solid. */
    void line(double[] xs, double[] ys, int ink, double width, double... dashes);

    void dot(double x, double y, double radius, int ink);

    /** Writes 11-pixel text around a height, with the given share of its width to the left of x. */
    void text(String text, double x, double y, double share, int ink);

    double widthOf(String text);
}
