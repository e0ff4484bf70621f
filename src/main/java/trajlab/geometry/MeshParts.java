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
            all.addWelded(indices, face);
        }
        IntUnaryOperator nodeOfFace = face -> nodeOfTag.applyAsInt(tags[all.source(face)]);
        BitSet ambiguous = AmbiguousFaces.of(all, nodeOfFace);
        ClosedPieceSearch search = new ClosedPieceSearch(positions, indices, tags, welded);
        int[] sources = new int[ambiguous.cardinality()];
        int[] nodes = new int[sources.length];
        for (int face = ambiguous.nextSetBit(0), i = 0; face >= 0; face = ambiguous.nextSetBit(face + 1), i++) {
            sources[i] = all.source(face);
            nodes[i] = nodeOfFace.applyAsInt(face);
        }
        search.search(sources, nodes);

        BitSet inPiece = new BitSet();
        for (int face = ambiguous.nextSetBit(0), i = 0; face >= 0; face = ambiguous.nextSetBit(face + 1), i++) {
            inPiece.set(face, search.isUsed(sources[i]));
        }
        RepeatedFaces repeated = new RepeatedFaces(all, inPiece);
        BitSet leftOut = (BitSet) repeated.ofEarlier.clone();
        leftOut.or(inPiece);
        ConnectedSurfaces rest = ConnectedSurfaces.connected(all, leftOut);
        int[] surfaceOf = rest.partition.setOf;
        boolean[] real = new boolean[rest.partition.count];
        int realCount = 0;
        Set<Integer> outwardTags = new HashSet<>();
        for (int face = 0; face < surfaceOf.length; face++) {
            int surface = surfaceOf[face];
            // What only repeats faces of pieces, or is slivers that they did not need, is no part.
            if (!real[surface]
                    && !leftOut.get(face)
                    && !repeated.ofPiece.get(face)
                    && !(ambiguous.get(face) && TJunctions.isSliver(all, face))) {
                real[surface] = true;
                realCount++;
                if (rest.volume[surface] > 0) {
                    outwardTags.add(tags[all.source(face)]);
                }
            }
        }

        List<Found> pieces = search.pieces(outwardTags);
        List<PieceFace> ofPieces = facesInOrder(pieces);
        faces = all.emptied(all.count() - inPiece.cardinality() + ofPieces.size());
        partOfFace = new int[all.count() + ofPieces.size()];
        winding = new byte[realCount + pieces.size()];
        int[] partOfPiece = unnumbered(pieces.size());
        int[] partOfSurface = unnumbered(real.length);
        int face = 0;
        for (PieceFace one : ofPieces) {
            face = addSurfaces(rest, real, partOfSurface, face, one.source());
            Found piece = pieces.get(one.piece());
            if (partOfPiece[one.piece()] < 0) {
                partOfPiece[one.piece()] = newPart(piece.volume(), piece.mixedWinding());
            }
            add(piece.faces(), one.face(), partOfPiece[one.piece()]);
        }
        addSurfaces(rest, real, partOfSurface, face, Integer.MAX_VALUE);
    }

    private static int[] unnumbered(int count) {
        int[] parts = new int[count];
        Arrays.fill(parts, -1);
        return parts;
    }

    /** Adds the real surfaces' faces from one on, up to an input face. Returns the face at which it stopped. */
    private int addSurfaces(ConnectedSurfaces surfaces, boolean[] real, int[] partOf, int first, int sourceLimit) {
        int[] surfaceOf = surfaces.partition.setOf;
        int face = first;
        for (; face < surfaceOf.length && surfaces.faces.source(face) < sourceLimit; face++) {
            int surface = surfaceOf[face];
            if (real[surface]) {
                if (partOf[surface] < 0) {
                    partOf[surface] = newPart(surfaces.volume[surface], surfaces.hasMixedWinding(surface));
                }
                add(surfaces.faces, face, partOf[surface]);
            }
        }
        return face;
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

    private int newPart(double volume, boolean mixed) {
        winding[partCount] = (byte) Math.signum(volume);
        mixedWinding.set(partCount, mixed);
        return partCount++;
    }

    private void add(FaceList from, int face, int part) {
        partOfFace[faces.count()] = part;
        faces.add(from, face);
    }
}
