package trajlab.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import trajlab.files.BadInputException;

/** Finds the files that belong with one machine's, so that choosing one opens the whole recording. */
public final class MatchFileFinder {
    /** A folder with more files than this is an archive of matches, and too slow to look through. */
    private static final int MAX_FILES = 200;

    private MatchFileFinder() {}

    /**
     * Returns the files to open for a file: it and its match's other files in its folder, unless it is unclear which
     * those are; and those that are open already too, if all together have each machine once.
     */
    public static List<Path> of(Path file, List<Path> open) {
        SessionHeader own = header(file);
        List<Path> match = inFolder(file, own);
        List<Path> joined =
                Stream.concat(open.stream(), match.stream()).distinct().toList();
        return isOneMatch(joined, own) ? joined : match;
    }

    private static List<Path> inFolder(Path file, SessionHeader own) {
        List<Path> beside =
                Session.listed(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        if (beside.size() > MAX_FILES) {
            return List.of(file);
        }
        List<Path> match = beside.stream()
                .filter(other ->
                        readable(other).filter(header -> mayPair(own, header)).isPresent())
                .toList();
        return match.contains(file.toAbsolutePath()) && isOneMatch(match, own) ? match : List.of(file);
    }

    static boolean mayPair(SessionHeader one, SessionHeader other) {
        return one.match() == null || other.match() == null || one.match().equals(other.match());
    }

    private static boolean isOneMatch(List<Path> files, SessionHeader own) {
        Set<Optional<String>> machines = new HashSet<>();
        return files.stream()
                .allMatch(file -> readable(file)
                        .filter(header -> mayPair(own, header) && machines.add(Optional.ofNullable(header.player())))
                        .isPresent());
    }

    private static Optional<SessionHeader> readable(Path file) {
        try {
            return Optional.of(header(file));
        } catch (BadInputException somethingElse) {
            return Optional.empty();
        }
    }

    private static SessionHeader header(Path file) {
        try (SessionFile opened = SessionFile.open(file)) {
            return opened.logs().get(0).header();
        }
    }
}
