package trajlab.geometry;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * Finds the faces whose edges alone do not show which closed piece they belong to, so that only those are searched.
 */
final class AmbiguousFaces {
    private final FaceList faces;
    private final EdgeTable edges;
    private final BitSet junctions;
    private final DisjointSets patches;
    private final boolean[] atRim;
    private final BitSet atBranch = new BitSet();
    /** Per face: whether it is the root of an ambiguous patch. */
    private final boolean[] roots;

    private AmbiguousFaces(FaceList faces, BitSet junctions) {
        this.faces = faces;
        this.junctions = junctions;
        edges = faces.edges();
        patches = new DisjointSets(faces.count());
        atRim = new boolean[faces.count()];
        roots = new boolean[faces.count()];
    }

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
        return junctions.isEmpty() && !edges.branches() ? new BitSet() : new AmbiguousFaces(faces, junctions).find();
    }

    private BitSet find() {
        for (int edge = 0, count = edges.count(); edge < count; edge++) {
            joinOrMark(edge);
        }
        for (int face = atBranch.nextSetBit(0); face >= 0; face = atBranch.nextSetBit(face + 1)) {
            roots[patches.rootOf(face)] = true;
        }
        for (int face = 0; face < atRim.length; face++) {
            if (atRim[face]) {
                roots[patches.rootOf(face)] = false;
            }
        }
        for (int edge = edges.nextBranching(0); edge >= 0; edge = edges.nextBranching(edge + 1)) {
            if (edges.degree(edge) == 3 && !junctions.get(edge) && standsOnSheet(edge)) {
                for (int i = 0; i < 3; i++) {
                    roots[patches.rootOf(edges.face(edge, i))] = false;
                }
            }
        }
        BitSet ambiguous = new BitSet();
        for (int face = 0; face < roots.length; face++) {
            if (isAmbiguous(face)) {
                ambiguous.set(face);
            }
        }
        return ambiguous;
    }

    private void joinOrMark(int edge) {
        int degree = edges.degree(edge);
        if (degree > 2 || junctions.get(edge)) {
            for (int i = 0; i < degree; i++) {
                atBranch.set(edges.face(edge, i));
            }
        } else if (degree == 2) {
            edges.joinFaces(edge, patches);
        } else {
            atRim[edges.face(edge, 0)] = true;
        }
    }

    private boolean isAmbiguous(int face) {
        return roots[patches.rootOf(face)];
    }

    /** A box without a bottom and the floor within it run the same way, and would pass for a piece of mixed winding. */
    private boolean standsOnSheet(int edge) {
        int count = 0;
        int balance = 0;
        for (int i = 0; i < 3; i++) {
            if (isAmbiguous(edges.face(edge, i))) {
                count++;
                balance += faces.direction(edges.side(edge, i));
            }
        }
        return count == 2 && balance != 0;
    }
}
