package trajlab.analysis.pins;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.ResultTable;
import trajlab.analysis.WallPenetration;
import trajlab.analysis.balance.KillChanges;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.Json;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.NameIndex;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.TableRole;
import trajlab.project.Targets;
import trajlab.table.DataTable;
import trajlab.table.TableDiff;

/**
 * What a change to a project's tables or classes does, in plain words.
 *
 * @param weapons how many weapons kill differently
 * @param broken how many pins held before, or are new, and do not hold now
 */
public record ProjectComparison(List<Change> changes, int weapons, int broken) {
    /** A depth that moves by less than this share is not worth a line. */
    private static final double NOTICEABLE = 0.001;

    /** One sentence, about {@code "kill"}, {@code "table"}, {@code "class"}, {@code "matrix"} or {@code "pin"}. */
    public record Change(String about, String words) {}

    /** Compares the matrices at a range in m, head on, the kills out to 100 m, and all pins. */
    public static ProjectComparison of(
            Project before, Project after, MeshCache meshes, double range, DisplayUnits scale) {
        return of(before, after, meshes, range, KillChanges.of(before, after, 100, scale), scale);
    }

    /** The same with changes of kills that the caller has worked out. */
    public static ProjectComparison of(
            Project before,
            Project after,
            MeshCache meshes,
            double range,
            List<KillChanges.Change> kills,
            DisplayUnits scale) {
        List<Change> changes = new ArrayList<>();
        int broken = pins(before, after, meshes, scale, changes);
        changes.addAll(
                broken,
                kills.stream().map(kill -> new Change("kill", kill.words())).toList());
        tables(before, after, changes);
        classes(before, after, changes);
        matrix(new PenetrationMatrix(before, range, 0), new PenetrationMatrix(after, range, 0), scale, changes);
        return new ProjectComparison(
                List.copyOf(changes),
                (int) kills.stream().map(KillChanges.Change::weapon).distinct().count(),
                broken);
    }

    private static void tables(Project before, Project after, List<Change> changes) {
        for (String path : after.namedTables()) {
            String old = before.table(path).isPresent()
                    ? path
                    : TableRole.of(after, path).map(role -> role.path(before)).orElse(path);
            if (before.table(old).isEmpty() || after.table(path).isEmpty()) {
                continue;
            }
            TableDiff diff =
                    TableDiff.between(before.table(old).get(), after.table(path).get());
            Consumer<String> say = words -> changes.add(new Change("table", path + ": " + words + "."));
            diff.cells()
                    .forEach(cell -> say.accept(cell.column() + " of " + cell.row() + " goes from "
                            + tidy(cell.before()) + " to " + tidy(cell.after())));
            diff.rowsAdded().forEach(row -> say.accept("the row " + row + " is new"));
            diff.rowsRemoved().forEach(row -> say.accept("the row " + row + " is gone"));
            diff.columnsAdded().forEach(column -> say.accept("the column " + column + " is new"));
            diff.columnsRemoved().forEach(column -> say.accept("the column " + column + " is gone"));
        }
    }

    private static String tidy(String cell) {
        return cell.isEmpty() ? "empty" : cell.matches("-?\\d+\\.\\d+") ? cell.replaceFirst("\\.?0+$", "") : cell;
    }

    private static void classes(Project before, Project after, List<Change> changes) {
        for (Entry now : after.classes().all()) {
            Optional<Entry> was = before.classes().named(now.name());
            if (was.isEmpty()) {
                changes.add(new Change("class", "The class " + now.name() + " is new."));
                continue;
            }
            for (Property<?> field : ClassFields.ALL) {
                Object old = field.json(before.classes().resolved(was.get()));
                Object fresh = field.json(after.classes().resolved(now));
                if (!old.equals(fresh)
                        && (was.get().has(field) || now.has(field))
                        && !after.classes().isInTable(now, field)) {
                    changes.add(new Change(
                            "class",
                            now.name() + ": " + field.key() + " goes from " + Json.write(old) + " to "
                                    + Json.write(fresh) + "."));
                }
            }
        }
        for (Entry target : Targets.all(after)) {
            Entry was = Targets.named(before, target.name()).orElse(target);
            for (Property<?> field : Targets.ALL) {
                if (!field.json(was).equals(field.json(target))) {
                    changes.add(new Change(
                            "class",
                            "The target " + target.name() + ": " + field.key() + " goes from "
                                    + Json.write(field.json(was)) + " to " + Json.write(field.json(target)) + "."));
                }
            }
        }
        before.classes().names().stream()
                .filter(name -> after.classes().named(name).isEmpty())
                .forEach(name -> changes.add(new Change("class", "The class " + name + " is gone.")));
    }

