package trajlab.session.csv;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.mesh.Progress;
import trajlab.session.SessionWriter;

/**
 * Makes a server's recording from CSV files.
 *
 * @param folders where the files were found; the notes list the other files there
 * @param mapping headers by what they mean, such as {@code x} or {@code shots.shooter}
 * @param axes null to take Source's for a demo's files, and else metres with Z up
 * @param tickRate null to work it out
 */
public record CsvImport(
        Map<ImportFileKind, Path> files,
        List<Path> folders,
        Map<String, String> mapping,
        @Nullable Axes axes,
        @Nullable Double tickRate) {
    /**
     * What was written.
     *
     * @param notes what was assumed or left out, and what such data cannot show
     */
    public record Result(
            Path file, double tickRate, int players, int frames, int shots, int hits, int paths, List<String> notes) {}

    /** Writes {@code server.jsonl} into a folder, where it must not be yet. */
    public Result into(Path folder, Progress progress) {
        Path file = folder.resolve("server.jsonl");
        if (Files.exists(file)) {
            throw new BadInputException(file, "", "it exists; import into a new folder");
        }
        Map<ImportFileKind, ImportRows> parts = open();
        ImportRows positions = Objects.requireNonNull(parts.get(ImportFileKind.POSITIONS));
        ProjectileRows flights = new ProjectileRows();
        ImportContext script = script(parts, positions, flights);
        ShotRows gunfire = new ShotRows(script, isDemo(positions));
        parts.forEach((part, rows) -> {
            switch (part) {
                case POSITIONS -> script.count("Rows left out, as they have no position", script.players.unplaced());
                case SHOTS -> gunfire.readShots(rows, positions.has(ImportColumn.YAW));
                case HITS -> gunfire.readHits(rows);
                case PATHS -> flights.addTo(script);
            }
        });
        if (script.players.hadRoundedIds()) {
            script.notes.add("Some ids were rounded, as by Excel or pandas, so players are matched by name there.");
        }
        if (!unread().isEmpty()) {
            script.notes.add("Files not read: " + String.join(", ", unread())
                    + ". Give one with --positions, --shots, --hits or --paths if it holds these.");
        }
        script.notes.add(
                "Such data cannot show why a shot did not count. It has no client's view, no rewind times and"
                        + " no level, and view angles leave out recoil and spread. The hitboxes are a stand-in, not the game's.");
        int[] frames = {0};
        AtomicFile.writeText(file, text -> {
            SessionWriter out = new SessionWriter(text, script.axes);
            out.header(null, script.tickRate)
                    .put("standIn", true)
                    .put("notes", script.notes)
                    .write();
            out.rig(FrameRows.RIG, DefaultRig.RIG).write();
            frames[0] = FrameRows.write(script, out, progress);
        });
        return new Result(
                file,
                script.tickRate,
                script.players.all().size(),
                frames[0],
                gunfire.shots(),
                gunfire.hits(),
                flights.count(),
                List.copyOf(script.notes));
    }

    /** The names of the files in the folders that the import does not use. */
    public List<String> unread() {
        Set<Path> read = files.values().stream()
                .map(file -> file.toAbsolutePath().normalize())
                .collect(Collectors.toSet());
        return folders.stream()
                .flatMap(folder -> ImportFileKind.list(folder).stream())
                .filter(file -> !read.contains(file.toAbsolutePath().normalize()))
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
    }

    private static boolean isDemo(ImportRows positions) {
        return positions.hasHeader("steamid");
    }

    private Map<ImportFileKind, ImportRows> open() {
        Map<ImportFileKind, ImportRows> parts = new EnumMap<>(ImportFileKind.class);
        Set<String> used = new HashSet<>();
        files.forEach((part, file) -> parts.put(part, new ImportRows(part, file, mapping, used)));
        if (!parts.containsKey(ImportFileKind.POSITIONS)) {
            throw new BadInputException(
                    "import",
                    "",
                    "there is no file of positions; call it ticks.csv or positions.csv, or give --positions"
                            + (unread().isEmpty() ? "" : ". Files not read: " + String.join(", ", unread())));
        }
        mapping.forEach((key, header) -> {
            boolean known = Arrays.stream(ImportFileKind.values())
                    .anyMatch(part -> part.columns.stream()
                            .anyMatch(
                                    column -> key.equals(column.key()) || key.equals(part.key() + "." + column.key())));
            if (!used.contains(key)) {
                throw new BadInputException(
                        "--column",
                        key,
                        known
                                ? "no file that could have it has the header " + Json.quote(header)
                                : "it must be one of "
                                        + Arrays.stream(ImportColumn.values())
                                                .map(ImportColumn::key)
                                                .collect(Collectors.joining(", ")));
            }
        });
        return parts;
    }

    private ImportContext script(Map<ImportFileKind, ImportRows> parts, ImportRows positions, ProjectileRows flights) {
        positions.need(ImportColumn.TIME, ImportColumn.TICK);
        ImportColumn clock = positions.has(ImportColumn.TICK)
                        && !parts.values().stream().allMatch(rows -> rows.has(ImportColumn.TIME))
                ? ImportColumn.TICK
                : ImportColumn.TIME;
        parts.values().forEach(rows -> rows.need(clock));
        boolean demo = isDemo(positions);
        if (clock == ImportColumn.TICK && tickRate == null && !demo) {
            throw new BadInputException(positions.file(), "", "it counts ticks, so give their rate with --tick-rate");
        }
        Axes read = axes != null ? axes : demo ? Axes.SOURCE : Axes.TRAJLAB;
        PlayerRows players = PlayerRows.read(positions, clock, read);
        ImportRows paths = parts.get(ImportFileKind.PATHS);
        boolean flown = paths != null && flights.read(paths, clock, read, players);
        double spacing = players.spacing();
        TickRateEvidence evidence = new TickRateEvidence();
        double rate;
        if (tickRate != null) {
            rate = tickRate;
        } else if (clock == ImportColumn.TIME) {
            rate = spacing > 0 ? Math.max(1, Math.min(10_000, Math.rint(1 / spacing))) : 60;
        } else {
            for (PlayerRows.Player player : players.all()) {
                evidence.add(player.rows, PlayerRows.Seen::when, PlayerRows.Seen::z, TickRateEvidence.PLAYER_GRAVITY);
            }
            flights.showFalls(evidence);
            rate = evidence.rate();
        }
        ImportContext script = new ImportContext(clock, rate, read, players);
        if (tickRate == null && clock == ImportColumn.TICK) {
            script.notes.add("The files give no tick rate. " + (int) rate + " Hz is taken, "
                    + (evidence.isShown() ? "from how jumps and grenades fall" : "as in Counter-Strike 2")
                    + "; give another with --tick-rate.");
        }
        if (axes == null && !demo) {
            script.notes.add("Lengths are taken as metres with Z up; give other axes with --axes.");
        }
        if (script.seconds(spacing) > 0.2) {
            script.notes.add("Positions are " + Json.number(Math.rint(10 * script.seconds(spacing)) / 10)
                    + " s apart, so players glide from one to the next.");
        }
        if (paths != null && !flown) {
            script.notes.add(paths.file().getFileName() + " has no z column, so its flights are left out.");
        }
        return script;
    }
}
