package trajlab.geometry;

import java.util.BitSet;

/** The faces outside the closed pieces that have the same corners as another face. */
final class RepeatedFaces {
    /** Those that repeat an earlier face outside the pieces. */
    final BitSet ofEarlier = new BitSet();
    /** Those that repeat a piece's face. */
    final BitSet ofPiece = new BitSet();

    private final FaceList faces;
    private final EdgeTable edges;
    private final BitSet inPiece;
    // Faces at an edge that share their third corner are equal. Each entry holds the edge that wrote it, plus one.
    private final int[] freeAt;
    private final int[] pieceAt;

    RepeatedFaces(FaceList faces, BitSet inPiece) {
        this.faces = faces;
        this.inPiece = inPiece;
        edges = faces.edges();
        freeAt = new int[faces.vertexCount()];
        pieceAt = new int[faces.vertexCount()];
        for (int edge = 0, count = edges.count(); edge < count; edge++) {
            compareAt(edge);
        }
    }

    private void compareAt(int edge) {
        int degree = edges.degree(edge);
        if (degree == 1 || (degree == 2 && faces.apex(edges.side(edge, 0)) != faces.apex(edges.side(edge, 1)))) {
            return;
        }
        for (int i = 0; i < degree; i++) {
            if (inPiece.get(edges.face(edge, i))) {
                pieceAt[faces.apex(edges.side(edge, i))] = edge + 1;
            }
        }
        for (int i = 0; i < degree; i++) {
            int face = edges.face(edge, i);
            int apex = faces.apex(edges.side(edge, i));
            if (!inPiece.get(face)) {
                ofEarlier.set(face, freeAt[apex] == edge + 1);
                ofPiece.set(face, pieceAt[apex] == edge + 1);
                freeAt[apex] = edge + 1;
            }
        }
    }
}
