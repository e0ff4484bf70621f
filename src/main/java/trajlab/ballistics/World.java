package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Arc;
import trajlab.geometry.Bvh;
import trajlab.geometry.Convex;
import trajlab.geometry.PathChord;
import trajlab.geometry.Pose;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.SweptPath;
import trajlab.geometry.Triangle;
import trajlab.geometry.Vec3;

/**
 * The air and the solids that shots fly through. Immutable, so any number of threads can fire into it.
 *
 * <p>Building one builds only a small tree over the solids' boxes. The meshes keep their own trees.
 */
public final class World {
    /** No two points within the limit on coordinates are farther apart, in m. */
    private static final double FARTHEST = 1e7;

    /** A tree grows loose as its solids wander, so it is built anew after this many small changes. */
    private static final int MAX_REFITS = 200;

    /** Each costs a copy of the tree, and more would cost as much as a new one. */
    private static final int MAX_REPLACED = 32;

    private final double gravity;
    private final Vec3 wind;
    private final double airDensity;
    private final double speedOfSound;
    private final Toughness toughness;
    private final Function<String, Surface> surfaces;
    private final List<Solid> solids;
    private final Bvh tree;
    private final int[] indexOfItem;
    private final int refits;
    private final boolean anyKeyframed;
    private final @Nullable MovingSolids movers;

    /** Looks at a solid that a path may touch between two times, and returns a new limit. */
    interface Candidate {
        double visit(Solid solid, double from, double to, double limit);
    }

    private World(Builder builder) {
        gravity = builder.gravity;
        wind = builder.wind;
        airDensity = builder.airDensity;
        speedOfSound = builder.speedOfSound;
        toughness = builder.toughness;
        surfaces = builder.surfaces;
        movers = null;

        World like = builder.like;
        int[] moved = like == null || like.refits >= MAX_REFITS ? null : like.fewReplacedIn(builder.solids);
        if (like != null && moved != null) {
            solids = List.copyOf(builder.solids);
            indexOfItem = like.indexOfItem;
            Bvh fitted = like.tree;
            for (int index : moved) {
                fitted = fitted.refitted(itemOf(index), solids.get(index).bounds());
            }
            tree = fitted;
            refits = like.refits + 1;
        } else {
            solids = builder.solids.stream()
                    .filter(solid -> !solid.bounds().isEmpty())
                    .toList();
            Bvh.Built built = Bvh.over(solids.stream().map(Solid::bounds).toArray(Aabb[]::new));
            tree = built.tree();
            indexOfItem = built.order();
            refits = 0;
        }
        anyKeyframed = solids.stream().anyMatch(solid -> !solid.motion().isFixed());
    }

    /** The places at which the others are not its own solids; null if they are many, or one would be left out. */
    private int @Nullable [] fewReplacedIn(List<Solid> others) {
        if (others.size() != solids.size()) {
            return null;
        }
        Object[] before = solids.toArray();
        Object[] after = others.toArray();
        int[] places = new int[Math.min(MAX_REPLACED, before.length / 100)];
        int count = 0;
        for (int i = 0; i < before.length; i++) {
            if (before[i] != after[i]) {
                if (count == places.length || others.get(i).bounds().isEmpty()) {
                    return null;
                }
                places[count++] = i;
            }
        }
        return Arrays.copyOf(places, count);
    }

    private int itemOf(int index) {
        int item = 0;
        while (indexOfItem[item] != index) {
            item++;
        }
        return item;
    }

    private World(World base, MovingSolids movers) {
        gravity = base.gravity;
        wind = base.wind;
        airDensity = base.airDensity;
        speedOfSound = base.speedOfSound;
        toughness = base.toughness;
        surfaces = base.surfaces;
        solids = base.solids;
        tree = base.tree;
        indexOfItem = base.indexOfItem;
        refits = base.refits;
        anyKeyframed = base.anyKeyframed;
        this.movers = movers;
    }

    /** Returns this world with the movers in it, in place of any that it had. It costs nothing. */
    public World with(MovingSolids value) {
        return new World(this, value);
    }

