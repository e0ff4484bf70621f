package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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
    /** A face at the edge. Its step is the rank of its angle. */
    private record Spoke(int face, int tag, boolean begins, int step) implements Comparable<Spoke> {
        // Of faces on each other, ends come first, so pieces that only touch stay apart. Beginnings are stacked in
        // reverse, so the file's first beginning meets its first end.
        @Override
        public int compareTo(Spoke other) {
            if (step != other.step) {
                return Integer.compare(step, other.step);
            }
            if (begins != other.begins) {
                return begins ? 1 : -1;
            }
            return begins ? Integer.compare(other.face, face) : Integer.compare(face, other.face);
        }
    }

    private record Pair(Spoke begin, Spoke end) {
        boolean isFlat() {
            return begin.step() == end.step();
        }

        boolean holds(int step) {
            boolean after = step > begin.step();
            boolean before = step < end.step();
            return begin.step() < end.step() ? after && before : !isFlat() && (after || before);
        }
    }

    private final FaceList faces;
    private final EdgeTable edges;
    private final IntUnaryOperator tagOfSource;
    private final DisjointSets surfaces;
    private final BitSet rim = new BitSet();

    private RadialPairing(FaceList faces, IntUnaryOperator tagOfSource) {
        this.faces = faces;
        this.tagOfSource = tagOfSource;
        edges = faces.edges();
        surfaces = new DisjointSets(faces.count());
    }

    static ConnectedSurfaces surfacesOf(FaceList faces, IntUnaryOperator tagOfSource) {
        return faces.edges().branches()
                ? new RadialPairing(faces, tagOfSource).pairAll()
                : ConnectedSurfaces.connected(faces);
    }

    private ConnectedSurfaces pairAll() {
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
        return new ConnectedSurfaces(faces, surfaces.partition(), rim, mixed);
    }

    private void pairAt(List<Spoke> spokes) {
        List<Pair> pairs = pairsByTag(spokes);
        List<Spoke> unpaired = new ArrayList<>();
        for (Pair pair : pairs == null ? pairs(spokes, unpaired) : pairs) {
            surfaces.join(pair.begin().face(), pair.end().face());
        }
        for (Spoke spoke : unpaired) {
            rim.set(spoke.face());
        }
    }

    /**
     * Pairs each tag's faces among themselves. Returns null if one is left over, or if two that lie on each other end
     * up within a wedge: those are the hidden walls of two pieces, painted unlike their other faces.
     */
    private static @Nullable List<Pair> pairsByTag(List<Spoke> spokes) {
        Map<Integer, List<Spoke>> byTag = new LinkedHashMap<>();
        for (Spoke spoke : spokes) {
            byTag.computeIfAbsent(spoke.tag(), tag -> new ArrayList<>()).add(spoke);
        }
        List<Pair> pairs = new ArrayList<>();
        List<Spoke> unpaired = new ArrayList<>();
        for (List<Spoke> own : byTag.values()) {
            pairs.addAll(pairs(own, unpaired));
        }
        return unpaired.isEmpty() && !hasHiddenWalls(pairs) ? pairs : null;
    }

    private static boolean hasHiddenWalls(List<Pair> pairs) {
        BitSet tried = new BitSet();
        for (Pair flat : pairs) {
            int step = flat.begin().step();
            if (flat.isFlat() && !tried.get(step)) {
                tried.set(step);
                for (Pair pair : pairs) {
                    if (pair.holds(step)) {
                        return true;
                    }
                }
            }
        }
        return false;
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
        int[] ranks = EdgeAngles.ranks(faces, edge);
        List<Spoke> spokes = new ArrayList<>();
        for (int i = 0; i < ranks.length; i++) {
            int side = edges.side(edge, i);
            int source = faces.source(side / 3);
            spokes.add(new Spoke(
                    side / 3,
                    tagOfSource.applyAsInt(source < 0 ? ~source : source),
                    faces.direction(side) * solidBehind < 0,
                    ranks[i]));
        }
        Collections.sort(spokes);
        return spokes;
    }
}
