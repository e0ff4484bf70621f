package trajlab.ui.importing;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import trajlab.files.BadInputException;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.project.ToughnessTable;
import trajlab.table.DataTable;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The dialog that makes a game's DataTable the project's toughness table, and maps the game's scale to MPa. */
public final class ToughnessImport {
    private static final int MAX_PREVIEWED = 500;

    private enum Mapping {
        AS_IS("They are MPa already"),
        SCALE("Multiply by a factor"),
        CURVE("Along a curve, softest to toughest"),
        BY_NAME("Row by row, guessed from names");

        private final String title;

        Mapping(String title) {
            this.title = title;
        }
    }

    private final Workbench bench;
    private final Path file;
    private final DataTable table;
    private final ObjectProperty<String> column = new SimpleObjectProperty<>();
    private final ObjectProperty<Mapping> mapping = new SimpleObjectProperty<>(Mapping.AS_IS);
    private final DoubleProperty factor = new SimpleDoubleProperty(1);
    private final DoubleProperty softest = new SimpleDoubleProperty(10);
    private final DoubleProperty toughest = new SimpleDoubleProperty(4500);

    private ToughnessImport(Workbench bench, Path file) {
        this.bench = bench;
        this.file = file.toAbsolutePath().normalize();
        table = bench.project().table(bench.project().pathTo(file)).orElseGet(() -> DataTable.read(file));
        List<String> numeric = numericColumns();
        if (numeric.isEmpty()) {
            throw new BadInputException(file, "", "it has no column of numbers that could be the toughness");
        }
        column.set(numeric.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains("tough"))
                .findFirst()
                .orElse(numeric.get(0)));
        // In MPa even brick is 400, so a table that stays under 100 is on a scale of its own.
        mapping.set(values(column.get()).max().orElse(0) <= 100 ? Mapping.CURVE : Mapping.AS_IS);
    }

    /** Reads the table and shows the dialog. The table stays where it is, and is not changed. */
    public static void start(Workbench bench, Path file) {
        ToughnessImport dialog = new ToughnessImport(bench, file);
        bench.dialogs()
                .show(
                        "Use " + file.getFileName() + " for toughness",
                        dialog.content(),
                        new Dialogs.Answer(
                                "Use the table",
                                () -> bench.document().edit("Use " + file.getFileName(), dialog::applied)),
                        Dialogs.Answer.CANCEL);
    }

    private List<String> numericColumns() {
        return table.labels().stream()
                .filter(label -> values(label).findAny().isPresent())
                .toList();
    }

    private DoubleStream values(String label) {
        int index = table.findColumn(label);
        return IntStream.range(0, table.rowCount())
                .mapToDouble(row -> table.numbers().parseOrNaN(table.cell(row, index)))
                .filter(value -> value >= 0);
    }

    private Project applied(Project project) {
        String path = project.pathTo(file);
        Project using = Tables.mapColumn(
                Tables.use(project.withTable(path, table), TableRole.TOUGHNESS, path), "Toughness", column.get());
        return using.withSettings(settings -> settings.with(
                        ProjectFields.TOUGHNESS_SCALE, mapping.get() == Mapping.SCALE ? factor.get() : 1.0)
                .with(ProjectFields.TOUGHNESS_CURVE, mapping.get() == Mapping.CURVE ? curve() : List.of())
                .with(ProjectFields.TOUGHNESS_ROWS, mapping.get() == Mapping.BY_NAME ? byName() : Map.of()));
    }

    /** Equal steps of the game's scale multiply the toughness by equal factors. */
    private List<List<Double>> curve() {
        DoubleSummaryStatistics range = values(column.get()).summaryStatistics();
        double width = range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1;
        return IntStream.rangeClosed(0, 4)
                .mapToObj(i -> List.of(
                        Units.tidy(range.getMin() + width * i / 4),
                        Double.parseDouble(
                                Units.digits(softest.get() * Math.pow(toughest.get() / softest.get(), i / 4.0), 3))))
                .toList();
    }

    private Map<String, Double> byName() {
        Map<String, Double> starters = new LinkedHashMap<>();
        Tables.STARTER_MATERIALS.forEach(starter -> starters.put(starter.name(), starter.toughness()));
        Map<String, Double> rows = new LinkedHashMap<>();
        for (int row = 0; row < Math.min(MAX_PREVIEWED, table.rowCount()); row++) {
            String guess = MaterialGuess.of(table.name(row), List.copyOf(starters.keySet()));
            rows.put(
                    table.name(row),
                    starters.getOrDefault(guess, bench.project().settings().get(ProjectFields.DEFAULT_TOUGHNESS)));
        }
        return rows;
    }

    private Node content() {
        Choice<String> columns = new Choice<>(this::numericColumns, name -> name, column::set);
        column.subscribe(columns::showValue);
        Choice<Mapping> mappings = new Choice<>(() -> List.of(Mapping.values()), way -> way.title, mapping::set);
        mappings.setId("mapping");
        mapping.subscribe(mappings::showValue);
        ListView<String[]> rows = new ListView<>();
        rows.setId("mapping-preview");
        rows.setPrefSize(420, 100);
        rows.setFocusTraversable(false);
        rows.setCellFactory(view -> Ui.cell(cells -> Ui.row(
                "entry",
                Ui.grow(new Label(cells[0])),
                Ui.label(cells[1] + "  →", "muted"),
                Ui.label(cells[2], "figure"))));
        Stream.of(column, mapping, factor, softest, toughest)
                .forEach(input -> input.subscribe((before, after) -> preview(rows)));
        preview(rows);
        Label note = Ui.styled(
                Ui.hint(
                        "A game's table is rarely in MPa. The project maps its values and leaves the file as it is. As a"
                                + " guide, plaster is about 25, pine 54, brick 400 and steel 4500 (illustrative). The inspector changes the mapping later."),
                "message plain");
        String before = TableRole.TOUGHNESS.path(bench.project());
        Label replaced = Ui.styled(
                Ui.hint("It takes the place of " + before + ", and of the materials there."), "plain warning");
        Ui.show(replaced, !before.isEmpty() && !before.equals(bench.project().pathTo(file)));
        VBox form = Ui.column(
                "stack",
                note,
                replaced,
                Ui.property("Column", columns),
                Ui.property("Its values", mappings),
                number("Factor", Measure.NUMBER, factor, Mapping.SCALE),
                number("Softest row", Measure.PRESSURE, softest, Mapping.CURVE),
                number("Toughest row", Measure.PRESSURE, toughest, Mapping.CURVE),
                Ui.grow(rows));
        // A steady height keeps the buttons in place as rows come and go.
        form.setPrefHeight(400);
        return form;
    }

    private void preview(ListView<String[]> rows) {
        Project project = applied(bench.project());
        ToughnessTable mapped = ToughnessTable.of(project, TableRole.TOUGHNESS.path(project));
        int index = table.findColumn(column.get());
        rows.getItems()
                .setAll(IntStream.range(0, Math.min(MAX_PREVIEWED, table.rowCount()))
                        .mapToObj(row -> new String[] {
                            table.name(row),
                            table.cell(row, index),
                            Units.METRES.format(Measure.PRESSURE, mapped.of(table.name(row)))
                        })
                        .toList());
    }

    private Node number(String caption, Measure measure, DoubleProperty value, Mapping shownFor) {
        NumberField field = new NumberField(bench.units(), measure, (typed, gesture) -> {
            if (!(typed >= 1e-6 && typed <= 1e9)) {
                throw new IllegalArgumentException("Type a number above 0.");
            }
            value.set(typed);
        });
        field.setId("mapping-" + caption.split(" ", 2)[0].toLowerCase(Locale.ROOT));
        value.subscribe(now -> field.show(now.doubleValue()));
        Node line = Ui.property(caption, field);
        mapping.subscribe(chosen -> Ui.show(line, chosen == shownFor));
        return line;
    }
}
