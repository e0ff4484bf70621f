package trajlab.session;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.rewind.ActorLives;
import trajlab.rewind.SortedTimes;

/** One actor in one machine's log: its life, and its place and pose at any time. */
public final class ActorLog {
    private static final int POSITION = 1;
    private static final int ROTATION = 2;
    private static final int POSE = 4;
    private static final int VIEW_TIME = 8;

    /** An index entry's note holds those four flags, and above them the number of hitboxes in the pose. */
    private static final int FLAG_BITS = 4;

    /** How many parsed samples are cached: enough for the few seconds around a shot. */
    private static final int CACHED = 512;

    /** Its positions get one bounding box for each interval of this length, in s. */
    private static final double BOX_SECONDS = 0.25;

    private final MachineLog log;
    private final String id;
    private final long firstLine;
    private final OffsetIndex sightings = new OffsetIndex();
    /** When it had a pose or a rotation, so that the last one is found without a walk through a long gap. */
    private final SortedTimes posed = new SortedTimes();

    private final SortedTimes turned = new SortedTimes();
    private final ActorLives life = new ActorLives();
    private final SortedTimes despawns = new SortedTimes();
    private final NavigableMap<Double, SpawnRecord> spawns = new TreeMap<>();
    private final Map<Long, Aabb> boxes = new HashMap<>();
    private final Map<Integer, Long> firstLineOfPoseSize = new TreeMap<>();
    private final Map<Long, ActorSample> cache = new LinkedHashMap<>(16, 0.75f, true);
    private int everSeen;

    /** A hit test asks for every hitbox at one time, so the last answers are kept until the log grows. */
    private volatile @Nullable RootAtTime latestRoot;

    private volatile @Nullable PosesAtTime latestPoses;

    private record RootAtTime(double time, int records, Pose root) {}

    /** The recorded poses before and after a time, each empty if there is none. */
    private record PosesAtTime(double time, int records, List<Pose> earlier, List<Pose> later, double share) {}

    /** Where a sighting is in the file. Unlike its index, this holds when the log grows. */
    private record FileSpan(long offset, int length) {}

    /** The two sightings around a time, and how far it is from the one to the other. */
    private record Bracket(int earlier, int later, double share) {}

    ActorLog(MachineLog log, String id, long firstLine) {
        this.log = log;
        this.id = id;
        this.firstLine = firstLine;
    }

    void add(double time, IndexedLine.Sighting seen, long lineOffset, long line) {
        int flags = (seen.position() == null ? 0 : POSITION)
                | (seen.rotation() ? ROTATION : 0)
                | (seen.poses() < 0 ? 0 : POSE)
                | (seen.viewTime() ? VIEW_TIME : 0);
        sightings.add(
                time, lineOffset + seen.offset(), seen.length(), flags | (Math.max(0, seen.poses()) << FLAG_BITS));
        everSeen |= flags;
        if (seen.position() != null) {
            Vec3 position = log.header().axes().toInternal(seen.position());
            boxes.merge(boxOf(time), new Aabb(position, position), Aabb::union);
        }
        if (seen.rotation()) {
            turned.add(time);
        }
        if (seen.poses() >= 0) {
            posed.add(time);
            firstLineOfPoseSize.putIfAbsent(seen.poses(), line);
        }
    }

    void add(LifeEvent mark, @Nullable SpawnRecord spawn) {
        if (spawn != null) {
            spawns.put(mark.time(), spawn);
            life.spawn(mark.time());
        } else if (mark.kind() == LifeEvent.Kind.TELEPORT) {
            life.teleport(mark.time());
        } else {
            life.die(mark.time());
        }
        if (mark.kind() == LifeEvent.Kind.DESPAWN) {
            despawns.add(mark.time());
        }
    }

    public String id() {
        return id;
    }

    public MachineLog log() {
        return log;
    }

    long firstLine() {
        return firstLine;
    }

    /** The spawn of the life at a time, or else of its first life; null if this log has none. */
    @Nullable
    SpawnRecord spawnAt(double time) {
        synchronized (log) {
            Map.Entry<Double, SpawnRecord> entry = spawns.floorEntry(time);
            return entry != null
                    ? entry.getValue()
                    : spawns.isEmpty() ? null : spawns.firstEntry().getValue();
        }
    }

    public List<SpawnRecord> spawns() {
        synchronized (log) {
            return List.copyOf(spawns.values());
        }
    }

    /** An actor that has no position in any frame counts as not alive. */
    public boolean isAliveAt(double time) {
        synchronized (log) {
            boolean begun = !spawns.isEmpty()
                    || sightings.countUpTo(Math.max(time, log.frames.after(Double.NEGATIVE_INFINITY))) > 0;
            return (everSeen & POSITION) != 0 && begun && life.isAliveAt(time);
        }
    }

