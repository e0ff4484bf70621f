package trajlab.geometry;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Finds the vertices that lie along another face's edge, and splits the faces there so that their edges match.
 *
 * <p>Only <i>loose</i> edges are searched: those that may lack a neighbour. Loose edges that meet at a vertex and lie
 * in one line are gathered, and each is cut at the others' vertices, so no spatial search is needed.
 */
final class TJunctions {
    /** All pairs of edges at a vertex are compared, so a vertex with more than this many is passed over. */
    private static final int MAX_EDGES_AT_VERTEX = 64;

    /** A mesh that needs more cuts than this for each face is left as it is. */
    private static final int MAX_CUTS_PER_FACE = 16;

    private static final int[] UNCUT = {};

    private final FaceList faces;
    private final EdgeTable edges;
    private final int[] loose;
    /** Loose edge i has the ends 2i and 2i + 1. */
    private final int[] vertexOfEnd;

    private final DisjointSets lines;
    /** The loose edges that leave a vertex along another one. */
    private final BitSet overlapping = new BitSet();

    private TJunctions(FaceList faces, IntPredicate isLoose) {
        this.faces = faces;
        edges = faces.edges();
        int[] found = new int[edges.count()];
        int count = 0;
        for (int edge = 0; edge < found.length; edge++) {
            if (isLoose.test(edge)) {
                found[count++] = edge;
            }
        }
        loose = Arrays.copyOf(found, count);
        lines = new DisjointSets(count);
        vertexOfEnd = new int[2 * count];
        for (int i = 0; i < count; i++) {
            noteEnds(i);
        }
        int[][] endsAt = new Partition(vertexOfEnd, count == 0 ? 0 : faces.vertexCount()).members();
        for (int vertex = 0; vertex < endsAt.length; vertex++) {
            if (endsAt[vertex].length > 1 && endsAt[vertex].length <= MAX_EDGES_AT_VERTEX) {
                joinAt(vertex, endsAt[vertex]);
            }
        }
    }

    private void noteEnds(int i) {
        int side = edges.side(loose[i], 0);
        vertexOfEnd[2 * i] = faces.from(side);
        vertexOfEnd[2 * i + 1] = faces.to(side);
    }

    /** Those of the loose edges that lie along a line with a junction. */
    static BitSet edgesAtJunctions(FaceList faces, IntPredicate isLoose) {
        TJunctions junctions = new TJunctions(faces, isLoose);
        BitSet found = new BitSet();
        for (int[] line : junctions.linesWithOverlaps()) {
            for (int i : line) {
                found.set(junctions.loose[i]);
            }
        }
        return found;
    }

    /** The faces, with each one that has junctions on its edges replaced by smaller ones. */
    static FaceList split(FaceList faces, IntUnaryOperator tagOfSource) {
        EdgeTable edges = faces.edges();
        IntPredicate isLoose = edge -> {
            if (!edges.branches()) {
                return edges.balance(edge) != 0;
            }
            // Where pieces meet, each tag must balance alone, as two pieces' junctions can cancel.
            long balance = 0;
            for (int i = 0; i < edges.degree(edge); i++) {
                int tag = tagOfSource.applyAsInt(faces.source(edges.face(edge, i)));
                balance += faces.direction(edges.side(edge, i)) * (VertexWelder.scramble(tag) | 1);
            }
            return balance != 0;
        };
        return new TJunctions(faces, isLoose).split();
    }

    /** Whether a face's corners lie in a line, as where a polygon has a corner along one of its sides. */
    static boolean isSliver(FaceList faces, int face) {
        Vec3 a = faces.corner(face, 0);
        Vec3 ab = faces.corner(face, 1).minus(a);
        Vec3 ac = faces.corner(face, 2).minus(a);
        return inLine(a, ab, ac) && inLine(a, ab, ac.minus(ab)) && inLine(a, ac, ac.minus(ab));
    }

    /** Whether the shorter of two arms from a point ends on the line of the longer. */
    private static boolean inLine(Vec3 at, Vec3 one, Vec3 other) {
        double crossSquared = one.cross(other).lengthSquared();
        if (crossSquared > 1e-4 * one.lengthSquared() * other.lengthSquared()) {
            return false;
        }
        double allowed = Tolerance.SEAM + 2 * (Tolerance.floatStepAt(at) + Tolerance.floatStepAt(one.plus(other)));
        return crossSquared <= allowed * allowed * Math.max(one.lengthSquared(), other.lengthSquared());
    }

