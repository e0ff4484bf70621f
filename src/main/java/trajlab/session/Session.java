package trajlab.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;

/** Some files that are open together, and the recordings that their logs make up. */
public final class Session implements AutoCloseable {
    private final List<SessionFile> files = new CopyOnWriteArrayList<>();
    private final Map<Path, RecordedLevel> levels = new HashMap<>();
    private final List<RecordingWarning> levelWarnings = new ArrayList<>();
    private final List<RecordingWarning> passedOver = new ArrayList<>();
    private List<Recording> recordings = List.of();
    private int logCount;

    private Session() {}

    /** Opens files, and the recordings in folders, as far as their first headers. */
    public static Session open(List<Path> paths) {
        Session session = new Session();
        try {
            Set<Path> named = paths.stream().map(Path::normalize).collect(Collectors.toSet());
            paths.stream()
                    .flatMap(path -> filesOf(path).stream())
                    .map(Path::normalize)
                    .distinct()
                    .forEach(file -> session.add(file, named.contains(file)));
            if (session.files.isEmpty() && !session.passedOver.isEmpty()) {
                // Nothing else is there, so say in full why the first is no recording.
                session.add(session.passedOver.get(0).file(), true);
            }
            return session;
        } catch (BadInputException refused) {
            session.close();
            throw refused;
        }
    }

    private void add(Path file, boolean named) {
        if (named) {
            files.add(SessionFile.open(file));
        } else {
            SessionFile.openUnlessForeign(file).ifPresentOrElse(files::add, () -> passedOver.add(notARecording(file)));
        }
    }

    static RecordingWarning notARecording(Path file) {
        return new RecordingWarning(file, 0, "it has no \"session\" line of this format, so it is passed over");
    }

    /** The files in the folders that are another program's, or empty. They are no fault of the recording. */
    public List<RecordingWarning> passedOver() {
        return List.copyOf(passedOver);
    }

    /** Opens them and indexes them whole. */
    public static Session read(List<Path> paths) {
        Session session = open(paths);
        try {
            session.readAll();
            return session;
        } catch (BadInputException refused) {
            session.close();
            throw refused;
        }
    }

    /** Whether a path is a recording, or a folder that holds one. */
    public static boolean holdsRecordings(Path path) {
        return Files.isDirectory(path) ? !listed(path).isEmpty() : SessionFile.isSession(path);
    }

    private static List<Path> filesOf(Path path) {
        List<Path> found = Files.isDirectory(path) ? listed(path) : List.of(path);
        if (found.isEmpty()) {
            throw new BadInputException(path, "", "this folder holds no recording (.jsonl or .jsonl.gz)");
        }
        return found;
    }

    static List<Path> listed(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(SessionFile::isSession).sorted().toList();
        } catch (IOException failure) {
            throw BadInputException.of(folder, failure);
        }
    }

    public List<SessionFile> files() {
        return List.copyOf(files);
    }

    void join(SessionFile file) {
        files.add(file);
        passedOver.removeIf(warning -> warning.file().equals(file.path()));
    }

    /** Indexes a little more of each file. Returns false when none had more; call again to follow them. */
    public boolean readMore() {
        boolean more = false;
        for (SessionFile file : files) {
            more |= file.readMore();
        }
        return more;
    }

    /** Indexes the files to their ends, side by side. */
    public void readAll() {
        files.parallelStream().forEach(file -> {
            boolean more = true;
            while (more) {
                more = file.readMore();
            }
        });
    }

    public double progress() {
        return files.stream().mapToDouble(SessionFile::progress).average().orElse(1);
    }

    /** What was lost in reading. {@link RecorderChecks} finds what is there but looks wrong. */
    public synchronized List<RecordingWarning> warnings() {
        return Stream.concat(files.stream().flatMap(file -> file.warnings().stream()), levelWarnings.stream())
                .toList();
    }

    /**
     * Logs pair by their {@code match}. Those without one go with the only match that there is, and a machine's second
     * log of a match starts a second recording.
     */
    public synchronized List<Recording> recordings() {
        List<MachineLog> logs =
                files.stream().flatMap(file -> file.logs().stream()).toList();
        if (logs.size() == logCount) {
            return recordings;
        }
        List<String> matches = logs.stream()
                .map(log -> log.header().match())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<List<Object>, Integer> seen = new HashMap<>();
        Map<List<Object>, List<MachineLog>> groups = new LinkedHashMap<>();
        for (MachineLog log : logs) {
            String match = Objects.requireNonNullElse(log.header().match(), matches.size() == 1 ? matches.get(0) : "");
            int round = seen.merge(
                    List.of(match, log.header().isServer(), log.header().machine()), 1, Integer::sum);
            groups.computeIfAbsent(List.of(match, round), key -> new ArrayList<>())
                    .add(log);
        }
        logCount = logs.size();
        recordings = groups.values().stream().map(this::recording).toList();
        return recordings;
    }

    private Recording recording(List<MachineLog> logs) {
        Map<Boolean, List<MachineLog>> byRole = logs.stream()
                .collect(Collectors.partitioningBy(log -> log.header().isServer()));
        MachineLog server =
                byRole.getOrDefault(true, List.of()).stream().findFirst().orElse(null);
        return new Recording(server, byRole.getOrDefault(false, List.of()), server == null ? null : levelOf(server));
    }

    /** The projects and meshes that the headers read so far name as their levels. */
    public List<Path> levelPaths() {
        List<Path> paths = new ArrayList<>();
        for (MachineLog log :
                files.stream().flatMap(file -> file.logs().stream()).toList()) {
            try {
                Optional.ofNullable(log.header().level()).ifPresent(name -> paths.add(levelPath(log, name)));
            } catch (BadInputException | InvalidPathException unread) {
                // Loading the level reports it.
            }
        }
        return paths;
    }

    private static Path levelPath(MachineLog log, String name) {
        // A path such as \\host\share would make Windows go to the network.
        if (name.matches("[\\\\/]{2}.*|\\w{2,}://.*")) {
            throw new BadInputException(name, "", "only local files are read");
        }
        return log.file().resolveSibling(name.replace('\\', '/')).normalize();
    }

    private @Nullable RecordedLevel levelOf(MachineLog server) {
        String name = server.header().level();
        if (name == null || name.isEmpty()) {
            return null;
        }
        try {
            return levels.computeIfAbsent(
                    levelPath(server, name),
                    path -> RecordedLevel.load(path, server.header().axes()));
        } catch (BadInputException | InvalidPathException unread) {
            RecordingWarning warning = new RecordingWarning(
                    server.file(), 0, "its level is left out, so nothing stops shots: " + unread.getMessage());
            if (!levelWarnings.contains(warning)) {
                levelWarnings.add(warning);
            }
            return null;
        }
    }

    @Override
    public void close() {
        files.forEach(SessionFile::close);
    }
}
