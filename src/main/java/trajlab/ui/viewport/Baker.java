package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Merges bodies into few meshes, one look to a mesh, cut by the section plane. It may run off the UI thread. */
final class Baker {
    /** The graphics card is sent only a few such meshes a frame, so that a huge level never holds the window up. */
    private static final int CHUNK_TRIANGLES = 40_000;

    private static final int SIMPLIFIED_CHUNK_TRIANGLES = 10_000;

    static final String EDGES = "\0edges";

    /** The outline of what the section plane cuts through. */
    static final String CUT = "\0cut";

    record Chunk(String look, TriangleMesh mesh) {
        boolean isLines() {
            return look.equals(EDGES) || look.equals(CUT);
        }
    }

    private final Section section;
    private final int chunkTriangles;
    private final Map<String, Soup> open = new LinkedHashMap<>();
    private final List<Chunk> done = new ArrayList<>();

    private Baker(Section section, int chunkTriangles) {
        this.chunkTriangles = chunkTriangles;
        this.section = section;
    }

    static List<Chunk> bake(List<Body> bodies, Section section, boolean simplified) {
        Baker baker = new Baker(section, simplified ? SIMPLIFIED_CHUNK_TRIANGLES : CHUNK_TRIANGLES);
        for (Body body : bodies) {
            for (int i = 0; i < body.looks().size(); i++) {
                if (body.shows(i)) {
                    baker.add(
                            body,
                            body.model().drawn(i, simplified),
                            body.looks().get(i));
                }
            }
        }
        baker.open.forEach((look, soup) -> baker.done.add(new Chunk(look, soup.toMesh())));
        return baker.done;
    }

    private void add(Body body, Part part, String look) {
        Transform map = body.worldFromModel();
        boolean mirrored = map.determinant() < 0;
        List<Vec3> cut = new ArrayList<>();
        Vec3[] points = new Vec3[3];
        Vec3[] normals = new Vec3[3];
        for (int triangle = 0; triangle < part.triangleCount(); triangle++) {
            for (int i = 0; i < 3; i++) {
                int corner = 3 * triangle + (mirrored ? 2 - i : i);
                points[i] = map.point(part.corner(corner));
                normals[i] = map.direction(part.normal(corner)).normalized();
            }
            clip(look, points, normals, cut);
        }
        if (body.model().isConvex() && cut.size() > 2) {
            cap(look, cut);
        }
        for (int i = 0; i + 1 < cut.size(); i += 2) {
            sliver(CUT, cut.get(i), cut.get(i + 1));
        }
        for (int edge = 0; edge < part.edgeCount(); edge++) {
            if (part.edgeLength(edge) >= body.model().shortestEdge()) {
                edge(map.point(part.edgeEnd(2 * edge)), map.point(part.edgeEnd(2 * edge + 1)));
            }
        }
    }

    private void clip(String look, Vec3[] points, Vec3[] normals, List<Vec3> cut) {
        Vec3[] kept = new Vec3[4];
        Vec3[] keptNormals = new Vec3[4];
        int count = 0;
        for (int i = 0; i < 3; i++) {
            Vec3 next = points[(i + 1) % 3];
            boolean inside = section.beyond(points[i]) <= 0;
            if (inside) {
                keptNormals[count] = normals[i];
                kept[count++] = points[i];
            }
            if (inside != (section.beyond(next) <= 0)) {
                keptNormals[count] = normals[i];
                kept[count++] = section.crossing(points[i], next);
                cut.add(kept[count - 1]);
            }
        }
        for (int i = 2; i < count; i++) {
            Soup soup = soup(look);
            soup.add(kept[0], keptNormals[0]);
            soup.add(kept[i - 1], keptNormals[i - 1]);
            soup.add(kept[i], keptNormals[i]);
        }
    }

    /** Closes the cut through a convex body. Its points come in pairs, one pair from each triangle cut. */
    private void cap(String look, List<Vec3> cut) {
        Vec3 normal = section.normal().normalized();
        Vec3 hub = cut.get(0);
        for (int i = 0; i + 1 < cut.size(); i += 2) {
            boolean forward =
                    cut.get(i).minus(hub).cross(cut.get(i + 1).minus(hub)).dot(normal) > 0;
            Soup soup = soup(look);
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
            sliver(EDGES, a, b);
        }
    }

    /** A line is a sliver of a triangle, drawn as a wireframe. */
    private void sliver(String look, Vec3 a, Vec3 b) {
        Soup soup = soup(look);
        soup.add(a, Vec3.Z);
        soup.add(b, Vec3.Z);
        soup.add(b, Vec3.Z);
    }

    private Soup soup(String look) {
        Soup soup = open.computeIfAbsent(look, key -> new Soup());
        if (soup.points.points() < 3 * chunkTriangles) {
            return soup;
        }
        done.add(new Chunk(look, soup.toMesh()));
        open.remove(look);
        return soup(look);
    }

    private static final class Soup {
        private final Floats points = new Floats();
        private final Floats normals = new Floats();

        void add(Vec3 point, Vec3 normal) {
            points.add(point);
            normals.add(normal.lengthSquared() > 0 ? normal : Vec3.Z);
        }

        TriangleMesh toMesh() {
            TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
            mesh.getPoints().setAll(points.toArray());
            mesh.getNormals().setAll(normals.toArray());
            mesh.getTexCoords().setAll(0, 0);
            int[] faces = new int[3 * points.points()];
            for (int corner = 0; corner < points.points(); corner++) {
                faces[3 * corner] = corner;
                faces[3 * corner + 1] = corner;
            }
            mesh.getFaces().setAll(faces);
            return mesh;
        }
    }
}
