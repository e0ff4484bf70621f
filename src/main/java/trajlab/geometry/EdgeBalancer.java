package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import trajlab.geometry.Patches.Copy;

/**
 * Leaves the faces that can form closed pieces: those at whose edges as many run one way as the other. It removes
 * sheets and stray duplicates, and restores the walls that two pieces shared before a tool merged them into one.
 */
final class EdgeBalancer {
    private static final int MAX_RESTORING_PASSES = 8;

    /** A wall that is added again, the same way round or reversed, with the tag of an input face. */
    private record Restored(int patch, int winding, int tagSource) {}

    private final Patches patches;
    private final FaceList faces;
    private final EdgeTable edges;
    private final IntUnaryOperator tagOfSource;
    private final BitSet removed = new BitSet();
    private final List<Restored> restored = new ArrayList<>();
    /** Per edge: how many sides of the remaining patches' outlines run forward, and how many backward. */
    private final int[] forward;

    private final int[] backward;
    private final Deque<Integer> due = new ArrayDeque<>();
    private final BitSet isDue = new BitSet();

    private EdgeBalancer(FaceList faces, IntUnaryOperator tagOfSource) {
        this.faces = faces;
        this.tagOfSource = tagOfSource;
        patches = new Patches(faces);
        edges = faces.edges();
        forward = new int[edges.count()];
        backward = new int[edges.count()];
        for (int patch = 0; patch < patches.count; patch++) {
            count(patch, 1, 1);
        }
    }

    /** A restored face has the complement of the input face whose tag it takes as its source. */
    static FaceList balanced(FaceList faces, IntUnaryOperator tagOfSource, DroppedFaces dropped) {
        EdgeBalancer balancer = new EdgeBalancer(faces, tagOfSource);
        balancer.removeSheets();
        if (balancer.queueUnbalanced()) {
            balancer.removeDuplicates(dropped);
            balancer.removeSheets();
            balancer.restoreWalls();
        }
        return balancer.result();
    }

    private void count(int patch, int winding, int change) {
        for (int side : patches.outline[patch]) {
            (faces.direction(side) * winding > 0 ? forward : backward)[patches.edgeOfSide[side]] += change;
        }
    }

    private int balance(int edge) {
        return forward[edge] - backward[edge];
    }

    private boolean queueUnbalanced() {
        for (int edge = 0; edge < edges.count(); edge++) {
            queueIfUnbalanced(edge);
        }
        return !due.isEmpty();
    }

    private void queueIfUnbalanced(int edge) {
        if (balance(edge) != 0 && !isDue.get(edge)) {
            isDue.set(edge);
            due.add(edge);
        }
    }

    /** A patch is a sheet if nothing runs against it at some edge. Removing it can show its neighbours to be too. */
    private void removeSheets() {
        Deque<Integer> sheets = new ArrayDeque<>();
        for (int edge = 0; edge < edges.count(); edge++) {
            markIfRim(edge, sheets);
        }
        while (!sheets.isEmpty()) {
            for (int side : patches.outline[sheets.remove()]) {
                int[] counts = faces.direction(side) > 0 ? forward : backward;
                if (--counts[patches.edgeOfSide[side]] == 0) {
                    markIfRim(patches.edgeOfSide[side], sheets);
                }
            }
        }
    }

    private void markIfRim(int edge, Deque<Integer> sheets) {
        if ((forward[edge] == 0) != (backward[edge] == 0)) {
            for (int i = 0; i < edges.degree(edge); i++) {
                int patch = patches.ofFace[edges.face(edge, i)];
                if (!removed.get(patch)) {
                    removed.set(patch);
                    sheets.add(patch);
                }
            }
        }
    }

    /** Removes the later copies of a patch for as long as they are in surplus at one of its edges. */
    private void removeDuplicates(DroppedFaces dropped) {
        Map<Integer, Deque<Copy>> copiesOf = new HashMap<>();
        for (List<Copy> set : patches.copies(patch -> !removed.get(patch))) {
            if (set.size() > 1) {
                Deque<Copy> left = new ArrayDeque<>(set);
                set.forEach(copy -> copiesOf.put(copy.patch(), left));
            }
        }
        while (!due.isEmpty()) {
            int edge = due.remove();
            for (int i = edges.degree(edge) - 1; i >= 0; i--) {
                int patch = patches.ofFace[edges.face(edge, i)];
                Deque<Copy> left = copiesOf.get(patch);
                if (left == null || removed.get(patch) || faces.direction(edges.side(edge, i)) * balance(edge) <= 0) {
                    continue;
                }
                removed.set(patch);
                while (!left.isEmpty() && removed.get(left.element().patch())) {
                    left.remove();
                }
                if (left.isEmpty()) {
                    removed.clear(patch);
                    copiesOf.remove(patch);
                    continue;
                }
                dropped.add(patches, patch, left.element().patch());
                count(patch, 1, -1);
                Arrays.stream(patches.outline[patch]).forEach(side -> queueIfUnbalanced(patches.edgeOfSide[side]));
            }
            isDue.clear(edge);
        }
    }

