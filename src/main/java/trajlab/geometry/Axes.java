package trajlab.geometry;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** An engine's unit, up axis and handedness. */
public enum Axes {
    TRAJLAB,
    UNREAL,
    SOURCE,
    GLTF,
    GODOT,
    UNITY;

    /** Finds axes by the name that files use, in any case. */
    public static Optional<Axes> named(String name) {
        return Arrays.stream(values())
                .filter(axes -> axes.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** The name that files use. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double metresPerUnit() {
        return switch (this) {
            case UNREAL -> 0.01;
            case SOURCE -> 0.0254;
            default -> 1;
        };
    }

    public boolean isLeftHanded() {
        return this == UNREAL || this == UNITY;
    }

    /** Maps a point or a velocity in these axes to the internal frame. */
    public Vec3 toInternal(Vec3 p) {
        return directionToInternal(p).times(metresPerUnit());
    }

    public Vec3 fromInternal(Vec3 p) {
        return directionFromInternal(p).times(1 / metresPerUnit());
    }

    /** Swaps and flips the axes and keeps the length. */
    public Vec3 directionToInternal(Vec3 d) {
        return switch (this) {
            case TRAJLAB, SOURCE -> d;
            case UNREAL -> new Vec3(d.x(), -d.y(), d.z());
            case GLTF, GODOT -> new Vec3(d.x(), -d.z(), d.y());
            case UNITY -> new Vec3(d.z(), -d.x(), d.y());
        };
    }

    public Vec3 directionFromInternal(Vec3 d) {
        return switch (this) {
            case TRAJLAB, SOURCE, UNREAL -> directionToInternal(d);
            case GLTF, GODOT -> new Vec3(d.x(), d.z(), -d.y());
            case UNITY -> new Vec3(-d.y(), d.z(), d.x());
        };
    }

    public Quat toInternal(Quat q) {
        return withAxis(directionToInternal(new Vec3(q.x(), q.y(), q.z())), q.w());
    }

    public Quat fromInternal(Quat q) {
        return withAxis(directionFromInternal(new Vec3(q.x(), q.y(), q.z())), q.w());
    }

    public Transform internalFromLocal() {
        return new Transform(toInternal(Vec3.X), toInternal(Vec3.Y), toInternal(Vec3.Z), Vec3.ZERO);
    }

    // A mirror reverses the sense of every turn.
    private Quat withAxis(Vec3 axis, double w) {
        Vec3 v = isLeftHanded() ? axis.negated() : axis;
        return new Quat(v.x(), v.y(), v.z(), w);
    }
}
