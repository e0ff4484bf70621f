package trajlab.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.geometry.Pose;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/** Finds the usual mistakes of a game's recorder: records that parse but cannot be right. */
public final class RecorderChecks {
    /** How many frames of each actor are checked. A recorder repeats its mistakes in every frame. */
    private static final int SPOT_CHECKS = 500;

    private final List<RecordingWarning> found = new ArrayList<>();

    private RecorderChecks() {}

    /** Returns what was lost in reading, and then what looks wrong. */
    public static List<RecordingWarning> of(Session session) {
        RecorderChecks checks = new RecorderChecks();
        List<Recording> recordings = session.recordings();
        checks.found.addAll(session.warnings());
        for (Recording recording : recordings) {
            checks.pairing(recording, recordings);
            for (MachineLog log : recording.logs()) {
                checks.units(log);
                checks.precision(log);
                checks.shots(recording, log);
                log.actors().forEach(actor -> checks.actor(recording, actor));
            }
        }
        return checks.found;
    }

    private void add(MachineLog log, long line, String cause) {
        found.add(new RecordingWarning(log.file(), line, cause));
    }

    private static String fixed(double value) {
        return String.format(Locale.ROOT, "%.3g", value);
    }

    private void pairing(Recording recording, List<Recording> all) {
        MachineLog server = recording.server().orElse(null);
        boolean anyServer = all.stream().anyMatch(other -> other.server().isPresent());
        for (MachineLog client : recording.clients()) {
            if (server == null && anyServer) {
                String match = client.header().match();
                add(
                        client,
                        0,
                        "it is from another match" + (match == null ? "" : ", " + Json.quote(match) + ",")
                                + " than the server's file");
            } else if (server != null && !sharesShots(client, server)) {
                add(
                        client,
                        0,
                        "none of its shots is in " + server.file().getFileName()
                                + "; are they from different matches, or do their shot ids differ?");
            } else if (server != null
                    && !client.header().localClock()
                    && (client.start() > server.end() || client.end() < server.start())) {
                add(
                        client,
                        0,
                        "its times lie outside the server's; if they are the client's own, add \"clock\": \"local\" to its first line");
            }
        }
    }

    // Ids are often counters, so a shot in both files must also go about the same way.
    private static boolean sharesShots(MachineLog client, MachineLog server) {
        List<ShotRecord> own = client.shots().stream()
                .filter(shot -> shot.shooter().equals(client.header().player()))
                .toList();
        return own.size() < 3
                || own.stream()
                                .filter(shot -> {
                                    ShotRecord other = server.shot(shot.id());
                                    return other != null && other.direction().dot(shot.direction()) > 0.9;
                                })
                                .count()
                        > own.size() / 4;
    }

    private void units(MachineLog log) {
        String hint =
                "; is \"axes\": " + Json.quote(log.header().axes().key()) + " right, and are all lengths in its unit?";
        double gravity = log.header().gravity();
        if (gravity > 100 || (gravity > 0 && gravity < 1)) {
            add(log, 1, "gravity comes to " + fixed(gravity) + " m/s²" + hint);
        }
        log.rigs().forEach((id, rig) -> {
            double size = rig.restReach();
            if (rig.size() > 2 && (size > 20 || size < 0.1)) {
                add(log, 0, "the rig " + Json.quote(id) + " comes to " + fixed(size) + " m from its origin" + hint);
            }
        });
    }

    private void precision(MachineLog log) {
        double[] span = log.mainSpan();
        if (span[0] > log.start() || span[1] < log.end()) {
            double stray = span[1] < log.end() ? log.frameAfter(span[1]) : log.frameAtOrBefore(Math.nextDown(span[0]));
            add(
                    log,
                    log.raw(log.recordsUpTo(Math.nextDown(stray))).line(),
                    "its time, " + Json.number(stray) + ", is hours from the other frames'");
            return;
        }
        double tick = 1 / log.header().tickRate();
        double[] times = IntStream.range(0, Math.min(200, log.frames.size()))
                .mapToDouble(i -> log.frames.get(log.frames.size() - 1 - i))
                .toArray();
        if (times.length < 10) {
            return;
        }
        double coarsest = 0;
        for (double step : new double[] {1e-3, 1e-2, 1e-1, 1}) {
            boolean onStep = Arrays.stream(times).allMatch(time -> isMultiple(time, step));
            coarsest = onStep && (tick < step || !isMultiple(tick, step)) ? step : coarsest;
        }
        double floatStep = Math.ulp((float) times[0]);
        boolean floats = Arrays.stream(times)
                .allMatch(time -> Math.abs(time - (float) time) < floatStep / 50
                        || Double.parseDouble(Float.toString((float) time)) == time);
        if (floats && floatStep > 2e-4 && !isMultiple(tick, floatStep)) {
            coarsest = Math.max(coarsest, floatStep);
        }
        if (coarsest > 0) {
            add(
                    log,
                    0,
                    "its times come in steps of " + fixed(1000 * coarsest)
                            + " ms; write them as doubles, with six decimals or more");
        }
    }

