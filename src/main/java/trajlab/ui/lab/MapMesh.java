package trajlab.ui.lab;

import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import trajlab.analysis.map.MapPicture;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.WallbangMap;
import trajlab.geometry.Vec3;

/** A wallbang map as a textured skin over the level. Cells that lie in one plane share a quad. Any thread may make one. */
final class MapMesh {
    /** More than this would slow the viewport down, so curved levels get coarser quads under the same texture. */
    private static final int MAX_QUADS = 40_000;

    private final WallbangMap map;
    private final int[] pixels;
    private final double lift;
    private final float[] points = new float[12 * MAX_QUADS];
    private final float[] places = new float[8 * MAX_QUADS];
    private final float[] normals = new float[3 * MAX_QUADS];
    private int quads;
    private int finest;

    MapMesh(WallbangMap map, MapPicture picture) {
        this.map = map;
        pixels = picture.pixels();
        // A flat texture on a quad is only true to a fan of rays while the quad is small.
        int largest = Math.max(map.stride(), map.layout() instanceof MapProjection.Floor ? 64 : 8);
        lift = map.layout() instanceof MapProjection.Floor floor ? 0.01 + floor.side() / 4000 : 0.012;
        for (finest = map.stride(); finest == map.stride() || quads > MAX_QUADS; finest *= 2) {
            quads = 0;
            int side = Math.max(largest, finest);
            for (int y = 0; y < map.size(); y += side) {
                for (int x = 0; x < map.size(); x += side) {
                    cover(x, y, side);
                }
            }
        }
    }

    private void cover(int x, int y, int side) {
        if (side > finest && !isFlat(x, y, side)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                cover(x + quarter % 2 * side / 2, y + quarter / 2 * side / 2, side / 2);
            }
            return;
        }
        Vec3 normal = map.normal(x, y);
        // Seen edge on, a cell's corners lie far beyond the surface that it stands for.
        if (normal.dot(map.layout().direction((x + side / 2.0) / map.size(), (y + side / 2.0) / map.size())) > -0.08
                || quads++ >= MAX_QUADS) {
            return;
        }
        for (int corner = 0; corner < 4; corner++) {
            int atX = x + corner % 2 * side;
            int atY = y + corner / 2 * side;
            Vec3 point = map.onPlane(x, y, atX, atY).plus(normal, lift);
            int vertex = 4 * (quads - 1) + corner;
            for (int axis = 0; axis < 3; axis++) {
                points[3 * vertex + axis] = (float) point.get(axis);
                normals[3 * (quads - 1) + axis] = (float) normal.get(axis);
            }
            // Half a texel in, so that the neighbour's colour does not bleed over an edge.
            places[2 * vertex] = (atX + 0.5f - corner % 2) / map.size();
            places[2 * vertex + 1] = (atY + (atY == y ? 0.5f : -0.5f)) / map.size();
        }
    }

    private boolean isFlat(int left, int top, int side) {
        Vec3 normal = map.normal(left, top);
        double offset = map.offset(left, top);
        for (int y = top; y < top + side; y += map.stride()) {
            for (int x = left; x < left + side; x += map.stride()) {
                if (map.normal(x, y).minus(normal).lengthSquared() > 1e-7
                        || Math.abs(map.offset(x, y) - offset) > 0.004) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Makes the node, on the UI thread. It glows, so that its colours are those of the legend in any light. */
    Node node() {
        int[] order = {0, 1, 2, 2, 1, 3};
        int[] faces = new int[18 * quads];
        for (int corner = 0; corner < 6 * quads; corner++) {
            faces[3 * corner] = corner / 6 * 4 + order[corner % 6];
            faces[3 * corner + 1] = corner / 6;
            faces[3 * corner + 2] = faces[3 * corner];
        }
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        // No light needs them, but a normal that lies in its quad makes the shader draw black.
        mesh.getNormals().setAll(normals, 0, 3 * quads);
        mesh.getPoints().setAll(points, 0, 12 * quads);
        mesh.getTexCoords().setAll(places, 0, 8 * quads);
        mesh.getFaces().setAll(faces);
        WritableImage image = new WritableImage(map.size(), map.size());
        image.getPixelWriter()
                .setPixels(0, 0, map.size(), map.size(), PixelFormat.getIntArgbInstance(), pixels, 0, map.size());
        PhongMaterial material = new PhongMaterial(Color.BLACK);
        material.setSelfIlluminationMap(image);
        MeshView view = new MeshView(mesh);
        view.setId("wallbang-map");
        view.setMaterial(material);
        view.setCullFace(CullFace.NONE);
        return view;
    }
}
