package trajlab.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trajlab.geometry.FacePatches.Copy;

/**
 * Leaves the faces that can form closed pieces: those at whose edges as many run one way as the other. It removes
 * sheets and stray duplicates, and restores the walls that two pieces shared before a tool merged them into one.
 */
final class EdgeBalancer {
    /** An edge is mended no more often than this, and for no more pieces. It keeps a tangle from going on for ever. */
    private static final int MAX_VISITS = 8;

    /** One side of a solid wedge at an edge: a face, or a restored copy of it. */
    private record Bound(int side, int winding, int tagSource) {}

    /** A wall that is added again, the same way round or reversed, with the tag of an input face. */
    private record Restored(int patch, int winding, int tagSource) {}

    private final FacePatches patches;
    private final FaceList faces;
    private final EdgeTable edges;
    private final BitSet removed = new BitSet();
    /** By patch. */
    private final Map<Integer, List<Restored>> restored = new TreeMap<>();

    /** Per edge: how many sides of the remaining patches' outlines run forward, and how many backward. */
    private final int[] forward;

    private final int[] backward;
    private final Deque<Integer> due = new ArrayDeque<>();
    private final BitSet isDue = new BitSet();

    private EdgeBalancer(FaceList faces) {
        this.faces = faces;
        patches = new FacePatches(faces, false);
        edges = faces.edges();
        forward = new int[edges.count()];
        backward = new int[edges.count()];
        for (int patch = 0; patch < patches.count; patch++) {
            count(patch, 1, 1);
        }
    }

    /** A restored face has the complement of the input face whose tag it takes as its source. */
    static FaceList balanced(FaceList faces, DroppedFaces dropped) {
        EdgeBalancer balancer = new EdgeBalancer(faces);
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

    private void queueOutline(int patch) {
        for (int side : patches.outline[patch]) {
            queueIfUnbalanced(patches.edgeOfSide[side]);
        }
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
                queueOutline(patch);
            }
            isDue.clear(edge);
        }
    }

    /**
     * Around an unbalanced edge, the wedge between two neighbouring faces is solid if either has its back to it. Then
     * the other must too, and gets a copy if it does not. That can unbalance the copy's other edges, which follow.
     */
    private void restoreWalls() {
        queueUnbalanced();
        int[] visits = new int[edges.count()];
        while (!due.isEmpty()) {
            int edge = due.remove();
            if (balance(edge) != 0 && visits[edge]++ < MAX_VISITS) {
                List<List<Bound>> around = boundsAround(edge);
                for (int i = 0; around.size() > 1 && i < around.size(); i++) {
                    List<Bound> lower = around.get(i);
                    List<Bound> upper = around.get((i + 1) % around.size());
                    restoreFor(running(lower, -1), upper, 1);
                    restoreFor(running(upper, 1), lower, -1);
                }
            }
            isDue.clear(edge);
        }
    }

    /** The remaining faces at an edge, in lists of those that lie on each other, by rising angle. */
    private List<List<Bound>> boundsAround(int edge) {
        int[] ranks = EdgeAngles.ranks(faces, edge);
        Map<Integer, List<Bound>> byRank = new TreeMap<>();
        for (int i = 0; i < ranks.length; i++) {
            int side = edges.side(edge, i);
            if (!removed.get(patches.ofFace[side / 3])) {
                List<Bound> bounds = byRank.computeIfAbsent(ranks[i], rank -> new ArrayList<>());
                bounds.add(new Bound(side, 1, faces.source(side / 3)));
                restored.getOrDefault(patches.ofFace[side / 3], List.of())
                        .forEach(copy -> bounds.add(new Bound(side, copy.winding(), copy.tagSource())));
            }
        }
        return List.copyOf(byRank.values());
    }

    private List<Bound> running(List<Bound> bounds, int direction) {
        return bounds.stream()
                .filter(bound -> faces.direction(bound.side()) * bound.winding() == direction)
                .toList();
    }

    /** Copies the wall across a wedge until it has a face, running in the given direction, for each that needs one. */
    private void restoreFor(List<Bound> needing, List<Bound> across, int direction) {
        List<Bound> present = running(across, direction);
        int side = across.get(0).side();
        int patch = patches.ofFace[side / 3];
        // The earlier piece kept the wall, so the later ones lack it.
        for (int i = present.size(); i < Math.min(needing.size(), MAX_VISITS); i++) {
            Restored copy = new Restored(
                    patch, direction * faces.direction(side), needing.get(i).tagSource());
            restored.computeIfAbsent(patch, key -> new ArrayList<>()).add(copy);
            count(patch, copy.winding(), 1);
            queueOutline(patch);
        }
    }

    private FaceList result() {
        if (restored.isEmpty()) {
            return faces.filtered(face -> !removed.get(patches.ofFace[face]));
        }
        FaceList out = faces.emptied(faces.count());
        for (int face = 0; face < faces.count(); face++) {
            if (!removed.get(patches.ofFace[face])) {
                out.add(faces, face);
            }
        }
        for (Restored wall : restored.values().stream().flatMap(List::stream).toList()) {
            for (int face : patches.members[wall.patch()]) {
                int b = wall.winding() > 0 ? faces.to(3 * face) : faces.apex(3 * face);
                int c = wall.winding() > 0 ? faces.apex(3 * face) : faces.to(3 * face);
                out.add(faces.from(3 * face), b, c, ~wall.tagSource());
            }
        }
        return out;
    }
}
