package trajlab.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Faces joined across the edges that have just two of them. All of a patch belongs to the same
 * closed piece, or to none. Patches are numbered in the order of their first faces.
 */
final class FacePatches {
    /** Two faces that open by less than this cosine's angle, about 25°, may be the front and back of one sheet. */
    private static final double FOLD = 0.9;

    /** The other diagonal moves the centre of a warped quad by up to this share of its size. */
    private static final double WARP = 0.1;

    final FaceList faces;
    final EdgeTable edges;
    final int[] edgeOfSide;
    final int[] ofFace;
    final int count;
    /** Per patch: its faces. */
    final int[][] members;
    /** Per patch: the sides around it. */
    final int[][] outline;

    /** One of the patches that cover the same surface, and 1 or -1 for the way that it winds. */
    record Copy(int patch, int winding) {}

    /** With {@code wholePolygons}, a polygon's triangles are joined even where others lie on it, and folds are not. */
    FacePatches(FaceList faces, boolean wholePolygons) {
        this.faces = faces;
        edges = faces.edges();
        edgeOfSide = edges.edgeOfSide();
        DisjointSets sets = new DisjointSets(faces.count());
        int[] patchOfSide = new int[3 * faces.count()];
        for (int edge = 0; edge < edges.count(); edge++) {
            joinAt(edge, wholePolygons, sets, patchOfSide);
        }
        Partition partition = sets.partition();
        ofFace = partition.setOf;
        count = partition.count;
        members = partition.members();
        for (int side = 0; side < patchOfSide.length; side++) {
            if (patchOfSide[side] != Partition.NONE) {
                patchOfSide[side] = ofFace[side / 3];
            }
        }
        outline = new Partition(patchOfSide, count).members();
    }

    private void joinAt(int edge, boolean wholePolygons, DisjointSets sets, int[] patchOfSide) {
        boolean plain = edges.degree(edge) == 2 && !(wholePolygons && isFold(edge));
        if (plain || (wholePolygons && isInnerEdgeOfPolygons(edge))) {
            for (int i = 0; i < edges.degree(edge); i++) {
                sets.join(edges.face(edge, i), edges.face(edge, i ^ 1));
                patchOfSide[edges.side(edge, i)] = Partition.NONE;
            }
        }
    }

    /** Whether the edge's faces come in pairs that follow each other in the file and lie side by side. */
    private boolean isInnerEdgeOfPolygons(int edge) {
        boolean all = edges.degree(edge) % 2 == 0;
        for (int i = 0; all && i < edges.degree(edge); i += 2) {
            all = edges.face(edge, i + 1) == edges.face(edge, i) + 1 && runOpposite(edge, i) && cosine(edge, i) > FOLD;
        }
        return all;
    }

    private boolean isFold(int edge) {
        return runOpposite(edge, 0) && cosine(edge, 0) < -FOLD;
    }

    private boolean runOpposite(int edge, int first) {
        return faces.direction(edges.side(edge, first)) != faces.direction(edges.side(edge, first + 1));
    }

    private double cosine(int edge, int first) {
        Vec3 one = faces.areaVector(edges.face(edge, first));
        Vec3 other = faces.areaVector(edges.face(edge, first + 1));
        return one.dot(other) / Math.sqrt(one.lengthSquared() * other.lengthSquared());
    }

    /** The input face of the patch's first face. */
    int source(int patch) {
        return faces.source(members[patch][0]);
    }

    double area(int patch) {
        double sum = 0;
        for (int face : members[patch]) {
            sum += faces.areaVector(face).length() / 2;
        }
        return sum;
    }

    private Vec3 centre(int patch) {
        Vec3 sum = Vec3.ZERO;
        for (int face : members[patch]) {
            Vec3 corners = faces.corner(face, 0).plus(faces.corner(face, 1)).plus(faces.corner(face, 2));
            sum = sum.plus(corners, faces.areaVector(face).length() / 6);
        }
        return sum.times(1 / area(patch));
    }

    /** Sorts the wanted patches into sets that cover the same surface, however each is cut into triangles. */
    List<List<Copy>> copies(IntPredicate wanted) {
        Map<Long, List<List<Copy>>> byOutline = new HashMap<>();
        List<List<Copy>> sets = new ArrayList<>();
        for (int patch = 0; patch < count; patch++) {
            if (outline[patch].length > 0 && wanted.test(patch)) {
                addToSet(patch, byOutline, sets);
            }
        }
        return sets;
    }

    private void addToSet(int patch, Map<Long, List<List<Copy>>> byOutline, List<List<Copy>> sets) {
        long hash = 0;
        int lowest = outline[patch][0];
        for (int side : outline[patch]) {
            hash += VertexWelder.scramble(edgeOfSide[side] + 1L);
            lowest = edgeOfSide[side] < edgeOfSide[lowest] ? side : lowest;
        }
        List<List<Copy>> sameOutline = byOutline.computeIfAbsent(hash, key -> new ArrayList<>(1));
        List<Copy> set = setCovering(patch, sameOutline);
        if (set.isEmpty()) {
            sameOutline.add(set);
            sets.add(set);
        }
        set.add(new Copy(patch, faces.direction(lowest)));
    }

    private List<Copy> setCovering(int patch, List<List<Copy>> sameOutline) {
        for (List<Copy> set : sameOutline) {
            int other = set.get(0).patch();
            if (isSameSurface(patch, other)) {
                return set;
            }
        }
        return new ArrayList<>(2);
    }

    /** For two patches with one outline. */
    private boolean isSameSurface(int patch, int other) {
        if (members[patch].length == 1 && members[other].length == 1) {
            return true;
        }
        boolean quads = members[patch].length == 2 && members[other].length == 2;
        Vec3 centre = centre(patch);
        double allowed = quads ? Math.sqrt(area(patch)) * WARP : Tolerance.SEAM + 4 * Tolerance.floatStepAt(centre);
        return centre.distance(centre(other)) <= allowed;
    }
}
