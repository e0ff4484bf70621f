package trajlab.files;

/** The stated limits. Input past one is refused at once, by name. */
public final class Limits {
    public static final int MESH_TRIANGLES = 20_000_000;
    public static final int TABLE_ROWS = 1_000_000;
    public static final int IMPORT_ROWS = 4_000_000;
    public static final int SESSION_LINE_BYTES = 64 << 20;
    public static final int JSON_DEPTH = 200;
    public static final double COORDINATE_METRES = 1_000_000;

    private Limits() {}
}