    /** Whether it is alive at a time, and still in that same life at another, if that is later. */
    public boolean livesThrough(double from, double to) {
        synchronized (log) {
            return isAliveAt(from) && life.livesThrough(from, to);
        }
    }

    /** Whether it has died by a time and not spawned again. An actor that is culled, or has not spawned yet, is not dead. */
    public boolean isDeadAt(double time) {
        synchronized (log) {
            return !life.isAliveAt(time) && life.deathAtOrBefore(time) > despawns.atOrBefore(time);
        }
    }

    /** The last death or despawn up to a time; minus infinity if there is none. */
    public double endAtOrBefore(double time) {
        synchronized (log) {
            return life.deathAtOrBefore(time);
        }
    }

    /** Whether it teleported or spawned after one time and up to another. */
    public boolean jumpsWithin(double after, double upTo) {
        synchronized (log) {
            return life.isCutWithin(after, upTo);
        }
    }

    public Pose rootAt(double time) {
        RootAtTime known = latestRoot;
        if (known != null && known.time() == time && known.records() == log.recordCount()) {
            return known.root();
        }
        synchronized (log) {
            Bracket around = bracket(time);
            Pose pose = around == null ? Pose.IDENTITY : root(around.earlier());
            if (around != null && around.share() != 0) {
                pose = pose.interpolate(root(around.later()), around.share());
            }
            latestRoot = new RootAtTime(time, log.recordCount(), pose);
            return pose;
        }
    }

    /** A hitbox's pose, unscaled: as recorded, or else the last recorded, or else the one given. */
    Pose hitboxAt(int index, int rigSize, double time, Pose rest) {
        PosesAtTime poses = posesAt(time);
        Pose from = hitbox(poses.earlier(), index, rigSize, rest);
        return poses.share() == 0 ? from : from.interpolate(hitbox(poses.later(), index, rigSize, rest), poses.share());
    }

    /** That pose's position, which is much less work. */
    Vec3 hitboxPositionAt(int index, int rigSize, double time, Pose rest) {
        PosesAtTime poses = posesAt(time);
        Vec3 from = hitbox(poses.earlier(), index, rigSize, rest).position();
        return from.lerp(hitbox(poses.later(), index, rigSize, rest).position(), poses.share());
    }

    private static Pose hitbox(List<Pose> recorded, int index, int rigSize, Pose rest) {
        return recorded.size() == rigSize ? recorded.get(index) : rest;
    }

    private PosesAtTime posesAt(double time) {
        PosesAtTime poses = latestPoses;
        if (poses == null || poses.time() != time || poses.records() != log.recordCount()) {
            poses = readPoses(time);
            latestPoses = poses;
        }
        return poses;
    }

    /** It parses the poses without the log's lock, so that other threads can go on. */
    private PosesAtTime readPoses(double time) {
        int records;
        double share;
        FileSpan earlier;
        FileSpan later;
        synchronized (log) {
            Bracket around = bracket(time);
            records = log.recordCount();
            share = around == null ? 0 : around.share();
            earlier = around == null ? null : lastPose(around.earlier());
            later = around == null || share == 0 ? null : lastPose(around.later());
        }
        return new PosesAtTime(time, records, pose(earlier), pose(later), share);
    }

    /** Whether the frames around a time have a pose for so many hitboxes, so that none is held over or guessed. */
    public boolean hasPoseAt(double time, int rigSize) {
        synchronized (log) {
            Bracket around = bracket(time);
            return around != null
                    && (around.share() == 1 || isPosed(around.earlier(), rigSize))
                    && (around.share() == 0 || isPosed(around.later(), rigSize));
        }
    }

    /** The server time at which a client drew it, if its frames say; otherwise NaN. */
    public double viewTimeAt(double time) {
        synchronized (log) {
            Bracket around = (everSeen & VIEW_TIME) == 0 ? null : bracket(time);
            if (around == null) {
                return Double.NaN;
            }
            double from = lead(around.earlier());
            double to = lead(around.later());
            return time
                    + (Double.isNaN(from + to)
                            ? (Double.isNaN(from) ? to : from)
                            : from + (to - from) * around.share());
        }
    }

    private double lead(int sighting) {
        int at = sameTimeWith(sighting, VIEW_TIME);
        return at < 0 ? Double.NaN : sample(spanOf(at), false).viewTime() - sightings.time(at);
    }

    double keyAtOrBefore(double time) {
        synchronized (log) {
            return Math.max(log.frames.atOrBefore(time), life.changeAtOrBefore(time));
        }
    }

    double keyAfter(double time) {
        synchronized (log) {
            return Math.min(log.frames.after(time), life.changeAfter(time));
        }
    }

