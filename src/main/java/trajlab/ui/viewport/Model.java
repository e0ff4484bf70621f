package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.shape.MeshView;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import org.fxyz3d.shapes.primitives.ConeMesh;
import org.fxyz3d.shapes.primitives.CuboidMesh;
import org.fxyz3d.shapes.primitives.FrustumMesh;
import trajlab.geometry.Aabb;
import trajlab.geometry.Quat;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.project.BlockoutMesh;

/** Geometry to draw and pick, in its own space. Bodies share it, and it is compared by identity. */
public final class Model {
    private static final int CYLINDER_LEVEL = 1;
    private static final int CONE_SIDES = 12;
    /** A capsule of radius 1 with its caps 1 apart. Others are made by moving the caps. */
    private static final List<Vec3> UNIT_CAPSULE = corners(new CapsuleMesh(20, 1, 1));

    private static final int SLICE_TRIANGLES = 16_000;

    /** A cube of side 1. */
    public static final Model BOX = new Model(List.of(flatFaced(corners(new CuboidMesh(1, 1, 1)))), true);
    /** A ball of radius 1. */
    public static final Model SPHERE = capsule(0);
    /** A cylinder of radius 1 and length 1, along Z. */
    public static final Model CYLINDER = cylinder();
    /** A cone of radius 1 and length 1 about its middle, pointing along Z. */
    public static final Model CONE = cone();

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

    /** A wall, a floor, a ramp or stairs, with a part for each piece. */
    public static Model of(BlockoutMesh mesh) {
        return new Model(
                mesh.pieces().stream().map(piece -> flatFaced(piece.corners())).toList(), false);
    }

    /** Triangles with flat faces, and an edge wherever two meet at an angle. */
    private static ModelPart flatFaced(List<Vec3> all) {
        FloatList corners = new FloatList();
        FloatList edges = new FloatList();
        Map<List<Vec3>, Vec3> normals = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            int first = i - i % 3;
            Vec3 from = all.get(i);
            Vec3 to = all.get(first + (i + 1) % 3);
            Vec3 normal = all.get(first + 1)
                    .minus(all.get(first))
                    .cross(all.get(first + 2).minus(all.get(first)))
                    .normalized();
            corners.add(from);
            normals.put(List.of(from, to), normal);
            if (normals.getOrDefault(List.of(to, from), normal).dot(normal) < 0.999) {
                edges.add(from);
                edges.add(to);
            }
        }
        return new ModelPart("", "", corners.toArray(), new float[0], edges.toArray());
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
        FloatList corners = new FloatList();
        FloatList normals = new FloatList();
        for (Vec3 corner : UNIT_CAPSULE) {
            Vec3 cap = Vec3.Z.times(Math.signum(corner.z()) / 2);
            corners.add(corner.plus(cap, length - 1));
            normals.add(corner.minus(cap));
        }
        return new Model(List.of(new ModelPart("", "", corners.toArray(), normals.toArray(), new float[0])), true);
    }

    private static Model cylinder() {
        FloatList corners = new FloatList();
        FloatList normals = new FloatList();
        FloatList edges = new FloatList();
        List<Vec3> all = corners(new FrustumMesh(1, 1, 1, CYLINDER_LEVEL));
        for (int first = 0; first < all.size(); first += 3) {
            List<Vec3> face = all.subList(first, first + 3);
            boolean flat = face.stream()
                    .allMatch(corner -> Math.abs(corner.z() - face.get(0).z()) < 1e-6);
            for (int i = 0; i < 3; i++) {
                Vec3 corner = face.get(i);
                Vec3 next = face.get((i + 1) % 3);
                corners.add(corner);
                normals.add(flat ? Vec3.Z.times(Math.signum(corner.z())) : corner.with(2, 0));
                if (!flat && Math.abs(corner.z() + next.z()) > 0.999) {
                    edges.add(corner);
                    edges.add(next);
                }
            }
        }
        return new Model(List.of(new ModelPart("", "", corners.toArray(), normals.toArray(), edges.toArray())), true);
    }

    private static Model cone() {
        // FXyz3D's has its point at the origin, and its base at Y = 1.
        Transform upright = Transform.of(Vec3.Z.times(0.5), Quat.IDENTITY, new Vec3(1, 1, -1));
        return new Model(List.of(flatFaced(corners(new ConeMesh(CONE_SIDES, 1, 1), upright))), true);
    }

    private static List<Vec3> corners(MeshView shape) {
        return corners(shape, Transform.IDENTITY);
    }

    /** The triangles of a convex FXyz3D shape, turned from its Y axis to our Z, placed around the origin, and anticlockwise from outside. */
    private static List<Vec3> corners(MeshView shape, Transform placed) {
        javafx.scene.shape.TriangleMesh mesh = (javafx.scene.shape.TriangleMesh) shape.getMesh();
        List<Vec3> corners = new ArrayList<>();
        for (int face = 0; face < mesh.getFaces().size(); face += 6) {
            Vec3[] at = new Vec3[3];
            for (int i = 0; i < 3; i++) {
                float[] point = mesh.getPoints().toArray(3 * mesh.getFaces().get(face + 2 * i), new float[3], 3);
                at[i] = placed.point(new Vec3(point[0], point[2], point[1]));
            }
            boolean outward = at[0].dot(at[1].cross(at[2])) > 0;
            corners.addAll(List.of(at[0], at[outward ? 1 : 2], at[outward ? 2 : 1]));
        }
        return corners;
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
