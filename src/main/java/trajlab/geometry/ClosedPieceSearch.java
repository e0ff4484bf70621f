package trajlab.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the closed pieces among faces that touch, overlap, repeat or meet at T-junctions. The file's own structure is
 * trusted first: it searches each node by its own vertex numbers, then each node welded, then all that is left.
 */
final class ClosedPieceSearch {
    /** A closed piece, over the input's vertices. Its volume is negative if it faces inward. */
    record Found(FaceList faces, double volume, boolean mixedWinding) {}

    private record TwinKey(long vertices, int tag) {}

    /** A cube that shares five of its walls stays under this share of its area. */
    private static final double MAX_RESTORED_SHARE = 0.85;

    private final double[] positions;
    private final int[] indices;
    private final int[] tags;
    private final int[] welded;
    private final int[] localNumber;
    private final BitSet used = new BitSet();
    private final List<Found> found = new ArrayList<>();

    ClosedPieceSearch(double[] positions, int[] indices, int[] tags, int[] welded) {
        this.positions = positions;
        this.indices = indices;
        this.tags = tags;
        this.welded = welded;
        localNumber = new int[welded.length];
        Arrays.fill(localNumber, -1);
    }

    /** Searches some of the input's faces, which are given in rising order and in runs of one node. */
    void search(int[] sources, int[] nodeOfSource) {
        int nodes = 0;
        for (int start = 0, end = 0; start < sources.length; start = end, nodes++) {
            while (end < sources.length && nodeOfSource[end] == nodeOfSource[start]) {
                end++;
            }
            int[] ofNode = Arrays.copyOfRange(sources, start, end);
            FaceList joined = unusedOf(ofNode, true);
            FaceList asWritten = unusedOf(ofNode, false);
            // A closed piece has no more vertices than faces. More means that the exporter has split them.
            if (asWritten.vertexCount() > joined.vertexCount() && asWritten.vertexCount() <= asWritten.count()) {
                takeClosed(ConnectedSurfaces.connected(asWritten));
                joined = unusedOf(ofNode, true);
            }
            search(joined);
        }
        if (nodes > 1) {
            search(unusedOf(sources, true));
        }
    }

    /** Whether an input face is in a closed piece, or is a needless copy of one that is. */
    boolean isUsed(int source) {
        return used.get(source);
    }

