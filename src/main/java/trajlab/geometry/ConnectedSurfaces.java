package trajlab.geometry;

import java.util.BitSet;

/** Faces sorted into connected surfaces, and which of those enclose a volume. */
final class ConnectedSurfaces {
    /** A surface flatter than this share of its size encloses nothing but rounding. */
    private static final double FLAT = 1e-10;

    final FaceList faces;
    final Partition partition;
    /** Per surface: the volume within, negative if it faces inward, and 0 if it is open or flat. */
    final double[] volume;

    private final BitSet withRim;
    private final BitSet mixed;

    /**
     * Measures the surfaces.
     *
     * @param rimFaces at least one face of each surface that is open
     * @param mixedFaces at least one face of each surface whose faces do not all wind one way
     */
    ConnectedSurfaces(FaceList faces, Partition partition, BitSet rimFaces, BitSet mixedFaces) {
        this.faces = faces;
        this.partition = partition;
        withRim = surfacesOf(rimFaces);
        mixed = surfacesOf(mixedFaces);
        volume = volumes();
    }

    /** Joins all faces that share an edge. A surface is closed only if each of its edges has exactly two faces. */
    static ConnectedSurfaces connected(FaceList faces) {
        return connected(faces, new BitSet());
    }

    /** As {@link #connected(FaceList)}, but each face that is left out is an open surface of its own. */
    static ConnectedSurfaces connected(FaceList faces, BitSet leftOut) {
        EdgeTable edges = faces.edges();
        DisjointSets sets = new DisjointSets(faces.count());
        BitSet rim = (BitSet) leftOut.clone();
        BitSet mixed = new BitSet();
        for (int edge = 0, count = edges.count(); edge < count; edge++) {
            joinAt(faces, edge, leftOut, sets, rim, mixed);
        }
        return new ConnectedSurfaces(faces, sets.partition(), rim, mixed);
    }

    private static void joinAt(FaceList faces, int edge, BitSet leftOut, DisjointSets sets, BitSet rim, BitSet mixed) {
        EdgeTable edges = faces.edges();
        int first = -1;
        int count = 0;
        for (int i = 0, degree = edges.degree(edge); i < degree; i++) {
            int side = edges.side(edge, i);
            if (leftOut.get(side / 3)) {
                continue;
            }
            if (count++ == 0) {
                first = side;
            } else {
                sets.join(first / 3, side / 3);
                if (faces.from(first) == faces.from(side)) {
                    mixed.set(side / 3);
                }
            }
        }
        if (count > 0 && count != 2) {
            rim.set(first / 3);
        }
    }

    int of(int face) {
        return partition.setOf[face];
    }

    private BitSet surfacesOf(BitSet someFaces) {
        BitSet surfaces = new BitSet();
        for (int face = someFaces.nextSetBit(0); face >= 0; face = someFaces.nextSetBit(face + 1)) {
            surfaces.set(of(face));
        }
        return surfaces;
    }

    boolean hasMixedWinding(int surface) {
        return mixed.get(surface);
    }

    // The volume is taken about an uneven mean of the corners. That point lies in a flat surface's plane, and at no
    // centre of symmetry, about which faces of mixed winding would cancel.
    private double[] volumes() {
        int[] surfaceOf = partition.setOf;
        boolean[] closed = new boolean[partition.count];
        for (int surface = withRim.nextClearBit(0);
                surface < closed.length;
                surface = withRim.nextClearBit(surface + 1)) {
            closed[surface] = true;
        }
        Vec3[] pivot = new Vec3[partition.count];
        int[] seen = new int[partition.count];
        for (int face = 0; face < surfaceOf.length; face++) {
            if (closed[surfaceOf[face]]) {
                movePivot(face, pivot, seen);
            }
        }
        double[] sum = new double[partition.count];
        double[] rounding = new double[partition.count];
        for (int face = 0; face < surfaceOf.length; face++) {
            if (closed[surfaceOf[face]]) {
                addVolume(face, pivot, sum, rounding);
            }
        }
        for (int surface = 0; surface < sum.length; surface++) {
            sum[surface] = Math.abs(sum[surface]) > rounding[surface] ? sum[surface] / 6 : 0;
        }
        return sum;
    }

    private void movePivot(int face, Vec3[] pivot, int[] seen) {
        int surface = of(face);
        Vec3 corner = faces.corner(face, face % 3);
        pivot[surface] = seen[surface] == 0 ? corner : pivot[surface].lerp(corner, 1 / (seen[surface] + Math.E));
        seen[surface]++;
    }

    private void addVolume(int face, Vec3[] pivot, double[] sum, double[] rounding) {
        int surface = of(face);
        Vec3 a = faces.corner(face, 0);
        Vec3 area = faces.areaVector(face);
        Vec3 arm = a.minus(pivot[surface]);
        sum[surface] += area.dot(arm);
        rounding[surface] += area.length() * (FLAT * arm.length() + Math.min(Tolerance.floatStepAt(a), Tolerance.SEAM));
    }
}
