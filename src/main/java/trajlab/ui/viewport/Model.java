package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;

/** Geometry to draw and pick, in its own space. Bodies share it, and it is compared by identity. */
public final class Model {
    private static final int SIDES = 24;
    private static final int ARC = 6;
    private static final int SLICE_TRIANGLES = 16_000;

    /** A cube of side 1. */
    public static final Model BOX = box();
    /** A ball of radius 1. */
    public static final Model SPHERE = capsule(0);
    /** A cylinder of radius 1 and length 1, along Z. */
    public static final Model CYLINDER = cylinder();

    private final List<ModelPart> parts;
    private final boolean convex;
    private final Aabb bounds;
    private final int triangleCount;
    private final double shortestEdge;
    private final double cell;
    private final List<Model> slices = new ArrayList<>();
    private final Map<String, Model> nodes = new HashMap<>();
    /** The model that it is a slice or a node of. Its heights set the shading. */
    private Model whole = this;

    private HeightShading rangeFor = HeightShading.NONE;
    private HeightShading.Range range = new HeightShading.Range(0, 1);

    private Model(List<ModelPart> parts, boolean convex) {
        this(parts, convex, 0, 0);
    }

    private Model(List<ModelPart> parts, boolean convex, double shortestEdge, double cell) {
        this.cell = cell;
        this.shortestEdge = shortestEdge;
        this.parts = List.copyOf(parts);
        this.convex = convex;
        bounds = parts.stream().map(ModelPart::bounds).reduce(Aabb.EMPTY, Aabb::union);
        triangleCount = parts.stream().mapToInt(ModelPart::triangleCount).sum();
    }

    /** A mesh file in its own axes, split by node and material. It takes a while, so call it off the UI thread. */
    public static Model of(MeshFile mesh, Progress progress) {
        List<ModelPart> parts = ModelSplitter.split(mesh, progress);
        Model whole = new Model(parts, false, ModelSplitter.shortestEdgeDrawn(parts), Simplifier.cellFor(parts));
        int first = 0;
        int triangles = 0;
        for (int i = 0; i < parts.size(); i++) {
            triangles += parts.get(i).triangleCount();
            if (triangles >= SLICE_TRIANGLES || i == parts.size() - 1) {
                whole.slices.add(whole.only(parts.subList(first, i + 1)));
                first = i + 1;
                triangles = 0;
            }
        }
        return whole;
    }

    private Model only(List<ModelPart> some) {
        Model model = new Model(some, false, shortestEdge, cell);
        model.whole = this;
        return model;
    }

    /** The parts of one node, as a model that can be placed apart. For the UI thread. */
    public Model ofNode(String node) {
        return nodes.computeIfAbsent(
                node,
                name -> only(
                        parts.stream().filter(part -> part.node().equals(name)).toList()));
    }

    HeightShading.Range heights(HeightShading shading) {
        return whole.ownHeights(shading);
    }

    private synchronized HeightShading.Range ownHeights(HeightShading shading) {
        if (!shading.up().equals(rangeFor.up())) {
            rangeFor = shading;
            range = shading.rangeOf(parts);
        }
        return range;
    }

    /** Its parts in runs that are baked apart, so that painting one wall of a level bakes little. */
    List<Model> slices() {
        return slices.isEmpty() ? List.of(this) : slices;
    }

    /** Whether it is, or is a slice of, a mesh that may be drawn simplified. */
    boolean isHuge() {
        return cell > 0;
    }

    /** A part as it is drawn. Simplifying takes a while, so do it off the UI thread. */
    ModelPart drawn(int part, boolean simplified) {
        return simplified && isHuge() ? parts.get(part).simplified(cell) : parts.get(part);
    }

    double shortestEdge() {
        return shortestEdge;
    }

