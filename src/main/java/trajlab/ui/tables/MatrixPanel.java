package trajlab.ui.tables;

import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import trajlab.project.Names;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.RowFilter;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.SheetGrid;
import trajlab.ui.units.Measure;

/** The penetration matrix with its range, angle and wall. */
final class MatrixPanel extends BorderPane {
    private final Workbench bench;
    private final TestShotSettings trial;
    private final SheetGrid grid;
    private final Label empty = Ui.hint(
            "The matrix needs a projectile class and a material. Add a class at the left, and rows to the toughness table.");

    MatrixPanel(Workbench bench, TestShotSettings trial, String id) {
        this.bench = bench;
        this.trial = trial;
        grid = new SheetGrid(bench, sheet());
        grid.setId(id);
        grid.onOpen(spot -> spot.column() > 0
                && trial.open(
                        spot.sheet().columns().get(spot.column()).title(),
                        spot.sheet().text(spot.row(), 0)));
        setCenter(new StackPane(grid, empty));
        TextField filter = new TextField();
        filter.setId(id + "-filter");
        filter.setPromptText("Filter");
        filter.setPrefColumnCount(7);
        filter.setMinWidth(60);
        Ui.tip(filter, RowFilter.HELP);
        filter.textProperty().subscribe((before, text) -> grid.filter(text));
        // The grid forgets its filter when the units change.
        bench.units().subscribe((before, after) -> filter.clear());
        // Above the grid, so that the classes have the whole width.
        setTop(Ui.row(
                "matrix-settings",
                field(
                        "Range",
                        "The distance that a level shot has flown before it reaches the wall.",
                        Measure.LENGTH,
                        trial.range,
                        0,
                        100_000),
                field("Angle", "The angle from the wall's normal; 0 is head-on.", Measure.ANGLE, trial.angle, 0, 89.9),
                field(
                        "Wall",
                        "The wall thickness for which exit speeds are shown.",
                        Measure.LENGTH,
                        trial.wall,
                        1e-6,
                        1000),
                filter,
                Ui.label("Each cell: the thickest wall passed, and the exit speed. Double-click for 3D.", "muted")));
        setMinSize(0, 0);
        trial.matrix().subscribe(matrix -> refresh());
        trial.wall.subscribe(wall -> refresh());
        bench.units().subscribe(units -> refresh());
    }

    SheetGrid grid() {
        return grid;
    }

    /** Brings a material's row into view. */
    void follow(String material) {
        IntStream.range(0, grid.sheet().rowCount())
                .filter(row -> Names.same(grid.sheet().text(row, 0), material))
                .findFirst()
                .ifPresent(row -> grid.goTo(row, -1));
    }

    private MatrixSheet sheet() {
        return new MatrixSheet(
                trial.matrix().getValue(), trial.wall.get(), bench.units().get());
    }

    private void refresh() {
        MatrixSheet sheet = sheet();
        grid.show("matrix " + bench.units().get(), sheet);
        grid.setVisible(sheet.rowCount() > 0 && sheet.columns().size() > 1);
        empty.setVisible(!grid.isVisible());
    }

    private Node field(String label, String help, Measure measure, DoubleProperty setting, double min, double max) {
        NumberField field = new NumberField(bench.units(), measure, (value, gesture) -> {
            if (!(value >= min && value <= max)) {
                throw new IllegalArgumentException(
                        label + " must be from " + bench.units().get().format(measure, min) + " to "
                                + bench.units().get().format(measure, max) + ".");
            }
            setting.set(value);
        });
        field.setId(grid.getId() + "-" + label.toLowerCase(Locale.ROOT));
        setting.subscribe(value -> field.show(value.doubleValue()));
        field.setPrefWidth(90);
        field.setMinWidth(70);
        Label caption = Ui.label(label, "muted");
        caption.setMinWidth(USE_PREF_SIZE);
        Ui.tip(caption, help);
        return Ui.row("matrix-setting", caption, field);
    }
}