    /** A box around its origin between two times, without reading the file; empty if it has no position there. */
    Aabb originBounds(double from, double to) {
        synchronized (log) {
            if (sightings.size() == 0) {
                return Aabb.EMPTY;
            }
            int first = Math.max(0, sightings.countUpTo(from) - 1);
            int last = Math.min(sightings.size() - 1, sightings.countUpTo(to));
            Aabb all = Aabb.EMPTY;
            long known = Long.MIN_VALUE;
            for (int i = first; i <= last; i++) {
                long key = boxOf(sightings.time(i));
                Aabb box = key == known ? all : boxes.get(key);
                all = box != null ? all.union(box) : all.including(root(i).position());
                known = key;
            }
            return all;
        }
    }

    /** The times, from one to another, at which a frame has it. */
    public double[] sightingsBetween(double from, double to) {
        synchronized (log) {
            return IntStream.range(sightings.countUpTo(Math.nextDown(from)), sightings.countUpTo(to))
                    .mapToDouble(sightings::time)
                    .toArray();
        }
    }

    Map<Integer, Long> firstLineOfPoseSize() {
        synchronized (log) {
            return new TreeMap<>(firstLineOfPoseSize);
        }
    }

    /** Reads up to so many sightings, spread over the log, by their offsets. */
    Map<Long, ActorSample> spotChecks(int most) {
        synchronized (log) {
            Map<Long, ActorSample> samples = new LinkedHashMap<>();
            for (int i = 0; i < sightings.size(); i += 1 + sightings.size() / most) {
                samples.put(sightings.offset(i), log.sample(sightings.offset(i), sightings.length(i), true));
            }
            return samples;
        }
    }

    private static long boxOf(double time) {
        return (long) Math.floor(time / BOX_SECONDS);
    }

    private @Nullable Bracket bracket(double time) {
        int count = sightings.countUpTo(time);
        if (sightings.size() == 0) {
            return null;
        }
        if (count == sightings.size()) {
            return new Bracket(count - 1, count - 1, 0);
        }
        double next = sightings.time(count);
        int later = sightings.countUpTo(next) - 1;
        if (count == 0) {
            return new Bracket(later, later, 0);
        }
        // An actor that frames leave out stands still until the last frame before it appears again.
        double leaves = log.frames.atOrBefore(Math.nextDown(next));
        return new Bracket(count - 1, later, life.share(sightings.time(count - 1), leaves, next, time));
    }

    private Pose root(int sighting) {
        int placed = sighting;
        while (placed > 0 && (sightings.note(placed) & POSITION) == 0) {
            placed--;
        }
        int rotated = lastWith(sighting, ROTATION, turned);
        Vec3 position = sample(spanOf(placed), false).position();
        Quat rotation = rotated < 0 ? null : sample(spanOf(rotated), false).rotation();
        return new Pose(position == null ? Vec3.ZERO : position, rotation == null ? Quat.IDENTITY : rotation);
    }

    private @Nullable FileSpan lastPose(int sighting) {
        int at = lastWith(sighting, POSE, posed);
        return at < 0 ? null : spanOf(at);
    }

    private List<Pose> pose(@Nullable FileSpan span) {
        List<Pose> pose = span == null ? null : sample(span, true).pose();
        return pose == null ? List.of() : pose;
    }

    private boolean isPosed(int sighting, int rigSize) {
        int at = sameTimeWith(sighting, POSE);
        return at >= 0 && sightings.note(at) >> FLAG_BITS == rigSize;
    }

    private int lastWith(int sighting, int flag, SortedTimes times) {
        if ((sightings.note(sighting) & flag) != 0) {
            return sighting;
        }
        int count = sightings.countUpTo(times.atOrBefore(sightings.time(sighting)));
        return count == 0 ? -1 : sameTimeWith(count - 1, flag);
    }

    /** Frames of equal time merge, and later fields win. */
    private int sameTimeWith(int last, int flag) {
        for (int i = last; i >= 0 && sightings.time(i) == sightings.time(last); i--) {
            if ((sightings.note(i) & flag) != 0) {
                return i;
            }
        }
        return -1;
    }

    private FileSpan spanOf(int sighting) {
        return new FileSpan(sightings.offset(sighting), sightings.length(sighting));
    }

    private ActorSample sample(FileSpan span, boolean withPose) {
        ActorSample sample;
        synchronized (cache) {
            sample = cache.get(span.offset());
        }
        if (sample == null || (withPose && sample.pose() == null)) {
            sample = log.sample(span.offset(), span.length(), withPose);
            synchronized (cache) {
                cache.put(span.offset(), sample);
                if (cache.size() > CACHED) {
                    cache.remove(cache.keySet().iterator().next());
                }
            }
        }
        return sample;
    }
}
