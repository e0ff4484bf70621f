package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/** The triangles of a model that share a node and a material, with the edges worth drawing. */
public final class ModelPart {
    private static final int BLOCK = 128;

    private final String node;
    private final String material;
    private final float[] corners;
    private final float[] normals;
    private final float[] edges;
    private final List<Aabb> blocks = new ArrayList<>();
    private final Aabb bounds;
    private final @Nullable FileLook fileLook;
    private final float[] texturePoints;
    private @Nullable ModelPart simplified;

    /** Takes three corners a triangle, a normal a corner (or none, for flat faces) and two points an edge. */
    ModelPart(String node, String material, float[] corners, float[] normals, float[] edges) {
        this(node, material, corners, normals, edges, null, new float[0]);
    }

    /** The same with a look from its file, and two texture coordinates a corner or none. */
    ModelPart(
            String node,
            String material,
            float[] corners,
            float[] normals,
            float[] edges,
            @Nullable FileLook fileLook,
            float[] texturePoints) {
        this.fileLook = fileLook;
        this.texturePoints = texturePoints;
        this.node = node;
        this.material = material;
        this.corners = corners;
        this.normals = normals;
        this.edges = edges;
        for (int first = 0; first < triangleCount(); first += BLOCK) {
            Aabb block = Aabb.EMPTY;
            for (int i = 3 * first; i < 3 * Math.min(triangleCount(), first + BLOCK); i++) {
                block = block.including(corner(i));
            }
            blocks.add(block);
        }
        bounds = blocks.stream().reduce(Aabb.EMPTY, Aabb::union);
    }

    /** The name of its node in the mesh file; empty for a plain shape. */
    public String node() {
        return node;
    }

    /** The name of its material in the mesh file; empty where there is none. */
    public String material() {
        return material;
    }

    /** How its file colours it, if it does. */
    public Optional<FileLook> fileLook() {
        return Optional.ofNullable(fileLook);
    }

    /** A corner's texture coordinates, as x and y. */
    Vec3 texturePoint(int corner) {
        return texturePoints.length == 0
                ? Vec3.ZERO
                : new Vec3(texturePoints[2 * corner], texturePoints[2 * corner + 1], 0);
    }

    /** In the file's units. */
    public double area() {
        double sum = 0;
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            sum += faceNormal(triangle).length() / 2;
        }
        return sum;
    }

    public Aabb bounds() {
        return bounds;
    }

    public int triangleCount() {
        return corners.length / 9;
    }

    public int edgeCount() {
        return edges.length / 6;
    }

    /** An end of an edge: edge i runs from end 2i to end 2i + 1. */
    public Vec3 edgeEnd(int index) {
        return FloatList.get(edges, index);
    }

    double edgeLength(int edge) {
        return edgeEnd(2 * edge).distance(edgeEnd(2 * edge + 1));
    }

    /** A corner of a triangle: triangle i has corners 3i to 3i + 2. */
    public Vec3 corner(int index) {
        return FloatList.get(corners, index);
    }

    Vec3 normal(int corner) {
        return normals.length > 0 ? FloatList.get(normals, corner) : faceNormal(corner / 3);
    }

    Vec3 faceNormal(int triangle) {
        Vec3 a = corner(3 * triangle);
        return corner(3 * triangle + 1).minus(a).cross(corner(3 * triangle + 2).minus(a));
    }

    /** The cell is the same at every call. */
    synchronized ModelPart simplified(double cell) {
        if (simplified == null) {
            simplified = Simplifier.simplified(this, cell);
        }
        return simplified;
    }

    record Hit(double distance, int triangle) {}

    /** The nearest triangle, from either side, between two distances along a ray. */
    @Nullable
    Hit hit(Ray ray, double from, double to) {
        Hit nearest = null;
        double limit = to;
        for (int block = 0; block < blocks.size(); block++) {
            if (ray.meets(blocks.get(block), from, limit)) {
                for (int i = block * BLOCK; i < Math.min(triangleCount(), (block + 1) * BLOCK); i++) {
                    double distance = distance(ray, i);
                    if (distance > from && distance < limit) {
                        limit = distance;
                        nearest = new Hit(distance, i);
                    }
                }
            }
        }
        return nearest;
    }

    /** The Möller-Trumbore test; NaN for a miss. */
    private double distance(Ray ray, int triangle) {
        Vec3 a = corner(3 * triangle);
        Vec3 ab = corner(3 * triangle + 1).minus(a);
        Vec3 ac = corner(3 * triangle + 2).minus(a);
        Vec3 p = ray.direction().cross(ac);
        double scale = 1 / ab.dot(p);
        Vec3 offset = ray.origin().minus(a);
        Vec3 q = offset.cross(ab);
        double u = offset.dot(p) * scale;
        double v = ray.direction().dot(q) * scale;
        return u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9 ? ac.dot(q) * scale : Double.NaN;
    }
}
