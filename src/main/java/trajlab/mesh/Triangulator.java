package trajlab.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;
import trajlab.geometry.Vec3;

/** Cuts a face of n corners into n - 2 triangles that keep its winding and stay within its outline. */
final class Triangulator {
    private Triangulator() {}

    static void triangulate(MeshBuilder mesh, int[] corners, int count) {
        if (!mesh.keeps()) {
            fan(mesh, corners, count, 0);
            return;
        }
        Vec3[] points = new Vec3[count];
        Vec3 normal = Vec3.ZERO;
        for (int i = 0; i < count; i++) {
            points[i] = Vec3.of(mesh.positions(), 3 * corners[i]).minus(Vec3.of(mesh.positions(), 3 * corners[0]));
            normal = i < 2 ? normal : normal.plus(points[i - 1].cross(points[i]));
        }
        boolean fanFits = true;
        for (int i = 2; i < count; i++) {
            fanFits &= points[i - 1].cross(points[i]).dot(normal) >= 0;
        }
        if (fanFits) {
            fan(mesh, corners, count, 0);
        } else if (count == 4) {
            fan(mesh, corners, count, 1);
        } else if (!clipEars(mesh, corners, points, normal.normalized())) {
            fan(mesh, corners, count, 0);
        }
    }

    static void fan(MeshBuilder mesh, int[] corners, int count, int hub) {
        for (int i = 2; i < count; i++) {
            mesh.addTriangle(corners[hub], corners[(hub + i - 1) % count], corners[(hub + i) % count]);
        }
    }

    /** Returns false for an outline that crosses itself, which has no right answer. */
    private static boolean clipEars(MeshBuilder mesh, int[] corners, Vec3[] points, Vec3 normal) {
        Vec3 right = normal.perpendicular();
        Vec3 up = normal.cross(right);
        int count = points.length;
        Coordinate[] ring = new Coordinate[count + 1];
        Map<Coordinate, Integer> cornerAt = new HashMap<>();
        for (int i = 0; i < count; i++) {
            ring[i] = new Coordinate(points[i].dot(right) + 0.0, points[i].dot(up) + 0.0);
            cornerAt.putIfAbsent(ring[i], corners[i]);
        }
        ring[count] = ring[0];
        List<Tri> ears = new ArrayList<>();
        try {
            ears.addAll(new PolygonTriangulator(new GeometryFactory().createPolygon(ring)).getTriangles());
        } catch (IllegalStateException | IllegalArgumentException tangled) {
            return false;
        }
        for (Tri ear : ears) {
            // JTS winds its triangles clockwise.
            mesh.addTriangle(
                    cornerAt.getOrDefault(ear.getCoordinate(0), corners[0]),
                    cornerAt.getOrDefault(ear.getCoordinate(2), corners[0]),
                    cornerAt.getOrDefault(ear.getCoordinate(1), corners[0]));
        }
        // A repeated corner gives a triangle without area, as it does in a fan.
        for (int i = ears.size(); i < count - 2; i++) {
            mesh.addTriangle(corners[0], corners[0], corners[0]);
        }
        return true;
    }
}