    /** The faces that no piece has taken, over vertices of their own so that a search costs only their number. */
    private FaceList unusedOf(int[] sources, boolean weld) {
        int[] vertices = new int[3 * sources.length];
        int[] corners = new int[3 * sources.length];
        int count = 0;
        for (int i = 0; i < sources.length; i++) {
            if (!used.get(sources[i])) {
                System.arraycopy(indices, 3 * sources[i], corners, 3 * i, 3);
                count = renumber(corners, 3 * i, weld, vertices, count);
            }
        }
        int[] weldedOfLocal = new int[count];
        for (int local = 0; local < count; local++) {
            localNumber[vertices[local]] = -1;
            weldedOfLocal[local] = welded[vertices[local]];
        }
        FaceList faces = new FaceList(positions, weldedOfLocal, sources.length);
        for (int i = 0; i < sources.length; i++) {
            if (!used.get(sources[i])) {
                faces.add(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2], sources[i]);
            }
        }
        return faces;
    }

    /** Gives a face's corners their local numbers. It lists new vertices after the known ones, and returns the total. */
    private int renumber(int[] corners, int first, boolean weld, int[] vertices, int known) {
        int count = known;
        for (int i = first; i < first + 3; i++) {
            int vertex = weld ? welded[corners[i]] : corners[i];
            if (localNumber[vertex] < 0) {
                localNumber[vertex] = count;
                vertices[count++] = vertex;
            }
            corners[i] = localNumber[vertex];
        }
        return count;
    }

    private void search(FaceList all) {
        if (all.count() < 4) {
            return;
        }
        DroppedFaces dropped = new DroppedFaces();
        // A sliver has no angle about an edge. Without it, its place is a T-junction.
        FaceList faces = all.filtered(face -> !TJunctions.isSliver(all, face));
        faces = BackFaceCopies.removedFrom(faces, source -> tags[source], dropped);
        faces = EdgeBalancer.balanced(TJunctions.split(faces, source -> tags[source]), dropped);
        if (faces.count() > 0) {
            takeClosed(RadialPairing.surfacesOf(faces, source -> tags[source]));
            dropped.addCopiesOf(used);
        }
    }

    private void takeClosed(ConnectedSurfaces surfaces) {
        int[][] members = surfaces.partition.members();
        for (int surface = 0; surface < members.length; surface++) {
            take(surfaces, surface, members[surface]);
        }
    }

    /** Whether restored walls have only lined a room, or the outside, that a sheet such as a window pane closes. */
    private static boolean isSpaceBetweenPieces(FaceList faces, int[] members, double volume) {
        if (faces.source(members[members.length - 1]) >= 0) {
            return false;
        }
        double area = 0;
        double restored = 0;
        for (int face : members) {
            double own = faces.areaVector(face).length();
            area += own;
            restored += faces.source(face) < 0 ? own : 0;
        }
        return volume < 0 || restored > MAX_RESTORED_SHARE * area;
    }

    private void take(ConnectedSurfaces surfaces, int surface, int[] members) {
        FaceList faces = surfaces.faces;
        double volume = surfaces.volume[surface];
        if (volume == 0 || isSpaceBetweenPieces(faces, members, volume)) {
            return;
        }
        FaceList piece = new FaceList(positions, welded, members.length);
        for (int face : members) {
            int source = faces.source(face);
            piece.add(
                    faces.weldedAt(3 * face),
                    faces.weldedAt(3 * face + 1),
                    faces.weldedAt(3 * face + 2),
                    source < 0 ? ~source : source);
            if (source >= 0) {
                used.set(source);
            }
        }
        found.add(new Found(piece, volume, surfaces.hasMixedWinding(surface)));
    }

    /**
     * The pieces in the file's order, without those that repeat an earlier one. A piece with another tag is no repeat,
     * unless it is the earlier one's back and not the cavity that the earlier one fills.
     *
     * @param outwardTags the tags of the mesh's other outward pieces; those found are added
     */
    List<Found> pieces(Set<Integer> outwardTags) {
        found.sort(Comparator.comparingInt(piece -> piece.faces().source(0)));
        found.stream().filter(piece -> piece.volume() > 0).forEach(piece -> outwardTags.add(tagOf(piece)));
        Map<TwinKey, Found> first = new HashMap<>();
        Map<Long, Found> firstOfAnyTag = new HashMap<>();
        List<Found> kept = new ArrayList<>();
        for (Found piece : found) {
            long vertices = vertexHash(piece.faces());
            Found sameTag = first.putIfAbsent(new TwinKey(vertices, tagOf(piece)), piece);
            Found anyTag = firstOfAnyTag.putIfAbsent(vertices, piece);
            boolean repeat = sameTag != null && sameVolume(Math.abs(sameTag.volume()), Math.abs(piece.volume()));
            boolean back = anyTag != null
                    && sameVolume(anyTag.volume(), -piece.volume())
                    && !outwardTags.contains(tagOf(piece.volume() < 0 ? piece : anyTag));
            if (!repeat && !back) {
                kept.add(piece);
            }
        }
        return kept;
    }

    private int tagOf(Found piece) {
        return tags[piece.faces().source(0)];
    }

    private static boolean sameVolume(double one, double other) {
        return Math.abs(one - other) <= 1e-2 * Math.abs(one);
    }

    private long vertexHash(FaceList faces) {
        long hash = 0;
        for (int side = 0; side < 3 * faces.count(); side++) {
            if (localNumber[faces.from(side)] < 0) {
                localNumber[faces.from(side)] = 0;
                hash += VertexWelder.scramble(faces.from(side) + 1L);
            }
        }
        for (int side = 0; side < 3 * faces.count(); side++) {
            localNumber[faces.from(side)] = -1;
        }
        return hash;
    }
}
