package trajlab.ui;

/** Writes small meshes for tests. */
public final class Levels {
    private Levels() {}

    /** A closed box between two corners, as an object of an OBJ file. */
    public static String box(String name, String material, double... corners) {
        StringBuilder text = new StringBuilder("o " + name + "\nusemtl " + material + "\n");
        for (int i = 0; i < 8; i++) {
            text.append("v " + corners[3 * (i % 2)] + " " + corners[1 + 3 * (i / 2 % 2)] + " "
                    + corners[2 + 3 * (i / 4)] + "\n");
        }
        return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }
}
