package trajlab.engines;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** A mesh with shared vertices, from which engines find its inner edges. */
record WeldedMesh(List<Vec3> vertices, List<Integer> indices) {
    static WeldedMesh of(TriangleMesh mesh) {
        Map<Vec3, Integer> known = new LinkedHashMap<>();
        List<Integer> indices = new ArrayList<>();
        for (int face = 0; face < mesh.faceCount(); face++) {
            Triangle triangle = mesh.piece(face);
            for (Vec3 corner : List.of(triangle.a(), triangle.b(), triangle.c())) {
                indices.add(known.computeIfAbsent(corner, key -> known.size()));
            }
        }
        return new WeldedMesh(List.copyOf(known.keySet()), indices);
    }
}