    /** Adds a copy of each patch that brings its edges nearer to balance. The smallest patch at a seam is the wall. */
    private void restoreWalls() {
        double[] area = new double[patches.count];
        List<Integer> bySize = IntStream.range(0, patches.count)
                .filter(patch -> !removed.get(patch))
                .peek(patch -> area[patch] = patches.area(patch))
                .boxed()
                .sorted(Comparator.comparingDouble(patch -> area[patch]))
                .toList();
        for (int pass = 0, before = -1; pass < MAX_RESTORING_PASSES && restored.size() > before; pass++) {
            before = restored.size();
            // Patches that mend every one of their edges go first, as they are surely walls.
            boolean surely = restoreWalls(bySize, true);
            if (!surely) {
                restoreWalls(bySize, false);
            }
        }
    }

    private boolean restoreWalls(List<Integer> bySize, boolean atEveryEdge) {
        int before = restored.size();
        for (int patch : bySize) {
            for (int winding = -1; winding <= 1; winding += 2) {
                if (gain(patch, winding) >= Math.max(1, atEveryEdge ? patches.outline[patch].length : 1)) {
                    restored.add(new Restored(patch, winding, sourceLackingPartner(patch, winding)));
                    count(patch, winding, 1);
                }
            }
        }
        return restored.size() > before;
    }

    private int gain(int patch, int winding) {
        int before = imbalanceAround(patch);
        if (before == 0) {
            return 0;
        }
        count(patch, winding, 1);
        int after = imbalanceAround(patch);
        count(patch, winding, -1);
        return before - after;
    }

    private int imbalanceAround(int patch) {
        int sum = 0;
        for (int side : patches.outline[patch]) {
            sum += Math.abs(balance(patches.edgeOfSide[side]));
        }
        return sum;
    }

    /** A neighbour whose tag lacks a face like the new copy at the most edges: the wall belongs to its piece. */
    private int sourceLackingPartner(int patch, int winding) {
        Map<Integer, Integer> lack = new HashMap<>();
        int best = patches.source(patch);
        List<Integer> neighbours = new ArrayList<>();
        for (int side : patches.outline[patch]) {
            int edge = patches.edgeOfSide[side];
            for (int i = 0; i < edges.degree(edge); i++) {
                if (!removed.get(patches.ofFace[edges.face(edge, i)])) {
                    int source = faces.source(edges.face(edge, i));
                    int against = -winding * faces.direction(side) * faces.direction(edges.side(edge, i));
                    lack.merge(tagOfSource.applyAsInt(source), against, Integer::sum);
                    neighbours.add(source);
                }
            }
        }
        for (int source : neighbours) {
            if (lack.getOrDefault(tagOfSource.applyAsInt(source), 0)
                    > lack.getOrDefault(tagOfSource.applyAsInt(best), 0)) {
                best = source;
            }
        }
        return best;
    }

    private FaceList result() {
        if (restored.isEmpty()) {
            return faces.filtered(face -> !removed.get(patches.ofFace[face]));
        }
        FaceList out = faces.emptied(faces.count());
        for (int face = 0; face < faces.count(); face++) {
            if (!removed.get(patches.ofFace[face])) {
                out.add(faces.from(3 * face), faces.to(3 * face), faces.apex(3 * face), faces.source(face));
            }
        }
        for (Restored wall : restored) {
            for (int face : patches.members[wall.patch()]) {
                int b = wall.winding() > 0 ? faces.to(3 * face) : faces.apex(3 * face);
                int c = wall.winding() > 0 ? faces.apex(3 * face) : faces.to(3 * face);
                out.add(faces.from(3 * face), b, c, ~wall.tagSource());
            }
        }
        return out;
    }
}
