package trajlab.geometry;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Sorts the faces of a mesh into parts: its closed pieces, and the rest as they hang together by edges. Faces keep the
 * input's order, and parts are numbered by their first faces.
 */
final class MeshParts {
    final FaceList faces;
    final int[] partOfFace;
    /** Per part: 1 if it is closed and faces outward, -1 if it is closed and faces inward, 0 if it is open. */
    final byte[] winding;
    /** The parts whose faces do not all wind one way. */
    final BitSet mixedWinding = new BitSet();

    /** Faces as they are gathered, with a number for each one's part. */
    private static final class Gathered {
        final FaceList faces;
        int[] labels;
        final BitSet outward = new BitSet();
        final BitSet inward = new BitSet();
        final BitSet mixed = new BitSet();
        int labelCount;

        Gathered(FaceList like) {
            faces = like.emptied(like.count());
            labels = new int[like.count()];
        }

        int newLabel(double volume, boolean mixedWinding) {
            outward.set(labelCount, volume > 0);
            inward.set(labelCount, volume < 0);
            mixed.set(labelCount, mixedWinding);
            return labelCount++;
        }

        void add(FaceList from, int face, int label) {
            if (faces.count() == labels.length) {
                labels = Arrays.copyOf(labels, 2 * labels.length + 1);
            }
            labels[faces.count()] = label;
            faces.addWelded(from, face);
        }

        void add(Surfaces surfaces, IntPredicate wanted) {
            int first = labelCount;
            for (int surface = 0; surface < surfaces.partition.count; surface++) {
                newLabel(surfaces.volume[surface], surfaces.hasMixedWinding(surface));
            }
            for (int face = 0; face < surfaces.faces.count(); face++) {
                if (wanted.test(surfaces.of(face))) {
                    add(surfaces.faces, face, first + surfaces.of(face));
                }
            }
        }
    }

    MeshParts(double[] positions, int[] indices, int[] tags, IntUnaryOperator nodeOfTag) {
        int[] welded = VertexWelder.firstAtSamePosition(positions);
        FaceList all = new FaceList(positions, welded, tags.length);
        for (int face = 0; face < tags.length; face++) {
            all.add(welded[indices[3 * face]], welded[indices[3 * face + 1]], welded[indices[3 * face + 2]], face);
        }
        Surfaces surfaces = Surfaces.connected(all);
        BitSet unclear = needingSearch(surfaces);
        if (unclear.isEmpty()) {
            faces = all;
            partOfFace = surfaces.partition.setOf;
            winding = new byte[surfaces.partition.count];
            for (int part = 0; part < winding.length; part++) {
                winding[part] = (byte) Math.signum(surfaces.volume[part]);
                mixedWinding.set(part, surfaces.hasMixedWinding(part));
            }
            return;
        }
        FaceList searched = all.filtered(face -> unclear.get(surfaces.of(face)));
        int[] sources = IntStream.range(0, searched.count()).map(searched::source).toArray();
        ClosedPieceSearch search = new ClosedPieceSearch(positions, indices, tags, welded);
        search.search(sources, Arrays.stream(sources).map(source -> nodeOfTag.applyAsInt(tags[source])).toArray());

        Gathered gathered = new Gathered(all);
        gathered.add(surfaces, surface -> !unclear.get(surface));
        List<ClosedPieceSearch.Found> pieces = search.pieces();
        for (ClosedPieceSearch.Found piece : pieces) {
            int label = gathered.newLabel(piece.volume(), piece.mixedWinding());
            for (int face = 0; face < piece.faces().count(); face++) {
                gathered.add(piece.faces(), face, label);
            }
        }
        addRest(searched, search, gathered);

        faces = all.emptied(gathered.faces.count());
        partOfFace = new int[gathered.faces.count()];
        int[] partOfLabel = new int[gathered.labelCount];
        Arrays.fill(partOfLabel, -1);
        byte[] windings = new byte[gathered.labelCount];
        int parts = 0;
        for (int face : inInputOrder(gathered.faces, tags.length)) {
            int label = gathered.labels[face];
            if (partOfLabel[label] < 0) {
                windings[parts] = (byte) (gathered.outward.get(label) ? 1 : gathered.inward.get(label) ? -1 : 0);
                mixedWinding.set(parts, gathered.mixed.get(label));
                partOfLabel[label] = parts++;
            }
            partOfFace[faces.count()] = partOfLabel[label];
            faces.addWelded(gathered.faces, face);
        }
        winding = Arrays.copyOf(windings, parts);
    }

    /** The surfaces that branch, have T-junctions, or are closed and flat as a face with its duplicate is. */
    private static BitSet needingSearch(Surfaces surfaces) {
        EdgeTable edges = surfaces.faces.edges();
        BitSet unclear = surfaces.surfacesOf(new TJunctions(surfaces.faces).facesInvolved());
        for (int edge = 0; edges.branches() && edge < edges.count(); edge++) {
            if (edges.degree(edge) > 2) {
                unclear.set(surfaces.of(edges.face(edge, 0)));
            }
        }
        for (int surface = 0; surface < surfaces.partition.count; surface++) {
            if (!surfaces.hasRim(surface) && surfaces.volume[surface] == 0) {
                unclear.set(surface);
            }
        }
        return unclear;
    }

    /** Adds the faces that are in no piece, each once, unless their whole part only repeats faces of pieces. */
    private static void addRest(FaceList searched, ClosedPieceSearch search, Gathered gathered) {
        BitSet repeats = new BitSet();
        BitSet onPiece = new BitSet();
        EdgeTable edges = searched.edges();
        int[] firstUnused = new int[searched.vertexCount()];
        int[] usedAt = new int[searched.vertexCount()];
        // Faces at an edge that share their third corner are duplicates. Each entry holds the edge that wrote it.
        for (int edge = 0; edge < edges.count(); edge++) {
            for (int i = 0; i < edges.degree(edge); i++) {
                if (search.isUsed(searched.source(edges.face(edge, i)))) {
                    usedAt[searched.apex(edges.side(edge, i))] = edge + 1;
                }
            }
            for (int i = 0; i < edges.degree(edge); i++) {
                int source = searched.source(edges.face(edge, i));
                int apex = searched.apex(edges.side(edge, i));
                if (!search.isUsed(source)) {
                    repeats.set(source, firstUnused[apex] == edge + 1);
                    onPiece.set(source, usedAt[apex] == edge + 1);
                    firstUnused[apex] = edge + 1;
                }
            }
        }
        Surfaces rest = Surfaces.connected(
                searched.filtered(face -> !search.isUsed(searched.source(face)) && !repeats.get(searched.source(face))));
        BitSet ownSurface = new BitSet();
        for (int face = 0; face < rest.faces.count(); face++) {
            if (!onPiece.get(rest.faces.source(face))) {
                ownSurface.set(rest.of(face));
            }
        }
        gathered.add(rest, ownSurface::get);
    }

    private static int[] inInputOrder(FaceList faces, int sourceCount) {
        int[] starts = new int[sourceCount + 1];
        for (int face = 0; face < faces.count(); face++) {
            starts[faces.source(face) + 1]++;
        }
        for (int source = 0; source < sourceCount; source++) {
            starts[source + 1] += starts[source];
        }
        int[] order = new int[faces.count()];
        for (int face = 0; face < order.length; face++) {
            order[starts[faces.source(face)]++] = face;
        }
        return order;
    }
}
