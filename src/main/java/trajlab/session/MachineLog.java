package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.TimedArc;
import trajlab.files.BadInputException;
import trajlab.project.Entry;
import trajlab.rewind.Rig;
import trajlab.rewind.SortedTimes;

/**
 * What one machine wrote in one recording, on its own clock. Frames stay in the file and are read when they are asked
 * for; the small records are kept. It may grow while other threads read it, so it and its actors share its lock.
 */
public final class MachineLog {
    private static final Set<String> STANDING = Set.of("rig", "class", "spawn", "teleport", "death", "despawn");

    private static final Pattern TYPE_FIRST = Pattern.compile("\\{\\s*\"type\"\\s*:\\s*\"([^\"\\\\]*)\"");

    private static final double STRAY = 3600;
    private static final int MAX_KINDS = 16;
    private static final int MAX_EVENTS = 2000;

    private final Path file;
    private final RecordingBytes source;
    private final SessionHeader header;
    private final OffsetIndex records = new OffsetIndex();
    private final Map<String, Rig> rigs = new LinkedHashMap<>();
    private final List<Entry> classes = new ArrayList<>();
    private final Map<String, ActorLog> actors = new LinkedHashMap<>();
    private final Map<String, ShotRecord> shots = new LinkedHashMap<>();
    private final Map<String, Integer> unnamedShots = new HashMap<>();
    private final Map<String, List<HitRecord>> hits = new LinkedHashMap<>();
    private final Map<String, List<TimedArc>> paths = new HashMap<>();
    private final Map<String, Tested> tested = new ConcurrentHashMap<>();
    private final List<LifeEvent> marks = new ArrayList<>();
    private final List<CorrectionRecord> corrections = new ArrayList<>();
    private final Set<String> bodies = new HashSet<>();
    private final Map<String, List<Double>> events = new TreeMap<>();
    /** The lines of rigs, classes and marks, which hold beyond their own time. */
    private final OffsetIndex standing = new OffsetIndex();

    final SortedTimes frames = new SortedTimes();
    private double start = Double.POSITIVE_INFINITY;
    private double end = Double.NEGATIVE_INFINITY;
    private double lastTime = Double.NEGATIVE_INFINITY;
    private String lastShot = "";
    private volatile int recordCount;

    /** A line of the file as it is. A record without a time takes that of the one before it. */
    public record Raw(long line, double time, String text) {
        /** Its type, which mostly comes first and is then found without parsing the rest. */
        public String type() {
            Matcher first = TYPE_FIRST.matcher(text);
            return first.lookingAt()
                    ? first.group(1)
                    : String.valueOf(IndexedLine.parse(text, false).fields().get("type"));
        }

        /** Its fields, as maps, lists, text, numbers and booleans, in the file's own axes. */
        public Map<String, Object> fields() {
            return IndexedLine.parse(text, true).fields();
        }
    }

    /** A shot's {@code tested} actors. */
    private final class Tested {
        private final long lineOffset;
        private final Map<String, IndexedLine.Sighting> actors;
        /** A shot is replayed many times in a row and then not again, so a collection may drop what was parsed. */
        private volatile WeakReference<Map<String, ActorSample>> parsed = new WeakReference<>(null);

        Tested(long lineOffset, List<IndexedLine.Sighting> seen) {
            this.lineOffset = lineOffset;
            actors = seen.stream()
                    .collect(Collectors.toUnmodifiableMap(IndexedLine.Sighting::id, one -> one, (first, last) -> last));
        }

        @Nullable
        ActorSample actor(String id) {
            IndexedLine.Sighting one = actors.get(id);
            if (one == null) {
                return null;
            }
            Map<String, ActorSample> samples = parsed.get();
            if (samples == null) {
                samples = new ConcurrentHashMap<>();
                parsed = new WeakReference<>(samples);
            }
            return samples.computeIfAbsent(id, any -> sample(lineOffset + one.offset(), one.length(), true));
        }
    }

    MachineLog(Path file, RecordingBytes source, SessionHeader header) {
        this.file = file;
        this.source = source;
        this.header = header;
    }

    /** Takes in a line whole or, if it throws, not at all. */
    synchronized void add(IndexedLine parsed, long offset, int length, long line) {
        RecordFields fields = new RecordFields(parsed.fields(), header.axes());
        String type = fields.text("type");
        boolean timed = true;
        switch (type) {
            case "frame" -> addFrame(fields.number("time"), parsed.actors(), offset, line);
            case "shot" -> addShot(fields, parsed.actors(), offset, line);
            case "spawn", "teleport", "death", "despawn" ->
                addMark(LifeEvent.Kind.valueOf(type.toUpperCase(Locale.ROOT)), fields, line);
            default -> {
                addUntimed(type, fields, line);
                timed = false;
            }
        }
        if (fields.values().get("time") instanceof Double time && Double.isFinite(time)) {
            lastTime = time;
            start = timed ? Math.min(start, time) : start;
            end = timed ? Math.max(end, time) : end;
        }
        records.add(lastTime, offset, length, (int) line);
        recordCount = records.count();
        if (STANDING.contains(type)) {
            standing.add(timed ? lastTime : Double.NEGATIVE_INFINITY, offset, length, (int) line);
        }
    }

