package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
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
import trajlab.geometry.Vec3;

/**
 * Lines of constant width on screen. JavaFX has no 3D lines, so each is a strip that faces the eye and widens with
 * depth. There is one mesh for each colour, as the count of nodes sets the frame rate.
 */
final class Ribbons {
    /** Lines slide this share of the way to the eye, so that they win over the surface that they lie on. */
    static final double LIFT = 0.003;

    private final Group tested = new Group();
    private final Group onTop = new Group();
    private final Map<Depth, Map<Color, Strip>> strips = new EnumMap<>(Depth.class);

    Ribbons() {
        onTop.setDepthTest(DepthTest.DISABLE);
    }

    Group tested() {
        return tested;
    }

    Group onTop() {
        return onTop;
    }

    void add(View view, Vec3 from, Vec3 to, Color colour, double pixels, Depth depth) {
        if ((view.outside(from) & view.outside(to)) != 0) {
            return;
        }
        double fromSize = view.metresPerPixel(from);
        double toSize = view.metresPerPixel(to);
        // Behind the eye a width is negative, which would twist the ribbon into a wedge; so it ends just before.
        double least = 1e-4 * Math.max(fromSize, toSize);
        Vec3 a = (fromSize < 0 ? from.lerp(to, (least - fromSize) / (toSize - fromSize)) : from).lerp(view.eye(), LIFT);
        Vec3 b = (toSize < 0 ? to.lerp(from, (least - toSize) / (fromSize - toSize)) : to).lerp(view.eye(), LIFT);
        fromSize = fromSize < 0 ? least : fromSize;
        toSize = toSize < 0 ? least : toSize;
        Vec3 side = b.minus(a).cross(a.minus(view.eye())).normalized().times(pixels / 2);
        Strip strip = strips.computeIfAbsent(depth, key -> new HashMap<>())
                .computeIfAbsent(colour, key -> new Strip(key, depth));
        strip.add(a.plus(side, fromSize));
        strip.add(a.plus(side, -fromSize));
        strip.add(b.plus(side, toSize));
        strip.add(b.plus(side, -toSize));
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

        Strip(Color colour, Depth depth) {
            show(depth == Depth.ON_TOP ? onTop : tested, colour);
            if (depth == Depth.GHOSTED) {
                show(onTop, colour.deriveColor(0, 1, 1, 0.3));
            }
        }

        private void show(Group parent, Color colour) {
            MeshView view = new MeshView();
            view.setCullFace(CullFace.NONE);
            view.setMaterial(new PhongMaterial(Stage3d.premultiplied(colour)));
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

        boolean flush() {
            if (size == 0) {
                tested.getChildren().removeAll(views);
                onTop.getChildren().removeAll(views);
                return false;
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
            if (!Arrays.equals(next, shown)) {
                mesh.getPoints().setAll(next);
            }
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
