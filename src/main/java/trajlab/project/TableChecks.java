package trajlab.project;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import trajlab.files.Json;
import trajlab.table.ColumnRule;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;
import trajlab.table.TableWarning;

/** Checks the tables, and that they cover what the scenes use. */
public record TableChecks(Project project, List<Problem> found) {
    private static final int MAX_PER_COLUMN = 100;

    /** Where a material is first used. */
    private record Use(Scene scene, Entry object, int index) {
        Problem warning(String cause) {
            return Problems.Culprit.of(scene.path(), "object", index, object, List.of())
                    .warning("", cause);
        }
    }

    /** Checks a table that need not belong to any project. */
    public static List<Problem> of(String path, DataTable table) {
        TableChecks checks = new TableChecks(Project.untitled(), new ArrayList<>());
        checks.checkRows(path, table);
        checks.checkTypes(path, table);
        return List.copyOf(checks.found);
    }

    static String place(String row, String column) {
        return "row " + Json.quote(row) + ", " + column;
    }

    void checkToughness(List<Scene> scenes) {
        List<String> paths = new ArrayList<>(TableRole.TOUGHNESS.paths(project));
        paths.forEach(path -> project.table(path).ifPresent(table -> checkNumbers(path, table, "Toughness")));
        String own = TableRole.TOUGHNESS.path(project);
        project.table(own).ifPresent(table -> SurfaceTable.check(project, own, table, found));
        if (TableRole.TOUGHNESS.path(project).isEmpty()) {
            paths.add("");
        }
        double fallback = project.settings().get(ProjectFields.DEFAULT_TOUGHNESS);
        for (String path : paths) {
            ToughnessTable toughness = ToughnessTable.of(project, path);
            Spellings spellings = spellings(path);
            uses(scenes).forEach((material, use) -> {
                boolean hasRow = project.table(path)
                        .filter(table -> table.findRow(material) >= 0)
                        .isPresent();
                if (!hasRow
                        && toughness.find(material).isEmpty()
                        && !project.origin().unread().containsKey(path)) {
                    String lack = path.isEmpty() ? "there is no toughness table for " : path + " has no row ";
                    UnaryOperator<Project> add = path.isEmpty() || path.equals(TableRole.TOUGHNESS.path(project))
                            ? edited -> Materials.withToughness(edited, material, fallback)
                            : edited -> edited.editTable(path, table -> table.withRow(material));
                    reportMissing(
                            use,
                            spellings,
                            path,
                            material,
                            lack + Json.quote(material) + ", so it gets " + Json.number(fallback) + " MPa",
                            add);
                }
            });
        }
    }

    /** Checks all that does not change a shot's flight: effects, damage, and tables without a role. */
    void checkEffects() {
        project.table(TableRole.DAMAGE.path(project))
                .ifPresent(table -> checkNumbers(TableRole.DAMAGE.path(project), table, "Multiplier"));
        for (String path : TableRole.HIT_EFFECTS.paths(project)) {
            project.table(path).ifPresent(table -> checkEffects(path, table));
        }
        project.settings().get(ProjectFields.SOUNDS).forEach((asset, file) -> {
            if (!Files.isRegularFile(project.resolve(file))) {
                found.add(Problem.warning(
                                ProjectFiles.SETTINGS,
                                "sounds, " + Json.quote(asset),
                                "there is no sound file " + file,
                                Project.SETTINGS_ID)
                        .with(List.of(new Problem.Fix(
                                "Unmap the sound", edited -> HitEffects.withSound(edited, asset, "")))));
            }
        });
        project.tables().forEach((path, table) -> {
            if (TableRole.of(project, path).isEmpty()) {
                checkRows(path, table);
            }
            checkTypes(path, table);
        });
    }

    /** Returns what a column's cells should be like. Those that the project reads itself have stricter checks. */
    public static ColumnRule rule(Project project, String path, DataTable table, int column) {
        boolean read = TableRole.of(project, path)
                .filter(role -> role == TableRole.CLASSES
                        || TableRole.column(project, table, role.columns().get(0)) == column)
                .isPresent();
        return read ? ColumnRule.ANYTHING : ColumnRule.of(table, column);
    }

