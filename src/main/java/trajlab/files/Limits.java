package trajlab.files;

import java.nio.file.Path;

/** The stated limits. Input past one is refused at once, by name. */
public final class Limits {
    public static final int MESH_TRIANGLES = 20_000_000;
    public static final int TABLE_ROWS = 1_000_000;
    public static final int IMPORT_ROWS = 4_000_000;
    public static final int SESSION_LINE_BYTES = 64 << 20;
    public static final int JSON_DEPTH = 200;
    public static final double COORDINATE_METRES = 1_000_000;

    /** Real recordings pack 5 to 100 times, and nothing packs more than about 1,000. */
    private static final int PACKING = 250;

    private Limits() {}

    /** Refuses a gzip file that has unpacked to more than its share, once that is more than the longest line. */
    public static void checkUnpacked(Path file, long packedBytes, long unpackedBytes) {
        if (unpackedBytes > SESSION_LINE_BYTES + (2 << 20) && unpackedBytes > PACKING * packedBytes) {
            throw new BadInputException(
                    file,
                    "",
                    "it unpacks to more than the limit of " + PACKING
                            + " times its size; if you trust it, unpack it first");
        }
    }
}
