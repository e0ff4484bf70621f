package trajlab.geometry;

import java.util.Arrays;

/**
 * Builds a {@link Bvh} top down by the binned surface area heuristic (Wald, <i>On fast Construction of SAH-based
 * Bounding Volume Hierarchies</i>, 2007). The boxes themselves are partitioned, so every pass reads memory in order.
 */
final class BvhBuilder {
    private static final int BINS = 16;

    /** Deeper than this, ranges are just halved, which bounds the depth on any input. */
    private static final int DEEPEST_HEURISTIC = 64;

    private final float[] boxes;
    private final int[] order;
    private final Aabb bounds;
    private final Vec3 centre;
    private final int leafSize;
    private final float[] binBoxes = new float[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private final float[] costAbove = new float[BINS + 1];
    private final float[] box = new float[6];
    private int[] nodes;
    private int used;
    private int depth;
    private int leaves;
    private double leafLengths;

    BvhBuilder(int count, Aabb bounds, int leafSize) {
        this.boxes = new float[6 * count];
        this.order = new int[count];
        this.bounds = bounds;
        this.centre = bounds.centre();
        this.leafSize = leafSize;
        this.nodes = new int[Bvh.STRIDE * (count / leafSize + 1)];
    }

    void set(int item, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        int at = 6 * item;
        boxes[at] = (float) (minX - centre.x());
        boxes[at + 1] = (float) (minY - centre.y());
        boxes[at + 2] = (float) (minZ - centre.z());
        boxes[at + 3] = (float) (maxX - centre.x());
        boxes[at + 4] = (float) (maxY - centre.y());
        boxes[at + 5] = (float) (maxZ - centre.z());
        order[item] = item;
    }

    Bvh.Built build() {
        int root = subtree(0, order.length, 1, new float[6]);
        double grain = Math.max(0.01, leafLengths / Math.max(1, leaves) / 4);
        return new Bvh.Built(new Bvh(Arrays.copyOf(nodes, used), root, depth, bounds, grain), order);
    }

    private void setChild(int node, int side, float[] child, float[] around) {
        for (int i = 0; i < 6; i++) {
            nodes[node + 6 * side + i] = Float.floatToRawIntBits(child[i]);
        }
        grow(around, 0, child, 0);
    }

    /** Builds the tree over a range, fills in its box, and returns the link to it. */
    private int subtree(int from, int to, int level, float[] around) {
        depth = Math.max(depth, level);
        clear(around, 0);
        if (to - from <= leafSize) {
            for (int i = from; i < to; i++) {
                grow(around, 0, boxes, 6 * i);
            }
            leaves++;
            leafLengths += Math.max(around[3] - around[0], Math.max(around[4] - around[1], around[5] - around[2]));
            return ~((from << Bvh.COUNT_BITS) | (to - from));
        }
        int middle = level < DEEPEST_HEURISTIC ? partition(from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int node = used;
        used += Bvh.STRIDE;
        if (used > nodes.length) {
            nodes = Arrays.copyOf(nodes, used + used / 2);
        }
        float[] child = new float[6];
        for (int side = 0; side < 2; side++) {
            int link = subtree(side == 0 ? from : middle, side == 0 ? middle : to, level + 1, child);
            nodes[node + Bvh.LINKS + side] = link;
            setChild(node, side, child, around);
        }
        return node;
    }

    /** Splits a range along the axis on which its centres spread most, and returns where the upper half begins. */
    private int partition(int from, int to) {
        for (int axis = 0; axis < 3; axis++) {
            int least = Integer.MAX_VALUE;
            int most = Integer.MIN_VALUE;
            for (int at = 6 * from + axis; at < 6 * to; at += 6) {
                int twice = ordered(Float.floatToRawIntBits(boxes[at] + boxes[at + 3]));
                least = Math.min(least, twice);
                most = Math.max(most, twice);
            }
            box[axis] = Float.intBitsToFloat(ordered(least));
            box[axis + 3] = Float.intBitsToFloat(ordered(most));
        }
        int axis = box[3] - box[0] >= box[4] - box[1] ? 0 : 1;
        axis = box[axis + 3] - box[axis] >= box[5] - box[2] ? axis : 2;
        int bins = Math.min(BINS, to - from);
        float low = box[axis];
        float scale = bins * 0.9999f / (box[axis + 3] - low);
        if (!Float.isFinite(scale)) {
            return from;
        }
        for (int bin = 0; bin < bins; bin++) {
            clear(binBoxes, 6 * bin);
            binCounts[bin] = 0;
        }
        fillBins(from, to, axis, low, scale);
        int split = cheapestSplit(bins);
        int left = from;
        int right = to - 1;
        while (true) {
            while (left <= right && binOf(left, axis, low, scale) < split) {
                left++;
            }
            while (left <= right && binOf(right, axis, low, scale) >= split) {
                right--;
            }
            if (left > right) {
                return left;
            }
            swap(left++, right--);
        }
    }

    // Neighbours in the file mostly share a bin, so a run of them is gathered in registers.
    private void fillBins(int from, int to, int axis, float low, float scale) {
        for (int i = from; i < to; ) {
            int bin = binOf(i, axis, low, scale);
            int at = 6 * bin;
            float minX = binBoxes[at];
            float minY = binBoxes[at + 1];
            float minZ = binBoxes[at + 2];
            float maxX = binBoxes[at + 3];
            float maxY = binBoxes[at + 4];
            float maxZ = binBoxes[at + 5];
            int first = i;
            do {
                int item = 6 * i++;
                minX = boxes[item] < minX ? boxes[item] : minX;
                minY = boxes[item + 1] < minY ? boxes[item + 1] : minY;
                minZ = boxes[item + 2] < minZ ? boxes[item + 2] : minZ;
                maxX = boxes[item + 3] > maxX ? boxes[item + 3] : maxX;
                maxY = boxes[item + 4] > maxY ? boxes[item + 4] : maxY;
                maxZ = boxes[item + 5] > maxZ ? boxes[item + 5] : maxZ;
            } while (i < to && binOf(i, axis, low, scale) == bin);
            binCounts[bin] += i - first;
            binBoxes[at] = minX;
            binBoxes[at + 1] = minY;
            binBoxes[at + 2] = minZ;
            binBoxes[at + 3] = maxX;
            binBoxes[at + 4] = maxY;
            binBoxes[at + 5] = maxZ;
        }
    }

    private int binOf(int item, int axis, float low, float scale) {
        return (int) ((boxes[6 * item + axis] + boxes[6 * item + axis + 3] - low) * scale);
    }

    private int cheapestSplit(int bins) {
        clear(box, 0);
        int count = 0;
        costAbove[bins] = Float.NaN;
        for (int bin = bins - 1; bin > 0; bin--) {
            if (binCounts[bin] == 0) {
                costAbove[bin] = costAbove[bin + 1];
                continue;
            }
            grow(box, 0, binBoxes, 6 * bin);
            count += binCounts[bin];
            costAbove[bin] = count * halfArea();
        }
        clear(box, 0);
        count = 0;
        int best = bins / 2;
        float least = Float.POSITIVE_INFINITY;
        for (int bin = 1; bin < bins; bin++) {
            // After an empty bin, a split is the last one again.
            if (binCounts[bin - 1] == 0) {
                continue;
            }
            grow(box, 0, binBoxes, 6 * (bin - 1));
            count += binCounts[bin - 1];
            float cost = count * halfArea() + costAbove[bin];
            if (cost < least) {
                least = cost;
                best = bin;
            }
        }
        return best;
    }

    private float halfArea() {
        float x = box[3] - box[0];
        float y = box[4] - box[1];
        float z = box[5] - box[2];
        return x * y + y * z + z * x;
    }

    private void swap(int a, int b) {
        for (int i = 0; i < 6; i++) {
            float kept = boxes[6 * a + i];
            boxes[6 * a + i] = boxes[6 * b + i];
            boxes[6 * b + i] = kept;
        }
        int kept = order[a];
        order[a] = order[b];
        order[b] = kept;
    }

    private static void clear(float[] target, int at) {
        for (int i = 0; i < 3; i++) {
            target[at + i] = Float.POSITIVE_INFINITY;
            target[at + i + 3] = Float.NEGATIVE_INFINITY;
        }
    }

    private static void grow(float[] target, int at, float[] source, int from) {
        for (int i = 0; i < 3; i++) {
            target[at + i] = Math.min(target[at + i], source[from + i]);
            target[at + i + 3] = Math.max(target[at + i + 3], source[from + i + 3]);
        }
    }

    /** Turns a float's bits into an integer of the same order, and back. Integer min and max need no branches. */
    static int ordered(int bits) {
        return bits ^ ((bits >> 31) >>> 1);
    }
}