    private void checkTypes(String path, DataTable table) {
        List<String> labels = table.labels();
        for (int column = 0; column < labels.size(); column++) {
            checkChoices(path, table, column);
            ColumnRule rule = rule(project, path, table, column);
            int most = found.size() + MAX_PER_COLUMN;
            for (int row = 0; rule != ColumnRule.ANYTHING && row < table.rowCount() && found.size() < most; row++) {
                Optional<String> breach = rule.breach(table, row, column);
                if (breach.isPresent()) {
                    String name = table.name(row);
                    found.add(Problem.warning(path, place(name, labels.get(column)), breach.get(), name));
                }
            }
        }
    }

    private void checkChoices(String path, DataTable table, int column) {
        ColumnChoices choices = ColumnChoices.of(table, column);
        for (int row = 0; !choices.nearMisses().isEmpty() && row < table.rowCount(); row++) {
            String cell = table.cell(row, column);
            String near = choices.nearMisses().get(cell.strip());
            if (near != null) {
                int id = table.rowId(row);
                found.add(Problem.warning(
                                path,
                                place(table.name(row), table.labels().get(column)),
                                choices.doubt(cell).orElseThrow(),
                                table.name(row))
                        .with(List.of(new Problem.Fix(
                                "Change it to " + near,
                                edited -> edited.editTable(
                                        path,
                                        now -> now.rowOf(id) < 0 ? now : now.withCell(now.rowOf(id), column, near))))));
            }
        }
    }

    private void checkEffects(String path, DataTable table) {
        checkRows(path, table);
        int column = column(path, table, "Sound", Problem.Severity.WARNING);
        for (int row = 0; column >= 0 && row < table.rowCount(); row++) {
            String sound = table.cell(row, column).strip();
            if (HitEffects.isSoundFile(sound) && !Files.isRegularFile(project.resolve(sound))) {
                found.add(Problem.warning(
                        path,
                        place(table.name(row), table.columns().get(column)),
                        "there is no sound file " + sound,
                        table.name(row)));
            }
        }
        String outcome = table.findRow(TableRole.DEFAULT_ROW) < 0
                ? ", so its hits have no effect"
                : ", so the default row is used";
        Spellings spellings = spellings(path);
        uses(project.scenes()).forEach((material, use) -> {
            if (table.findRow(material) < 0) {
                reportMissing(
                        use,
                        spellings,
                        path,
                        material,
                        path + " has no row " + Json.quote(material) + outcome,
                        edited -> edited.editTable(path, effects -> withCopyOfDefault(effects, material)));
            }
        });
    }

    private static DataTable withCopyOfDefault(DataTable table, String name) {
        int usual = table.findRow(TableRole.DEFAULT_ROW);
        String[] cells = new String[usual < 0 ? 0 : table.columnCount()];
        Arrays.setAll(cells, column -> table.cell(usual, column));
        return table.withRow(name, cells);
    }

    /** A table's row names, and the materials of all scenes. */
    private record Spellings(NameIndex rows, NameIndex inScenes) {}

    private Spellings spellings(String path) {
        return new Spellings(
                NameIndex.of(Materials.rows(project, path)),
                NameIndex.of(uses(project.scenes()).keySet()));
    }

    private void reportMissing(
            Use use, Spellings spellings, String path, String material, String cause, UnaryOperator<Project> addRow) {
        List<String> rows = spellings.rows();
        List<Problem.Fix> fixes = new ArrayList<>();
        // A name that another table knows is spelt right, so the slip can only be in this table's row.
        boolean right = Materials.isInOtherTables(project, path, material);
        Optional<String> near = Names.nearest(material, rows);
        Optional<String> stray = near.filter(row -> !Names.same(row, TableRole.DEFAULT_ROW)
                && !Materials.isInOtherTables(project, path, row)
                && spellings.inScenes().placesOf(row).isEmpty());
        near.filter(row -> !right)
                .ifPresent(row -> fixes.add(
                        new Problem.Fix("Use " + row, edited -> Materials.replaceInScenes(edited, material, row))));
        stray.ifPresent(row -> fixes.add(new Problem.Fix(
                "Rename the row to " + material,
                edited -> edited.editTable(path, table -> Materials.renameRow(path, table, row, material)))));
        fixes.add(new Problem.Fix("Add the row", addRow));
        String hint = right
                ? stray.map(row -> "; is the row " + Json.quote(row) + " misspelt?")
                        .orElse("")
                : near.map(Names::suggest).orElse("");
        found.add(use.warning(cause + hint).with(fixes));
    }

