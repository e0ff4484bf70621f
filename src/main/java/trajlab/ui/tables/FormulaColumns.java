package trajlab.ui.tables;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import trajlab.files.Json;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.table.DataTable;
import trajlab.table.StructMember;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Columns that the user derives by a formula, such as {@code Damage / FireRate}. The project keeps the formulas, and the table nothing. */
final class FormulaColumns {
    private static final Pattern NAME = Pattern.compile("\\[([^]]+)]|(?<![\\d.])[\\p{L}_][\\p{L}\\w.]*");

    private FormulaColumns() {}

    static List<DerivedColumn> of(Project project, String path, DataTable table) {
        return formulas(project, path).entrySet().stream()
                .map(formula -> {
                    IntToDoubleFunction value = row -> {
                        try {
                            return evaluate(
                                    formula.getValue(),
                                    table,
                                    source -> table.numbers().parseOrNaN(source.read(table, row)));
                        } catch (IllegalArgumentException noNumber) {
                            return Double.NaN;
                        }
                    };
                    return DerivedColumn.of(
                            formula.getKey(),
                            "derived",
                            "= " + formula.getValue()
                                    + ". It is never written to the file; double-click to edit the formula.",
                            value);
                })
                .toList();
    }

    static Map<String, String> formulas(Project project, String path) {
        return project.settings().get(ProjectFields.DERIVED_COLUMNS).getOrDefault(TablePage.fileName(path), Map.of());
    }

    private static double evaluate(String formula, DataTable table, ToDoubleFunction<StructMember> cell) {
        return Units.METRES.parse(Measure.NUMBER, NAME.matcher(formula).replaceAll(match -> {
            String name = Objects.requireNonNullElse(match.group(1), match.group());
            return "("
                    + cell.applyAsDouble(StructMember.find(table, name)
                            .orElseThrow(() -> new IllegalArgumentException("The table has no column " + name
                                    + Names.hint(name, StructMember.labels(table))
                                            .replaceFirst("^$", "."))))
                    + ")";
        }));
    }

    /** Asks for a new formula or, with the cursor in a derived column, for that one's. */
    static void ask(Workbench bench, TableSheet sheet, int column) {
        Map<String, String> known = formulas(bench.project(), sheet.path());
        Optional<String> old = Optional.of(sheet.columns().get(column).title())
                .filter(title -> sheet.isAside(column) && known.containsKey(title));
        bench.dialogs()
                .askText(
                        "Derived column",
                        "Such as Burst = Damage * 3, or Ratio = [Max Range] / Ballistics.Speed. It is shown here, and never written to the game's file. Empty text removes it.",
                        old.map(title -> title + " = " + known.get(title)).orElse(""),
                        text -> {
                            String[] parts = text.split("=", 2);
                            Map<String, String> changed = old.map(title -> Json.with(known, title, null))
                                    .orElse(known);
                            if (!text.isBlank()) {
                                if (parts.length < 2 || parts[0].isBlank()) {
                                    throw new IllegalArgumentException("Type a name, an equals sign and a formula.");
                                }
                                // Any distinct numbers show whether it can be read.
                                evaluate(
                                        parts[1],
                                        sheet.table(),
                                        source -> 2
                                                + source.column()
                                                + Math.floorMod(source.path().hashCode(), 97) / 128.0);
                                changed = Json.with(changed, parts[0].strip(), parts[1].strip());
                            }
                            Map<String, String> formulas = changed;
                            bench.document()
                                    .edit(
                                            "Set a derived column",
                                            project -> project.withSettings(settings -> settings.with(
                                                    ProjectFields.DERIVED_COLUMNS,
                                                    Json.with(
                                                            settings.get(ProjectFields.DERIVED_COLUMNS),
                                                            TablePage.fileName(sheet.path()),
                                                            formulas.isEmpty() ? null : formulas))));
                        });
    }
}
