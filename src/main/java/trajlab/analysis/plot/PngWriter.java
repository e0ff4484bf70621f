package trajlab.analysis.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;

/** Writes charts and maps as pictures on white, without a display. */
public final class PngWriter {
    public static final int MAP_SIDE = 512;
    private static final int WIDTH = 720;
    private static final int HEIGHT = 440;
    private static final int[] INKS = {0x1f66d0, 0xd9640a, 0x17894a, 0xb5309a, 0x7a5cd6, 0x8a6d00, 0x0b8a94, 0x4a5260};

    static {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    private PngWriter() {}

    /** One entry of a map's legend. */
    public record Key(int rgb, String meaning) {}

    public static void write(Path file, Chart chart) {
        paint(file, WIDTH, HEIGHT, g -> chart.draw(new AwtPen(g), WIDTH, HEIGHT));
    }

    /** Writes a square of ARGB pixels, row by row from the top, with its legend beside it and an overlay of {@link #MAP_SIDE} a side. */
    public static void write(
            Path file, int[] pixels, int side, String title, List<Key> legend, Consumer<ChartCanvas> overlay) {
        BufferedImage map = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        map.setRGB(0, 0, side, side, pixels, 0, side);
        paint(file, 800, 548, g -> {
            ChartCanvas pen = new AwtPen(g);
            pen.text(title, 8, 14, 0, ChartCanvas.TEXT);
            g.drawImage(map, 8, 28, 512, 512, null);
            for (int i = 0; i < legend.size(); i++) {
                g.setColor(new Color(legend.get(i).rgb()));
                g.fillRect(532, 30 + 20 * i, 14, 14);
                pen.text(legend.get(i).meaning(), 552, 37 + 20 * i, 0, ChartCanvas.TEXT);
            }
            g.translate(8, 28);
            g.clipRect(0, 0, MAP_SIDE, MAP_SIDE);
            overlay.accept(new HaloPen(new AwtPen(g)));
        });
    }

    private static void paint(Path file, int width, int height, Consumer<Graphics2D> drawing) {
        try {
            BufferedImage image = new BufferedImage(2 * width, 2 * height, BufferedImage.TYPE_INT_RGB);
            Graphics2D g = image.createGraphics();
            g.scale(2, 2);
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 11));
            g.setColor(Color.WHITE);
            g.fillRect(0, 0, width, height);
            drawing.accept(g);
            g.dispose();
            write(file, image);
        } catch (LinkageError | InternalError noFonts) {
            throw new BadInputException(file, "", "this Java cannot draw text; install fontconfig and a font");
        }
    }

    public static void write(Path file, BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
        AtomicFile.write(file, bytes.toByteArray());
    }

    /** Draws on a white ground, so that it shows on any colour of a map. */
    private record HaloPen(AwtPen pen) implements ChartCanvas {
        @Override
        public void line(double[] xs, double[] ys, int ink, double width, double... dashes) {
            pen.line(xs, ys, GRID, width + 1.5, dashes);
            pen.line(xs, ys, ink, width, dashes);
        }

        @Override
        public void dot(double x, double y, double radius, int ink) {
            pen.dot(x, y, radius + 1.5, GRID);
            pen.dot(x, y, radius, ink);
        }

        @Override
        public void text(String text, double x, double y, double share, int ink) {
            double left = x - share * widthOf(text);
            pen.line(new double[] {left - 2, left + widthOf(text) + 2}, new double[] {y, y}, GRID, 13);
            pen.text(text, x, y, share, ink);
        }

        @Override
        public double widthOf(String text) {
            return pen.widthOf(text);
        }
    }

    private record AwtPen(Graphics2D g) implements ChartCanvas {
        private void dip(int ink) {
            g.setColor(new Color(
                    ink == TEXT
                            ? 0x1c2128
                            : ink == MUTED ? 0x687180 : ink == GRID ? 0xe2e5ea : INKS[ink % INKS.length]));
        }

        @Override
        public void line(double[] xs, double[] ys, int ink, double width, double... dashes) {
            Path2D.Double line = new Path2D.Double();
            for (int i = 0; i < xs.length; i++) {
                if (i == 0) {
                    line.moveTo(xs[i], ys[i]);
                } else {
                    line.lineTo(xs[i], ys[i]);
                }
            }
            float[] pattern = new float[dashes.length];
            IntStream.range(0, dashes.length).forEach(i -> pattern[i] = (float) dashes[i]);
            dip(ink);
            g.setStroke(new BasicStroke(
                    (float) width,
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    dashes.length == 0 ? null : pattern,
                    0));
            g.draw(line);
        }

        @Override
        public void dot(double x, double y, double radius, int ink) {
            dip(ink);
            g.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
        }

        @Override
        public void text(String text, double x, double y, double share, int ink) {
            dip(ink);
            g.drawString(text, (float) (x - share * widthOf(text)), (float) y + 4);
        }

        @Override
        public double widthOf(String text) {
            return g.getFontMetrics().getStringBounds(text, g).getWidth();
        }
    }
}