    private static Map<String, Use> uses(List<Scene> scenes) {
        Map<String, Use> uses = new TreeMap<>(Comparator.comparing(DataTable::fold));
        for (Scene scene : scenes) {
            for (int i = 0; !scene.isPreview() && i < scene.objects().size(); i++) {
                Use use = new Use(scene, scene.objects().get(i), i);
                Materials.of(use.object).forEach(material -> uses.putIfAbsent(material, use));
            }
        }
        return uses;
    }

    private int column(String path, DataTable table, String ours, Problem.Severity severity) {
        int column = TableRole.column(project, table, ours);
        if (column < 0) {
            List<Problem.Fix> fixes = table.labels().stream()
                    .limit(5)
                    .map(label -> new Problem.Fix("Use " + label, edited -> Tables.mapColumn(edited, ours, label)))
                    .toList();
            String cause = "there is no column " + Json.quote(TableRole.gameName(project, ours)) + " among "
                    + Json.write(table.columns()) + "; name the game's own under \"columns\" in "
                    + ProjectFiles.SETTINGS;
            found.add(new Problem(severity, path, "the headers", cause, "", fixes));
        }
        return column;
    }

    private void checkNumbers(String path, DataTable table, String ours) {
        checkRows(path, table);
        if (table.rowCount() > 0 && NumberStyle.looksLike(table.name(0)) && table.findColumn("Name") >= 0) {
            found.add(Problem.warning(
                    path,
                    "the headers",
                    "the first column names the rows, but it holds numbers; to name the rows by the column"
                            + " Name, move it to the front",
                    ""));
        }
        int column = column(path, table, ours, Problem.Severity.ERROR);
        for (int row = 0; column >= 0 && row < table.rowCount(); row++) {
            String cell = table.cell(row, column);
            String name = table.name(row);
            if (!(table.numbers().parseOrNaN(cell) >= 0)) {
                String place = place(name, table.columns().get(column));
                found.add(
                        cell.isBlank()
                                ? Problem.warning(path, place, "the cell is empty, so the default is used", name)
                                : Problem.error(path, place, whyNoNumber(table, cell), name));
            }
        }
    }

    static String whyNoNumber(DataTable table, String cell) {
        try {
            return "must be 0 or more, not " + Json.number(table.numbers().parse(cell));
        } catch (NumberFormatException noNumber) {
            return String.valueOf(noNumber.getMessage());
        }
    }

    void checkRows(String path, DataTable table) {
        Map<Integer, List<TableWarning>> byRow =
                table.warnings().stream().collect(Collectors.groupingBy(TableWarning::rowId));
        byRow.getOrDefault(-1, List.of())
                .forEach(warning -> found.add(Problem.warning(path, warning.place(), warning.cause(), "")));
        for (int row = 0; row < table.rowCount(); row++) {
            String name = table.name(row);
            for (TableWarning warning : byRow.getOrDefault(table.rowId(row), List.of())) {
                Problem.Severity severity = warning.shifted() ? Problem.Severity.ERROR : Problem.Severity.WARNING;
                found.add(new Problem(severity, path, warning.place(), warning.cause(), name, List.of()));
            }
            int first = table.findRow(name);
            if (name.isEmpty()) {
                found.add(Problem.warning(path, "row " + (row + 1), "it has no name, so it is not used", ""));
            } else if (first != row) {
                String how = table.name(first).equals(name)
                        ? "an earlier row has the same name"
                        : "it differs only in case from " + Json.quote(table.name(first));
                int id = table.rowId(row);
                found.add(Problem.warning(
                                path,
                                "row " + Json.quote(name),
                                how + ", so Unreal treats them as one row; the first is used here",
                                name)
                        .with(List.of(new Problem.Fix(
                                "Delete this row",
                                edited -> edited.editTable(path, rows -> rows.withoutRow(rows.rowOf(id)))))));
            }
        }
    }
}
