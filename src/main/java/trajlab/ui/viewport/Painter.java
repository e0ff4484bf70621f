package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import trajlab.geometry.Aabb;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Theme;
import trajlab.ui.units.Units;

/** What a layer draws with: lines in the 3D scene, and marks and text on a canvas over it. */
public final class Painter {
    private static final Font FONT = Font.font("Inter", 11);
    private static final Text RULER = new Text();

    /** Among more marks, a tag hides some wherever it goes. */
    private static final int MAX_MARKS_SPARED = 200;

    /** The widths of Latin letters and signs, which JavaFX sets one after another without shaping. */
    private static final double[] ADVANCES = new double[0x300];

    private final View view;
    private final Theme theme;
    private final Units units;
    private final ScreenLines ribbons;
    private final GraphicsContext g;
    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<Vec3> marks = new ArrayList<>();
    private int layerTags;

    private record Tag(Rectangle2D place, String text, Color colour) {}

    Painter(View view, Theme theme, Units units, ScreenLines ribbons, GraphicsContext g) {
        this.view = view;
        this.theme = theme;
        this.units = units;
        this.ribbons = ribbons;
        this.g = g;
        ribbons.start(List.of(view, theme, units));
        g.setFont(FONT);
        g.setTextBaseline(VPos.CENTER);
        g.setTextAlign(TextAlignment.LEFT);
        g.setLineCap(StrokeLineCap.ROUND);
    }

    public View view() {
        return view;
    }

    public Theme theme() {
        return theme;
    }

    public Units units() {
        return units;
    }

    /** The overlay, in pixels. */
    public GraphicsContext canvas() {
        return g;
    }

    /** A line in the scene. Each distinct colour costs a node, so keep to a few dozen. */
    public void line(Vec3 from, Vec3 to, Color colour, double pixels, LineDepth depth) {
        ribbons.add(view, from, to, colour, pixels, depth);
    }

    /** A line in the scene through some points. */
    public void polyline(List<Vec3> points, Color colour, double pixels, LineDepth depth) {
        for (int i = 1; i < points.size(); i++) {
            if (!points.get(i - 1).equals(points.get(i))) {
                line(points.get(i - 1), points.get(i), colour, pixels, depth);
            }
        }
    }

    /**
     * Draws lines in the scene, or repeats those that had an equal key in the last frame. The key must hold all that
     * they depend on but the view, the theme and the units.
     */
    public void keptLines(Object key, Runnable drawing) {
        ribbons.keep(key, drawing);
    }

    public void circle(Vec3 centre, Vec3 normal, double radius, Color colour, double pixels, LineDepth depth) {
        List<Vec3> ring = ring(centre, normal, radius);
        for (int i = 1; i < ring.size(); i++) {
            line(ring.get(i - 1), ring.get(i), colour, pixels, depth);
        }
    }

    /** The points of a circle, the first one repeated at the end. */
    public static List<Vec3> ring(Vec3 centre, Vec3 normal, double radius) {
        Vec3 a = normal.perpendicular().times(radius);
        Vec3 b = normal.normalized().cross(a);
        return IntStream.rangeClosed(0, 48)
                .mapToObj(i -> centre.plus(a, Math.cos(i * Math.PI / 24)).plus(b, Math.sin(i * Math.PI / 24)))
                .toList();
    }

