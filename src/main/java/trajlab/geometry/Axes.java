package trajlab.geometry;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** An engine's unit, up axis and handedness. */
public enum Axes {
    /** Metres, Z up, right-handed: the axes of this library. */
    TRAJLAB,
    /** Centimetres, Z up, left-handed. */
    UNREAL,
    /** Inches, Z up, right-handed. */
    SOURCE,
    /** Metres, Y up, right-handed. */
    GLTF,
    /** Metres, Y up, right-handed. */
    GODOT,
    /** Metres, Y up, left-handed. */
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

    /** Returns the length of one of its units, in metres. */
    public double metresPerUnit() {
        return switch (this) {
            case UNREAL -> 0.01;
            case SOURCE -> 0.0254;
            default -> 1;
        };
    }

    /** Whether converting to or from it mirrors space. */
    public boolean isLeftHanded() {
        return this == UNREAL || this == UNITY;
    }

    /** Maps a point or a velocity in these axes to the internal frame. */
    public Vec3 toInternal(Vec3 p) {
        return directionToInternal(p).times(metresPerUnit());
    }

    /** Converts a point or a velocity from metres with Z up to these axes and units. */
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

    /** Converts a direction to these axes, and keeps its length. */
    public Vec3 directionFromInternal(Vec3 d) {
        return switch (this) {
            case TRAJLAB, SOURCE, UNREAL -> directionToInternal(d);
            case GLTF, GODOT -> new Vec3(d.x(), d.z(), -d.y());
            case UNITY -> new Vec3(-d.y(), d.z(), d.x());
        };
    }

    /** Converts a rotation from these axes to the library's. */
    public Quat toInternal(Quat q) {
        return withAxis(directionToInternal(new Vec3(q.x(), q.y(), q.z())), q.w());
    }

    /** Converts a rotation from the library's axes to these. */
    public Quat fromInternal(Quat q) {
        return withAxis(directionFromInternal(new Vec3(q.x(), q.y(), q.z())), q.w());
    }

    /** Returns the conversion of points from these axes and units as a transform. */
    public Transform internalFromLocal() {
        return new Transform(toInternal(Vec3.X), toInternal(Vec3.Y), toInternal(Vec3.Z), Vec3.ZERO);
    }

    // A mirror reverses the sense of every turn.
    private Quat withAxis(Vec3 axis, double w) {
        Vec3 v = isLeftHanded() ? axis.negated() : axis;
        return new Quat(v.x(), v.y(), v.z(), w);
    }
}