    private static void matrix(
            PenetrationMatrix before, PenetrationMatrix after, DisplayUnits scale, List<Change> changes) {
        Map<String, String> materials = new LinkedHashMap<>();
        Stream.concat(after.materials().stream(), before.materials().stream())
                .forEach(name -> materials.putIfAbsent(DataTable.fold(name), name));
        NameIndex earlier = NameIndex.of(
                before.classes().stream().map(ProjectileClass::name).toList());
        for (ProjectileClass now : after.classes()) {
            earlier.placesOf(now.name()).stream()
                    .map(before.classes()::get)
                    .findFirst()
                    .ifPresent(was -> {
                        for (String material : materials.values()) {
                            double old = before.cell(was, material)
                                    .map(WallPenetration::greatestThickness)
                                    .orElse(0.0);
                            double fresh = after.cell(now, material)
                                    .map(WallPenetration::greatestThickness)
                                    .orElse(0.0);
                            if (old != fresh && !(Math.abs(fresh / old - 1) < NOTICEABLE)) {
                                double share = Math.abs(fresh / old - 1);
                                String by = old > 0 && fresh > 0 && Double.isFinite(old + fresh)
                                        ? ", " + DisplayUnits.digits(100 * share, 3) + "% "
                                                + (fresh > old ? "more" : "less")
                                        : "";
                                changes.add(new Change(
                                        "matrix",
                                        now.name() + " now passes " + thickness(fresh, scale) + " of " + material + by
                                                + "; it passed " + thickness(old, scale) + "."));
                            }
                        }
                    });
        }
    }

    private static String thickness(double metres, DisplayUnits scale) {
        if (metres == 0 || Double.isInfinite(metres)) {
            return metres == 0 ? "none" : "any thickness";
        }
        return scale.length().equals("m") && metres < 1
                ? DisplayUnits.digits(1000 * metres, 3) + " mm"
                : scale.text(metres, "m");
    }

    private static int pins(Project before, Project after, MeshCache meshes, DisplayUnits scale, List<Change> changes) {
        Function<PinResult, String> key = verdict -> verdict.group() + "\n" + verdict.title();
        Map<String, PinResult> old = new LinkedHashMap<>();
        new Pins(meshes)
                .checkWithClasses(before, before.scenes(), scale)
                .forEach(verdict -> old.put(key.apply(verdict), verdict));
        Set<String> kept = new HashSet<>();
        int broken = 0;
        for (PinResult now : new Pins(meshes).checkWithClasses(after, after.scenes(), scale)) {
            PinResult was = old.get(key.apply(now));
            kept.add(key.apply(now));
            boolean holds = now.status() == PinResult.Status.PASS;
            boolean held = was != null && was.status() == PinResult.Status.PASS;
            String state = was == null
                    ? (holds ? "is new, and holds" : "is new, and fails")
                    : holds == held ? (holds ? "still holds" : "still fails") : holds ? "now holds" : "now fails";
            if (was == null || holds != held || !was.found().equals(now.found())) {
                Change change = new Change(
                        "pin",
                        "The pin \"" + now.title() + "\" " + state + ": " + now.found()
                                + (was == null ? "." : "; before, " + was.found() + "."));
                changes.add(!holds && (held || was == null) ? broken++ : changes.size(), change);
            }
        }
        old.keySet().removeAll(kept);
        old.values().forEach(was -> changes.add(new Change("pin", "The pin \"" + was.title() + "\" is gone.")));
        return broken;
    }

    public String summary() {
        long cells = changes.stream()
                .filter(change -> change.about().equals("matrix"))
                .count();
        return changes.isEmpty()
                ? "Nothing changes in the tables, the matrix or the pins."
                : "The change "
                        + (weapons == 0
                                ? ""
                                : "alters how " + DisplayUnits.count(weapons, "weapon")
                                        + (weapons == 1 ? " kills" : " kill") + (cells == 0 ? " and " : ", "))
                        + (cells == 0
                                ? ""
                                : "alters " + DisplayUnits.count(cells, "cell") + " of the penetration matrix and ")
                        + "breaks "
                        + (broken == 0 ? "no pin" : DisplayUnits.count(broken, "pin")) + ".";
    }

    public ResultTable figures() {
        ResultTable figures = new ResultTable().column("about", "About").column("words", "Change");
        changes.forEach(change -> figures.row(change.about(), change.words()));
        return figures;
    }

    /** Writes it for a pull request: the summary, then a list for each kind of change. */
    public String markdown() {
        StringBuilder text = new StringBuilder("### Weapon and table changes\n\n" + summary() + "\n");
        List.of(
                        "kill=Shots and time to kill",
                        "pin=Pins",
                        "table=Tables",
                        "class=Classes and targets",
                        "matrix=Penetration")
                .forEach(section -> {
                    List<Change> listed = changes.stream()
                            .filter(change -> section.startsWith(change.about() + "="))
                            .toList();
                    text.append(
                            listed.isEmpty() ? "" : "\n#### " + section.substring(section.indexOf('=') + 1) + "\n\n");
                    listed.forEach(change ->
                            text.append("- ").append(escaped(change.words())).append('\n'));
                });
        return text.toString();
    }

    /** Keeps users' names from acting as markup, links or mentions. */
    private static String escaped(String words) {
        return words.replaceAll("\\p{Cc}", " ")
                .replaceAll("[\\\\`*_\\[\\]<>|~&#$!]|^[-+=]|:(?=//)", "\\\\$0")
                .replaceFirst("^(\\d+)([.)] )", "$1\\\\$2")
                .replace("@", "@&#8203;");
    }
}
