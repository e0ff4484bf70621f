package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.ColumnChoices;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Quantity;
import trajlab.project.TableChecks;
import trajlab.project.TableRole;
import trajlab.table.ColumnRule;
import trajlab.table.ColumnType;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;
import trajlab.table.StructMember;
import trajlab.ui.grid.Sheet;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** A game's table in the grid: its names, its own columns, and then those that the project works out from them. */
final class TableSheet implements Sheet {
    private static final int TYPED_ROWS = 100;

    private static final Pattern LOCALISED =
            Pattern.compile("NSLOCTEXT\\(\"[^\"]*+\", *+\"[^\"]*+\", *+\"(.*)\"\\)", Pattern.DOTALL);

    private final Map<Integer, ColumnRule> rules = new HashMap<>();
    private final Map<Integer, ColumnChoices> choices = new HashMap<>();
    private final Project shown;
    private final String path;
    private final DataTable table;
    private final DataTable saved;
    private final Optional<TableRole> role;
    private final List<DerivedColumn> insights;
    private final List<Column> columns = new ArrayList<>();
    /** The column that the table's role needs numbers in, or -1. */
    private final int measured;

    TableSheet(Project project, Project lastSaved, String path, List<DerivedColumn> insights) {
        shown = project;
        this.path = path;
        this.insights = insights;
        table = project.table(path).orElseThrow();
        saved = lastSaved.table(path).orElseGet(() -> DataTable.create(path, List.of()));
        role = TableRole.of(project, path);
        measured = role.filter(each -> each == TableRole.TOUGHNESS || each == TableRole.DAMAGE)
                .map(each -> TableRole.column(project, table, each.columns().get(0)))
                .orElse(-1);
        columns.add(new Column(
                isKeyedByMaterial()
                        ? "Material"
                        : role.equals(Optional.of(TableRole.DAMAGE)) ? "Bone or zone" : "Row name",
                "",
                false));
        List<String> labels = table.labels();
        for (int column = 0; column < labels.size(); column++) {
            boolean numeric = column == measured
                    || ColumnType.of(table, column, TYPED_ROWS).isNumber();
            columns.add(new Column(labels.get(column), insights.isEmpty() ? "" : "in the file", numeric));
        }
        insights.forEach(insight -> columns.add(insight.column()));
    }

    String path() {
        return path;
    }

    DataTable table() {
        return table;
    }

    Optional<TableRole> role() {
        return role;
    }

    boolean isKeyedByMaterial() {
        return role.filter(each -> each == TableRole.TOUGHNESS || each == TableRole.HIT_EFFECTS)
                .isPresent();
    }

    Optional<DerivedColumn> insight(int column) {
        return column > table.columnCount()
                ? Optional.of(insights.get(column - table.columnCount() - 1))
                : Optional.empty();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return table.rowCount();
    }

    @Override
    public int rowId(int row) {
        return table.rowId(row);
    }

    @Override
    public String text(int row, int column) {
        return column > table.columnCount() ? cell(row, column).text() : table.cell(row, column - 1);
    }

    @Override
    public Cell cell(int row, int column) {
        Optional<DerivedColumn> insight = insight(column);
        if (insight.isPresent()) {
            return insight.get().cell().apply(row);
        }
        String text = text(row, column);
        boolean faulty = column > 0 && column - 1 == measured && !text.isBlank() && !(number(row, column) >= 0);
        boolean changed = !savedText(row, column).equals(Optional.of(text));
        // Unreal's localised texts all begin alike, so the grid shows the words that players read.
        Matcher localised = LOCALISED.matcher(text);
        boolean words = localised.matches();
        return new Cell(
                words ? localised.group(1) : text,
                words ? "loc" : "",
                faulty || breach(row, column).isPresent() ? Style.FAULTY : Style.PLAIN,
                changed,
                0);
    }

