package trajlab.ui.tables;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.Kill;
import trajlab.analysis.balance.TestRange;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.HitEffects;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;
import trajlab.table.DataTable;
import trajlab.ui.grid.Sheet.Cell;
import trajlab.ui.grid.Sheet.Column;
import trajlab.ui.grid.Sheet.Style;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Builds the computed columns for a table, according to its role. */
record DerivedColumns(Project project, String path, DataTable table, PenetrationMatrix matrix, Units units) {

    List<DerivedColumn> all() {
        return Stream.concat(byRole().stream(), FormulaColumns.of(project, path, table).stream())
                .toList();
    }

    private List<DerivedColumn> weapons() {
        TestRange range = new TestRange(project, Engagement.usual(project));
        Map<Integer, Optional<Kill>> kills = new ConcurrentHashMap<>();
        IntFunction<Optional<Kill>> kill = row -> kills.computeIfAbsent(
                row, any -> range.weapon(table.name(row)).map(weapon -> range.kill(weapon, matrix.range())));
        Function<Boolean, IntToDoubleFunction> perSecond = reloads -> row -> kill.apply(row)
                .map(one -> one.damage()
                        * FiringSchedule.of(range.weapon(table.name(row)).orElseThrow())
                                .shotsPerSecond(reloads))
                .orElse(Double.NaN);
        String at = "at " + units.format(Measure.LENGTH, matrix.range());
        String help = " The range is set under Penetration. It is never written to the file.";
        return List.of(
                DerivedColumn.of("DPS", at, "Damage a second within one magazine." + help, perSecond.apply(false)),
                DerivedColumn.of("Sustained DPS", at, "Damage a second, with reloads." + help, perSecond.apply(true)),
                DerivedColumn.of(
                        "Shots to kill",
                        at,
                        "Against the project's first target." + help,
                        row -> kill.apply(row).map(Kill::shots).orElse(Double.NaN)),
                DerivedColumn.of(
                        "Time to kill",
                        "s, " + at,
                        "Against the project's first target." + help,
                        row -> kill.apply(row).map(Kill::time).orElse(Double.NaN)));
    }

    private List<DerivedColumn> byRole() {
        return TableRole.of(project, path)
                .map(role -> switch (role) {
                    case TOUGHNESS -> toughness();
                    case HIT_EFFECTS -> effects();
                    case DAMAGE -> matrix.classes().stream().map(this::damage).toList();
                    case CLASSES -> weapons();
                })
                .orElse(List.of());
    }

    private List<DerivedColumn> toughness() {
        ToughnessTable values = ToughnessTable.of(project, path);
        boolean projects = path.equals(TableRole.TOUGHNESS.path(project));
        Map<String, Double> given = projects ? project.settings().get(ProjectFields.TOUGHNESS_ROWS) : Map.of();
        IntToDoubleFunction megapascals = row -> values.of(table.name(row));
        List<DerivedColumn> insights = new ArrayList<>();
        insights.add(new DerivedColumn(
                new Column("MPa", "for shots", true),
                "The toughness that shots use. Type here to override it for this material; the game's table does not change.",
                row -> Cell.of(
                        Units.digits(megapascals.applyAsDouble(row), 6),
                        Names.lookUp(given, table.name(row)).isPresent() ? Style.OVERRIDDEN : Style.MUTED),
                megapascals,
                projects ? Optional.of(this::overrideToughness) : Optional.empty()));
        for (ProjectileClass type : matrix.classes()) {
            IntFunction<Optional<WallPenetration>> test = row -> matrix.at(type, megapascals.applyAsDouble(row));
            if (TableRole.TOUGHNESS.path(project, resolved(type)).equals(path)) {
                insights.add(new DerivedColumn(
                        new Column(type.name(), "depth · ricochet", true),
                        "How thick a wall it passes, and the angle from head on at which it starts to ricochet. Double-click to see it in 3D.",
                        row -> test.apply(row).map(this::depth).orElse(Cell.of("out of range", Style.UNUSED)),
                        row -> test.apply(row)
                                .map(WallPenetration::greatestThickness)
                                .orElse(Double.NaN),
                        Optional.empty()));
            }
        }
        return insights;
    }

    private Cell depth(WallPenetration test) {
        String angle = test.ricochetAngle() == 0 ? "any" : Math.min(89, Math.round(test.ricochetAngle())) + "°";
        double depth = test.greatestThickness();
        return new Cell(
                MatrixSheet.thickness(units, depth),
                test.ricochetAngle() == 90 ? "never" : angle,
                depth == 0 ? Style.UNUSED : Style.MUTED,
                false,
                0);
    }

    private Project overrideToughness(Project edited, int row, String text) {
        Map<String, Double> given = edited.settings().get(ProjectFields.TOUGHNESS_ROWS);
        String key = given.keySet().stream()
                .filter(name -> Names.same(name, table.name(row)))
                .findFirst()
                .orElse(table.name(row));
        Double value = text.isBlank() ? null : table.numbers().parseOrNaN(text);
        Map<String, Double> changed = Json.with(given, key, value);
        if (ProjectFields.TOUGHNESS_ROWS.refusal(changed).isPresent()) {
            throw new BadInputException(key, "", "a toughness is a number of MPa, 0 or more");
        }
        return edited.withSettings(settings -> settings.with(ProjectFields.TOUGHNESS_ROWS, changed));
    }

    private List<DerivedColumn> effects() {
        IntFunction<Cell> sound = row -> HitEffects.of(project, table, row)
                .soundFile()
                .map(file ->
                        Cell.of("▶  " + file.getFileName(), Files.isRegularFile(file) ? Style.MUTED : Style.FAULTY))
                .orElse(Cell.of("nothing", Style.UNUSED));
        IntFunction<Cell> preset = row -> {
            String name = HitEffects.of(project, table, row).preset();
            return Cell.of(name, name.equals("none") ? Style.UNUSED : Style.MUTED);
        };
        String help = "Used in previews in place of the game's asset. Double-click to try it.";
        return List.of(
                new DerivedColumn(
                        new Column("Plays", "in previews", false), help, sound, row -> Double.NaN, Optional.empty()),
                new DerivedColumn(
                        new Column("Shows", "in previews", false), help, preset, row -> Double.NaN, Optional.empty()));
    }

    private DerivedColumn damage(ProjectileClass type) {
        double dealt = matrix.at(type, 0)
                .map(arrival -> DamageRule.dealt(resolved(type), arrival.speed(), matrix.range()))
                .orElse(Double.NaN);
        IntToDoubleFunction damage = row -> dealt * DamageRule.multiplier(project, resolved(type), table.name(row));
        return new DerivedColumn(
                new Column(type.name(), "at " + units.format(Measure.LENGTH, matrix.range()), true),
                "The damage of one direct hit there, at the range that is set under Penetration.",
                row -> Cell.of(Units.digits(damage.applyAsDouble(row), 3), Style.MUTED),
                damage,
                Optional.empty());
    }

    private Entry resolved(ProjectileClass type) {
        return project.classes().resolved(project.classes().named(type.name()).orElseThrow());
    }
}
