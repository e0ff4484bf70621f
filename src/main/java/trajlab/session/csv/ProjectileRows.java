package trajlab.session.csv;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.session.csv.PlayerRows.Player;

/** Cuts rows of projectiles' positions into flights, each of which becomes a shot with a recorded path. */
final class ProjectileRows {
    /** Ids are used again, so a silence of this long, in s, ends a flight. */
    private static final double GAP = 1;

    private static final double LONGEST = 10_000;

    private record Key(String entity, String thrower) {}

    private record Point(Vec3 place, String kind) {}

    private final Map<Key, NavigableMap<Double, Point>> tracks = new LinkedHashMap<>();
    private int count;
    private int still;

    int count() {
        return count;
    }

    /** Returns false if the file has no heights, and so no flights. */
    boolean read(ImportRows rows, ImportColumn clock, Axes axes, PlayerRows players) {
        List.of(ImportColumn.ENTITY, ImportColumn.X, ImportColumn.Y).forEach(rows::need);
        if (!rows.has(ImportColumn.Z)) {
            return false;
        }
        Map<String, String> kinds = new HashMap<>();
        rows.forEach(() -> {
            Vec3 place = rows.point(axes);
            Player thrower = players.find(rows, ImportColumn.SHOOTER, ImportColumn.SHOOTER_NAME);
            if (place != null) {
                tracks.computeIfAbsent(
                                new Key(rows.word(ImportColumn.ENTITY), thrower == null ? "unknown" : thrower.id),
                                key -> new TreeMap<>())
                        .put(
                                rows.when(clock),
                                new Point(
                                        place,
                                        kinds.computeIfAbsent(
                                                rows.text(ImportColumn.WEAPON), ProjectileRows::className)));
            }
        });
        return true;
    }

    void showFalls(TickRateEvidence evidence) {
        tracks.values()
                .forEach(track -> evidence.add(
                        List.copyOf(track.entrySet()),
                        Map.Entry::getKey,
                        point -> point.getValue().place().z(),
                        TickRateEvidence.GRENADE_GRAVITY));
    }

    void addTo(ImportContext script) {
        tracks.forEach((key, track) -> {
            double start = track.firstKey();
            for (double when : track.keySet()) {
                Double next = track.higherKey(when);
                if (next == null || script.seconds(next - when) > GAP || script.seconds(next - start) >= LONGEST) {
                    add(script, key.thrower(), new TreeMap<>(track.subMap(start, true, when, true)));
                    start = next == null ? when : next;
                }
            }
        });
        script.count("Projectiles left out, as they never move", still);
    }

    private static String className(String kind) {
        return kind.isEmpty() ? "Projectile" : kind.replaceFirst("^C([A-Z].*)Projectile$", "$1");
    }

    private void add(ImportContext script, String thrower, NavigableMap<Double, Point> points) {
        dropRest(points);
        dropRest(points.descendingMap());
        if (points.size() < 2) {
            still++;
            return;
        }
        double start = points.firstKey();
        Map<Double, Vec3> path = new LinkedHashMap<>();
        points.forEach((when, point) -> path.put(script.seconds(when - start), point.place()));
        Point first = points.firstEntry().getValue();
        Vec3 way = points.higherEntry(start).getValue().place().minus(first.place());
        String id = thrower + "-" + first.kind() + "-" + ++count;
        script.at(start, out -> {
            out.shot(id, thrower, script.seconds(start), first.place(), way.normalized())
                    .put("class", first.kind())
                    .put("weapon", first.kind())
                    .write();
            out.path(id, path).write();
        });
    }

    /** Drops the rows at the start in which it lies still, but for the last of them. */
    private static void dropRest(NavigableMap<Double, Point> points) {
        while (points.size() > 1
                && points.firstEntry()
                                .getValue()
                                .place()
                                .distance(points.higherEntry(points.firstKey())
                                        .getValue()
                                        .place())
                        < 1e-6) {
            points.pollFirstEntry();
        }
    }
}