    private Optional<String> breach(int row, int column) {
        return column == 0
                ? Optional.empty()
                : rules.computeIfAbsent(column - 1, own -> TableChecks.rule(shown, path, table, own))
                        .breach(table, row, column - 1)
                        .or(() -> choicesOf(column).doubt(text(row, column)));
    }

    private ColumnChoices choicesOf(int column) {
        return column == 0 || isAside(column)
                ? ColumnChoices.NONE
                : choices.computeIfAbsent(column, own -> ColumnChoices.of(table, own - 1));
    }

    @Override
    public List<String> choices(int row, int column) {
        return choicesOf(column).values();
    }

    /** In a column that holds a class's field, a number with a unit, such as 650 rpm, is converted to the column's. */
    private Optional<String> converted(Edit edit) {
        String like = edit.row() < rowCount() ? text(edit.row(), edit.column()) : "";
        return shown.classes()
                .table()
                .filter(rows ->
                        rows.path().equals(path) && edit.text().strip().matches("[\\d.,]+ ?[\\p{L}°][\\p{L}/]*"))
                .flatMap(rows -> rows.fields().stream()
                        .filter(field -> field.quantity() != Quantity.NONE
                                && rows.source(field)
                                        .equals(Optional.of(new StructMember(edit.column() - 1, List.of()))))
                        .findFirst()
                        .map(field -> {
                            try {
                                return rows.spell(
                                        field, Units.METRES.parse(Measure.of(field.quantity()), edit.text()), like);
                            } catch (IllegalArgumentException refusal) {
                                throw new BadInputException(path, "", String.valueOf(refusal.getMessage()));
                            }
                        }));
    }

    private Optional<String> savedText(int row, int column) {
        int id = table.rowId(row);
        boolean inPlace = row < saved.rowCount() && saved.rowId(row) == id;
        int savedRow = inPlace ? row : saved.findRow(table.name(row));
        return savedRow < 0 || column > saved.columnCount()
                ? Optional.empty()
                : Optional.of(saved.cell(savedRow, column - 1));
    }

    @Override
    public String explain(int row, int column) {
        return insight(column)
                .map(DerivedColumn::help)
                .or(() -> breach(row, column))
                .orElseGet(() -> savedText(row, column)
                        .map(text -> text.equals(text(row, column))
                                ? ""
                                : "Not saved yet; was " + (text.isEmpty() ? "empty" : Json.quote(text)))
                        .orElse("Not saved yet"));
    }

    @Override
    public double number(int row, int column) {
        return insight(column)
                .map(insight -> insight.number().applyAsDouble(row))
                .orElseGet(() -> column - 1 == measured
                        ? table.numbers().parseOrNaN(text(row, column))
                        : table.numbers().unlessText(text(row, column)));
    }

    @Override
    public boolean isWhole(int column) {
        return column > 0 && !isAside(column) && ColumnType.of(table, column - 1) == ColumnType.INTEGER;
    }

    @Override
    public String spell(int row, int column, double value) {
        return table.numbers().format(value, text(row, column));
    }

    @Override
    public boolean isEditable(int row, int column) {
        return insight(column)
                .map(insight -> insight.writer().isPresent() && row < rowCount())
                .orElse(true);
    }

    @Override
    public boolean isAside(int column) {
        return column > table.columnCount();
    }

    @Override
    public Optional<String> sideEffect(List<Edit> edits, Project before, Project after) {
        if (!isRename(edits)) {
            return Optional.empty();
        }
        List<String> others = new ArrayList<>();
        after.tables().forEach((file, now) -> {
            if (!file.equals(path) && !before.table(file).equals(Optional.of(now))) {
                others.add(TablePage.fileName(file));
            }
        });
        long scenes = after.scenes().stream()
                .filter(scene -> !scene.isPreview() && !before.scenes().contains(scene))
                .count();
        if (scenes > 0) {
            others.add(scenes + (scenes == 1 ? " scene" : " scenes"));
        }
        if (!after.settings().equals(before.settings())) {
            others.add(ProjectFiles.SETTINGS);
        }
        Edit name = edits.get(0);
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("Renamed " + table.name(name.row()) + " to "
                        + name.text().strip() + " everywhere: also in " + String.join(", ", others)
                        + ". Undo takes it all back.");
    }

