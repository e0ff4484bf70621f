package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;

/** Sorts the recordings under some folders into matches, from their first lines alone. */
public final class MatchFolders {
    private static final int MAX_DEPTH = 8;
    private static final int HEAD_BYTES = 16 << 10;

    /** The match is empty where the header names none, or cannot be read. */
    private record Head(Path file, String match, boolean server) {}

    private MatchFolders() {}

    /** The recordings' files in a folder and below it. Hidden folders are left out. */
    public static List<Path> filesUnder(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    boolean hidden = !inner.equals(folder)
                            && String.valueOf(inner.getFileName()).startsWith(".");
                    return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (SessionFile.isSession(file)) {
                        files.add(file.normalize());
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw BadInputException.of(folder, failure);
        }
        return files.stream().sorted().toList();
    }

    /**
     * Returns each match's files. A folder's files pair by their {@code match}. Clients without a server join the only
     * server of that match, or else the only one in their folder, or else the only one of all.
     */
    public static List<List<Path>> matches(List<Path> paths) {
        Map<Path, List<Head>> folders = new LinkedHashMap<>();
        Set<Path> seen = new HashSet<>();
        paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? filesUnder(path).stream() : Stream.of(path))
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .flatMap(file -> head(file).stream())
                .forEach(head -> folders.computeIfAbsent(folderOf(head), any -> new ArrayList<>())
                        .add(head));
        List<List<Head>> groups = new ArrayList<>();
        for (List<Head> heads : folders.values()) {
            List<String> names = heads.stream()
                    .map(Head::match)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            Map<String, List<Head>> byMatch = new LinkedHashMap<>();
            heads.forEach(
                    head -> byMatch.computeIfAbsent(names.size() == 1 ? "" : head.match(), any -> new ArrayList<>())
                            .add(head));
            groups.addAll(byMatch.values());
        }
        List<List<Head>> served = groups.stream()
                .filter(group -> group.stream().anyMatch(Head::server))
                .toList();
        List<List<Head>> matches = new ArrayList<>();
        for (List<Head> group : groups) {
            Head own = group.get(0);
            Optional<List<Head>> home = group.stream().anyMatch(Head::server)
                    ? Optional.empty()
                    : only(
                                    served,
                                    other -> !own.match().isEmpty()
                                            && own.match().equals(other.match()))
                            .or(() -> only(served, other -> folderOf(own).equals(folderOf(other))))
                            .or(() -> only(served, other -> paths.size() > 1));
            home.ifPresentOrElse(files -> files.addAll(group), () -> matches.add(group));
        }
        return matches.stream()
                .map(group -> group.stream().map(Head::file).toList())
                .toList();
    }

    /** The files under some folders that are in none of their matches: they are empty, or another program's. */
    public static List<RecordingWarning> passedOver(List<Path> paths, List<List<Path>> matches) {
        Set<Path> seen = new HashSet<>();
        matches.forEach(
                files -> files.forEach(file -> seen.add(file.toAbsolutePath().normalize())));
        return paths.stream()
                .filter(Files::isDirectory)
                .flatMap(folder -> filesUnder(folder).stream())
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .map(Session::notARecording)
                .toList();
    }

    /** The files of the match with a name, which may end in " #2" for the second of that name. */
    public static List<Path> filesOf(String name, List<Path> paths) {
        Map<String, Integer> seen = new HashMap<>();
        for (List<Path> files : matches(paths)) {
            List<Head> heads =
                    files.stream().flatMap(file -> head(file).stream()).toList();
            String own = heads.stream()
                    .map(Head::match)
                    .filter(match -> !match.isEmpty())
                    .findFirst()
                    .orElse(String.valueOf(folderOf(heads.get(0)).getFileName()));
            int count = seen.merge(own, 1, Integer::sum);
            if (name.equals(count == 1 ? own : own + " #" + count)) {
                return files;
            }
        }
        throw new BadInputException("--match", "", "no file begins with a match " + Json.quote(name));
    }

    private static Optional<List<Head>> only(List<List<Head>> groups, Predicate<Head> server) {
        List<List<Head>> found = groups.stream()
                .filter(group -> group.stream().filter(Head::server).anyMatch(server))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static Path folderOf(Head head) {
        return Objects.requireNonNull(head.file().toAbsolutePath().normalize().getParent());
    }

    /** Empty for another program's file. */
    private static Optional<Head> head(Path file) {
        try {
            return firstLine(file)
                    .or(() -> SessionFile.openUnlessForeign(file).map(opened -> {
                        try (opened) {
                            return opened.logs().get(0).header();
                        }
                    }))
                    .map(header -> new Head(file, Objects.toString(header.match(), ""), header.isServer()));
        } catch (BadInputException | BadRecord | IOException broken) {
            // Whoever reads the match reports it.
            return Optional.of(new Head(file, "", false));
        }
    }

    /** Opening a file would index its first megabyte. */
    private static Optional<SessionHeader> firstLine(Path file) throws IOException {
        try (RecordingBytes source = new RecordingBytes(file)) {
            byte[] start = new byte[HEAD_BYTES];
            return new String(start, 0, source.next(0, start, 0, start.length), UTF_8)
                    .strip()
                    .lines()
                    .findFirst()
                    .flatMap(Json::tryParse)
                    .map(Json::members)
                    .filter(fields ->
                            "session".equals(fields.get("type")) && SessionHeader.FORMAT.equals(fields.get("format")))
                    .map(SessionHeader::read);
        }
    }
}
