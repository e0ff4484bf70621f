package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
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
        for (int edge = 0; edge < edges.count(); edge++) {
            if (edges.degree(edge) % 2 == 1 || edges.balance(edge) != 0) {
                oneSided.set(components.setOf[edges.face(edge, 0)]);
            }
        }
        if (oneSided.cardinality() == components.count) {
            return faces;
        }
        int[] candidates = IntStream.range(0, faces.count())
                .filter(face -> !oneSided.get(components.setOf[face]))
                .toArray();
        FacePatches patches = new FacePatches(faces.filtered(face -> !oneSided.get(components.setOf[face])), true);
        IntUnaryOperator componentOf = patch -> components.setOf[candidates[patches.members[patch][0]]];
        Map<Integer, Integer> frontOfBack = new TreeMap<>();
        for (List<Copy> set : patches.copies(patch -> true)) {
            Map<Integer, Deque<Copy>> fronts = new HashMap<>();
            for (Copy copy : set) {
                int tag = tagOfSource.applyAsInt(patches.source(copy.patch()));
                Deque<Copy> waiting = fronts.computeIfAbsent(tag, key -> new ArrayDeque<>(2));
                if (waiting.isEmpty() || waiting.element().winding() == copy.winding()) {
                    waiting.add(copy);
                } else {
                    frontOfBack.put(copy.patch(), waiting.remove().patch());
                }
            }
            if (!fronts.values().stream().allMatch(Deque::isEmpty)) {
                oneSided.set(componentOf.applyAsInt(set.get(0).patch()));
            }
        }
        BitSet backs = new BitSet();
        frontOfBack.forEach((back, front) -> {
            if (!oneSided.get(componentOf.applyAsInt(back))) {
                Arrays.stream(patches.members[back]).forEach(face -> backs.set(candidates[face]));
                dropped.add(patches, back, front);
            }
        });
        return faces.filtered(face -> !backs.get(face));
    }
}
