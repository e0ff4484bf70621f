package trajlab.session.csv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;

/** Everyone in the file of positions, each with rows in the order of time. */
final class Players {
    /** A row. Its time is in the import's own unit, and its angles are those of {@link Angles}. */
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

        private Player(String id) {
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

    private final Map<String, Player> byKey = new LinkedHashMap<>();
    private final Map<String, Player> byName = new HashMap<>();
    private final Map<String, String> teams = new HashMap<>();
    private int unplaced;

    Players(Rows rows, Column clock, Axes axes) {
        rows.need(Column.ID, Column.NAME);
        List.of(Column.X, Column.Y, Column.Z).forEach(rows::need);
        rows.forEach(() -> add(rows, clock, axes));
        if (byKey.isEmpty()) {
            throw new BadInputException(rows.file(), "", "no row has a player and a position");
        }
        byKey.values().forEach(player -> player.rows.sort(Comparator.comparingDouble(Seen::when)));
    }

    private void add(Rows rows, Column clock, Axes axes) {
        Vec3 feet = rows.point(axes);
        String name = rows.word(Column.NAME);
        String key = key(rows.word(Column.ID), name);
        if (feet == null || key.isEmpty()) {
            unplaced++;
            return;
        }
        Player player = byKey.computeIfAbsent(key, unknown -> named(name.isEmpty() ? key : name, key));
        double health = rows.number(Column.HEALTH);
        player.rows.add(new Seen(
                player,
                rows.when(clock),
                feet.x(),
                feet.y(),
                feet.z(),
                (float) Angles.yaw(axes, rows.number(Column.YAW) % 360),
                (float) Angles.pitch(axes, rows.number(Column.PITCH, 0) % 360),
                (float) Math.max(0, Math.min(1, rows.number(Column.CROUCH, 0))),
                (float) health,
                (float) rows.number(Column.PING),
                rows.flag(Column.ALIVE, !(health <= 0)),
                teams.computeIfAbsent(rows.word(Column.TEAM), team -> team)));
    }

    // Bots all have the id 0.
    private static String key(String id, String name) {
        return id.isEmpty() || (id.equals("0") && !name.isEmpty()) ? name : id;
    }

    /** Names read better than ids in a report, so an id is added only to tell namesakes apart. */
    private Player named(String name, String key) {
        Player player = new Player(byName.containsKey(name) ? name + " (" + key + ")" : name);
        byName.put(player.id, player);
        return player;
    }

    /** Whom a row of another file names, by id or by name. */
    @Nullable
    Player find(Rows rows, Column id, Column name) {
        String key = key(rows.word(id), rows.word(name));
        return byKey.getOrDefault(key, byName.get(key));
    }

    List<Player> all() {
        return List.copyOf(byKey.values());
    }

    /** How many rows had no player or no position. */
    int unplaced() {
        return unplaced;
    }

    /** The median time from one of a player's rows to the next; NaN if nobody has two. */
    double spacing() {
        return quantile((from, to) -> to.when() - from.when(), 0.5);
    }

    /** What a running player covers on the level in a unit of time, in m. */
    double runningPace() {
        return quantile(
                (from, to) -> to.feet().minus(from.feet()).with(2, 0).length() / (to.when() - from.when()), 0.9);
    }

    /** Of the values above 0 that the steps from row to row give. */
    private double quantile(ToDoubleBiFunction<Seen, Seen> value, double share) {
        double[] values = byKey.values().stream()
                .flatMapToDouble(player -> IntStream.range(1, player.rows.size())
                        .mapToDouble(i -> value.applyAsDouble(player.rows.get(i - 1), player.rows.get(i))))
                .filter(one -> one > 0 && Double.isFinite(one))
                .sorted()
                .toArray();
        return values.length == 0 ? Double.NaN : values[(int) (share * values.length)];
    }
}
