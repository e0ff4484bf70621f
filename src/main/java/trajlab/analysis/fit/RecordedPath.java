package trajlab.analysis.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.fit.MeasurementColumns.Column;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.TimedArc;
import trajlab.files.BadInputException;
import trajlab.files.Limits;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.RecordedLevel;
import trajlab.session.Recording;
import trajlab.session.Session;
import trajlab.session.ShotRecord;
import trajlab.table.DataTable;

/**
 * A path as a game flew it.
 *
 * @param className what the recording calls its class; empty if it does not say, as for {@code weapon}
 * @param direction of its launch
 * @param time the world time of its launch
 * @param points by rising age
 * @param hits on the world, by rising age
 */
public record RecordedPath(
        String id,
        String className,
        String weapon,
        Vec3 origin,
        Vec3 direction,
        double time,
        List<Point> points,
        List<Hit> hits) {
    /** A place at an age. */
    public record Point(double age, Vec3 position) {}

    /** A hit on a named part of the world. */
    public record Hit(double age, String name, Vec3 position) {}

    /** The paths of some files, and the level that they were flown in, if they name one. A table has a tick rate of 0. */
    public record Data(
            String source,
            List<RecordedPath> tracks,
            Optional<RecordedLevel> level,
            Axes axes,
            double tickRate,
            Map<String, ProjectileClass> classes,
            List<String> warnings) {}

    /**
     * Reads recordings, or one table of t, x, y and z in the given axes.
     *
     * @throws BadInputException if they hold no path
     */
    public static Data read(List<Path> files, Axes axes, Progress progress) {
        String source = files.stream().map(Path::toString).collect(Collectors.joining(", "));
        if (files.size() == 1 && DataTable.isTable(files.get(0))) {
            MeasurementColumns table = new MeasurementColumns(files.get(0), axes);
            List<RecordedPath> tracks = ofTable(table, files.get(0), axes);
            return new Data(source, tracks, Optional.empty(), axes, 0, Map.of(), table.ignored());
        }
        try (Session session = Session.open(files)) {
            while (session.readMore()) {
                progress.report(session.progress());
            }
            session.readAll();
            List<RecordedPath> tracks = new ArrayList<>();
            Map<String, ProjectileClass> classes = new HashMap<>();
            for (Recording recording : session.recordings()) {
                // The server's path counts, where several machines recorded one.
                Set<String> seen = new HashSet<>();
                for (MachineLog log : recording.logs()) {
                    for (ShotRecord shot : log.shots()) {
                        List<TimedArc> path = log.path(shot.id());
                        if (path != null && seen.add(shot.id())) {
                            RecordedPath track = of(log, shot, path);
                            tracks.add(track);
                            recording
                                    .projectileClass(track.className)
                                    .ifPresent(type -> classes.put(track.className, type));
                        }
                    }
                }
            }
            if (tracks.isEmpty()) {
                throw new BadInputException(
                        source, "", "no shot has a path; have the game write path records for its projectiles");
            }
            Recording first = session.recordings().get(0);
            List<String> lost = Stream.concat(
                            session.passedOver().stream(),
                            session.warnings().stream().limit(5))
                    .map(warning -> warning.asProblem().message())
                    .toList();
            return new Data(
                    source,
                    tracks,
                    first.level(),
                    first.logs().get(0).header().axes(),
                    first.logs().get(0).header().tickRate(),
                    classes,
                    lost);
        }
    }

    private static RecordedPath of(MachineLog log, ShotRecord shot, List<TimedArc> path) {
        List<Point> points = new ArrayList<>();
        path.forEach(line -> points.add(new Point(line.start(), line.arc().start())));
        TimedArc last = path.get(path.size() - 1);
        points.add(new Point(last.start() + last.duration(), last.arc().positionAt(last.duration())));
        List<Hit> hits = new ArrayList<>();
        for (HitRecord hit : log.hits(shot.id())) {
            Vec3 position = hit.position();
            if (position != null && hit.world() != null) {
                hits.add(new Hit(ageAt(points, position), hit.world(), position));
            } else if (position != null && hit.rejected() == null) {
                // What a body does to the shot is not the level's doing.
                double age = ageAt(points, position);
                points.removeIf(point -> point.age > age
                        && point.age > path.get(0).start() + path.get(0).duration());
            }
        }
        hits.removeIf(hit -> hit.age > points.get(points.size() - 1).age);
        hits.sort(Comparator.comparingDouble(Hit::age));
        return new RecordedPath(
                shot.id(),
                Objects.requireNonNullElse(shot.className(), ""),
                shot.weapon(),
                shot.origin(),
                shot.direction(),
                shot.time(),
                points,
                hits);
    }

    /** Finds the step that a place lies the least out of the way of, as a bounce is off the line between its samples. */
    private static double ageAt(List<Point> points, Vec3 place) {
        double least = Double.POSITIVE_INFINITY;
        double age = 0;
        for (int i = 1; i < points.size(); i++) {
            Point a = points.get(i - 1);
            Point b = points.get(i);
            double before = a.position.distance(place);
            double both = before + b.position.distance(place);
            if (both - a.position.distance(b.position) < least) {
                least = both - a.position.distance(b.position);
                age = both == 0 ? a.age : a.age + (b.age - a.age) * before / both;
            }
        }
        return age;
    }

    private static List<RecordedPath> ofTable(MeasurementColumns table, Path file, Axes axes) {
        Optional<Column> time = Optional.of(table.need("t,x,y,z", "s", "t", "time", "age"));
        List<Optional<Column>> xyz = Stream.of("x", "y", "z")
                .map(name -> Optional.of(table.need("t,x,y,z", "m", name)))
                .toList();
        Optional<Column> id = table.find("", "shot", "shotId", "id", "path", "pathId");
        Map<String, NavigableMap<Double, Vec3>> paths = new LinkedHashMap<>();
        for (int i = 0; i < table.rows(); i++) {
            int row = i;
            double t = table.number(row, time, -1e10, 1e10) + 0.0;
            Vec3 position = axes.directionToInternal(Vec3.of(
                    xyz.stream()
                            .mapToDouble(column ->
                                    table.number(row, column, -Limits.COORDINATE_METRES, Limits.COORDINATE_METRES))
                            .toArray(),
                    0));
            if (Double.isNaN(t) || !position.isFinite()) {
                throw table.fault(row, "it needs all of t, x, y and z");
            }
            Vec3 other = paths.computeIfAbsent(table.text(row, id), key -> new TreeMap<>())
                    .put(t, position);
            if (other != null && other.distance(position) > 0) {
                throw table.fault(
                        row,
                        "the path is in two places at that time; to tell several paths apart, add a column \"shot\"");
            }
        }
        if (paths.isEmpty()) {
            throw new BadInputException(file, "", "there are no points under its header");
        }
        List<RecordedPath> tracks = new ArrayList<>();
        paths.forEach((name, places) -> {
            if (places.lastKey() - places.firstKey() > 1e4) {
                throw new BadInputException(
                        file, "", "a path lasts longer than the limit of 10,000 s; t must be in seconds");
            }
            List<Point> points = places.entrySet().stream()
                    .map(place -> new Point(place.getKey() - places.firstKey(), place.getValue()))
                    .toList();
            Vec3 origin = points.get(0).position;
            tracks.add(new RecordedPath(
                    name.isEmpty() ? "path" : name,
                    "",
                    "",
                    origin,
                    points.get(Math.min(1, points.size() - 1))
                            .position
                            .minus(origin)
                            .normalized(),
                    0,
                    points,
                    List.of()));
        });
        return tracks;
    }
}
