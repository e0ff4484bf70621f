package trajlab.geometry;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Triangles to collide with, under a {@link Bvh}. It is immutable, so solids and threads can share it.
 *
 * <p>Its faces are sorted into <i>parts</i> and renumbered. Each piece that encloses a volume is a <i>closed</i> part,
 * also where pieces touch or overlap. The other faces form <i>open</i> parts as they hang together by edges.
 */
public final class TriangleMesh implements Shape {
    private static final int LEAF_SIZE = 4;

    /** Nine numbers a face, in the order of the tree's leaves, so that a leaf is one run of memory. */
    private final double[] corners;

    private final int[] tags;
    private final int[] partOfFace;
    private final byte[] winding;
    private final BitSet mixedWinding;
    private final int[] enclosingPart;
    private final boolean anyClosed;
    private final Bvh tree;

    /** Makes a mesh whose faces all have tag 0. */
    public static TriangleMesh of(double[] positions, int[] indices) {
        return of(positions, indices, new int[indices.length / 3]);
    }

    /**
     * Makes a mesh. The arrays are only read.
     *
     * @param positions x, y, z of each vertex, in metres, with any scale applied
     * @param indices three vertex numbers a triangle, anticlockwise as seen from the front
     * @param tags a number of the caller's choice for each triangle, such as the index of its material
     */
    public static TriangleMesh of(double[] positions, int[] indices, int[] tags) {
        return ofNodes(positions, indices, tags, tag -> 0);
    }

    /**
     * Makes a mesh from a file whose nodes tell touching pieces apart. Each node's triangles must follow each other.
     *
     * @param nodeOfTag a number for the node that the faces with a tag are in
     */
    public static TriangleMesh ofNodes(double[] positions, int[] indices, int[] tags, IntUnaryOperator nodeOfTag) {
        if (positions.length % 3 != 0 || indices.length != 3L * tags.length) {
            throw new IllegalArgumentException("a mesh needs three numbers a vertex, and three indices for each tag");
        }
        for (int first = 0; first < indices.length; first += 3) {
            checkCorners(positions, indices, first);
        }
        return new TriangleMesh(new MeshParts(positions, indices, tags, nodeOfTag), tags);
    }

    private static void checkCorners(double[] positions, int[] indices, int first) {
        for (int corner = first; corner < first + 3; corner++) {
            int index = indices[corner];
            // Zero times a number is NaN unless the number is finite.
            if (index < 0
                    || index >= positions.length / 3
                    || 0 * positions[3 * index] + 0 * positions[3 * index + 1] + 0 * positions[3 * index + 2] != 0) {
                throw new IllegalArgumentException("vertex " + index + " is missing or not finite");
            }
        }
    }

    private TriangleMesh(MeshParts parts, int[] sourceTags) {
        FaceList mesh = parts.faces;
        Bvh.Built built = treeOver(mesh);
        tree = built.tree();
        corners = new double[9 * mesh.count()];
        tags = new int[mesh.count()];
        partOfFace = new int[mesh.count()];
        winding = parts.winding;
        mixedWinding = parts.mixedWinding;
        int[] order = built.order();
        for (int face = 0; face < order.length; face++) {
            copyFace(parts, order[face], sourceTags, face);
        }
        boolean closed = false;
        boolean inward = false;
        for (byte sign : winding) {
            closed |= sign != 0;
            inward |= sign < 0;
        }
        anyClosed = closed;
        enclosingPart = new int[winding.length];
        Arrays.fill(enclosingPart, -1);
        if (inward) {
            findEnclosingParts();
        }
    }

    private void copyFace(MeshParts parts, int from, int[] sourceTags, int to) {
        parts.faces.copyCorners(from, corners, 9 * to);
        tags[to] = sourceTags[parts.faces.source(from)];
        partOfFace[to] = parts.partOfFace[from];
    }

    private static Bvh.Built treeOver(FaceList mesh) {
        BvhBuilder builder = new BvhBuilder(mesh.count(), mesh.bounds(), LEAF_SIZE);
        for (int face = 0, count = mesh.count(); face < count; face++) {
            mesh.putInto(builder, face);
        }
        return builder.build();
    }

