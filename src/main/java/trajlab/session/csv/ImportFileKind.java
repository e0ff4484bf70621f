package trajlab.session.csv;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.table.DataTable;

/** One of the files that an import reads. Only the positions are needed. */
public enum ImportFileKind {
    POSITIONS("ticks", "ID NAME X Y Z YAW PITCH ALIVE HEALTH CROUCH TEAM PING"),
    SHOTS("weapon_fire|weapon_fires", "SHOOTER SHOOTER_NAME WEAPON X Y Z DX DY DZ YAW PITCH"),
    HITS("player_hurt|damages", "SHOOTER SHOOTER_NAME TARGET TARGET_NAME WEAPON HITBOX DAMAGE"),
    PATHS("grenades", "ENTITY SHOOTER SHOOTER_NAME WEAPON X Y Z");

    /** What demoparser2 and then awpy call the file, as a pattern. */
    private final String demoName;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    final List<ImportColumn> columns;

    ImportFileKind(String demoName, String columns) {
        this.demoName = demoName;
        this.columns = Arrays.stream(("TIME TICK " + columns).split(" ", -1))
                .map(ImportColumn::valueOf)
                .toList();
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The part that a file is named for, as {@code ticks.csv.gz} and {@code positions.csv} are. */
    public static Optional<ImportFileKind> of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(part -> name.matches("(" + part.key() + "|" + part.demoName + ")\\.(csv|tsv)(\\.gz)?"))
                .findFirst();
    }

    /** The files of a folder that are named for a part. */
    public static Map<ImportFileKind, Path> in(Path folder) {
        Map<ImportFileKind, Path> found = new EnumMap<>(ImportFileKind.class);
        // Of two files for one part, awpy's comes last; the other is listed as not read.
        list(folder).stream()
                .sorted(Comparator.comparing(file ->
                        DataTable.fold(String.valueOf(file.getFileName())).matches("(damages|weapon_fires)\\..*")))
                .forEach(file -> of(file).ifPresent(part -> found.putIfAbsent(part, file)));
        return found;
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !Files.isDirectory(file)).sorted().toList();
        } catch (IOException failure) {
            throw BadInputException.of(folder, failure);
        }
    }
}
