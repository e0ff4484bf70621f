package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Shape;
import trajlab.geometry.Transform;
import trajlab.geometry.TriangleMesh;

/** Something in a {@link World} that can be hit. Immutable, and compared by identity, so worlds can share it. */
public final class Solid {
    /** The collision channel of a solid that names none. */
    public static final String DEFAULT_CHANNEL = "WorldStatic";
    /** Of a mesh's open faces, in m. */
    public static final double DEFAULT_THICKNESS = 0.1;

    private final String id;
    private final String name;
    private final Shape shape;
    private final Motion motion;
    private final @Nullable String material;
    private final List<@Nullable String> tagMaterials;
    private final List<String> tagNodes;
    private final List<@Nullable Double> tagThicknesses;
    private final String channel;
    private final @Nullable Double thickness;
    private final @Nullable String actor;
    private final boolean hitbox;
    private final Aabb bounds;

    /** Only for a mesh that stands still. */
    private final @Nullable Transform localFromWorld;

    private Solid(Builder builder) {
        id = builder.id;
        name = builder.name;
        shape = builder.shape;
        motion = builder.motion;
        material = builder.material;
        tagMaterials = builder.tagMaterials;
        tagNodes = builder.tagNodes;
        tagThicknesses = builder.tagThicknesses;
        channel = builder.channel;
        thickness = builder.thickness;
        actor = builder.actor;
        hitbox = builder.hitbox;
        bounds = motion.sweptBounds(shape.bounds());
        localFromWorld = shape instanceof TriangleMesh && motion.isFixed()
                ? motion.poseAt(0).inverse().toTransform()
                : null;
    }

    /** Starts a solid that stands at the origin, without a material. */
    public static Builder builder(String name, Shape shape) {
        return new Builder(name, shape);
    }

    /** Returns a copy that moves in another way. */
    public Solid withMotion(Motion value) {
        return builder(name, shape)
                .id(id)
                .motion(value)
                .material(material)
                .tagMaterials(tagMaterials)
                .tagNodes(tagNodes)
                .tagThicknesses(tagThicknesses)
                .channel(channel)
                .thickness(thickness)
                .actor(actor)
                .hitbox(hitbox)
                .build();
    }

    /** The caller's own key for it; by default its name. */
    public String id() {
        return id;
    }

    /** What events and messages call it. */
    public String name() {
        return name;
    }

    /** In its own frame, at its final size. */
    public Shape shape() {
        return shape;
    }

    /** Where it is at each world time. */
    public Motion motion() {
        return motion;
    }

    /** The collision channel, by which a class's response to it is looked up. */
    public String channel() {
        return channel;
    }

    /** Whom it belongs to. A shot passes through the solids of its owner during the grace period. */
    public @Nullable String actor() {
        return actor;
    }

    /** Whether it is a hitbox, which ends a shot unless it has a material or its channel overlaps. */
    public boolean isHitbox() {
        return hitbox;
    }

    /** The physical material of a piece of its shape. */
    public @Nullable String materialOf(int piece) {
        String own = byTag(tagMaterials, piece);
        return own == null ? material : own;
    }

    /** The name of the mesh file's node that a piece of its shape is in, if it was given one. */
    public @Nullable String nodeOf(int piece) {
        return byTag(tagNodes, piece);
    }

    private <T> @Nullable T byTag(List<? extends @Nullable T> values, int piece) {
        int tag = shape instanceof TriangleMesh mesh ? mesh.tag(piece) : -1;
        return tag >= 0 && tag < values.size() ? values.get(tag) : null;
    }

    /** A box that holds it at all times. */
    public Aabb bounds() {
        return bounds;
    }

    /** For a box that meets its bounds: false only if none of its surface is ever in there. */
    boolean mayReachInto(Aabb box) {
        return localFromWorld == null || ((TriangleMesh) shape).mayHaveFacesIn(box.transformed(localFromWorld));
    }

    @Nullable
    Double givenThickness(int piece) {
        Double own = byTag(tagThicknesses, piece);
        return own == null ? thickness : own;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Describes a solid. Left alone, it stands at the origin, on the default channel, without a material. */
    public static final class Builder {
        private final String name;
        private final Shape shape;
        private String id;
        private Motion motion = Motion.fixed(Pose.IDENTITY);
        private @Nullable String material;
        private List<@Nullable String> tagMaterials = new ArrayList<>();
        private List<String> tagNodes = List.of();
        private List<@Nullable Double> tagThicknesses = new ArrayList<>();
        private String channel = DEFAULT_CHANNEL;
        private @Nullable Double thickness;
        private @Nullable String actor;
        private boolean hitbox;

        private Builder(String name, Shape shape) {
            this.id = name;
            this.name = name;
            this.shape = shape;
        }

        /** Sets {@link Solid#id}. */
        public Builder id(String value) {
            id = value;
            return this;
        }

        /** Makes it stand still at a pose. */
        public Builder pose(Pose value) {
            return motion(Motion.fixed(value));
        }

        /** Sets {@link Solid#motion}. */
        public Builder motion(Motion value) {
            motion = value;
            return this;
        }

        /** Sets the physical material, or none. */
        public Builder material(@Nullable String value) {
            material = value;
            return this;
        }

        /** For a mesh: the material of the faces with each tag. A null or missing entry means the solid's own. */
        public Builder tagMaterials(List<? extends @Nullable String> byTag) {
            tagMaterials = new ArrayList<>(byTag);
            return this;
        }

        /** For a mesh: the name of the node that the faces with each tag are in, which events then give. */
        public Builder tagNodes(List<String> byTag) {
            tagNodes = List.copyOf(byTag);
            return this;
        }

        /** For a mesh: the {@link #thickness} of the faces with each tag. A null or missing entry means the solid's. */
        public Builder tagThicknesses(List<? extends @Nullable Double> byTag) {
            tagThicknesses = new ArrayList<>();
            byTag.forEach(value -> tagThicknesses.add(value == null ? null : RangeChecks.positive("thickness", value)));
            return this;
        }

        /** Sets {@link Solid#channel}. */
        public Builder channel(String value) {
            channel = value;
            return this;
        }

        /** Of the open faces of a mesh, in m. If null it is 0.1, and a face with nothing below it is ground. */
        public Builder thickness(@Nullable Double value) {
            thickness = value == null ? null : RangeChecks.positive("thickness", value);
            return this;
        }

        /** Sets {@link Solid#actor}. */
        public Builder actor(@Nullable String value) {
            actor = value;
            return this;
        }

        /** Sets {@link Solid#isHitbox}. */
        public Builder hitbox(boolean value) {
            hitbox = value;
            return this;
        }

        /** Returns the solid. */
        public Solid build() {
            return new Solid(this);
        }
    }
}