    // An inward part is within the closed parts that hold its box and the middles of a spread of its faces.
    private void findEnclosingParts() {
        Aabb[] boxes = new Aabb[winding.length];
        Arrays.fill(boxes, Aabb.EMPTY);
        int[] sizes = new int[winding.length];
        int[] lowestTags = new int[winding.length];
        BitSet inward = new BitSet();
        for (int face = 0; face < partOfFace.length; face++) {
            int part = partOfFace[face];
            if (winding[part] != 0) {
                boxes[part] = including(boxes[part], piece(face));
                lowestTags[part] = sizes[part]++ == 0 ? tags[face] : Math.min(lowestTags[part], tags[face]);
            }
            if (winding[part] < 0) {
                inward.set(face);
            }
        }
        EnclosingParts enclosures = new EnclosingParts(boxes, lowestTags);
        int[] seen = new int[winding.length];
        for (int face = inward.nextSetBit(0); face >= 0; face = inward.nextSetBit(face + 1)) {
            int part = partOfFace[face];
            if (seen[part]++ % (1 + sizes[part] / 16) == 0 && enclosures.mayBeWithin(part)) {
                Triangle t = piece(face);
                Set<Integer> around =
                        new HashSet<>(partsAround(t.a().plus(t.b()).plus(t.c()).times(1.0 / 3)));
                // Within a piece that is inside out, another such piece is no cavity.
                around.removeIf(other -> facesInward(other) && !mixedWinding.get(other));
                enclosures.narrow(part, around);
            }
        }
        Arrays.setAll(enclosingPart, enclosures::hostOf);
    }

    private static Aabb including(Aabb box, Triangle t) {
        return box.contains(t.a()) && box.contains(t.b()) && box.contains(t.c())
                ? box
                : box.including(t.a()).including(t.b()).including(t.c());
    }

    /** Returns the number of triangles. */
    public int faceCount() {
        return tags.length;
    }

    /** Returns the number that the face was given when the mesh was built. */
    public int tag(int face) {
        return tags[face];
    }

    /** Returns the part that a face belongs to: a closed piece, or a connected open surface. */
    public int part(int face) {
        return partOfFace[face];
    }

    /** Whether a part encloses a volume. */
    public boolean isClosed(int part) {
        return winding[part] != 0;
    }

    /** Whether the part is closed and its fronts face its own inside. */
    public boolean facesInward(int part) {
        return winding[part] < 0;
    }

    /** For an inward part that lies within another closed part, that part; otherwise -1. */
    public int enclosingPart(int part) {
        return enclosingPart[part];
    }

    @Override
    public Aabb bounds() {
        return tree.bounds();
    }

    @Override
    public Triangle piece(int face) {
        return Triangle.of(corners, 9 * face);
    }

    @Override
    public @Nullable ShapeHit sweep(SweptPath path, double radius, double from, double to, IntPredicate wanted) {
        return new FaceSearch(corners, path, radius, false, to, wanted).run(tree, from);
    }

    @Override
    public @Nullable ShapeHit raycast(Vec3 origin, Vec3 direction, double length, IntPredicate wanted) {
        Arc ray = Arc.line(origin, direction);
        double farthest = origin.distance(bounds().centre()) + bounds().size().length();
        return new FaceSearch(corners, ray, 0, true, Math.min(length, farthest), wanted).run(tree, 0);
    }

    @Override
    public void piecesNear(Vec3 point, double reach, IntConsumer visitor) {
        facesIn(Aabb.around(point, Vec3.ONE.times(reach)), face -> {
            if (!isBeside(face, 0, point.x(), reach)
                    && !isBeside(face, 1, point.y(), reach)
                    && !isBeside(face, 2, point.z(), reach)) {
                visitor.accept(face);
            }
        });
    }

    private boolean isBeside(int face, int axis, double centre, double reach) {
        int at = 9 * face + axis;
        return FaceSearch.beyond(corners[at] - centre, corners[at + 3] - centre, corners[at + 6] - centre, reach) < 0;
    }

    /** Visits every face that meets the box, and maybe a few more. */
    public void facesIn(Aabb box, IntConsumer visitor) {
        tree.overlapping(box, visitor);
    }

    /** Whether {@link #facesIn} would visit any. */
    public boolean mayHaveFacesIn(Aabb box) {
        return tree.anyOverlapping(box, face -> true);
    }

    /**
     * Returns the closed parts that surround the point: those whose winding number there is not 0. It is counted along
     * a ray straight up. For a part of mixed winding, an odd number of crossings stands in for it.
     */
    public Set<Integer> partsAround(Vec3 point) {
        if (!anyClosed || !bounds().contains(point)) {
            return Set.of();
        }
        Map<Integer, Integer> numbers = new HashMap<>();
        facesIn(new Aabb(point, point.with(2, bounds().max().z())), face -> {
            int part = partOfFace[face];
            int crossing = isClosed(part) ? UpwardRay.crossing(point, piece(face)) : 0;
            if (crossing != 0) {
                numbers.merge(
                        part, crossing, (sum, more) -> mixedWinding.get(part) || sum == -more ? null : sum + more);
            }
        });
        return numbers.keySet();
    }
}