    private void addUntimed(String type, RecordFields fields, long line) {
        switch (type) {
            case "rig" -> rigs.put(fields.text("id"), ShapeRecords.rig(fields));
            case "class" -> classes.add(ShapeRecords.projectileClass(fields));
            case "path" -> paths.put(shotOf(fields), ShapeRecords.path(fields));
            case "hit" -> {
                HitRecord hit = HitRecord.read(fields, line);
                hits.computeIfAbsent(shotOf(fields), id -> new ArrayList<>(1)).add(hit);
            }
            default -> {
                if (type.equals("correction")) {
                    CorrectionRecord.read(fields.values()).ifPresent(corrections::add);
                } else if (type.equals("body") && fields.values().get("id") instanceof String id) {
                    bodies.add(id);
                }
                if (fields.values().get("time") instanceof Double time
                        && Double.isFinite(time)
                        && (events.size() < MAX_KINDS || events.containsKey(type))) {
                    List<Double> times = events.computeIfAbsent(type, any -> new ArrayList<>());
                    if (times.size() <= MAX_EVENTS) {
                        times.add(time);
                    }
                }
            }
        }
    }

    private String shotOf(RecordFields fields) {
        return fields.has("shot") || lastShot.isEmpty() ? fields.text("shot") : lastShot;
    }

    private void addFrame(double time, List<IndexedLine.Sighting> seen, long offset, long line) {
        checkPositions(seen);
        frames.add(time);
        for (IndexedLine.Sighting one : seen) {
            actorOrNew(one.id(), line).add(time, one, offset, line);
        }
    }

    private void checkPositions(List<IndexedLine.Sighting> seen) {
        for (IndexedLine.Sighting one : seen) {
            if (one.position() != null) {
                RecordFields.withinLimit("position", header.axes().toInternal(one.position()));
            }
        }
    }

    private void addShot(RecordFields fields, List<IndexedLine.Sighting> seen, long offset, long line) {
        checkPositions(seen);
        // Without ids, shots pair by shooter, seed and order.
        String key = fields.text("shooter") + (fields.has("seed") ? "-" + fields.text("seed") : "");
        String id = fields.has("id") ? fields.text("id") : key + "#" + (unnamedShots.getOrDefault(key, 0) + 1);
        ShotRecord known = shots.putIfAbsent(id, ShotRecord.read(fields, id, line));
        if (known != null) {
            throw new BadRecord("line " + known.line() + " has the shot " + id + " already");
        }
        lastShot = fields.has("id") ? "" : id;
        if (!fields.has("id")) {
            unnamedShots.merge(key, 1, Integer::sum);
        }
        if (!seen.isEmpty()) {
            tested.put(id, new Tested(offset, seen));
        }
    }

    private void addMark(LifeEvent.Kind kind, RecordFields fields, long line) {
        LifeEvent mark = new LifeEvent(kind, fields.number("time"), fields.text("id"));
        SpawnRecord spawn = kind == LifeEvent.Kind.SPAWN ? SpawnRecord.read(fields, line) : null;
        marks.add(mark);
        actorOrNew(mark.actor(), line).add(mark, spawn);
    }

    private ActorLog actorOrNew(String id, long line) {
        ActorLog actor = actors.get(id);
        if (actor == null) {
            actor = new ActorLog(this, id, line);
            actors.put(id, actor);
        }
        return actor;
    }

    public Path file() {
        return file;
    }

    public SessionHeader header() {
        return header;
    }

    /** The time of its earliest frame, shot or mark; infinite if it has none. */
    public synchronized double start() {
        return start;
    }

    public synchronized double end() {
        return end;
    }

    /** The times of the first and the last frame, leaving out a few that lie an hour or more from all the rest. */
    public synchronized double[] mainSpan() {
        int first = 0;
        int last = frames.size() - 1;
        for (int i = 0; i < Math.min(10, frames.size() / 4); i++) {
            first = frames.get(i + 1) - frames.get(i) > STRAY ? i + 1 : first;
            int late = frames.size() - 1 - i;
            last = frames.get(late) - frames.get(late - 1) > STRAY ? late - 1 : last;
        }
        return new double[] {first > 0 ? frames.get(first) : start, last < frames.size() - 1 ? frames.get(last) : end};
    }

