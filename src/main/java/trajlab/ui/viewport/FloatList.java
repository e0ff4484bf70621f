package trajlab.ui.viewport;

import java.util.Arrays;
import trajlab.geometry.Vec3;

/** A growing list of coordinates. */
final class FloatList {
    private float[] values = new float[96];
    private int size;

    void add(Vec3 v) {
        if (size + 3 > values.length) {
            values = Arrays.copyOf(values, 2 * values.length);
        }
        values[size++] = (float) v.x();
        values[size++] = (float) v.y();
        values[size++] = (float) v.z();
    }

    /** Adds only x and y. */
    void addFlat(Vec3 v) {
        add(v);
        size--;
    }

    int points() {
        return size / 3;
    }

    float[] toArray() {
        return Arrays.copyOf(values, size);
    }

    static Vec3 get(float[] xyz, int point) {
        return new Vec3(xyz[3 * point], xyz[3 * point + 1], xyz[3 * point + 2]);
    }
}
