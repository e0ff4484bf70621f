package trajlab.netsim.replica;

import java.util.Arrays;
import trajlab.dynamics.StateQuantiser;
import trajlab.geometry.Vec3;

/** A packet's payload, written and read a few bits at a time. */
final class BitBuffer {
    private byte[] bytes;
    private int at;

    /** An empty one, to write to. */
    BitBuffer() {
        this(new byte[64]);
    }

    /** One to read from. */
    BitBuffer(byte[] bytes) {
        this.bytes = bytes;
    }

    /** How many bytes have been begun. */
    int size() {
        return (at + 7) / 8;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size());
    }

    /** Writes the lowest bits of a value. */
    void put(long value, int count) {
        if (at + count > 8 * bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        }
        for (int left = count; left > 0; ) {
            int taken = Math.min(left, 8 - (at & 7));
            left -= taken;
            bytes[at >> 3] |= (byte) ((value >>> left & ((1 << taken) - 1)) << (8 - (at & 7) - taken));
            at += taken;
        }
    }

    long get(int count) {
        if (at + count > 8 * bytes.length) {
            throw new IllegalArgumentException("the packet ends early");
        }
        long value = 0;
        for (int left = count; left > 0; ) {
            int taken = Math.min(left, 8 - (at & 7));
            value = value << taken | (bytes[at >> 3] >> (8 - (at & 7) - taken) & ((1 << taken) - 1));
            left -= taken;
            at += taken;
        }
        return value;
    }

    /** Returns the flag, so that what depends on it can follow in an {@code if}. */
    boolean putFlag(boolean flag) {
        put(flag ? 1 : 0, 1);
        return flag;
    }

    boolean flag() {
        return get(1) == 1;
    }

    /** Writes a number from 0 up in Elias's gamma code: one bit for 0, and two more for each doubling. */
    void putCount(int count) {
        int length = 64 - Long.numberOfLeadingZeros(count + 1L);
        put(count + 1L, 2 * length - 1);
    }

    int count() {
        int zeros = 0;
        while (!flag()) {
            if (++zeros > 30) {
                throw new IllegalArgumentException("a count is too large");
            }
        }
        return (int) ((1L << zeros | get(zeros)) - 1);
    }

    void putFloat(float value) {
        put(Float.floatToIntBits(value), 32);
    }

    float getFloat() {
        return Float.intBitsToFloat((int) get(32));
    }

    /** Writes a vector in the grid's steps: three signed numbers, each with as many bits as the largest needs. */
    void putVector(Vec3 vector) {
        long x = zigzag(StateQuantiser.steps(vector.x()));
        long y = zigzag(StateQuantiser.steps(vector.y()));
        long z = zigzag(StateQuantiser.steps(vector.z()));
        int length = 64 - Long.numberOfLeadingZeros(x | y | z);
        put(length, 6);
        put(x, length);
        put(y, length);
        put(z, length);
    }

    Vec3 vector() {
        int length = (int) get(6);
        return StateQuantiser.vector(signed(get(length)), signed(get(length)), signed(get(length)));
    }

    private static long signed(long zigzag) {
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    private static long zigzag(long value) {
        return value << 1 ^ value >> 63;
    }
}
