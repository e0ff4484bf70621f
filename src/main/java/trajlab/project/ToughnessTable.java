package trajlab.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import trajlab.table.DataTable;

/** Each material's toughness in MPa: a table's column, through the project's mapping from the game's own scale. */
public final class ToughnessTable {
    private final Entry settings;
    private final Optional<DataTable> table;
    private final int column;
    private final Map<String, Double> givenRows;

    private ToughnessTable(Project project, String path) {
        settings = project.settings();
        table = project.table(path);
        // Applied to a class's own table too, these would undo the very difference that it is there for.
        givenRows = table.isEmpty() || path.equals(TableRole.TOUGHNESS.path(project))
                ? settings.get(ProjectFields.TOUGHNESS_ROWS)
                : Map.of();
        column = table.map(found -> TableRole.column(project, found, "Toughness"))
                .orElse(-1);
    }

    /** Uses the table at that path; a missing one leaves the project's row-by-row values and its default. */
    public static ToughnessTable of(Project project, String path) {
        return new ToughnessTable(project, path);
    }

    public double of(String material) {
        return find(material).orElse(settings.get(ProjectFields.DEFAULT_TOUGHNESS));
    }

    /** Returns nothing where the default would have to stand in. */
    public OptionalDouble find(String material) {
        Optional<Double> given = Names.lookUp(givenRows, material);
        if (given.isPresent()) {
            return OptionalDouble.of(given.get());
        }
        int row = column < 0 || material.isEmpty() ? -1 : table.orElseThrow().findRow(material);
        double value = row < 0
                ? Double.NaN
                : table.get().numbers().parseOrNaN(table.get().cell(row, column));
        return value >= 0
                ? OptionalDouble.of(Math.min(toMegapascals(value), PropertyType.Real.LARGE))
                : OptionalDouble.empty();
    }

    /** Maps a value of the game's scale. Beyond its ends, a curve goes on along its first or last stretch. */
    double toMegapascals(double value) {
        List<List<Double>> curve = settings.get(ProjectFields.TOUGHNESS_CURVE);
        if (!isCurve(curve)) {
            return value * settings.get(ProjectFields.TOUGHNESS_SCALE);
        }
        int upper = 1;
        while (upper < curve.size() - 1 && curve.get(upper).get(0) < value) {
            upper++;
        }
        List<Double> a = curve.get(upper - 1);
        List<Double> b = curve.get(upper);
        return Math.max(0, a.get(1) + (b.get(1) - a.get(1)) * (value - a.get(0)) / (b.get(0) - a.get(0)));
    }

    /** Says whether these are two or more pairs whose table values rise. */
    static boolean isCurve(List<List<Double>> points) {
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).size() != 2
                    || (i > 0 && points.get(i).get(0) <= points.get(i - 1).get(0))) {
                return false;
            }
        }
        return points.size() >= 2;
    }
}