    /** It changes whenever anything in the log does. */
    int recordCount() {
        return recordCount;
    }

    public synchronized int frameCount() {
        return frames.size();
    }

    /** Minus infinity if there is none. */
    public synchronized double frameAtOrBefore(double time) {
        return frames.atOrBefore(time);
    }

    /** Infinite if there is none. */
    public synchronized double frameAfter(double time) {
        return frames.after(time);
    }

    public synchronized List<ActorLog> actors() {
        return List.copyOf(actors.values());
    }

    public synchronized @Nullable ActorLog actor(String id) {
        return actors.get(id);
    }

    /** In the order of the file, as are the shots. */
    public synchronized List<LifeEvent> marks() {
        return List.copyOf(marks);
    }

    /** In the order of time. */
    public synchronized List<CorrectionRecord> corrections() {
        return corrections.stream()
                .sorted(Comparator.comparingDouble(CorrectionRecord::time))
                .toList();
    }

    /** The ids of the actors that have a {@code body} record. */
    public synchronized Set<String> rigidBodies() {
        return Set.copyOf(bodies);
    }

    /** The times of the records of the game's own types, for those that are rare enough to be events. */
    public synchronized Map<String, List<Double>> events() {
        Map<String, List<Double>> rare = new TreeMap<>();
        events.forEach((type, times) -> {
            if (times.size() <= Math.min(MAX_EVENTS, frames.size() / 2)) {
                rare.put(type, times.stream().sorted().toList());
            }
        });
        return rare;
    }

    public synchronized List<ShotRecord> shots() {
        return List.copyOf(shots.values());
    }

    public synchronized @Nullable ShotRecord shot(String id) {
        return shots.get(id);
    }

    public synchronized List<HitRecord> hits(String shot) {
        return List.copyOf(hits.getOrDefault(shot, List.of()));
    }

    /** The ids that its {@code hit} lines name. */
    synchronized List<String> shotsWithHits() {
        return List.copyOf(hits.keySet());
    }

    /** The path that the game flew, or null if none was recorded. */
    public synchronized @Nullable List<TimedArc> path(String shot) {
        return paths.get(shot);
    }

    /** Whether a shot's record says where the actors stood for it. */
    public boolean hasTested(String shot) {
        return tested.containsKey(shot);
    }

    /** Whether that record lists an actor. */
    public boolean hasTested(String shot, String actor) {
        Tested where = tested.get(shot);
        return where != null && where.actors.containsKey(actor);
    }

    /** Where the machine says that an actor stood for a shot; null if it does not say. */
    public @Nullable ActorSample tested(String shot, String actor) {
        Tested where = tested.get(shot);
        return where == null ? null : where.actor(actor);
    }

    synchronized Map<String, Rig> rigs() {
        return new LinkedHashMap<>(rigs);
    }

    synchronized @Nullable Rig rig(String id) {
        return rigs.get(id);
    }

    synchronized List<Entry> classes() {
        return List.copyOf(classes);
    }

    /** The index of the first record after a time, in the order of time. Those before any time come first. */
    public synchronized int recordsUpTo(double time) {
        return records.countUpTo(time);
    }

    /** Reads a record by its index in the order of time. */
    public synchronized Raw raw(int index) {
        return raw(records, Objects.checkIndex(index, records.size()));
    }

    /** Its rigs and classes, and its marks up to a time. */
    synchronized List<Raw> standingUpTo(double time) {
        return IntStream.range(0, standing.countUpTo(time))
                .mapToObj(index -> raw(standing, index))
                .toList();
    }

    private Raw raw(OffsetIndex places, int index) {
        String text = new String(bytes(places.offset(index), places.length(index)), UTF_8).strip();
        return new Raw(places.note(index), places.time(index), text);
    }

    /** The number of the line that holds an offset. It searches them all, so it is for messages. */
    synchronized long lineAt(long offset) {
        for (int i = 0; i < records.size(); i++) {
            if (offset >= records.offset(i) && offset < records.offset(i) + records.length(i)) {
                return records.note(i);
            }
        }
        return 0;
    }

    ActorSample sample(long offset, int length, boolean withPose) {
        try {
            return ActorSample.read(bytes(offset, length), header.axes(), withPose);
        } catch (IOException | BadRecord changed) {
            throw new BadInputException(file, "", "it was changed while it was open; open it again");
        }
    }

    private byte[] bytes(long offset, int length) {
        try {
            return source.read(offset, length);
        } catch (EOFException shortened) {
            throw new BadInputException(file, "", "it was changed while it was open; open it again");
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }
}
