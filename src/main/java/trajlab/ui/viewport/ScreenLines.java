package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * Lines of constant width on screen. JavaFX has no 3D lines, so each is a strip that faces the eye and widens with
 * depth. There is one mesh for each colour, as the count of nodes sets the frame rate.
 */
final class ScreenLines {
    /** Lines slide this share of the way to the eye, so that they win over the surface that they lie on. */
    static final double LIFT = 0.003;

    private final Group tested = new Group();
    private final Group onTop = new Group();
    private final Map<LineDepth, Map<Color, Strip>> strips = new EnumMap<>(LineDepth.class);

    private Map<Object, List<Run>> kept = new HashMap<>();
    private Map<Object, List<Run>> keptBefore = new HashMap<>();
    private @Nullable Map<Strip, Integer> starts;
    private List<Object> keptFor = List.of();

    /** The corners that a kept drawing added to one strip. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Run(Strip strip, float[] points) {}

    ScreenLines() {
        onTop.setDepthTest(DepthTest.DISABLE);
    }

    Group tested() {
        return tested;
    }

    Group onTop() {
        return onTop;
    }

    /** Starts a frame. Kept drawings hold only while the view and the look of lines stay the same. */
    void start(List<Object> circumstances) {
        keptBefore = circumstances.equals(keptFor) ? kept : new HashMap<>();
        kept = new HashMap<>();
        keptFor = circumstances;
    }

    /** Adds the lines of a drawing, which is run only if the last frame had none with an equal key. */
    void keep(Object key, Runnable drawing) {
        List<Run> runs = keptBefore.get(key);
        if (runs == null) {
            Map<Strip, Integer> touched = new LinkedHashMap<>();
            starts = touched;
            try {
                drawing.run();
            } finally {
                starts = null;
            }
            List<Run> made = new ArrayList<>();
            touched.forEach(
                    (strip, from) -> made.add(new Run(strip, Arrays.copyOfRange(strip.points, from, strip.size))));
            kept.put(key, made);
        } else {
            for (Run run : runs) {
                run.strip().add(run.points());
            }
            kept.put(key, runs);
        }
    }

    void add(View view, Vec3 from, Vec3 to, Color colour, double pixels, LineDepth depth) {
        if ((view.outside(from) & view.outside(to)) != 0) {
            return;
        }
        double fromSize = view.metresPerPixel(from);
        double toSize = view.metresPerPixel(to);
        // Behind the eye a width is negative, which would twist the ribbon into a wedge; so it ends just before.
        double least = 1e-4 * Math.max(fromSize, toSize);
        Vec3 a = lifted(view, fromSize < 0 ? from.lerp(to, (least - fromSize) / (toSize - fromSize)) : from);
        Vec3 b = lifted(view, toSize < 0 ? to.lerp(from, (least - toSize) / (fromSize - toSize)) : to);
        fromSize = fromSize < 0 ? least : fromSize;
        toSize = toSize < 0 ? least : toSize;
        Vec3 side = b.minus(a).cross(a.minus(view.eyeFor(a))).normalized().times(pixels / 2);
        Strip strip = strips.computeIfAbsent(depth, key -> new HashMap<>())
                .computeIfAbsent(colour, key -> new Strip(key, depth));
        if (starts != null) {
            starts.putIfAbsent(strip, strip.size);
        }
        strip.add(a.plus(side, fromSize));
        strip.add(a.plus(side, -fromSize));
        strip.add(b.plus(side, toSize));
        strip.add(b.plus(side, -toSize));
    }

    private static Vec3 lifted(View view, Vec3 point) {
        return point.lerp(view.eyeFor(point), LIFT);
    }

    /** Shows what was added since the last call, and nothing else. */
    void flush() {
        strips.values().forEach(byColour -> byColour.values().removeIf(strip -> !strip.flush()));
    }

    private final class Strip {
        private final List<MeshView> views = new ArrayList<>();
        private TriangleMesh mesh = new TriangleMesh();
        private float[] points = new float[12 * 8];
        private float[] shown = new float[0];
        private int size;
        private int shownSize;

        Strip(Color colour, LineDepth depth) {
            show(depth == LineDepth.ON_TOP ? onTop : tested, colour);
            if (depth == LineDepth.GHOSTED) {
                show(onTop, colour.deriveColor(0, 1, 1, 0.3));
            }
        }

        private void show(Group parent, Color colour) {
            MeshView view = new MeshView();
            view.setCullFace(CullFace.NONE);
            view.setMaterial(new PhongMaterial(ViewportScene.premultiplied(colour)));
            views.add(view);
            // See-through lines go last, or they would cut holes in those behind them.
            boolean first = colour.isOpaque() && parent.equals(tested);
            parent.getChildren().add(first ? 0 : parent.getChildren().size(), view);
        }

        void add(Vec3 point) {
            if (size == points.length) {
                points = Arrays.copyOf(points, 2 * size);
            }
            points[size++] = (float) point.x();
            points[size++] = (float) point.y();
            points[size++] = (float) point.z();
        }

        void add(float[] run) {
            if (size + run.length > points.length) {
                points = Arrays.copyOf(points, 2 * (size + run.length));
            }
            System.arraycopy(run, 0, points, size, run.length);
            size += run.length;
        }

        boolean flush() {
            if (size == 0) {
                tested.getChildren().removeAll(views);
                onTop.getChildren().removeAll(views);
                return false;
            }
            if (size == shownSize && Arrays.equals(points, 0, size, shown, 0, size)) {
                size = 0;
                return true;
            }
            boolean fits = size <= shown.length && 2 * size + 48 > shown.length;
            float[] next = Arrays.copyOf(points, fits ? shown.length : size + size / 48 * 12);
            for (int spare = size; spare < next.length; spare++) {
                next[spare] = next[spare % 3];
            }
            if (!fits) {
                // JavaFX forgets a change of faces to a mesh that is out of view, and then fails to draw anything.
                mesh = quads(next.length / 12);
                views.forEach(view -> view.setMesh(mesh));
            }
            mesh.getPoints().setAll(next);
            shownSize = size;
            shown = next;
            size = 0;
            return true;
        }
    }

    private static TriangleMesh quads(int count) {
        int[] order = {0, 1, 2, 2, 1, 3};
        int[] faces = new int[18 * count];
        for (int corner = 0; corner < 6 * count; corner++) {
            faces[3 * corner] = corner / 6 * 4 + order[corner % 6];
        }
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getNormals().setAll(0, 0, 1);
        mesh.getTexCoords().setAll(0, 0);
        mesh.getFaces().setAll(faces);
        return mesh;
    }
}
