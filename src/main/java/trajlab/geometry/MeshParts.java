package trajlab.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import trajlab.geometry.ClosedPieceSearch.Found;

/**
 * Groups the faces of a mesh into parts: closed pieces, and open surfaces that are connected by edges. Faces keep the
 * input's order, and parts are numbered by their first faces.
 */
final class MeshParts {
    final FaceList faces;
    final int[] partOfFace;
    /** Per part: 1 if it is closed and faces outward, -1 if it is closed and faces inward, 0 if it is open. */
    final byte[] winding;
    /** The parts whose faces do not all wind one way. */
    final BitSet mixedWinding = new BitSet();

    private int partCount;

    MeshParts(double[] positions, int[] indices, int[] tags, IntUnaryOperator nodeOfTag) {
        int[] welded = VertexWelder.firstAtSamePosition(positions);
        FaceList all = new FaceList(positions, welded, tags.length);
        for (int face = 0; face < tags.length; face++) {
            all.add(welded[indices[3 * face]], welded[indices[3 * face + 1]], welded[indices[3 * face + 2]], face);
        }
        IntUnaryOperator nodeOfFace = face -> nodeOfTag.applyAsInt(tags[all.source(face)]);
        BitSet ambiguous = AmbiguousFaces.of(all, nodeOfFace);
        ClosedPieceSearch search = new ClosedPieceSearch(positions, indices, tags, welded);
        search.search(
                ambiguous.stream().map(all::source).toArray(),
                ambiguous.stream().map(nodeOfFace).toArray());

        BitSet inPiece = new BitSet();
        ambiguous.stream().filter(face -> search.isUsed(all.source(face))).forEach(inPiece::set);
        BitSet onPiece = new BitSet();
        BitSet leftOut = duplicates(all, inPiece, onPiece);
        leftOut.or(inPiece);
        ConnectedSurfaces rest = ConnectedSurfaces.connected(all, leftOut);
        BitSet real = new BitSet();
        Set<Integer> outwardTags = new HashSet<>();
        for (int face = 0; face < all.count(); face++) {
            int surface = rest.of(face);
            // What only repeats faces of pieces, or is slivers that they did not need, is no part.
            if (!real.get(surface)
                    && !leftOut.get(face)
                    && !onPiece.get(face)
                    && !(ambiguous.get(face) && TJunctions.isSliver(all, face))) {
                real.set(surface);
                if (rest.volume[surface] > 0) {
                    outwardTags.add(tags[all.source(face)]);
                }
            }
        }

        List<Found> pieces = search.pieces(outwardTags);
        List<PieceFace> ofPieces = facesInOrder(pieces);
        faces = all.emptied(all.count() - inPiece.cardinality() + ofPieces.size());
        partOfFace = new int[all.count() + ofPieces.size()];
        winding = new byte[real.cardinality() + pieces.size()];
        int[] partOf = new int[rest.partition.count + pieces.size()];
        Arrays.fill(partOf, -1);
        int next = 0;
        for (int face = 0; face <= all.count(); face++) {
            int source = face < all.count() ? all.source(face) : Integer.MAX_VALUE;
            for (; next < ofPieces.size() && ofPieces.get(next).source() <= source; next++) {
                PieceFace one = ofPieces.get(next);
                Found piece = pieces.get(one.piece());
                add(piece.faces(), one.face(), part(partOf, one.piece(), piece.volume(), piece.mixedWinding()));
            }
            if (face < all.count() && real.get(rest.of(face))) {
                int surface = rest.of(face);
                add(
                        all,
                        face,
                        part(partOf, pieces.size() + surface, rest.volume[surface], rest.hasMixedWinding(surface)));
            }
        }
    }

    private record PieceFace(int source, int piece, int face) {}

    private static List<PieceFace> facesInOrder(List<Found> pieces) {
        List<PieceFace> all = new ArrayList<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (int face = 0; face < pieces.get(piece).faces().count(); face++) {
                all.add(new PieceFace(pieces.get(piece).faces().source(face), piece, face));
            }
        }
        all.sort((one, other) -> Integer.compare(one.source(), other.source()));
        return all;
    }

    /** The number of the part with this key, which is given out at its first face. */
    private int part(int[] partOf, int key, double volume, boolean mixed) {
        if (partOf[key] < 0) {
            winding[partCount] = (byte) Math.signum(volume);
            mixedWinding.set(partCount, mixed);
            partOf[key] = partCount++;
        }
        return partOf[key];
    }

    private void add(FaceList from, int face, int part) {
        partOfFace[faces.count()] = part;
        faces.add(from, face);
    }

    /** Outside the pieces: returns the faces that repeat an earlier one, and notes those that repeat a piece's. */
    private static BitSet duplicates(FaceList all, BitSet inPiece, BitSet onPiece) {
        BitSet repeats = new BitSet();
        EdgeTable edges = all.edges();
        // Faces at an edge that share their third corner are equal. Each entry holds the edge that wrote it.
        int[] freeAt = new int[all.vertexCount()];
        int[] pieceAt = new int[all.vertexCount()];
        for (int edge = 0; edge < edges.count(); edge++) {
            int degree = edges.degree(edge);
            if (degree == 1 || (degree == 2 && all.apex(edges.side(edge, 0)) != all.apex(edges.side(edge, 1)))) {
                continue;
            }
            for (int i = 0; i < degree; i++) {
                if (inPiece.get(edges.face(edge, i))) {
                    pieceAt[all.apex(edges.side(edge, i))] = edge + 1;
                }
            }
            for (int i = 0; i < degree; i++) {
                int face = edges.face(edge, i);
                int apex = all.apex(edges.side(edge, i));
                if (!inPiece.get(face)) {
                    repeats.set(face, freeAt[apex] == edge + 1);
                    onPiece.set(face, pieceAt[apex] == edge + 1);
                    freeAt[apex] = edge + 1;
                }
            }
        }
        return repeats;
    }
}