    private static boolean isMultiple(double value, double step) {
        return Math.abs(value - Math.rint(value / step) * step) < 1e-9 + 4 * Math.ulp(value);
    }

    private void shots(Recording recording, MachineLog log) {
        log.shots().stream()
                .filter(shot -> shot.className() != null && !shot.blast() && log.path(shot.id()) == null)
                .filter(shot -> recording
                        .projectileClass(Objects.requireNonNull(shot.className()))
                        .isEmpty())
                .findFirst()
                .ifPresent(shot -> add(
                        log,
                        shot.line(),
                        "no file has the class " + Json.quote(String.valueOf(shot.className())) + ", or its parent"));
        log.shotsWithHits().stream()
                .filter(id ->
                        log.shot(id) == null && recording.logs().stream().allMatch(other -> other.shot(id) == null))
                .findFirst()
                .ifPresent(id -> add(log, log.hits(id).get(0).line(), "no file has the shot " + Json.quote(id)));
        for (ShotRecord shot : log.shots()) {
            for (HitRecord hit : log.hits(shot.id())) {
                ActorLog target = hit.target() == null ? null : log.actor(hit.target());
                if (hit.target() != null
                        && recording.logs().stream().allMatch(other -> other.actor(hit.target()) == null)
                        && log.frameCount() > 0) {
                    add(
                            log,
                            hit.line(),
                            "no file records " + Json.quote(hit.target())
                                    + ", which this shot hit, so shots at it cannot be replayed");
                    return;
                }
                Rig rig = target == null
                        ? null
                        : recording
                                .figure(target, shot.rewindTo())
                                .map(RecordedHitboxes::rig)
                                .orElse(null);
                if (rig != null && hit.hitbox() != null && rig.indexOf(hit.hitbox()) < 0) {
                    add(log, hit.line(), "the rig of " + hit.target() + " has no hitbox " + Json.quote(hit.hitbox()));
                    return;
                }
            }
        }
    }

    private void actor(Recording recording, ActorLog actor) {
        MachineLog log = actor.log();
        SpawnRecord first = recording.spawnElsewhere(actor.id(), Double.NEGATIVE_INFINITY);
        if (first == null) {
            add(
                    log,
                    actor.firstLine(),
                    "no file spawns " + Json.quote(actor.id()) + ", so it has no rig and cannot be hit");
            return;
        }
        actor.spawns().stream()
                .filter(spawn -> recording.rig(log, spawn.rig()).isEmpty())
                .findFirst()
                .ifPresent(spawn -> add(log, spawn.line(), "no file has the rig " + Json.quote(spawn.rig())));
        List<Rig> rigs = (actor.spawns().isEmpty() ? List.of(first) : actor.spawns())
                .stream()
                        .flatMap(spawn -> recording.rig(log, spawn.rig()).stream())
                        .toList();
        if (rigs.isEmpty()) {
            return;
        }
        actor.firstLineOfPoseSize().forEach((size, line) -> {
            if (rigs.stream().noneMatch(rig -> rig.size() == size)) {
                add(
                        log,
                        line,
                        "the pose of " + actor.id() + " has " + size + " hitboxes, and its rig has "
                                + rigs.get(0).size());
            }
        });
        samples(actor, rigs);
    }

    private void samples(ActorLog actor, List<Rig> rigs) {
        MachineLog log = actor.log();
        double largest = rigs.stream()
                .flatMap(rig -> rig.hitboxes().stream())
                .mapToDouble(Hitbox::reach)
                .max()
                .orElse(0);
        double allowed = rigs.stream().mapToDouble(Rig::restReach).max().orElse(0)
                + RecordedHitboxes.LIMB_ROOM
                - Math.min(1, largest);
        Map<Long, ActorSample> samples = actor.spotChecks(SPOT_CHECKS);
        samples.entrySet().stream()
                .filter(entry -> !(Math.abs(entry.getValue().worstNorm() - 1) < 0.01))
                .findFirst()
                .ifPresent(entry -> add(
                        log,
                        log.lineAt(entry.getKey()),
                        "a quaternion of " + actor.id() + " has length "
                                + fixed(entry.getValue().worstNorm()) + ", not 1; it must be [x, y, z, w]"));
        samples.entrySet().stream()
                .filter(entry -> farthest(entry.getValue()) > allowed)
                .findFirst()
                .ifPresent(entry -> add(
                        log,
                        log.lineAt(entry.getKey()),
                        "a hitbox of " + actor.id() + " is " + fixed(farthest(entry.getValue()))
                                + " m from it; a pose must be relative to the actor, in the file's unit"));
    }

    private static double farthest(ActorSample sample) {
        List<Pose> pose = sample.pose();
        return pose == null
                ? 0
                : pose.stream()
                        .mapToDouble(one -> one.position().length())
                        .max()
                        .orElse(0);
    }
}
