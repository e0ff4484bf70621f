package trajlab.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.rewind.Rig;
import trajlab.session.ActorLog;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.Recording;
import trajlab.session.RecordingWarning;

/** Checks a recorder by replaying its shots, agreed ones too, and by comparing its rigs and its level with its records. */
public final class ReplayChecks {
    /** Without a likely reason, a machine passes unless one verdict in this many does not follow. */
    private static final int SHOTS_PER_MISFIT = 50;

    /** If half of the hits lie farther than this from their hitbox, in m, smaller errors count as misfits too. */
    private static final double TYPICAL_ERROR = 0.006;

    private static final int RIG_SAMPLES = 16;

    private final Audit audit;
    private final List<RecordingWarning> found = new ArrayList<>();

    private ReplayChecks(Audit audit) {
        this.audit = audit;
    }

    public static List<RecordingWarning> of(Audit audit) {
        ReplayChecks checks = new ReplayChecks(audit);
        Recording recording = audit.recording();
        recording.logs().forEach(checks::verdicts);
        recording.server().ifPresent(server -> {
            checks.serverPlacements(server);
            recording.clients().forEach(client -> checks.rigs(server, client));
            if (recording.level().isPresent()) {
                LevelFit.problem(recording, server).ifPresent(problem -> checks.add(server, 0, problem));
            }
        });
        return checks.found;
    }

    private void add(MachineLog log, long line, String cause) {
        found.add(new RecordingWarning(log.file(), line, cause));
    }

    private void verdicts(MachineLog log) {
        List<ShotEvidence> shots =
                HypothesisSearch.spread(ReplaySettings.checkable(audit.shots(), log), ReplaySettings.SAMPLE);
        // An estimated tolerance is no use here, since a faulty recorder inflates it.
        OptionalDouble given = audit.settings().tolerances().stream()
                .filter(tolerance -> tolerance.given()
                        && tolerance.machine().equals(log.header().machine()))
                .mapToDouble(HitTolerance::metres)
                .findFirst();
        HypothesisSearch search =
                new HypothesisSearch(shots, shot -> shot.error(log), given.orElse(ReplayError.ENGINE_LIMIT));
        List<ShotEvidence> wrong = search.wrongVerdicts();
        if (given.isEmpty() && search.medianPositionError() > TYPICAL_ERROR) {
            search = new HypothesisSearch(shots, shot -> shot.error(log), ReplayError.ENGINE_LIMIT * 2 / 3);
        }
        Optional<String> mistake = search.best(RecorderMistake.all(log.header().axes()), (shot, tried) -> {
                    MachineShot machine = shot.on(log).orElseThrow();
                    return ReplayError.of(tried.applyTo(shot.replay(machine)), machine);
                })
                .filter(support -> 2 * support.mendedVerdicts() >= wrong.size())
                .map(support -> "they follow if " + support.hypothesis().reason());
        boolean many = wrong.size() >= HypothesisSearch.MIN_SHOTS && wrong.size() * SHOTS_PER_MISFIT >= shots.size();
        if (many || mistake.isPresent()) {
            List<ShotEvidence> shown = mistake.isPresent() ? search.misfits() : wrong;
            add(
                    log,
                    shown.get(0).on(log).orElseThrow().shot().line(),
                    "the results of " + shown.size() + " of " + shots.size()
                            + " replayed shots do not follow from this file's own record; "
                            + mistake.orElseGet(() -> otherReason(log, wrong)));
        }
    }

