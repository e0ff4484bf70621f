package trajlab.geometry;

import java.util.Arrays;

/**
 * Builds a {@link Bvh} top down by the binned surface area heuristic (Wald, <i>On fast Construction of SAH-based
 * Bounding Volume Hierarchies</i>, 2007). The items themselves are partitioned, so every pass reads memory in order.
 *
 * <p>Coordinates are floats, kept as {@link #ordered} integers, whose minimum and maximum need no branches.
 */
final class BvhBuilder {
    private static final int BINS = 16;

    /** Deeper than this, ranges are just halved, which bounds the depth on any input. */
    private static final int DEEPEST_HEURISTIC = 64;

    /** An item is its box (least x, y, z, greatest x, y, z), and then twice its centre. */
    private static final int ITEM = 9;

    private static final int CENTRE = 6;
    private static final int HIGHEST = key(Float.POSITIVE_INFINITY);
    private static final int LOWEST = key(Float.NEGATIVE_INFINITY);

    private final int[] items;
    private final int[] order;
    /** The bin of each item in the range that is being split. */
    private final byte[] binOf;

    private final Aabb bounds;
    private final Vec3 centre;
    private final int leafSize;
    private final int[] binBoxes = new int[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private final float[] costAbove = new float[BINS + 1];
    private final int[] box = new int[6];
    private int[] nodes;
    private int used;
    private int depth;
    private int leaves;
    private double leafLengths;

    BvhBuilder(int count, Aabb bounds, int leafSize) {
        this.items = new int[ITEM * count];
        this.order = new int[count];
        this.binOf = new byte[count];
        this.bounds = bounds;
        this.centre = bounds.centre();
        this.leafSize = leafSize;
        this.nodes = new int[Bvh.STRIDE * (count / leafSize + 1)];
    }

    void set(int item, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        setAxis(ITEM * item, (float) (minX - centre.x()), (float) (maxX - centre.x()));
        setAxis(ITEM * item + 1, (float) (minY - centre.y()), (float) (maxY - centre.y()));
        setAxis(ITEM * item + 2, (float) (minZ - centre.z()), (float) (maxZ - centre.z()));
        order[item] = item;
    }

    /** Sets an item to the box around three points, given by where their numbers start. */
    void setTriangle(int item, double[] xyz, int a, int b, int c) {
        for (int axis = 0; axis < 3; axis++) {
            double origin = centre.get(axis);
            int one = key((float) (xyz[a + axis] - origin));
            int two = key((float) (xyz[b + axis] - origin));
            int three = key((float) (xyz[c + axis] - origin));
            setAxis(
                    ITEM * item + axis,
                    value(Math.min(one, Math.min(two, three))),
                    value(Math.max(one, Math.max(two, three))));
        }
        order[item] = item;
    }

    private void setAxis(int at, float min, float max) {
        items[at] = key(min);
        items[at + 3] = key(max);
        items[at + CENTRE] = key(min + max);
    }

    Bvh.Built build() {
        int root = subtree(0, order.length, 1, new int[6]);
        double grain = Math.max(0.01, leafLengths / Math.max(1, leaves) / 4);
        return new Bvh.Built(new Bvh(Arrays.copyOf(nodes, used), root, depth, bounds, grain), order);
    }

    private void setChild(int node, int side, int[] child, int[] around) {
        for (int i = 0; i < 6; i++) {
            nodes[node + 6 * side + i] = ordered(child[i]);
        }
        grow(around, 0, child, 0);
    }

    /** Builds the tree over a range, fills in its box, and returns the link to it. */
    private int subtree(int from, int to, int level, int[] around) {
        depth = Math.max(depth, level);
        clear(around, 0);
        if (to - from <= leafSize) {
            for (int i = from; i < to; i++) {
                grow(around, 0, items, ITEM * i);
            }
            leaves++;
            leafLengths += Math.max(length(around, 0), Math.max(length(around, 1), length(around, 2)));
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
        int[] child = new int[6];
        for (int side = 0; side < 2; side++) {
            int link = subtree(side == 0 ? from : middle, side == 0 ? middle : to, level + 1, child);
            nodes[node + Bvh.LINKS + side] = link;
            setChild(node, side, child, around);
        }
        return node;
    }

    /** Splits a range along the axis on which its centres spread most, and returns where the upper half begins. */
    private int partition(int from, int to) {
        boxTheCentres(from, to);
        int axis = length(box, 0) >= length(box, 1) ? 0 : 1;
        axis = length(box, axis) >= length(box, 2) ? axis : 2;
        int bins = Math.min(BINS, to - from);
        float scale = bins * 0.9999f / length(box, axis);
        if (!Float.isFinite(scale)) {
            return from;
        }
        for (int bin = 0; bin < bins; bin++) {
            clear(binBoxes, 6 * bin);
            binCounts[bin] = 0;
        }
        fillBins(from, to, axis, value(box[axis]), scale);
        return moveBinsApart(from, to, cheapestSplit(bins));
    }

    private void boxTheCentres(int from, int to) {
        clear(box, 0);
        for (int at = ITEM * from + CENTRE; at < ITEM * to; at += ITEM) {
            growByPoint(box, items, at);
        }
    }

    private static void growByPoint(int[] target, int[] source, int from) {
        target[0] = Math.min(target[0], source[from]);
        target[1] = Math.min(target[1], source[from + 1]);
        target[2] = Math.min(target[2], source[from + 2]);
        target[3] = Math.max(target[3], source[from]);
        target[4] = Math.max(target[4], source[from + 1]);
        target[5] = Math.max(target[5], source[from + 2]);
    }

    private void fillBins(int from, int to, int axis, float low, float scale) {
        for (int item = from; item < to; item++) {
            putInBin(item, axis, low, scale);
        }
    }

    // A loop whose body is a method is fast sooner in a first import: Java compiles a method after a few hundred calls,
    // but a running loop only after 60,000 turns.
    private void putInBin(int item, int axis, float low, float scale) {
        int bin = (int) ((value(items[ITEM * item + CENTRE + axis]) - low) * scale);
        binOf[item] = (byte) bin;
        binCounts[bin]++;
        grow(binBoxes, 6 * bin, items, ITEM * item);
    }

    /** Moves the items of the bins below the split to the front, and returns where the others begin. */
    private int moveBinsApart(int from, int to, int split) {
        int left = from;
        int right = to - 1;
        while (true) {
            while (left <= right && binOf[left] < split) {
                left++;
            }
            while (left <= right && binOf[right] >= split) {
                right--;
            }
            if (left > right) {
                return left;
            }
            swap(left++, right--);
        }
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
        float x = length(box, 0);
        float y = length(box, 1);
        float z = length(box, 2);
        return x * y + y * z + z * x;
    }

    private static float length(int[] of, int axis) {
        return value(of[axis + 3]) - value(of[axis]);
    }

    private void swap(int a, int b) {
        for (int i = 0; i < ITEM; i++) {
            int kept = items[ITEM * a + i];
            items[ITEM * a + i] = items[ITEM * b + i];
            items[ITEM * b + i] = kept;
        }
        int kept = order[a];
        order[a] = order[b];
        order[b] = kept;
    }

    private static void clear(int[] target, int at) {
        target[at] = HIGHEST;
        target[at + 1] = HIGHEST;
        target[at + 2] = HIGHEST;
        target[at + 3] = LOWEST;
        target[at + 4] = LOWEST;
        target[at + 5] = LOWEST;
    }

    private static void grow(int[] target, int at, int[] source, int from) {
        target[at] = Math.min(target[at], source[from]);
        target[at + 1] = Math.min(target[at + 1], source[from + 1]);
        target[at + 2] = Math.min(target[at + 2], source[from + 2]);
        target[at + 3] = Math.max(target[at + 3], source[from + 3]);
        target[at + 4] = Math.max(target[at + 4], source[from + 4]);
        target[at + 5] = Math.max(target[at + 5], source[from + 5]);
    }

    private static int key(float value) {
        return ordered(Float.floatToRawIntBits(value));
    }

    private static float value(int key) {
        return Float.intBitsToFloat(ordered(key));
    }

    /** Turns a float's bits into an integer of the same order, and back. */
    static int ordered(int bits) {
        return bits ^ ((bits >> 31) >>> 1);
    }
}
