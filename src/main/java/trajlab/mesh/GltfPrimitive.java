package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;

/** One primitive of a glTF mesh, with the document that holds its numbers. */
record GltfPrimitive(GltfDocument gltf, JsonNode json) {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    JsonNode attributes() {
        return json.path("attributes");
    }

    boolean hasTriangles() {
        return mode() >= TRIANGLES && attributes().has("POSITION");
    }

    private int mode() {
        return json.path("mode").asInt(TRIANGLES);
    }

    /** How many the file announces. Nothing is read for it. */
    long triangleCount() {
        JsonNode counted =
                json.has("indices") ? json.path("indices") : attributes().path("POSITION");
        long corners = gltf.item("accessors", counted).path("count").asLong();
        return mode() == TRIANGLES ? corners / 3 : corners - 2;
    }

    /** Its positions, with its morph targets applied by these weights. */
    double[] positions(JsonNode weights, String place) {
        double[] points = gltf.numbers(attributes().path("POSITION"), 3);
        for (int i = 0; i < weights.size(); i++) {
            JsonNode target = json.path("targets").path(i).path("POSITION");
            double weight = weights.path(i).asDouble();
            if (weight != 0 && !target.isMissingNode()) {
                double[] moves = gltf.numbers(target, 3);
                if (moves.length != points.length) {
                    throw gltf.fault(place, "a morph target does not match its vertices");
                }
                for (int at = 0; at < points.length; at++) {
                    points[at] += weight * moves[at];
                }
            }
        }
        return points;
    }

    /** Three vertex numbers a triangle, with strips and fans unrolled. */
    int[] triangles(int vertexCount, String place) {
        int[] corners = corners(vertexCount, place);
        if (mode() == TRIANGLES) {
            return corners;
        }
        int[] triangles = new int[3 * Math.max(0, corners.length - 2)];
        for (int i = 0; i + 2 < corners.length; i++) {
            boolean reversed = mode() == STRIP && i % 2 == 1;
            triangles[3 * i] = corners[mode() == FAN ? 0 : i];
            triangles[3 * i + 1] = corners[i + (reversed ? 2 : 1)];
            triangles[3 * i + 2] = corners[i + (reversed ? 1 : 2)];
        }
        return triangles;
    }

    private int[] corners(int vertexCount, String place) {
        if (!json.has("indices")) {
            return IntStream.range(0, vertexCount).toArray();
        }
        double[] indices = gltf.numbers(json.path("indices"), 1);
        int[] corners = new int[indices.length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (int) indices[i];
            if (corners[i] < 0 || corners[i] >= vertexCount) {
                throw gltf.fault(place, "a triangle uses vertex " + corners[i] + " of " + vertexCount);
            }
        }
        return corners;
    }
}
