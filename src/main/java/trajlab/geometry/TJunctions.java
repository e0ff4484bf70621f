package trajlab.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the vertices that lie along another face's edge, and splits the faces there so that their edges match.
 *
 * <p>Only unbalanced edges are searched. Those that meet at a vertex and lie in one line are gathered, and each is cut
 * at the others' vertices, so no spatial search is needed.
 */
final class TJunctions {
    /** All pairs of edges at a vertex are compared, so a vertex with more than this many is passed over. */
    private static final int MAX_EDGES_AT_VERTEX = 64;

    /** A mesh that needs more cuts than this for each face is left as it is. */
    private static final int MAX_CUTS_PER_FACE = 16;

    private static final int[] UNCUT = {};

    private final FaceList faces;
    private final EdgeTable edges;
    /** By side: the vertices along it, in its direction. */
    private final Map<Integer, int[]> cuts = new HashMap<>();

    private final BitSet involved = new BitSet();
    private long budget;

    TJunctions(FaceList faces) {
        this.faces = faces;
        edges = faces.edges();
        budget = (long) MAX_CUTS_PER_FACE * faces.count() + 100_000;
        int[] loose = new int[edges.count()];
        int count = 0;
        for (int edge = 0; edge < edges.count(); edge++) {
            if (edges.balance(edge) != 0) {
                loose[count++] = edge;
            }
        }
        for (int[] line : linesWithOverlaps(Arrays.copyOf(loose, count))) {
            cutAlong(line);
        }
    }

    /** The faces on either side of a junction. */
    BitSet facesInvolved() {
        return involved;
    }

    private List<int[]> linesWithOverlaps(int[] loose) {
        int[] vertexOfEnd = new int[2 * loose.length];
        for (int i = 0; i < loose.length; i++) {
            vertexOfEnd[2 * i] = faces.from(edges.side(loose[i], 0));
            vertexOfEnd[2 * i + 1] = faces.to(edges.side(loose[i], 0));
        }
        DisjointSets lines = new DisjointSets(loose.length);
        BitSet overlapping = new BitSet();
        for (int[] ends : new Partition(vertexOfEnd, loose.length == 0 ? 0 : faces.vertexCount()).members()) {
            if (ends.length > 1 && ends.length <= MAX_EDGES_AT_VERTEX) {
                joinAtVertex(ends, vertexOfEnd, lines, overlapping);
            }
        }
        if (overlapping.isEmpty()) {
            return List.of();
        }
        Partition partition = lines.partition();
        BitSet wanted = new BitSet();
        overlapping.stream().forEach(i -> wanted.set(partition.setOf[i]));
        Arrays.setAll(partition.setOf, i -> wanted.get(partition.setOf[i]) ? partition.setOf[i] : Partition.NONE);
        List<int[]> found = new ArrayList<>();
        for (int[] line : partition.members()) {
            if (line.length > 0) {
                Arrays.setAll(line, i -> loose[line[i]]);
                found.add(line);
            }
        }
        return found;
    }

    private void joinAtVertex(int[] ends, int[] vertexOfEnd, DisjointSets lines, BitSet overlapping) {
        Vec3 at = faces.position(vertexOfEnd[ends[0]]);
        for (int i = 1; i < ends.length; i++) {
            Vec3 one = faces.position(vertexOfEnd[ends[i] ^ 1]).minus(at);
            for (int j = 0; j < i; j++) {
                Vec3 other = faces.position(vertexOfEnd[ends[j] ^ 1]).minus(at);
                if (inLine(at, one, other)) {
                    lines.join(ends[i] / 2, ends[j] / 2);
                    if (one.dot(other) > 0) {
                        overlapping.set(ends[i] / 2);
                    }
                }
            }
        }
    }

