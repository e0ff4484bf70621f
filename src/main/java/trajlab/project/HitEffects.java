package trajlab.project;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.table.DataTable;

/** Looks up what a hit sounds and looks like. The table keeps the game's asset paths; the project maps them for preview. */
public final class HitEffects {
    /**
     * The effect of a hit on one material.
     *
     * @param sound the game's asset, as the table spells it; empty for none
     * @param soundFile what to play in its place
     * @param preset what to draw in place of the particle asset: one of {@link ProjectFields#PARTICLE_PRESETS}
     */
    public record Effect(String sound, Optional<Path> soundFile, String particle, String preset) {
        public static final Effect NONE = new Effect("", Optional.empty(), "", "none");
    }

    /** Words in an asset's name that give its preset away. */
    private static final List<Map.Entry<String, String>> GUESSES = List.of(
            Map.entry("spark|metal|steel|iron|alumin|armou?r", "sparks"),
            Map.entry("splinter|wood|pine|oak", "splinters"),
            Map.entry("shard|glass|plastic", "shards"),
            Map.entry("splash|water|blood|flesh", "splash"));

    private static final int MAX_READ_AHEAD = 500;

    private HitEffects() {}

    /** Returns the effect from the material's row in the table at that path, or else from its default row. */
    public static Effect of(Project project, String path, String material) {
        return project.table(path)
                .map(table -> of(project, table, TableRole.rowOrDefault(table, material)))
                .orElse(Effect.NONE);
    }

    public static Effect of(Project project, DataTable table, int row) {
        String sound = cell(project, table, row, "Sound");
        String particle = cell(project, table, row, "Particle");
        Optional<Path> file = mapped(project.settings().get(ProjectFields.SOUNDS), sound)
                .or(() -> Optional.of(sound).filter(HitEffects::isSoundFile))
                .map(project::resolve);
        String preset = mapped(project.settings().get(ProjectFields.PARTICLES), particle)
                .orElseGet(() -> guessPreset(particle));
        return new Effect(sound, file, particle, preset);
    }

    private static String cell(Project project, DataTable table, int row, String ours) {
        int column = TableRole.column(project, table, ours);
        String cell = row < 0 || column < 0 ? "" : table.cell(row, column).strip();
        return cell.equalsIgnoreCase("None") ? "" : cell;
    }

    /** Lists the files that hits may play, so that they can be read ahead. */
    public static Set<Path> soundFiles(Project project) {
        Set<Path> files = new HashSet<>();
        for (String path : TableRole.HIT_EFFECTS.paths(project)) {
            project.table(path)
                    .ifPresent(table -> IntStream.range(0, Math.min(table.rowCount(), MAX_READ_AHEAD))
                            .forEach(row -> of(project, table, row).soundFile().ifPresent(files::add)));
        }
        return files;
    }

    /** Says whether a cell names a local file itself, as a table made for another engine may. */
    static boolean isSoundFile(String cell) {
        return DataTable.fold(cell).endsWith(".wav")
                && ObjectFields.FILE.refusal(cell).isEmpty();
    }

    private static Optional<String> mapped(Map<String, String> mapping, String asset) {
        return mapping.entrySet().stream()
                .filter(pair -> !asset.isEmpty() && Names.same(assetPath(pair.getKey()), assetPath(asset)))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Reduces every spelling of a reference, such as {@code SoundCue'/Game/Hit.Hit'}, to {@code /Game/Hit}. */
    static String assetPath(String reference) {
        int open = reference.indexOf('\'');
        int close = reference.lastIndexOf('\'');
        String path = (close > open ? reference.substring(open + 1, close) : reference)
                .replace("\"", "")
                .strip();
        int dot = path.lastIndexOf('.');
        return path.startsWith("/") && dot > path.lastIndexOf('/') ? path.substring(0, dot) : path;
    }

    private static String guessPreset(String particle) {
        String name = DataTable.fold(particle.substring(particle.lastIndexOf('/') + 1));
        return GUESSES.stream()
                .filter(guess -> name.matches("(?s).*(" + guess.getKey() + ").*"))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(name.isEmpty() ? "none" : "dust");
    }

    /** Maps a sound asset to a file, or with an empty path to none. */
    public static Project withSound(Project project, String asset, String file) {
        return withMapping(project, ProjectFields.SOUNDS, asset, file);
    }

    public static Project withPreset(Project project, String asset, String preset) {
        return withMapping(project, ProjectFields.PARTICLES, asset, preset);
    }

    private static Project withMapping(
            Project project, Property<Map<String, String>> setting, String asset, String value) {
        Map<String, String> mapping = project.settings().get(setting);
        String key = mapping.keySet().stream()
                .filter(known -> Names.same(assetPath(known), assetPath(asset)))
                .findFirst()
                .orElse(assetPath(asset));
        return project.withSettings(
                settings -> settings.with(setting, Json.with(mapping, key, value.isEmpty() ? null : value)));
    }
}
