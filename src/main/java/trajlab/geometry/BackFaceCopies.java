package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import trajlab.geometry.FacePatches.Copy;

/**
 * Removes the reversed copies, with the same tag, that make a surface two-sided, which would cancel its winding number. The earlier face
 * is taken for the front. Where only some faces have such a copy, they are walls between pieces, and stay.
 */
final class BackFaceCopies {
    private BackFaceCopies() {}

    static FaceList removedFrom(FaceList faces, IntUnaryOperator tagOfSource, DroppedFaces dropped) {
        EdgeTable edges = faces.edges();
        if (!edges.branches()) {
            return faces;
        }
        Partition components = edges.components();
        BitSet oneSided = new BitSet();
        for (int edge = 0, count = edges.count(); edge < count; edge++) {
            if (edges.balance(edge) != 0) {
                oneSided.set(components.setOf[edges.face(edge, 0)]);
            }
        }
        if (oneSided.cardinality() == components.count) {
            return faces;
        }
        int[] candidates = new int[faces.count()];
        FaceList balanced = faces.emptied(0);
        for (int face = 0; face < candidates.length; face++) {
            if (!oneSided.get(components.setOf[face])) {
                candidates[balanced.count()] = face;
                balanced.add(faces, face);
            }
        }
        FacePatches patches = new FacePatches(balanced.count() == faces.count() ? faces : balanced, true);
        IntUnaryOperator componentOf = patch -> components.setOf[candidates[patches.members[patch][0]]];
        Map<Integer, Integer> frontOfBack = new TreeMap<>();
        for (List<Copy> set : patches.copies(patch -> true)) {
            if (!pairUp(set, patches, tagOfSource, frontOfBack)) {
                oneSided.set(componentOf.applyAsInt(set.get(0).patch()));
            }
        }
        BitSet backs = new BitSet();
        for (Map.Entry<Integer, Integer> pair : frontOfBack.entrySet()) {
            int back = pair.getKey();
            if (!oneSided.get(componentOf.applyAsInt(back))) {
                for (int face : patches.members[back]) {
                    backs.set(candidates[face]);
                }
                dropped.add(patches, back, pair.getValue());
            }
        }
        return faces.filtered(face -> !backs.get(face));
    }

    /** Gives each reversed copy in a set an earlier one with its tag as its front. Returns whether none is left over. */
    private static boolean pairUp(
            List<Copy> set, FacePatches patches, IntUnaryOperator tagOfSource, Map<Integer, Integer> frontOfBack) {
        Map<Integer, Deque<Copy>> fronts = new HashMap<>();
        int pairs = 0;
        for (Copy copy : set) {
            int tag = tagOfSource.applyAsInt(patches.source(copy.patch()));
            Deque<Copy> waiting = fronts.computeIfAbsent(tag, key -> new ArrayDeque<>(2));
            if (waiting.isEmpty() || waiting.element().winding() == copy.winding()) {
                waiting.add(copy);
            } else {
                frontOfBack.put(copy.patch(), waiting.remove().patch());
                pairs++;
            }
        }
        return 2 * pairs == set.size();
    }
}