    /** Whether the shorter of two arms from a point ends on the line of the longer. */
    private static boolean inLine(Vec3 at, Vec3 one, Vec3 other) {
        double longer = Math.max(one.lengthSquared(), other.lengthSquared());
        double shorter = Math.min(one.lengthSquared(), other.lengthSquared());
        double offSquared = one.cross(other).lengthSquared() / longer;
        if (offSquared > 1e-4 * shorter) {
            return false;
        }
        double allowed = Tolerance.SEAM + 2 * (Tolerance.floatStepAt(at) + Tolerance.floatStepAt(one.plus(other)));
        return offSquared <= allowed * allowed;
    }

    private void cutAlong(int[] line) {
        int first = edges.side(line[0], 0);
        Vec3 along = faces.position(faces.to(first)).minus(faces.position(faces.from(first)));
        Map<Integer, Integer> rank = new HashMap<>();
        for (int edge : line) {
            rank.put(faces.from(edges.side(edge, 0)), 0);
            rank.put(faces.to(edges.side(edge, 0)), 0);
        }
        List<Integer> vertices = new ArrayList<>(rank.keySet());
        vertices.sort(Comparator.comparingDouble(vertex -> faces.position(vertex).dot(along)));
        for (int i = 0; i < vertices.size(); i++) {
            rank.put(vertices.get(i), i);
        }
        for (int edge : line) {
            for (int i = 0; i < edges.degree(edge); i++) {
                int side = edges.side(edge, i);
                involved.set(side / 3);
                cut(side, vertices, rank.getOrDefault(faces.from(side), 0), rank.getOrDefault(faces.to(side), 0));
            }
        }
    }

    private void cut(int side, List<Integer> vertices, int from, int to) {
        int between = Math.abs(to - from) - 1;
        budget -= between;
        if (between == 0 || budget < 0) {
            return;
        }
        Vec3 start = faces.position(faces.from(side));
        Vec3 whole = faces.position(faces.to(side)).minus(start);
        int[] along = new int[between];
        int count = 0;
        for (int i = 1; i <= between; i++) {
            int vertex = vertices.get(from + i * Integer.signum(to - from));
            if (inLine(start, whole, faces.position(vertex).minus(start))) {
                along[count++] = vertex;
            }
        }
        cuts.put(side, Arrays.copyOf(along, count));
    }

    /** The faces, with each one that has junctions on its edges replaced by smaller ones. */
    FaceList split() {
        if (cuts.isEmpty() || budget < 0) {
            return faces;
        }
        FaceList out = faces.emptied(faces.count() + 2 * cuts.size());
        for (int face = 0; face < faces.count(); face++) {
            int side = 3 * face;
            if (involved.get(face)) {
                split(out, side, cutsOf(side), cutsOf(side + 1), cutsOf(side + 2));
            } else {
                out.add(faces.from(side), faces.from(side + 1), faces.from(side + 2), faces.source(face));
            }
        }
        return out;
    }

    private int[] cutsOf(int side) {
        return cuts.getOrDefault(side, UNCUT);
    }

    // A fan from c covers the cuts on ab. Its two outer triangles, which hold the other sides, are fans again.
    private void split(FaceList out, int side, int[] ab, int[] bc, int[] ca) {
        int source = faces.source(side / 3);
        int a = faces.from(side);
        int b = faces.to(side);
        int c = faces.apex(side);
        if (ab.length > 0) {
            fan(out, ab[0], c, ca, a, source);
            for (int i = 1; i < ab.length; i++) {
                out.add(ab[i - 1], ab[i], c, source);
            }
            fan(out, ab[ab.length - 1], b, bc, c, source);
        } else if (bc.length > 0 || ca.length > 0) {
            split(out, FaceList.following(side), bc, ca, ab);
        } else {
            out.add(a, b, c, source);
        }
    }

    private static void fan(FaceList out, int hub, int first, int[] between, int last, int source) {
        int previous = first;
        for (int vertex : between) {
            out.add(hub, previous, vertex, source);
            previous = vertex;
        }
        out.add(hub, previous, last, source);
    }
}