    private String otherReason(MachineLog log, List<ShotEvidence> wrong) {
        List<MachineShot> shots =
                wrong.stream().flatMap(shot -> shot.on(log).stream()).toList();
        if (audit.recording().level().isEmpty()
                && shots.stream().allMatch(shot -> shot.hits().isEmpty())) {
            return "it has no hit for them; if walls stopped them, record hits on the world or name a level";
        }
        if (wrong.stream().allMatch(ShotEvidence::flies)) {
            return "they are projectiles, so record their paths, or check their class";
        }
        boolean unposed = wrong.stream()
                .anyMatch(shot -> shot.replay(shot.on(log).orElseThrow()).figures().stream()
                        .anyMatch(actor -> shot.wasHit(actor.id())
                                && actor.rig().size() > 1
                                && !((StagedActor) actor).hasPoseAt(0)));
        if (unposed) {
            return "it has no poses at those times, so record them around each shot";
        }
        if (log.header().isServer()
                && shots.stream().noneMatch(shot -> shot.shot().hasRewindTime())) {
            return "if the server rewinds, record \"rewindTo\"";
        }
        return shots.stream().anyMatch(shot -> !log.hasTested(shot.shot().id()))
                ? "recording \"tested\" would show where the actors stood for them"
                : "check that it records the shapes, the origin and the direction that its hit test uses";
    }

    /** Where the server's tests and its frames differ, the client's view shows which of the two is wrong. */
    private void serverPlacements(MachineLog server) {
        List<ShotEvidence> shots = HypothesisSearch.spread(
                ReplaySettings.checkable(audit.shots(), server).stream()
                        .filter(shot -> !shot.flies())
                        .toList(),
                ReplaySettings.SAMPLE / 3);
        Map<StalePart, Integer> inferred = new EnumMap<>(StalePart.class);
        int framesOff = 0;
        for (ShotEvidence shot : shots) {
            StaleActor stale = StaleActor.find(shot, shot::wasHit).orElse(null);
            if (stale != null
                    && !stale.part().isLeftAtPresent()
                    && stale.part() != StalePart.OTHER
                    && clientSawTheSame(shot, stale)) {
                framesOff++;
            } else if (stale != null && stale.inferred()) {
                inferred.merge(stale.part(), 1, Integer::sum);
            }
        }
        if (framesOff >= HypothesisSearch.MIN_SHOTS && 4 * framesOff >= shots.size()) {
            add(
                    server,
                    0,
                    "its frames are off by one: the server's hit tests and the clients' views both match the frame before or after. Record each frame with the time that it shows");
        } else {
            inferred.entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(
                            part -> add(
                                    server,
                                    0,
                                    "a replay gives the server's hits and misses only if each actor "
                                            + part.getKey().phrase()
                                            + ". That is probably a fault of the game, which the audit describes. Record \"tested\" to be sure"));
        }
    }

    private static boolean clientSawTheSame(ShotEvidence shot, StaleActor stale) {
        return shot.serverTrial().figures().stream()
                .filter(actor -> actor.id().equals(stale.id()))
                .anyMatch(tested -> shot.drawn(stale.id())
                        .filter(drawn -> drawn.distanceTo((StagedActor) tested) < stale.distance() / 3)
                        .isPresent());
    }

    private void rigs(MachineLog server, MachineLog client) {
        Set<String> reported = new HashSet<>();
        for (ActorLog drawn : client.actors()) {
            // A change of scale reaches a client late, so rigs must differ for most of the actor's time.
            List<RigComparison> differences = new ArrayList<>();
            int compared = 0;
            for (int step = 0; step <= RIG_SAMPLES; step++) {
                double time = client.start() + (client.end() - client.start()) * step / RIG_SAMPLES;
                Optional<Rig> own = rigAt(drawn, time);
                Optional<Rig> tested = rigAt(server.actor(drawn.id()), time + audit.shiftOf(client, time));
                if (own.isPresent() && tested.isPresent()) {
                    compared++;
                    RigComparison.of(tested.get(), own.get()).ifPresent(differences::add);
                }
            }
            if (2 * differences.size() > compared
                    && reported.add(differences.get(0).description())) {
                add(
                        client,
                        0,
                        "the hitboxes of " + drawn.id() + " differ from the server's: "
                                + differences.get(0).description());
            }
        }
    }

    private Optional<Rig> rigAt(@Nullable ActorLog actor, double time) {
        return Optional.ofNullable(actor)
                .filter(known -> known.isAliveAt(time))
                .flatMap(known -> audit.recording().figure(known, time))
                .map(RecordedHitboxes::rig);
    }
}
