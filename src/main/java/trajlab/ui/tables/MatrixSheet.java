package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration;
import trajlab.ui.grid.Sheet;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The penetration matrix in the grid: the greatest thickness passed, and what comes of one given wall. */
final class MatrixSheet implements Sheet {
    private final PenetrationMatrix matrix;
    private final double wall;
    private final Units units;
    private final List<String> materials;
    private final List<Column> columns = new ArrayList<>(List.of(new Column("Material", "", false)));

    MatrixSheet(PenetrationMatrix matrix, double wall, Units units) {
        this.matrix = matrix;
        this.wall = wall;
        this.units = units;
        materials = matrix.materials();
        matrix.classes().forEach(type -> columns.add(new Column(type.name(), "", true)));
    }

    /** Writes a thickness to three digits; in metres, a thin one gets a smaller unit. */
    static String thickness(Units units, double metres) {
        if (metres == 0 || Double.isInfinite(metres)) {
            return metres == 0 ? "none" : "any";
        }
        if (units.symbol(Measure.LENGTH).equals("m") && metres < 1) {
            return Units.digits(metres * 1000, metres < 0.01 ? 2 : 3) + " mm";
        }
        return Units.digits(units.toShown(Measure.LENGTH, metres), 3) + " " + units.symbol(Measure.LENGTH);
    }

    private Optional<WallPenetration> test(int row, int column) {
        return column == 0 ? Optional.empty() : matrix.cell(matrix.classes().get(column - 1), materials.get(row));
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return materials.size();
    }

    @Override
    public Cell cell(int row, int column) {
        if (column == 0) {
            return Cell.of(materials.get(row), Style.PLAIN);
        }
        return test(row, column)
                .map(test -> {
                    double exit = test.exitSpeed(wall).orElse(0);
                    String note = exit > 0
                            ? Units.digits(units.toShown(Measure.SPEED, exit), 3) + " " + units.symbol(Measure.SPEED)
                            : test.outcomeAt(wall);
                    return new Cell(
                            thickness(units, test.greatestThickness()),
                            note,
                            exit > 0 ? Style.PLAIN : Style.MUTED,
                            false,
                            exit / test.speed());
                })
                .orElse(Cell.of("out of range", Style.UNUSED));
    }

    @Override
    public double number(int row, int column) {
        return test(row, column).map(WallPenetration::greatestThickness).orElse(Double.NaN);
    }

    @Override
    public String explain(int row, int column) {
        return test(row, column)
                .map(test -> "Arrives at " + units.format(Measure.SPEED, test.speed()) + " against "
                        + units.format(Measure.PRESSURE, test.toughness()) + ". Double-click to see it in 3D.")
                .orElse("");
    }
}
