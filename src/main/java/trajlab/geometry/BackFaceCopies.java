package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import trajlab.geometry.Patches.Copy;

/**
 * Removes the reversed copies that make a surface two-sided, which would cancel its winding number. The earlier face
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
        Patches patches = new Patches(faces);
        IntUnaryOperator componentOf = patch -> components.setOf[patches.members[patch][0]];
        List<List<Copy>> sets = patches.copies(patch -> !oneSided.get(componentOf.applyAsInt(patch)));
        for (List<Copy> set : sets) {
            if (set.stream().mapToInt(Copy::winding).sum() != 0) {
                oneSided.set(componentOf.applyAsInt(set.get(0).patch()));
            }
        }
        BitSet matched = new BitSet();
        BitSet backs = new BitSet();
        for (List<Copy> set : sets) {
            if (oneSided.get(componentOf.applyAsInt(set.get(0).patch()))) {
                continue;
            }
            // A back has its front's tag, unless the file gives backs a material of their own.
            for (boolean byTag : new boolean[] {true, false}) {
                Map<Integer, Deque<Copy>> fronts = new HashMap<>();
                for (Copy copy : set) {
                    if (matched.get(copy.patch())) {
                        continue;
                    }
                    int tag = byTag ? tagOfSource.applyAsInt(patches.source(copy.patch())) : 0;
                    Deque<Copy> waiting = fronts.computeIfAbsent(tag, key -> new ArrayDeque<>(2));
                    if (waiting.isEmpty() || waiting.element().winding() == copy.winding()) {
                        waiting.add(copy);
                    } else {
                        int front = waiting.remove().patch();
                        matched.set(front);
                        matched.set(copy.patch());
                        backs.set(copy.patch());
                        dropped.add(patches, copy.patch(), front);
                    }
                }
            }
        }
        return faces.filtered(face -> !backs.get(patches.ofFace[face]));
    }
}
