package trajlab.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import trajlab.files.BadInputException;

/** Adds to a session the files of further machines of its match, as they appear in its folder. */
public final class LateMachines {
    private final Session session;
    private final Path folder;

    /** The size at which each file was last looked at. Its header may not have been whole then. */
    private final Map<Path, Long> sizes = new HashMap<>();

    private final Set<Path> settled = new HashSet<>();

    /** With {@code wholeFolder} false, the files that are there already were left out on purpose. */
    public LateMachines(Session session, boolean wholeFolder) {
        this.session = session;
        folder = Objects.requireNonNull(
                session.files().get(0).path().toAbsolutePath().normalize().getParent());
        session.files().forEach(file -> settled.add(file.path().toAbsolutePath().normalize()));
        if (!wholeFolder) {
            Session.listed(folder).stream()
                    .filter(file -> file.toFile().length() > 0)
                    .forEach(settled::add);
        }
    }

    /** Returns whether a machine has joined. */
    public boolean takeIn() {
        boolean joined = false;
        for (Path path : Files.isDirectory(folder) ? Session.listed(folder) : List.<Path>of()) {
            Long size = path.toFile().length();
            if (!settled.contains(path) && !size.equals(sizes.put(path, size))) {
                joined |= takeIn(path);
            }
        }
        return joined;
    }

    private boolean takeIn(Path path) {
        SessionFile file;
        try {
            file = SessionFile.open(path);
        } catch (BadInputException notYet) {
            return false;
        }
        settled.add(path);
        SessionHeader late = file.logs().get(0).header();
        boolean belongs = session.files().stream()
                .map(open -> open.logs().get(0).header())
                .allMatch(header ->
                        MatchFileFinder.mayPair(header, late) && !Objects.equals(header.player(), late.player()));
        if (belongs) {
            session.join(file);
        } else {
            file.close();
        }
        return belongs;
    }
}