    /** One name is a rename, which all that uses the row follows. A block of them replaces the rows. */
    private boolean isRename(List<Edit> edits) {
        return edits.size() == 1 && edits.get(0).column() == 0 && edits.get(0).row() < rowCount();
    }

    @Override
    public boolean grows() {
        return true;
    }

    @Override
    public Project write(Project project, List<Edit> edits) {
        List<Edit> names = edits.stream()
                .filter(edit -> edit.column() == 0)
                .sorted(Comparator.comparingInt(Edit::row))
                .toList();
        checkNames(names);
        Project edited = isRename(edits) ? renameUses(project, names.get(0)) : project;
        edited = edited.editTable(
                path,
                current -> current.edit(editor -> {
                    editor.insertRows(
                            current.rowCount(),
                            names.stream()
                                    .filter(edit -> edit.row() >= rowCount())
                                    .map(edit -> edit.text().strip())
                                    .toList());
                    for (Edit edit : edits) {
                        if (edit.column() <= table.columnCount()) {
                            editor.set(
                                    edit.row(),
                                    edit.column() - 1,
                                    edit.column() == 0
                                            ? edit.text().strip()
                                            : converted(edit).orElseGet(() -> styled(edit)));
                        }
                    }
                }));
        for (Edit edit : edits) {
            Optional<DerivedColumn.Writer> writer = insight(edit.column()).flatMap(DerivedColumn::writer);
            edited = writer.isPresent() ? writer.get().write(edited, edit.row(), edit.text()) : edited;
        }
        return edited;
    }

    /** A number takes on the file's decimal mark, and the Unreal editor's six decimals where its column has them. */
    private String styled(Edit edit) {
        String text = edit.text().strip();
        if (!columns.get(edit.column()).numeric()
                || !NumberStyle.looksLike(text)
                || Double.isNaN(table.numbers().parseOrNaN(text))) {
            return edit.text();
        }
        String own = edit.row() < rowCount() ? text(edit.row(), edit.column()) : "";
        String like = own.isBlank() && rowCount() > 0 ? text(0, edit.column()) : own;
        if (like.matches("-?\\d+[.,]\\d{6}") && !text.equals(own)) {
            return table.numbers().format(table.numbers().parse(text), "0.000000");
        }
        return table.numbers() == NumberStyle.DECIMAL_COMMA ? text.replace('.', ',') : text.replace(',', '.');
    }

    private void checkNames(List<Edit> names) {
        Set<Integer> renamed = names.stream().map(Edit::row).collect(Collectors.toSet());
        Set<String> seen = new HashSet<>();
        for (Edit name : names) {
            int other = table.findRow(name.text());
            if (!seen.add(DataTable.fold(name.text())) || (other >= 0 && !renamed.contains(other))) {
                throw new BadInputException(
                        path,
                        "",
                        "there is already a row " + Json.quote(name.text().strip()));
            }
        }
    }

    private Project renameUses(Project project, Edit rename) {
        String from = table.name(rename.row());
        String to = rename.text().strip();
        if (to.isEmpty() || table.findRow(from) != rename.row()) {
            return project;
        }
        if (isKeyedByMaterial()) {
            // The name of a material that exists gives the row to it, and merges nothing.
            boolean exists = !Names.same(from, to) && Materials.isKnownOutside(project, path, to);
            return exists ? project : Materials.rename(project, from, to);
        }
        Optional<Entry> type =
                project.classes().named(from).filter(entry -> role.equals(Optional.of(TableRole.CLASSES)));
        return type.map(entry -> project.edit(entry.id(), own -> own.withName(to)))
                .orElse(project);
    }
}
