package trajlab.geometry;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Finds the faces whose edges alone do not show which closed piece they belong to, so that only those are searched.
 */
final class AmbiguousFaces {
    private AmbiguousFaces() {}

    /**
     * The faces of the patches that end at a branching edge or a T-junction. A patch with a free rim is left out, as it
     * is open whatever else it meets.
     */
    static BitSet of(FaceList faces, IntUnaryOperator nodeOfFace) {
        EdgeTable edges = faces.edges();
        BitSet junctions = !edges.hasRim()
                ? new BitSet()
                : TJunctions.edgesAtJunctions(
                        faces,
                        edge -> edges.degree(edge) != 2
                                || nodeOfFace.applyAsInt(edges.face(edge, 0))
                                        != nodeOfFace.applyAsInt(edges.face(edge, 1)));
        BitSet ambiguous = new BitSet();
        if (junctions.isEmpty() && !edges.branches()) {
            return ambiguous;
        }
        DisjointSets patches = new DisjointSets(faces.count());
        BitSet atRim = new BitSet();
        BitSet atBranch = new BitSet();
        for (int edge = 0; edge < edges.count(); edge++) {
            if (edges.degree(edge) > 2 || junctions.get(edge)) {
                for (int i = 0; i < edges.degree(edge); i++) {
                    atBranch.set(edges.face(edge, i));
                }
            } else if (edges.degree(edge) == 2) {
                patches.join(edges.face(edge, 0), edges.face(edge, 1));
            } else {
                atRim.set(edges.face(edge, 0));
            }
        }
        BitSet roots = new BitSet();
        atBranch.stream().forEach(face -> roots.set(patches.rootOf(face)));
        atRim.stream().forEach(face -> roots.clear(patches.rootOf(face)));
        IntPredicate kept = face -> roots.get(patches.rootOf(face));
        for (int edge = 0; edge < edges.count(); edge++) {
            if (edges.degree(edge) == 3 && !junctions.get(edge) && standsOnSheet(faces, edge, kept)) {
                for (int i = 0; i < 3; i++) {
                    roots.clear(patches.rootOf(edges.face(edge, i)));
                }
            }
        }
        for (int face = 0; face < faces.count(); face++) {
            if (roots.get(patches.rootOf(face))) {
                ambiguous.set(face);
            }
        }
        return ambiguous;
    }

    /** A box without a bottom and the floor within it run the same way, and would pass for a piece of mixed winding. */
    private static boolean standsOnSheet(FaceList faces, int edge, IntPredicate kept) {
        int count = 0;
        int balance = 0;
        for (int i = 0; i < 3; i++) {
            if (kept.test(faces.edges().face(edge, i))) {
                count++;
                balance += faces.direction(faces.edges().side(edge, i));
            }
        }
        return count == 2 && balance != 0;
    }
}