    /** Returns this world with the movers in it, beside any that it has. */
    public World plus(MovingSolids more) {
        return with(movers == null ? more : movers.and(more));
    }

    /** Starts an empty world. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder with this air and toughness, and no solids. */
    public Builder emptied() {
        return builder()
                .gravity(gravity)
                .wind(wind)
                .airDensity(airDensity)
                .speedOfSound(speedOfSound)
                .toughness(toughness)
                .surfaces(surfaces);
    }

    /** In m/s², downward. */
    public double gravity() {
        return gravity;
    }

    /** The air's velocity, in m/s. */
    public Vec3 wind() {
        return wind;
    }

    /** In kg/m³. */
    public double airDensity() {
        return airDensity;
    }

    /** In m/s. */
    public double speedOfSound() {
        return speedOfSound;
    }

    /** Of each physical material, for classes without a table of their own. */
    public Toughness toughness() {
        return toughness;
    }

    /** How a physical material bounces and grips. The material is null for a solid without one. */
    public Surface surface(@Nullable String material) {
        return material == null ? Surface.NONE : surfaces.apply(material);
    }

    /** In the order given, which settles ties. Meshes without faces are left out. */
    public List<Solid> solids() {
        return solids;
    }

    /** Returns the first solid along a ray at a world time, or null. A ray that starts in a primitive hits it at 0. */
    public @Nullable RayHit raycast(Vec3 origin, Vec3 direction, double length, double time) {
        return raycast(origin, direction, length, time, (solid, piece) -> true);
    }

    /** As {@link #raycast(Vec3, Vec3, double, double)}, among the wanted solids and pieces of them. */
    public @Nullable RayHit raycast(
            Vec3 origin, Vec3 direction, double length, double time, BiPredicate<Solid, Integer> wanted) {
        return sphereCast(origin, direction, 0, length, time, wanted);
    }

    /** As a raycast with a sphere on it. The hit's position is the sphere's centre. */
    public @Nullable RayHit sphereCast(
            Vec3 origin,
            Vec3 direction,
            double radius,
            double length,
            double time,
            BiPredicate<Solid, Integer> wanted) {
        Vec3 unit = direction.normalized();
        if (unit.lengthSquared() == 0) {
            return null;
        }
        @Nullable RayHit[] first = {null};
        along(Arc.line(origin, unit), radius, 0, Math.min(length, FARTHEST), time, time, (solid, from, to, limit) -> {
            Pose pose = solid.motion().poseAt(time);
            Vec3 start = pose.toLocal(origin);
            Vec3 heading = pose.rotation().inverse().rotate(unit);
            IntPredicate pieces = piece -> wanted.test(solid, piece);
            ShapeHit touch = radius == 0
                    ? solid.shape().raycast(start, heading, limit, pieces)
                    : solid.shape().sweep(Arc.line(start, heading), radius, 0, limit, pieces);
            if (touch == null) {
                return limit;
            }
            Convex piece = solid.shape().piece(touch.piece());
            Vec3 normal = piece instanceof Triangle face && radius == 0
                    ? face.normal()
                    : piece.nearest(start.plus(heading, touch.at())).normal();
            normal = pose.rotation().rotate(normal.dot(heading) > 0 ? normal.negated() : normal);
            first[0] = new RayHit(solid, touch.piece(), touch.at(), origin.plus(unit, touch.at()), normal);
            return touch.at();
        });
        return first[0];
    }

    /** The solids whose boxes are within reach of a point at a world time, in order. */
    public List<Solid> solidsNear(Vec3 point, double reach, double time) {
        List<Solid> near = fixedAndKeyframedNear(point, reach);
        if (movers == null) {
            return near;
        }
        List<Solid> all = new ArrayList<>(near);
        movers.near(point, point, reach, time, time, all::add);
        return all;
    }

