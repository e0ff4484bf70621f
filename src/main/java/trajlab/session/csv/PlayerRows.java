package trajlab.session.csv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;

/** Everyone in the file of positions, each with rows in the order of time. */
final class PlayerRows {
    /** A row. Its time is in the import's own unit, and its angles are those of {@link ViewAngles}. */
    record Seen(
            Player player,
            double when,
            double x,
            double y,
            double z,
            float yaw,
            float pitch,
            float crouch,
            float health,
            float ping,
            boolean alive,
            String team) {
        Vec3 feet() {
            return new Vec3(x, y, z);
        }
    }

    static final class Player {
        final List<Seen> rows = new ArrayList<>();
        final String id;

        Player(String id) {
            this.id = id;
        }

        /** The row nearest to a time. */
        Seen near(double when) {
            int after = after(when);
            Seen before = rows.get(Math.max(0, after - 1));
            return rows.get(after).when() - when < when - before.when() ? rows.get(after) : before;
        }

        Vec3 feetAt(double when) {
            Seen to = rows.get(after(when));
            Seen from = rows.get(Math.max(0, after(when) - 1));
            return from.when() < when && when < to.when()
                    ? from.feet().lerp(to.feet(), (when - from.when()) / (to.when() - from.when()))
                    : near(when).feet();
        }

        /** The first row at or after a time, or else the last. */
        private int after(double when) {
            int low = 0;
            int high = rows.size() - 1;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (rows.get(middle).when() < when) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }

    private final PlayerIds roster;
    private final Map<String, String> teams = new HashMap<>();
    private int unplaced;

    private PlayerRows(ImportRows rows, ImportColumn clock, Axes axes, Set<String> sharedKeys) {
        roster = new PlayerIds(sharedKeys);
        rows.forEach(() -> add(rows, clock, axes));
        all().forEach(player -> player.rows.sort(Comparator.comparingDouble(Seen::when)));
    }

    static PlayerRows read(ImportRows rows, ImportColumn clock, Axes axes) {
        rows.need(ImportColumn.ID, ImportColumn.NAME);
        List.of(ImportColumn.X, ImportColumn.Y, ImportColumn.Z).forEach(rows::need);
        PlayerRows first = new PlayerRows(rows, clock, axes, Set.of());
        if (first.all().isEmpty()) {
            throw new BadInputException(rows.file(), "", "no row has a player and a position");
        }
        // One id under two names is a change of name, unless both are there at once.
        Set<String> shared = first.all().stream()
                .filter(PlayerRows::isInTwoPlaces)
                .map(first.roster::keyIfRenamed)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        PlayerRows players = shared.isEmpty() ? first : new PlayerRows(rows, clock, axes, shared);
        for (Player player : players.all()) {
            String id = players.roster.roundedId(player);
            if (id != null && isInTwoPlaces(player)) {
                throw new BadInputException(
                        rows.file(),
                        "id " + id,
                        "it was rounded, and no name tells its players apart; export the ids again as text");
            }
        }
        return players;
    }

    private static boolean isInTwoPlaces(Player player) {
        List<Seen> rows = player.rows;
        return IntStream.range(1, rows.size())
                .anyMatch(i -> rows.get(i).when() == rows.get(i - 1).when()
                        && rows.get(i).feet().distance(rows.get(i - 1).feet()) > 0);
    }

    private void add(ImportRows rows, ImportColumn clock, Axes axes) {
        Vec3 feet = rows.point(axes);
        Player player = feet == null ? null : roster.enter(rows.word(ImportColumn.ID), rows.word(ImportColumn.NAME));
        if (feet == null || player == null) {
            unplaced++;
            return;
        }
        double health = rows.number(ImportColumn.HEALTH);
        player.rows.add(new Seen(
                player,
                rows.when(clock),
                feet.x(),
                feet.y(),
                feet.z(),
                (float) ViewAngles.yaw(axes, rows.number(ImportColumn.YAW) % 360),
                (float) ViewAngles.pitch(axes, rows.number(ImportColumn.PITCH, 0) % 360),
                (float) Math.max(0, Math.min(1, rows.number(ImportColumn.CROUCH, 0))),
                (float) health,
                (float) rows.number(ImportColumn.PING),
                rows.flag(ImportColumn.ALIVE, !(health <= 0)),
                teams.computeIfAbsent(rows.word(ImportColumn.TEAM), team -> team)));
    }

    /** Whom a row of another file names, by id or by name. */
    @Nullable
    Player find(ImportRows rows, ImportColumn id, ImportColumn name) {
        return roster.find(rows.word(id), rows.word(name));
    }

    List<Player> all() {
        return roster.all();
    }

    boolean hadRoundedIds() {
        return roster.usedNames();
    }

    /** How many rows had no player or no position. */
    int unplaced() {
        return unplaced;
    }

    /** The median time from one of a player's rows to the next; NaN if nobody has two. */
    double spacing() {
        double[] steps = all().stream()
                .flatMapToDouble(player -> IntStream.range(1, player.rows.size())
                        .mapToDouble(i -> player.rows.get(i).when()
                                - player.rows.get(i - 1).when()))
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        return steps.length == 0 ? Double.NaN : steps[steps.length / 2];
    }
}
