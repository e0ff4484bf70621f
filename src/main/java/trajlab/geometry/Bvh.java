package trajlab.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * A bounding volume hierarchy: a binary tree of boxes over items that it knows only by number.
 *
 * <p>It is the broad phase, so it works in floats, around its own centre, and errs only by reporting too much. Items
 * are numbered in the order of the leaves; {@link Built#order} maps them back.
 */
public final class Bvh {
    /** A node is the boxes of its two children (min x, y, z, max x, y, z), then a link to each. */
    static final int STRIDE = 14;

    static final int LINKS = 12;

    /** A link to a leaf is the complement of its first item, shifted by this, plus its count. */
    static final int COUNT_BITS = 3;

    /** Floats round by 6e-8, and a slab test rounds a handful of times. */
    private static final double FLOAT_ERROR = 1e-6;

    /** Few walks put off more nodes than this at once, and a stack for the whole depth is slow to allocate. */
    private static final int USUAL_STACK = 8;

    private final int[] nodes;
    private final int root;
    private final int depth;
    private final Aabb bounds;
    private final Vec3 centre;
    private final double margin;
    private final double grain;

    /** A tree, and for each of its items the index of the box that it was built from. */
    @SuppressWarnings("ArrayRecordComponent") // handed over once, never compared
    public record Built(Bvh tree, int[] order) {}

    /** Looks at the items that a path comes near, roughly in the order in which it reaches them. */
    public abstract static class Search {
        /** Nothing later than this is wanted. A search lowers it as it finds things. */
        protected double limit;

        /** Starts a search that looks no further than the limit. */
        protected Search(double limit) {
            this.limit = limit;
        }

        /** Announces the stand-in for the stretch of the path whose items come next. */
        protected void begin(PathChord chord) {}

        /** Looks at an item that the path cannot touch, on this stretch, outside the two times. */
        protected abstract void visit(int item, double from, double to);
    }

    Bvh(int[] nodes, int root, int depth, Aabb bounds, double grain) {
        this(nodes, root, depth, bounds, bounds.isEmpty() ? Vec3.ZERO : bounds.centre(), grain);
    }

    private Bvh(int[] nodes, int root, int depth, Aabb bounds, Vec3 centre, double grain) {
        this.nodes = nodes;
        this.root = root;
        this.depth = depth;
        this.bounds = bounds;
        this.centre = centre;
        this.margin = bounds.isEmpty()
                ? 0
                : FLOAT_ERROR * (bounds.size().length() + 2 * centre.distance(bounds.centre()))
                        + 16 * Tolerance.touchAt(centre);
        this.grain = grain;
    }

    /** Builds a tree with one item a leaf, over boxes that are not empty. */
    public static Built over(Aabb[] boxes) {
        return builderOf(boxes).build();
    }

    /** Returns a tree of the same shape with another box for one item. It is as good if few have moved. */
    public Bvh refitted(int item, Aabb box) {
        int[] changed = nodes.clone();
        Vec3 min = box.min().minus(centre);
        Vec3 max = box.max().minus(centre);
        float[] around = {
            (float) min.x(), (float) min.y(), (float) min.z(), (float) max.x(), (float) max.y(), (float) max.z()
        };
        refit(changed, root, item, around);
        return new Bvh(changed, root, depth, bounds.union(box), centre, grain);
    }

    /** Puts the box into the item's leaf, which holds no other, and grows it to all that lies below the link. */
    private static void refit(int[] tree, int link, int item, float[] around) {
        if (link < 0) {
            return;
        }
        int second = tree[link + LINKS + 1];
        while (second >= 0) {
            second = tree[second + LINKS];
        }
        int side = item < firstOf(second) ? 0 : 1;
        refit(tree, tree[link + LINKS + side], item, around);
        for (int i = 0; i < 6; i++) {
            tree[link + 6 * side + i] = Float.floatToRawIntBits(around[i]);
            float other = Float.intBitsToFloat(tree[link + 6 * (1 - side) + i]);
            around[i] = i < 3 ? Math.min(around[i], other) : Math.max(around[i], other);
        }
    }

    private static BvhBuilder builderOf(Aabb[] boxes) {
        Aabb all = Aabb.EMPTY;
        for (Aabb box : boxes) {
            all = all.contains(box.min()) && all.contains(box.max()) ? all : all.union(box);
        }
        BvhBuilder builder = new BvhBuilder(boxes.length, all, 1);
        for (int i = 0; i < boxes.length; i++) {
            Vec3 min = boxes[i].min();
            Vec3 max = boxes[i].max();
            builder.set(i, min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
        }
        return builder;
    }

    Aabb bounds() {
        return bounds;
    }

    /** Runs a search along a path with a sphere on it, from a time up to the search's limit, which is finite. */
    public void along(SweptPath path, double radius, double from, Search search) {
        if (!bounds.isEmpty()) {
            split(path, radius + margin, from, search.limit, search);
        }
    }

    // A curve is halved until it strays from its chord by less than a leaf's size.
    private void split(SweptPath path, double pad, double from, double to, Search search) {
        PathChord chord = path.chord(from, to);
        Vec3 slack = chord.slack();
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double start = chord.start().get(axis);
            double inverse = inverse(chord.span().get(axis));
            double a = (bounds.min().get(axis) - pad - slack.get(axis) - start) * inverse;
            double b = (bounds.max().get(axis) + pad + slack.get(axis) - start) * inverse;
            double near = inverse > 0 ? a : b;
            double far = inverse > 0 ? b : a;
            enter = near > enter ? near : enter;
            leave = far < leave ? far : leave;
        }
        if (enter > leave) {
            return;
        }
        double middle = (from + to) / 2;
        if (slack.x() + slack.y() + slack.z() > grain && middle > from && middle < to) {
            split(path, pad, from, middle, search);
            if (middle < search.limit) {
                split(path, pad, middle, Math.min(to, search.limit), search);
            }
        } else {
            search.begin(chord);
            walk(chord, pad, enter, leave, search);
        }
    }

    private static double inverse(double length) {
        return Math.abs(length) > 1e-25 ? 1 / length : 1e25;
    }

    // Shares are never negative, and such floats order as their bits do. Integer min and max need no branches.
    private void walk(PathChord chord, double pad, double enter, double leave, Search search) {
        Vec3 origin = chord.start().plus(chord.span(), enter).minus(centre);
        Vec3 slack = chord.slack();
        double reach = pad * (1 + 4 * FLOAT_ERROR);
        float ix = (float) inverse(chord.span().x());
        float iy = (float) inverse(chord.span().y());
        float iz = (float) inverse(chord.span().z());
        int nearX = ix > 0 ? 0 : 3;
        int nearY = iy > 0 ? 1 : 4;
        int nearZ = iz > 0 ? 2 : 5;
        int farX = 3 - nearX;
        int farY = 5 - nearY;
        int farZ = 7 - nearZ;
        double padX = Math.copySign(reach + slack.x(), ix);
        double padY = Math.copySign(reach + slack.y(), iy);
        double padZ = Math.copySign(reach + slack.z(), iz);
        float nx = (float) (origin.x() + padX);
        float ny = (float) (origin.y() + padY);
        float nz = (float) (origin.z() + padZ);
        float fx = (float) (origin.x() - padX);
        float fy = (float) (origin.y() - padY);
        float fz = (float) (origin.z() - padZ);

        int[] tree = nodes;
        int[] stack = new int[3 * Math.min(depth, USUAL_STACK)];
        int top = 0;
        int limit = ceiling(leave - enter);
        int link = root;
        int in = 0;
        int out = limit;
        while (true) {
            if (link >= 0) {
                int other = link + 6;
                int inA = Math.max(
                        Math.max(share(tree[link + nearX], nx, ix), share(tree[link + nearY], ny, iy)),
                        Math.max(share(tree[link + nearZ], nz, iz), 0));
                int outA = Math.min(
                        Math.min(share(tree[link + farX], fx, ix), share(tree[link + farY], fy, iy)),
                        Math.min(share(tree[link + farZ], fz, iz), limit));
                int inB = Math.max(
                        Math.max(share(tree[other + nearX], nx, ix), share(tree[other + nearY], ny, iy)),
                        Math.max(share(tree[other + nearZ], nz, iz), 0));
                int outB = Math.min(
                        Math.min(share(tree[other + farX], fx, ix), share(tree[other + farY], fy, iy)),
                        Math.min(share(tree[other + farZ], fz, iz), limit));
                int a = tree[link + LINKS];
                int b = tree[link + LINKS + 1];
                if (inA <= outA) {
                    boolean both = inB <= outB;
                    boolean swap = both && inB < inA;
                    if (both) {
                        stack = top < stack.length ? stack : Arrays.copyOf(stack, 3 * depth);
                        stack[top] = swap ? a : b;
                        stack[top + 1] = swap ? inA : inB;
                        stack[top + 2] = swap ? outA : outB;
                        top += 3;
                    }
                    link = swap ? b : a;
                    in = swap ? inB : inA;
                    out = swap ? outB : outA;
                    continue;
                }
                if (inB <= outB) {
                    link = b;
                    in = inB;
                    out = outB;
                    continue;
                }
            } else {
                double before = search.limit;
                visitLeaf(link, chord, enter + Float.intBitsToFloat(in), enter + Float.intBitsToFloat(out), search);
                if (search.limit < before) {
                    limit = Math.min(limit, ceiling(chord.shareAt(search.limit) - enter));
                }
            }
            do {
                if (top == 0) {
                    return;
                }
                top -= 3;
            } while (stack[top + 1] > limit);
            link = stack[top];
            in = stack[top + 1];
            out = stack[top + 2];
        }
    }

    static int firstOf(int leaf) {
        return ~leaf >>> COUNT_BITS;
    }

    static int endOf(int leaf) {
        return firstOf(leaf) + (~leaf & ((1 << COUNT_BITS) - 1));
    }

    private static int share(int plane, float origin, float inverse) {
        return Float.floatToRawIntBits((Float.intBitsToFloat(plane) - origin) * inverse);
    }

    private static int ceiling(double share) {
        return Float.floatToRawIntBits(Math.max(0, (float) share)) + 1;
    }

    private static void visitLeaf(int link, PathChord chord, double enter, double leave, Search search) {
        double from = chord.timeAt(enter < 1 ? enter : 1);
        double to = chord.timeAt(leave < 1 ? leave : 1);
        for (int item = firstOf(link), end = endOf(link); item < end && from <= search.limit; item++) {
            // The last stretch ends exactly at the limit, whatever the rounding of shares.
            search.visit(item, from, leave >= 1 || to > search.limit ? search.limit : to);
        }
    }

    /** Visits the items of every leaf whose box meets the given one. */
    public void overlapping(Aabb box, IntConsumer visitor) {
        anyOverlapping(box, item -> {
            visitor.accept(item);
            return false;
        });
    }

    /** Tests the items of the leaves whose boxes meet the given one, until one passes. */
    public boolean anyOverlapping(Aabb box, IntPredicate test) {
        if (bounds.isEmpty()) {
            return false;
        }
        Vec3 min = box.min().minus(centre);
        Vec3 max = box.max().minus(centre);
        float minX = (float) (min.x() - margin);
        float minY = (float) (min.y() - margin);
        float minZ = (float) (min.z() - margin);
        float maxX = (float) (max.x() + margin);
        float maxY = (float) (max.y() + margin);
        float maxZ = (float) (max.z() + margin);
        int[] stack = new int[depth];
        int top = 0;
        int link = root;
        while (true) {
            if (link >= 0) {
                boolean first = meets(link, minX, minY, minZ, maxX, maxY, maxZ);
                boolean second = meets(link + 6, minX, minY, minZ, maxX, maxY, maxZ);
                if (first && second) {
                    stack[top++] = nodes[link + LINKS + 1];
                }
                if (first || second) {
                    link = first ? nodes[link + LINKS] : nodes[link + LINKS + 1];
                    continue;
                }
            } else {
                for (int item = firstOf(link); item < endOf(link); item++) {
                    if (test.test(item)) {
                        return true;
                    }
                }
            }
            if (top == 0) {
                return false;
            }
            link = stack[--top];
        }
    }

    // One test of the signs of six differences, in place of six branches that cannot be predicted.
    private boolean meets(int at, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return (Float.floatToRawIntBits(Float.intBitsToFloat(nodes[at + 5]) - minZ)
                        | Float.floatToRawIntBits(maxX - Float.intBitsToFloat(nodes[at]))
                        | Float.floatToRawIntBits(maxY - Float.intBitsToFloat(nodes[at + 1]))
                        | Float.floatToRawIntBits(maxZ - Float.intBitsToFloat(nodes[at + 2]))
                        | Float.floatToRawIntBits(Float.intBitsToFloat(nodes[at + 3]) - minX)
                        | Float.floatToRawIntBits(Float.intBitsToFloat(nodes[at + 4]) - minY))
                >= 0;
    }
}