    private void joinAt(int vertex, int[] ends) {
        Vec3 at = faces.position(vertex);
        Vec3[] arms = new Vec3[ends.length];
        for (int i = 0; i < ends.length; i++) {
            Vec3 one = faces.position(vertexOfEnd[ends[i] ^ 1]).minus(at);
            arms[i] = one;
            for (int j = 0; j < i; j++) {
                Vec3 other = arms[j];
                if (inLine(at, one, other)) {
                    lines.join(ends[i] / 2, ends[j] / 2);
                    if (one.dot(other) > 0) {
                        overlapping.set(ends[i] / 2);
                    }
                }
            }
        }
    }

    private int[][] linesWithOverlaps() {
        int[] numberOfRoot = new int[loose.length];
        Arrays.fill(numberOfRoot, Partition.NONE);
        int count = 0;
        for (int i = overlapping.nextSetBit(0); i >= 0; i = overlapping.nextSetBit(i + 1)) {
            if (numberOfRoot[lines.rootOf(i)] == Partition.NONE) {
                numberOfRoot[lines.rootOf(i)] = count++;
            }
        }
        int[] lineOf = new int[loose.length];
        Arrays.setAll(lineOf, i -> numberOfRoot[lines.rootOf(i)]);
        return new Partition(lineOf, count).members();
    }

    private FaceList split() {
        if (overlapping.isEmpty()) {
            return faces;
        }
        int[][] cuts = new int[3 * faces.count()][];
        Arrays.fill(cuts, UNCUT);
        int[] rank = new int[faces.vertexCount()];
        long budget = (long) MAX_CUTS_PER_FACE * faces.count() + 100_000;
        for (int[] line : linesWithOverlaps()) {
            int[] vertices = verticesAlong(line, rank);
            for (int i : line) {
                for (int k = 0; k < edges.degree(loose[i]); k++) {
                    int side = edges.side(loose[i], k);
                    budget -= Math.abs(rank[faces.to(side)] - rank[faces.from(side)]);
                    if (budget < 0) {
                        return faces;
                    }
                    cuts[side] = between(vertices, rank[faces.from(side)], rank[faces.to(side)]);
                }
            }
        }
        FaceList out = faces.emptied(faces.count() + loose.length);
        for (int side = 0; side < cuts.length; side += 3) {
            split(out, side, cuts[side], cuts[side + 1], cuts[side + 2]);
        }
        return out;
    }

    /** A line's vertices in order, each once. It notes each one's place in {@code rank}. */
    private int[] verticesAlong(int[] line, int[] rank) {
        Vec3 start = faces.position(vertexOfEnd[2 * line[0]]);
        Vec3 along = faces.position(vertexOfEnd[2 * line[0] + 1]).minus(start);
        long[] keys = new long[2 * line.length];
        for (int i = 0; i < keys.length; i++) {
            int vertex = vertexOfEnd[2 * line[i / 2] + i % 2];
            int bits = Float.floatToIntBits(
                    (float) faces.position(vertex).minus(start).dot(along));
            keys[i] = ((long) BvhBuilder.ordered(bits) << 32) | vertex;
        }
        Arrays.sort(keys);
        int[] vertices = new int[keys.length];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            if (i == 0 || keys[i] != keys[i - 1]) {
                rank[(int) keys[i]] = count;
                vertices[count++] = (int) keys[i];
            }
        }
        return vertices;
    }

    private int[] between(int[] vertices, int from, int to) {
        int[] along = new int[Math.abs(to - from) - 1];
        Vec3 start = faces.position(vertices[from]);
        Vec3 whole = faces.position(vertices[to]).minus(start);
        int count = 0;
        for (int i = 1; i <= along.length; i++) {
            int vertex = vertices[from + i * Integer.signum(to - from)];
            if (inLine(start, whole, faces.position(vertex).minus(start))) {
                along[count++] = vertex;
            }
        }
        return count == along.length ? along : Arrays.copyOf(along, count);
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
