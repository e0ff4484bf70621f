package trajlab.project;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.table.DataTable;

/** What a project uses a table for. */
public enum TableRole {
    TOUGHNESS(ProjectFields.TOUGHNESS_TABLE, ClassFields.TOUGHNESS_TABLE, "toughness", "Toughness"),
    HIT_EFFECTS(ProjectFields.HIT_EFFECTS_TABLE, ClassFields.HIT_EFFECTS_TABLE, "hit-effects", "Sound", "Particle"),
    DAMAGE(ProjectFields.DAMAGE_TABLE, null, "damage", "Multiplier"),
    CLASSES(ProjectFields.CLASS_TABLE, null, "weapons");

    /** The row that stands for every material or zone without one of its own, in hit effects and damage. */
    public static final String DEFAULT_ROW = "Default";

    @SuppressWarnings("ImmutableEnumChecker") // Properties and the list are immutable.
    private final Wiring wiring;

    private record Wiring(
            Property<String> path, @Nullable Property<String> override, String stem, List<String> columns) {}

    TableRole(Property<String> path, @Nullable Property<String> override, String stem, String... columns) {
        wiring = new Wiring(path, override, stem, List.of(columns));
    }

    /** Returns the first role that the table has in the project. */
    public static Optional<TableRole> of(Project project, String path) {
        return List.of(values()).stream()
                .filter(role -> role.paths(project).contains(path))
                .findFirst();
    }

    public String label() {
        return wiring.path.label();
    }

    /** Returns the setting that names the project's table. */
    Property<String> setting() {
        return wiring.path;
    }

    /** Returns our names for its columns. The first is needed. */
    public List<String> columns() {
        return wiring.columns;
    }

    /** Returns where a new table of this role goes. */
    String usualPath() {
        return "tables/" + wiring.stem + ".csv";
    }

    /** Returns the project's table, or an empty path. */
    public String path(Project project) {
        return project.settings().get(wiring.path);
    }

    /** Returns the table for a class, given with its inherited values. */
    public String path(Project project, Entry resolvedClass) {
        String own = wiring.override == null ? "" : resolvedClass.get(wiring.override);
        return own.isEmpty() ? path(project) : own;
    }

    /** Returns the project's table and those that classes use in its place. */
    public Set<String> paths(Project project) {
        Set<String> paths = new LinkedHashSet<>(List.of(path(project)));
        project.classes().all().forEach(entry -> paths.add(path(project, entry)));
        paths.remove("");
        return paths;
    }

    /** Finds one of our columns in a table, by the game's name for it or else by ours. Returns -1 if it is not there. */
    public static int column(Project project, DataTable table, String ours) {
        int mapped = table.findColumn(gameName(project, ours));
        return mapped >= 0 ? mapped : table.findColumn(ours);
    }

    static String gameName(Project project, String ours) {
        return Names.lookUp(project.settings().get(ProjectFields.COLUMNS), ours).orElse(ours);
    }

    /** Finds the name's row or else the default row. Returns -1 if there is neither. */
    static int rowOrDefault(DataTable table, String name) {
        int row = name.isEmpty() ? -1 : table.findRow(name);
        return row >= 0 ? row : table.findRow(DEFAULT_ROW);
    }
}
