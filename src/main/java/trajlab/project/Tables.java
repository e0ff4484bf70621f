package trajlab.project;

import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.table.DataTable;

/**
 * Creates a project's tables and assigns their roles. All starter values are illustrative: they are not measured in
 * any game.
 */
public final class Tables {
    /** A starter material, with its toughness in MPa and the particle preset that suits it. */
    public record Starter(String name, double toughness, String particle) {}

    public static final List<Starter> STARTER_MATERIALS = List.of(
            new Starter("Foliage", 0.3, "none"),
            new Starter("Water", 3, "splash"),
            new Starter("Cardboard", 5, "dust"),
            new Starter("Fabric", 8, "dust"),
            new Starter("Flesh", 18, "splash"),
            new Starter("Plaster", 25, "dust"),
            new Starter("Ice", 35, "shards"),
            new Starter("Soil", 45, "dust"),
            new Starter("Pine", 54, "splinters"),
            new Starter("Plastic", 60, "shards"),
            new Starter("Plywood", 70, "splinters"),
            new Starter("Rubber", 80, "none"),
            new Starter("Oak", 110, "splinters"),
            new Starter("Sand", 130, "dust"),
            new Starter("Glass", 200, "shards"),
            new Starter("Brick", 400, "dust"),
            new Starter("Concrete", 750, "dust"),
            new Starter("Aluminium", 1200, "sparks"),
            new Starter("Granite", 1600, "dust"),
            new Starter("Steel", 4500, "sparks"),
            new Starter("ArmourPlate", 9000, "sparks"));

    private Tables() {}

    /** Creates the project's table for that role, without rows, unless it has one. */
    static Project ensure(Project project, TableRole role) {
        String path = role.path(project);
        if (project.table(path).isPresent()) {
            return project;
        }
        if (!path.isEmpty() && Files.exists(project.resolve(path))) {
            throw new BadInputException(path, "", "it could not be read; fix it first");
        }
        String usual = role.usualPath();
        for (int number = 2; path.isEmpty(); number++) {
            boolean taken =
                    project.table(usual).isPresent() || (!project.isUntitled() && Files.exists(project.resolve(usual)));
            path = taken ? "" : usual;
            usual = role.usualPath().replace(".csv", "-" + number + ".csv");
        }
        return use(project.withTable(path, DataTable.create(path, role.columns())), role, path);
    }

    /** Makes the table at that path the project's for the role. */
    public static Project use(Project project, TableRole role, String path) {
        return project.withSettings(settings -> settings.with(role.setting(), path));
    }

    /** Says which of the game's columns stands for one of ours. */
    public static Project mapColumn(Project project, String ours, String theirs) {
        Map<String, String> columns = project.settings().get(ProjectFields.COLUMNS);
        return project.withSettings(settings -> settings.with(
                ProjectFields.COLUMNS, Json.with(columns, ours, Names.same(ours, theirs) ? null : theirs)));
    }

    /** Maps each of the role's columns that its table lacks to one whose name suggests it. */
    public static Project guessColumns(Project project, TableRole role) {
        Map<String, String> signs = Map.of(
                "Sound",
                "sound|audio|cue|sfx",
                "Particle",
                "particle|niagara|emitter|vfx|effect",
                "Multiplier",
                "mult|scale|factor|damage");
        DataTable table = project.table(role.path(project)).orElseThrow();
        Project edited = project;
        for (String ours : role.columns()) {
            Optional<String> theirs = table.labels().stream()
                    .filter(label ->
                            DataTable.fold(label).matches(".*(" + signs.getOrDefault(ours, "tough|hard") + ").*"))
                    .findFirst();
            if (TableRole.column(project, table, ours) < 0 && theirs.isPresent()) {
                edited = mapColumn(edited, ours, theirs.get());
            }
        }
        return edited;
    }

    /** Adds the starter rows that the role's table lacks, creating it if need be. */
    public static Project withStarterRows(Project project, TableRole role) {
        Project edited = ensure(project, role);
        if (role == TableRole.TOUGHNESS) {
            for (Starter material : STARTER_MATERIALS) {
                if (ToughnessTable.of(edited, role.path(edited))
                        .find(material.name)
                        .isEmpty()) {
                    edited = withRow(edited, role, material.name, sixDecimals(material.toughness));
                }
            }
        } else if (role == TableRole.DAMAGE) {
            String[] zones = {
                TableRole.DEFAULT_ROW,
                "head",
                "neck_01",
                "spine_03",
                "pelvis",
                "upperarm_l",
                "upperarm_r",
                "thigh_l",
                "thigh_r"
            };
            double[] multipliers = {1, 4, 2, 1, 1.25, 0.75, 0.75, 0.75, 0.75};
            for (int i = 0; i < zones.length; i++) {
                edited = withRow(edited, role, zones[i], sixDecimals(multipliers[i]));
            }
        } else if (role == TableRole.HIT_EFFECTS) {
            edited = withRow(edited, role, TableRole.DEFAULT_ROW, "None", "Dust");
            for (String name : Materials.all(project)) {
                String preset = STARTER_MATERIALS.stream()
                        .filter(starter -> Names.same(starter.name, name))
                        .map(Starter::particle)
                        .findFirst()
                        .orElse("dust");
                edited = withRow(
                        edited,
                        role,
                        name,
                        "None",
                        preset.substring(0, 1).toUpperCase(Locale.ROOT) + preset.substring(1));
            }
        }
        return edited;
    }

    /** Adds a row with a value for each of the role's columns, unless the table has one of that name. */
    private static Project withRow(Project project, TableRole role, String name, String... values) {
        return project.editTable(
                role.path(project),
                table -> table.findRow(name) >= 0
                        ? table
                        : table.edit(editor -> {
                            editor.insertRows(table.rowCount(), List.of(name));
                            for (int i = 0; i < values.length; i++) {
                                int column = TableRole.column(
                                        project, table, role.columns().get(i));
                                if (column >= 0) {
                                    editor.set(table.rowCount(), column, values[i]);
                                }
                            }
                        }));
    }

    private static String sixDecimals(double value) {
        return String.format(Locale.ROOT, "%.6f", value);
    }
}
