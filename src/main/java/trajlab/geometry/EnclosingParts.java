package trajlab.geometry;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the closed parts of a mesh that contain another part, by testing that part's points one by one. */
final class EnclosingParts {
    private final Aabb[] boxes;
    private final int[] tags;
    private final Map<Integer, Set<Integer>> candidates = new HashMap<>();

    EnclosingParts(Aabb[] boxes, int[] tags) {
        this.tags = tags;
        this.boxes = boxes;
    }

    boolean mayBeWithin(int part) {
        Set<Integer> left = candidates.get(part);
        return left == null || !left.isEmpty();
    }

    /** Keeps only the parts that also surround one more point of this part. */
    void narrow(int part, Set<Integer> around) {
        Set<Integer> left = candidates.computeIfAbsent(part, key -> new HashSet<>(around));
        Aabb inner = boxes[part];
        left.removeIf(other -> !around.contains(other)
                || !(size(other) > size(part))
                || !boxes[other].contains(inner.min())
                || !boxes[other].contains(inner.max()));
    }

    /** The part in which this one is a cavity, or -1: the smallest around it, and one with its tag if there is any. */
    int hostOf(int part) {
        Set<Integer> left = candidates.get(part);
        return left == null
                ? -1
                : left.stream()
                        .min(Comparator.comparing((Integer other) -> tags[other] != tags[part])
                                .thenComparingDouble(this::size)
                                .thenComparing(Comparator.naturalOrder()))
                        .orElse(-1);
    }

    private double size(int part) {
        return boxes[part].size().lengthSquared();
    }
}