    /** A capsule of radius 1 along Z, with this length between the centres of its caps. */
    public static Model capsule(double length) {
        List<Rim> profile = new ArrayList<>();
        for (int half = -1; half <= 1; half += 2) {
            for (int i = 0; i <= ARC; i++) {
                double angle = Math.PI / 2 * (half < 0 ? i - ARC : i) / ARC;
                double z = Math.sin(angle) + half * length / 2;
                profile.add(new Rim(Math.cos(angle), z, Math.cos(angle), Math.sin(angle)));
            }
        }
        return turned(profile, List.of());
    }

    private static Model cylinder() {
        Rim low = new Rim(1, -0.5, 1, 0);
        Rim high = new Rim(1, 0.5, 1, 0);
        return turned(
                List.of(
                        new Rim(0, -0.5, 0, -1),
                        new Rim(1, -0.5, 0, -1),
                        low,
                        high,
                        new Rim(1, 0.5, 0, 1),
                        new Rim(0, 0.5, 0, 1)),
                List.of(low, high));
    }

    /** A point of a profile that is turned about Z, with its normal. */
    private record Rim(double radius, double z, double outward, double upward) {
        Vec3 point(int side) {
            return around(side, radius, z);
        }

        Vec3 normal(int side) {
            return around(side, outward, upward);
        }

        private static Vec3 around(int side, double out, double up) {
            double angle = 2 * Math.PI * side / SIDES;
            return new Vec3(out * Math.cos(angle), out * Math.sin(angle), up);
        }
    }

    private static Model turned(List<Rim> profile, List<Rim> creases) {
        FloatList corners = new FloatList();
        FloatList normals = new FloatList();
        FloatList edges = new FloatList();
        int[][] quad = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
        for (int side = 0; side < SIDES; side++) {
            for (int i = 0; i + 1 < profile.size(); i++) {
                if (profile.get(i).point(0).distance(profile.get(i + 1).point(0)) > 0) {
                    for (int[] corner : quad) {
                        corners.add(profile.get(i + corner[0]).point(side + corner[1]));
                        normals.add(profile.get(i + corner[0]).normal(side + corner[1]));
                    }
                }
            }
            for (Rim crease : creases) {
                edges.add(crease.point(side));
                edges.add(crease.point(side + 1));
            }
        }
        return new Model(List.of(new ModelPart("", "", corners.toArray(), normals.toArray(), edges.toArray())), true);
    }

    private static Model box() {
        FloatList corners = new FloatList();
        FloatList edges = new FloatList();
        for (int axis = 0; axis < 3; axis++) {
            for (double sign : new double[] {-0.5, 0.5}) {
                Vec3 centre = Vec3.ZERO.with(axis, sign);
                Vec3 a = Vec3.ZERO.with((axis + 1) % 3, 0.5);
                Vec3 b = Vec3.ZERO.with((axis + 2) % 3, sign);
                for (int[] at : new int[][] {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
                    corners.add(centre.plus(a, at[0]).plus(b, at[1]));
                }
                for (int[] at : new int[][] {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
                    edges.add(centre.plus(a, at[0]).plus(b, at[1]));
                }
            }
        }
        return new Model(List.of(new ModelPart("", "", corners.toArray(), new float[0], edges.toArray())), true);
    }

    public List<ModelPart> parts() {
        return parts;
    }

    public Aabb bounds() {
        return bounds;
    }

    /** The box to frame. It leaves out the few parts that dwarf all the rest, such as a far ground or a sky. */
    public Aabb mainBounds() {
        List<Aabb> bySize = parts.stream()
                .map(ModelPart::bounds)
                .sorted(Comparator.comparingDouble(box -> box.size().length()))
                .toList();
        Aabb box = Aabb.EMPTY;
        for (int i = 0; i < bySize.size(); i++) {
            if (i >= 0.8 * bySize.size()
                    && bySize.get(i).size().length() > 6 * box.size().length()) {
                break;
            }
            box = box.union(bySize.get(i));
        }
        return box;
    }

    public int triangleCount() {
        return triangleCount;
    }

    public boolean isConvex() {
        return convex;
    }
}
