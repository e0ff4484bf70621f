package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Decides which faces continue each other where more than two meet at an edge. Going round the edge, each face either
 * begins a solid wedge or ends one, and they are paired as brackets are. However they are paired, the surfaces'
 * winding numbers add up to the same union; the pairing decides only which piece a face belongs to.
 */
final class RadialPairing {
    /** Faces nearer than this about an edge, in radians, lie on each other. */
    private static final double SAME_ANGLE = 1e-3;

    /** A face at the edge. Faces that lie on each other share a step, and steps rise with the angle. */
    private record Spoke(int face, int tag, boolean begins, int step) {}

    private record Pair(Spoke begin, Spoke end) {}

    private final FaceList faces;
    private final EdgeTable edges;
    private final IntUnaryOperator tagOfSource;
    private final int[] edgeOfSide;
    private final DisjointSets surfaces;
    private final BitSet rim = new BitSet();

    private RadialPairing(FaceList faces, IntUnaryOperator tagOfSource) {
        this.faces = faces;
        this.tagOfSource = tagOfSource;
        edges = faces.edges();
        edgeOfSide = edges.edgeOfSide();
        surfaces = new DisjointSets(faces.count());
    }

    static Surfaces surfacesOf(FaceList faces, IntUnaryOperator tagOfSource) {
        return faces.edges().branches() ? new RadialPairing(faces, tagOfSource).pairAll() : Surfaces.connected(faces);
    }

    private Surfaces pairAll() {
        Partition components = edges.components();
        double[] volume = new double[components.count];
        Vec3 pivot = faces.corner(0, 0);
        for (int face = 0; face < faces.count(); face++) {
            volume[components.setOf[face]] +=
                    faces.areaVector(face).dot(faces.corner(face, 0).minus(pivot));
        }
        BitSet mixed = new BitSet();
        for (int edge = 0; edge < edges.count(); edge++) {
            int first = edges.face(edge, 0);
            if (edges.degree(edge) == 2) {
                surfaces.join(first, edges.face(edge, 1));
                mixed.set(first, mixed.get(first) || edges.balance(edge) != 0);
            } else {
                // Pieces that are all inside out, as after a mirroring, have their solid side in front.
                pairAt(spokes(edge, volume[components.setOf[first]] < 0 ? -1 : 1));
            }
        }
        return new Surfaces(faces, surfaces.partition(), rim, mixed);
    }

    private void pairAt(List<Spoke> spokes) {
        List<Pair> pairs = pairsByTag(spokes);
        List<Spoke> unpaired = new ArrayList<>();
        for (Pair pair : pairs == null ? pairs(spokes, unpaired) : pairs) {
            surfaces.join(pair.begin().face(), pair.end().face());
        }
        unpaired.forEach(spoke -> rim.set(spoke.face()));
    }

    /** Pairs each tag's faces among themselves. Null if one is left over, or two make a wedge without an angle. */
    private static @Nullable List<Pair> pairsByTag(List<Spoke> spokes) {
        Map<Integer, List<Spoke>> byTag = new LinkedHashMap<>();
        spokes.forEach(spoke ->
                byTag.computeIfAbsent(spoke.tag(), tag -> new ArrayList<>()).add(spoke));
        List<Pair> pairs = new ArrayList<>();
        List<Spoke> unpaired = new ArrayList<>();
        byTag.values().forEach(own -> pairs.addAll(pairs(own, unpaired)));
        boolean flat =
                pairs.stream().anyMatch(pair -> pair.begin().step() == pair.end().step());
        return unpaired.isEmpty() && !flat ? pairs : null;
    }

    private static List<Pair> pairs(List<Spoke> spokes, List<Spoke> unpaired) {
        List<Pair> pairs = new ArrayList<>();
        Deque<Spoke> begun = new ArrayDeque<>();
        List<Spoke> endedEarly = new ArrayList<>();
        for (Spoke spoke : spokes) {
            if (spoke.begins()) {
                begun.push(spoke);
            } else if (begun.isEmpty()) {
                endedEarly.add(spoke);
            } else {
                pairs.add(new Pair(begun.pop(), spoke));
            }
        }
        for (Spoke spoke : endedEarly) {
            if (begun.isEmpty()) {
                unpaired.add(spoke);
            } else {
                pairs.add(new Pair(begun.pop(), spoke));
            }
        }
        unpaired.addAll(begun);
        return pairs;
    }

    /** The edge's faces in the order of their angles. */
    private List<Spoke> spokes(int edge, int solidBehind) {
        int first = edges.side(edge, 0);
        Vec3 origin = faces.position(faces.from(first));
        Vec3 axis = faces.position(faces.to(first)).minus(origin).normalized().times(faces.direction(first));
        Vec3 right = axis.perpendicular();
        Vec3 up = axis.cross(right);
        double[] angle = new double[edges.degree(edge)];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < angle.length; i++) {
            Vec3 arm = arm(edges.side(edge, i), origin, axis);
            angle[i] = StrictMath.atan2(arm.dot(up), arm.dot(right));
            order.add(i);
        }
        order.sort(Comparator.comparingDouble(i -> angle[i]));
        double lowest = angle[order.get(0)];
        List<Spoke> spokes = new ArrayList<>();
        int step = 0;
        double previous = lowest;
        for (int i : order) {
            step += angle[i] - previous > SAME_ANGLE ? 1 : 0;
            previous = angle[i];
            int side = edges.side(edge, i);
            int source = faces.source(side / 3);
            spokes.add(new Spoke(
                    side / 3,
                    tagOfSource.applyAsInt(source < 0 ? ~source : source),
                    faces.direction(side) * solidBehind < 0,
                    lowest + 2 * Math.PI - angle[i] <= SAME_ANGLE ? 0 : step));
        }
        // Of faces on each other, ends come first, so pieces that only touch stay apart. Beginnings are stacked in
        // reverse, so the file's first beginning meets its first end.
        spokes.sort(Comparator.comparingInt(Spoke::step)
                .thenComparing(Spoke::begins)
                .thenComparingInt(spoke -> spoke.begins() ? -spoke.face() : spoke.face()));
        return spokes;
    }

    /** From the edge into the side's face. A face without area takes the direction of the face that continues it. */
    private Vec3 arm(int side, Vec3 origin, Vec3 axis) {
        Vec3 arm = faces.position(faces.apex(side)).minus(origin).across(axis);
        int other = side;
        for (int i = 0; i < 2 && arm.length() < Tolerance.SEAM; i++) {
            other = FaceList.following(other);
            int edge = edgeOfSide[other];
            if (edges.degree(edge) == 2) {
                int across = edges.side(edge, edges.side(edge, 0) == other ? 1 : 0);
                arm = faces.position(faces.apex(across)).minus(origin).across(axis);
            }
        }
        return arm;
    }
}