    public void box(Aabb box, Transform worldFromBox, Color colour, double pixels, LineDepth depth) {
        List<Vec3> corners =
                Camera.corners(box).stream().map(worldFromBox::point).toList();
        for (int i = 0; i < corners.size(); i++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((i & bit) == 0) {
                    line(corners.get(i), corners.get(i | bit), colour, pixels, depth);
                }
            }
        }
    }

    /** A line on the overlay, above everything, between two points in front of the eye. */
    public void stroke(Vec3 from, Vec3 to, Color colour, double pixels) {
        Vec3 a = view.project(from);
        Vec3 b = view.project(to);
        if (a.z() > 1e-6 && b.z() > 1e-6) {
            g.setStroke(colour);
            g.setLineWidth(pixels);
            g.strokeLine(a.x(), a.y(), b.x(), b.y());
        }
    }

    /** A filled polygon on the overlay. */
    public void fill(List<Vec3> corners, Color colour) {
        List<Vec3> pixels = corners.stream().map(view::project).toList();
        if (pixels.stream().allMatch(pixel -> pixel.z() > 1e-6)) {
            g.setFill(colour);
            g.fillPolygon(
                    pixels.stream().mapToDouble(Vec3::x).toArray(),
                    pixels.stream().mapToDouble(Vec3::y).toArray(),
                    pixels.size());
        }
    }

    /** A small convex model on the overlay, above everything, lit from over the viewer's shoulder. */
    public void solid(Model model, Transform worldFromModel, Color colour) {
        Vec3 centre = worldFromModel.origin();
        Vec3 eye = view.eyeFor(centre);
        Vec3 light = eye.minus(centre).normalized().plus(Vec3.Z, 0.6).normalized();
        for (ModelPart part : model.parts()) {
            for (int first = 0; first < 3 * part.triangleCount(); first += 3) {
                Vec3 a = worldFromModel.point(part.corner(first));
                Vec3 b = worldFromModel.point(part.corner(first + 1));
                Vec3 c = worldFromModel.point(part.corner(first + 2));
                Vec3 normal = b.minus(a).cross(c.minus(a)).normalized();
                if (normal.dot(eye.minus(a)) > 0) {
                    Color shade = colour.deriveColor(0, 1, 0.55 + 0.5 * Math.max(0, normal.dot(light)), 1);
                    fill(List.of(a, b, c), shade);
                    // Antialiasing would leave a seam between two faces.
                    stroke(a, b, shade, 0.7);
                    stroke(b, c, shade, 0.7);
                    stroke(c, a, shade, 0.7);
                }
            }
        }
    }

    public void marker(Vec3 point, Marker marker, double radius) {
        Vec3 pixel = view.project(point);
        if (view.shows(pixel)) {
            markerAtPixel(pixel, marker, radius);
        }
    }

    public void markerAtPixel(Vec3 pixel, Marker marker, double radius) {
        marker.draw(g, theme, pixel.x(), pixel.y(), radius);
        marks.add(pixel);
    }

    public void dot(Vec3 point, Color colour, double radius) {
        Vec3 pixel = view.project(point);
        if (view.shows(pixel)) {
            g.setFill(colour);
            marks.add(pixel);
            g.fillOval(pixel.x() - radius, pixel.y() - radius, 2 * radius, 2 * radius);
        }
    }

    /** A tag above a point. It is left out where it would cover a more important one. */
    public void label(Vec3 point, String text, Color colour) {
        label(point, text, colour, 0);
    }

    /** A tag to the left of a point (-1), above it (0) or to its right (1). */
    public void label(Vec3 point, String text, Color colour, int side) {
        Vec3 pixel = view.project(point);
        if (!view.shows(pixel)) {
            return;
        }
        double width = textWidth(text) + 12;
        double left = pixel.x() - width / 2 + side * (width / 2 + 8);
        double x = Math.max(2, Math.min(view.width() - width - 2, left));
        Rectangle2D place = new Rectangle2D(Math.rint(x), Math.rint(pixel.y() - (side == 0 ? 29 : 7)), width, 18);
        tags.add(layerTags++, new Tag(place, text, theme().forText(colour)));
    }

    /** A remark on the picture as a whole, by its top left pixel. Tags keep off it. */
    public void note(String text, double x, double y, Color colour) {
        Rectangle2D place = new Rectangle2D(x, y, textWidth(text) + 14, 20);
        reserve(place);
        g.setFill(theme.colour("tag"));
        g.fillRoundRect(x, y, place.getWidth(), place.getHeight(), 8, 8);
        text(text, x + 7, y + 10, colour);
    }

    /** Keeps tags off a part of the picture. */
    public void reserve(Rectangle2D place) {
        taken.add(place);
    }

    void startLayer() {
        layerTags = 0;
    }

    /** Draws the tags over all else. Those of later layers win where they collide, and within a layer the first. */
    void drawTags() {
        for (Tag tag : tags) {
            Rectangle2D wanted = tag.place();
            // Of the places that no other tag has, the nearest that hides the fewest marks.
            Rectangle2D place = Stream.of(0, 10, -10, 19, -19)
                    .map(shift -> new Rectangle2D(wanted.getMinX(), wanted.getMinY() + shift, wanted.getWidth(), 18))
                    .filter(one -> one.getMinY() >= 0)
                    .filter(tried -> taken.stream().noneMatch(tried::intersects))
                    .min(Comparator.comparingLong(this::marksUnder))
                    .orElse(null);
            if (place != null) {
                taken.add(place);
                g.setFill(theme.colour("tag"));
                g.fillRoundRect(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight(), 7, 7);
                text(tag.text(), place.getMinX() + 6, place.getMinY() + 9, tag.colour());
            }
        }
    }

    private long marksUnder(Rectangle2D place) {
        return marks.size() > MAX_MARKS_SPARED
                ? 0
                : marks.stream()
                        .filter(mark -> place.intersects(mark.x() - 4, mark.y() - 4, 8, 8))
                        .count();
    }

    /** Text at a pixel, by its left end and its middle. */
    public void text(String text, double x, double y, Color colour) {
        g.setFill(colour);
        g.fillText(text, x, y);
    }

    public static double textWidth(String text) {
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < ' ' || letter >= ADVANCES.length) {
                return Math.ceil(measure(text));
            }
            if (ADVANCES[letter] == 0) {
                ADVANCES[letter] = measure(String.valueOf(letter));
            }
            width += ADVANCES[letter];
        }
        return Math.ceil(width);
    }

    private static double measure(String text) {
        RULER.setFont(FONT);
        RULER.setText(text);
        return RULER.getLayoutBounds().getWidth();
    }

    /** The colour of the shown axis that runs along a stored one. */
    public Color axisColour(int storedAxis) {
        Vec3 shown = units.axes().directionFromInternal(Vec3.ZERO.with(storedAxis, 1));
        return theme.colour(shown.x() != 0 ? "x" : shown.y() != 0 ? "y" : "z");
    }
}
