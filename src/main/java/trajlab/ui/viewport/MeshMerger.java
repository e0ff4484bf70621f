package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Merges bodies into few meshes, one look to a mesh, cut by the section plane. It may run off the UI thread. */
final class MeshMerger {
    /** The graphics card is sent only a few such meshes a frame, so that a huge level never holds the window up. */
    private static final int CHUNK_TRIANGLES = 40_000;

    private static final int SIMPLIFIED_CHUNK_TRIANGLES = 10_000;

    /** What a mesh is painted with: a named look, or one from a file. */
    record Paint(Look look, @Nullable FileLook own) {
        boolean isLines() {
            return look.equals(Look.Special.EDGES) || look.equals(Look.Special.CUT);
        }
    }

    record Chunk(Paint paint, TriangleMesh mesh) {}

    private record Corner(Vec3 point, Vec3 normal, Vec3 texturePoint) {}

    private final Section section;
    private final HeightShading shading;
    private final int chunkTriangles;
    private final Map<Paint, Soup> open = new LinkedHashMap<>();
    private final List<Chunk> done = new ArrayList<>();

    private MeshMerger(Section section, HeightShading shading, int chunkTriangles) {
        this.chunkTriangles = chunkTriangles;
        this.section = section;
        this.shading = shading;
    }

    static List<Chunk> bake(List<DrawnBody> bodies, Section section, HeightShading shading, boolean simplified) {
        MeshMerger baker = new MeshMerger(section, shading, simplified ? SIMPLIFIED_CHUNK_TRIANGLES : CHUNK_TRIANGLES);
        for (DrawnBody body : bodies) {
            for (int i = 0; i < body.looks().size(); i++) {
                if (body.shows(i)) {
                    ModelPart part = body.model().drawn(i, simplified);
                    Look look = body.looks().get(i);
                    Optional<FileLook> own = part.fileLook().filter(any -> look.equals(Look.Special.FILE_COLOURS));
                    // Decodes its texture here, and not on the UI thread.
                    own.ifPresent(FileLook::image);
                    baker.add(body, part, new Paint(look, own.orElse(null)));
                }
            }
        }
        baker.open.forEach((paint, soup) -> baker.done.add(new Chunk(paint, soup.toMesh())));
        return baker.done;
    }

    private void add(DrawnBody body, ModelPart part, Paint paint) {
        Transform map = body.worldFromModel();
        boolean mirrored = map.determinant() < 0;
        HeightShading.Range heights =
                body.model().isConvex() ? null : body.model().heights(shading);
        List<Vec3> cut = new ArrayList<>();
        Corner[] corners = new Corner[3];
        for (int triangle = 0; triangle < part.triangleCount(); triangle++) {
            for (int i = 0; i < 3; i++) {
                int corner = 3 * triangle + (mirrored ? 2 - i : i);
                Vec3 point = map.point(part.corner(corner));
                Vec3 normal = map.direction(part.normal(corner)).normalized();
                corners[i] = new Corner(
                        point,
                        heights == null ? normal : shading.shaded(normal, point, heights),
                        part.texturePoint(corner));
            }
            clip(paint, corners, cut);
        }
        if (body.model().isConvex() && cut.size() > 2) {
            cap(paint, cut);
        }
        for (int i = 0; i + 1 < cut.size(); i += 2) {
            sliver(Look.Special.CUT, cut.get(i), cut.get(i + 1));
        }
        for (int edge = 0; edge < part.edgeCount(); edge++) {
            if (part.edgeLength(edge) >= body.model().shortestEdge()) {
                edge(map.point(part.edgeEnd(2 * edge)), map.point(part.edgeEnd(2 * edge + 1)));
            }
        }
    }

    private void clip(Paint paint, Corner[] corners, List<Vec3> cut) {
        Corner[] kept = new Corner[4];
        int count = 0;
        for (int i = 0; i < 3; i++) {
            Corner from = corners[i];
            Corner to = corners[(i + 1) % 3];
            double beyond = section.beyond(from.point());
            if (beyond <= 0) {
                kept[count++] = from;
            }
            if ((beyond <= 0) != (section.beyond(to.point()) <= 0)) {
                double share = beyond / (beyond - section.beyond(to.point()));
                Vec3 crossing = section.crossing(from.point(), to.point());
                kept[count++] = new Corner(
                        crossing,
                        from.normal().lerp(to.normal(), share),
                        from.texturePoint().lerp(to.texturePoint(), share));
                cut.add(crossing);
            }
        }
        for (int i = 2; i < count; i++) {
            Soup soup = soup(paint);
            soup.add(kept[0]);
            soup.add(kept[i - 1]);
            soup.add(kept[i]);
        }
    }

    /** Closes the cut through a convex body. Its points come in pairs, one pair from each triangle cut. */
    private void cap(Paint paint, List<Vec3> cut) {
        Vec3 normal = section.normal().normalized();
        Vec3 hub = cut.get(0);
        for (int i = 0; i + 1 < cut.size(); i += 2) {
            boolean forward =
                    cut.get(i).minus(hub).cross(cut.get(i + 1).minus(hub)).dot(normal) > 0;
            Soup soup = soup(paint);
            soup.add(hub, normal);
            soup.add(cut.get(forward ? i : i + 1), normal);
            soup.add(cut.get(forward ? i + 1 : i), normal);
        }
    }

    private void edge(Vec3 from, Vec3 to) {
        boolean fromGone = section.beyond(from) > 0;
        boolean toGone = section.beyond(to) > 0;
        if (!fromGone || !toGone) {
            Vec3 a = fromGone ? section.crossing(from, to) : from;
            Vec3 b = toGone ? section.crossing(from, to) : to;
            sliver(Look.Special.EDGES, a, b);
        }
    }

    /** A line is a sliver of a triangle, drawn as a wireframe. */
    private void sliver(Look look, Vec3 a, Vec3 b) {
        Soup soup = soup(new Paint(look, null));
        soup.add(a, Vec3.Z);
        soup.add(b, Vec3.Z);
        soup.add(b, Vec3.Z);
    }

    private Soup soup(Paint paint) {
        Soup soup = open.computeIfAbsent(
                paint, key -> new Soup(key.own() != null && key.own().isTextured()));
        if (soup.points.points() < 3 * chunkTriangles) {
            return soup;
        }
        done.add(new Chunk(paint, soup.toMesh()));
        open.remove(paint);
        return soup(paint);
    }

    private static final class Soup {
        private final FloatList points = new FloatList();
        private final FloatList normals = new FloatList();
        private final FloatList texturePoints = new FloatList();
        private final boolean textured;

        Soup(boolean textured) {
            this.textured = textured;
        }

        void add(Corner corner) {
            add(corner.point(), corner.normal());
            if (textured) {
                texturePoints.addFlat(corner.texturePoint());
            }
        }

        void add(Vec3 point, Vec3 normal) {
            points.add(point);
            normals.add(normal.lengthSquared() > 0 ? normal : Vec3.Z);
        }

        TriangleMesh toMesh() {
            TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
            mesh.getPoints().setAll(points.toArray());
            mesh.getNormals().setAll(normals.toArray());
            mesh.getTexCoords().setAll(textured ? texturePoints.toArray() : new float[2]);
            int[] faces = new int[3 * points.points()];
            for (int corner = 0; corner < points.points(); corner++) {
                faces[3 * corner] = corner;
                faces[3 * corner + 1] = corner;
                faces[3 * corner + 2] = textured ? corner : 0;
            }
            mesh.getFaces().setAll(faces);
            return mesh;
        }
    }
}