    /** The same without the {@link #movers}. Their boxes hold them at all times. */
    List<Solid> fixedAndKeyframedNear(Vec3 point, double reach) {
        if (solids.size() == 1) {
            return solids.get(0).bounds().grown(reach).contains(point) ? solids : List.of();
        }
        List<Integer> indices = new ArrayList<>(4);
        tree.overlapping(Aabb.around(point, Vec3.ONE.times(reach)), item -> indices.add(indexOfItem[item]));
        indices.sort(null);
        List<Solid> near = new ArrayList<>(indices.size());
        for (int index : indices) {
            near.add(solids.get(index));
        }
        return near;
    }

    /** Whether any solid ever moves. */
    boolean anyMoves() {
        return anyKeyframed || movers != null;
    }

    /** Whether nothing is ever within a box. When in doubt, it says no. */
    boolean isEmpty(Aabb box) {
        return movers == null
                && !tree.anyOverlapping(
                        box, item -> solids.get(indexOfItem[item]).mayReachInto(box));
    }

    /** The solids whose motion becomes known frame by frame, if it has any. */
    public @Nullable MovingSolids movers() {
        return movers;
    }

    /** Visits the solids near a path between two of its times, which stand for the two world times. */
    void along(SweptPath path, double radius, double from, double to, double start, double end, Candidate candidate) {
        double[] left = {to};
        if (solids.size() == 1 && solids.get(0).motion().isFixed()) {
            // A level is often one mesh, whose own tree culls as well as this one.
            left[0] = candidate.visit(solids.get(0), from, to, to);
        } else {
            tree.along(path, radius, from, new Bvh.Search(to) {
                @Override
                protected void visit(int item, double enter, double leave) {
                    limit = candidate.visit(solids.get(indexOfItem[item]), enter, leave, limit);
                    left[0] = limit;
                }
            });
        }
        if (movers != null) {
            PathChord chord = path.chord(from, left[0]);
            movers.near(chord.start(), chord.end(), radius + chord.slack().length(), start, end, solid -> {
                left[0] = candidate.visit(solid, from, left[0], left[0]);
            });
        }
    }

    /** Describes a world. Left alone, it is empty, with still sea-level air and a toughness of 50 MPa. */
    public static final class Builder {
        private double gravity = 9.81;
        private Vec3 wind = Vec3.ZERO;
        private double airDensity = 1.225;
        private double speedOfSound = 340.29;
        private Toughness toughness = material -> 50;
        private Function<String, Surface> surfaces = material -> Surface.NONE;
        private final List<Solid> solids = new ArrayList<>();

        private @Nullable World like;

        private Builder() {}

        /** Names a world with nearly the same solids in the same order, whose tree is then refitted, not rebuilt. */
        public Builder like(@Nullable World similar) {
            like = similar;
            return this;
        }

        /** Sets {@link World#gravity}. */
        public Builder gravity(double value) {
            gravity = RangeChecks.finite("gravity", value);
            return this;
        }

        /** Sets {@link World#wind}. */
        public Builder wind(Vec3 value) {
            wind = RangeChecks.finite("wind", value);
            return this;
        }

        /** Sets {@link World#airDensity}. */
        public Builder airDensity(double value) {
            airDensity = RangeChecks.atLeastZero("airDensity", value);
            return this;
        }

        /** Sets {@link World#speedOfSound}. */
        public Builder speedOfSound(double value) {
            speedOfSound = RangeChecks.positive("speedOfSound", value);
            return this;
        }

        /** Sets {@link World#toughness}. */
        public Builder toughness(Toughness value) {
            toughness = value;
            return this;
        }

        /** Gives each physical material's bounciness and friction, by its name. */
        public Builder surfaces(Function<String, Surface> value) {
            surfaces = value;
            return this;
        }

        /** Adds a solid after the others. */
        public Builder add(Solid solid) {
            solids.add(solid);
            return this;
        }

        /** Adds solids after the others. */
        public Builder addAll(List<Solid> more) {
            solids.addAll(more);
            return this;
        }

        /** Returns the world, with a tree over its solids. */
        public World build() {
            return new World(this);
        }
    }
}
