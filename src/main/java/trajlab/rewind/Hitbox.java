package trajlab.rewind;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

/** A named sphere, capsule or box of a {@link Rig}. Immutable; each {@code with} is a copy. */
public final class Hitbox {
    /** The channel of a hitbox that is given none. */
    public static final String DEFAULT_CHANNEL = "Pawn";

    private final String name;
    private final Primitive shape;
    private final Pose rest;
    private final @Nullable String material;
    private final String channel;
    private final boolean scenery;

    private Hitbox(
            String name, Primitive shape, Pose rest, @Nullable String material, String channel, boolean scenery) {
        if (!(shape instanceof Sphere || shape instanceof Capsule || shape instanceof Box)) {
            throw new IllegalArgumentException("hitbox " + name + " must be a sphere, a capsule or a box");
        }
        this.name = name;
        this.shape = shape;
        this.rest = rest;
        this.material = material;
        this.channel = channel;
        this.scenery = scenery;
    }

    /** The rest pose is within the actor, and is used until a frame gives another. */
    public static Hitbox of(String name, Primitive shape, Pose rest) {
        return new Hitbox(name, shape, rest, null, DEFAULT_CHANNEL, false);
    }

    /** What hits call it, and its row in a damage table. */
    public String name() {
        return name;
    }

    /** Its shape, at its final size. */
    public Primitive shape() {
        return shape;
    }

    /** Its pose within the actor, until a frame gives another. */
    public Pose rest() {
        return rest;
    }

    /** Without one, the hitbox ends a projectile. */
    public @Nullable String material() {
        return material;
    }

    /** A projectile class blocks, overlaps or ignores each channel. */
    public String channel() {
        return channel;
    }

    /** Whether it is part of a door or a lift: projectiles bounce off it or penetrate it, and it gives cover. */
    public boolean isScenery() {
        return scenery;
    }

    /** Whether every shot that it blocks ends there. The others penetrate it or bounce off it, as at a wall. */
    public boolean endsShots() {
        return material == null && !scenery;
    }

    /** Returns a copy of a physical material, which shots penetrate or bounce off; null for none. */
    public Hitbox withMaterial(@Nullable String value) {
        return new Hitbox(name, shape, rest, value, channel, scenery);
    }

    /** Returns a copy on another channel. */
    public Hitbox withChannel(String value) {
        return new Hitbox(name, shape, rest, material, value, scenery);
    }

    /** Returns a copy that {@link #isScenery is scenery}. */
    public Hitbox asScenery() {
        return new Hitbox(name, shape, rest, material, channel, true);
    }

    /** At another rest pose, stretched along its own axes. Round shapes stay round, and take the larger scale. */
    Hitbox placed(Pose pose, Vec3 scale) {
        double across = Math.max(scale.x(), scale.y());
        Primitive scaled = shape;
        if (shape instanceof Box box) {
            scaled = new Box(box.size().times(scale));
        } else if (shape instanceof Capsule capsule) {
            scaled = new Capsule(capsule.radius() * across, capsule.length() * scale.z());
        } else if (shape instanceof Sphere sphere) {
            scaled = new Sphere(sphere.radius() * Math.max(across, scale.z()));
        }
        return new Hitbox(name, scaled, pose, material, channel, scenery);
    }

    /** Every hitbox is all that lies within {@link #rounding} of a box of these half lengths. */
    Vec3 core() {
        return shape instanceof Box box
                ? box.size().times(0.5)
                : Vec3.Z.times(shape instanceof Capsule capsule ? capsule.length() / 2 : 0);
    }

    double rounding() {
        return shape instanceof Capsule capsule ? capsule.radius() : shape instanceof Sphere ball ? ball.radius() : 0;
    }

    /** The radius of a sphere around it. */
    public double reach() {
        return core().length() + rounding();
    }

    @Override
    public String toString() {
        return name;
    }
}
