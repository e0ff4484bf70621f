package trajlab.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import trajlab.geometry.Vec3;

/** Builds the closed surface of a grid of cells, one cell deep, with no faces between filled neighbours. */
final class CellSolid {
    /** The place of a grid point. Columns, rows and depth, in that order, must be right-handed. */
    @FunctionalInterface
    interface Points {
        Vec3 at(int column, int row, int depth);
    }

    private CellSolid() {}

    /** Returns three corners a triangle. With {@code ring}, the last column meets the first. */
    static List<Vec3> triangles(int columns, int rows, boolean ring, BiPredicate<Integer, Integer> filled, Points p) {
        BiPredicate<Integer, Integer> empty = (i, j) ->
                j < 0 || j >= rows || (!ring && (i < 0 || i >= columns)) || !filled.test(Math.floorMod(i, columns), j);
        List<Vec3> out = new ArrayList<>();
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j < rows; j++) {
                if (empty.test(i, j)) {
                    continue;
                }
                int[][] around = {{i, j}, {i + 1, j}, {i + 1, j + 1}, {i, j + 1}};
                int[][] neighbours = {{i, j - 1}, {i + 1, j}, {i, j + 1}, {i - 1, j}};
                List<Vec3> back =
                        Arrays.stream(around).map(at -> p.at(at[0], at[1], 0)).toList();
                List<Vec3> front =
                        Arrays.stream(around).map(at -> p.at(at[0], at[1], 1)).toList();
                quad(out, front.get(0), front.get(1), front.get(2), front.get(3));
                quad(out, back.get(0), back.get(3), back.get(2), back.get(1));
                for (int edge = 0; edge < 4; edge++) {
                    if (empty.test(neighbours[edge][0], neighbours[edge][1])) {
                        int next = (edge + 1) % 4;
                        quad(out, back.get(edge), back.get(next), front.get(next), front.get(edge));
                    }
                }
            }
        }
        return out;
    }

    private static void quad(List<Vec3> out, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        for (List<Vec3> face : List.of(List.of(a, b, c), List.of(a, c, d))) {
            if (face.get(1).minus(a).cross(face.get(2).minus(a)).lengthSquared() > 0) {
                out.addAll(face);
            }
        }
    }
}
