package trajlab.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import trajlab.session.ActorSample;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.Recording;

/**
 * What the match as a whole says about how to replay each of its shots.
 *
 * @param mistakes by rig id, how the server misplaces actors that {@code tested} does not list
 * @param partCounts how often each stale part fits the server's placements
 */
record ReplaySettings(
        List<HitTolerance> tolerances, Map<String, RewindMistake> mistakes, Map<StalePart, Integer> partCounts) {
    /** Takes every record at its word. */
    static final ReplaySettings AS_RECORDED = new ReplaySettings(List.of(), Map.of(), Map.of());

    /** At most this many of a machine's shots are replayed, so that a long match costs no more than a short one. */
    static final int SAMPLE = 300;

    /** A server may make this many different mistakes, each with other actors. */
    private static final int MAX_MISTAKES = 4;

    /** Only the rigs that are nearest to most misfits are tried on their own. */
    private static final int MAX_SUSPECTS = 4;

    /** The tolerance, in m, is NaN unless the user has set it. */
    static ReplaySettings estimate(Recording recording, List<ShotEvidence> recorded, double tolerance) {
        MachineLog server = recording.server().orElse(null);
        Map<String, RewindMistake> mistakes = Map.of();
        Map<StalePart, Integer> partCounts = new EnumMap<>(StalePart.class);
        ReplaySettings draft = AS_RECORDED;
        if (server != null) {
            List<ShotEvidence> instant = checkable(recorded, server).stream()
                    .filter(shot -> !shot.flies())
                    .toList();
            double limit =
                    Math.max(ReplayError.ENGINE_LIMIT, given(server, tolerance).orElse(0));
            mistakes = inferMistakes(server, sample(instant), limit);
            draft = withMistakes(mistakes);
            for (ShotEvidence shot : HypothesisSearch.spread(instant, SAMPLE / 5)) {
                countParts(shot.with(draft), partCounts);
            }
        }
        List<HitTolerance> tolerances = new ArrayList<>();
        List<ReplayError> grazes = disputedGrazes(recorded, draft);
        for (MachineLog log : recording.logs()) {
            tolerances.add(tolerance(log, recorded, draft, given(log, tolerance), grazes));
        }
        return new ReplaySettings(tolerances, mistakes, partCounts);
    }

    private static OptionalDouble given(MachineLog log, double tolerance) {
        return DoubleStream.of(tolerance, log.header().tolerance())
                .filter(Double::isFinite)
                .findFirst();
    }

    private static HitTolerance tolerance(
            MachineLog log,
            List<ShotEvidence> all,
            ReplaySettings draft,
            OptionalDouble given,
            List<ReplayError> grazes) {
        String machine = log.header().machine();
        if (given.isPresent()) {
            return new HitTolerance(machine, given.getAsDouble(), 0, true);
        }
        List<ShotEvidence> agreed =
                checkable(all, log).stream().filter(ShotEvidence::isAgreed).toList();
        return HitTolerance.estimate(
                machine,
                HypothesisSearch.spread(agreed, SAMPLE).parallelStream()
                        .map(shot -> shot.with(draft).error(log))
                        .toList(),
                grazes);
    }

    /** Grazing shots are the likeliest to be disputed, so few of them are agreed. One or two prove nothing. */
    private static List<ReplayError> disputedGrazes(List<ShotEvidence> all, ReplaySettings draft) {
        List<ReplayError> grazes =
                HypothesisSearch.spread(
                                all.stream()
                                        .filter(ShotEvidence::verdictsDiffer)
                                        .toList(),
                                SAMPLE / 3)
                        .stream()
                        .flatMap(shot -> Stream.of(
                                        shot.client().orElseThrow().log(),
                                        shot.server().orElseThrow().log())
                                .filter(shot::isCheckableOn)
                                .map(shot.with(draft)::error))
                        .filter(ReplayError::isGraze)
                        .toList();
        return grazes.size() < HypothesisSearch.MIN_SHOTS ? List.of() : grazes;
    }

    /** The shots whose result on a machine ought to follow from that machine's record. */
    static List<ShotEvidence> checkable(List<ShotEvidence> shots, MachineLog log) {
        return shots.stream().filter(shot -> shot.isCheckableOn(log)).toList();
    }

    /** Disputes are rare and say the most, so they get up to half of the sample. Without any, a small one is enough. */
    static List<ShotEvidence> sample(List<ShotEvidence> shots) {
        List<ShotEvidence> chosen = new ArrayList<>(HypothesisSearch.spread(
                shots.stream().filter(ShotEvidence::verdictsDiffer).toList(), SAMPLE / 2));
        chosen.addAll(HypothesisSearch.spread(
                shots.stream().filter(shot -> !shot.verdictsDiffer()).toList(),
                chosen.isEmpty() ? SAMPLE / 5 : SAMPLE - chosen.size()));
        chosen.sort(Comparator.comparingDouble(ShotEvidence::time));
        return chosen;
    }

    private static ReplaySettings withMistakes(Map<String, RewindMistake> mistakes) {
        return new ReplaySettings(List.of(), mistakes, Map.of());
    }

    private static Map<String, RewindMistake> inferMistakes(MachineLog server, List<ShotEvidence> shots, double limit) {
        Set<String> rigs = shots.stream()
                .flatMap(shot -> shot.serverActors().stream())
                .map(actor -> actor.spawn().rig())
                .collect(Collectors.toSet());
        Map<String, RewindMistake> found = Map.of();
        for (int round = 0; round < MAX_MISTAKES; round++) {
            ReplaySettings known = withMistakes(found);
            HypothesisSearch search =
                    new HypothesisSearch(shots, shot -> shot.with(known).error(server), limit);
            List<String> suspects = suspects(search.misfits());
            List<Set<String>> scopes = new ArrayList<>(List.of(rigs));
            if (rigs.size() > 1) {
                suspects.forEach(rig -> scopes.add(Set.of(rig)));
            }
            List<Map<String, RewindMistake>> hypotheses = new ArrayList<>();
            for (Set<String> scope : scopes) {
                for (RewindMistake mistake : RewindMistake.ALL) {
                    Map<String, RewindMistake> changed = new HashMap<>(found);
                    scope.forEach(rig -> changed.put(rig, mistake));
                    hypotheses.add(changed);
                }
                Map<String, RewindMistake> cleared = new HashMap<>(found);
                if (cleared.keySet().removeAll(scope)) {
                    hypotheses.add(cleared);
                }
            }
            var best = search.best(
                    hypotheses,
                    (shot, mistakes) -> shot.with(withMistakes(mistakes)).error(server));
            if (best.isEmpty()) {
                break;
            }
            found = best.get().hypothesis();
        }
        return found;
    }

    /** The rigs of the actors that either machine hit in most of these shots. */
    private static List<String> suspects(List<ShotEvidence> misfits) {
        Map<String, Integer> counts = new TreeMap<>();
        for (ShotEvidence shot : misfits) {
            shot.serverActors().stream()
                    .filter(actor -> shot.wasHit(actor.id()))
                    .forEach(actor -> counts.merge(actor.spawn().rig(), 1, Integer::sum));
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MAX_SUSPECTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static void countParts(ShotEvidence shot, Map<StalePart, Integer> counts) {
        List<RecordedHitboxes> hit = shot.serverActors(shot::wasHit);
        Map<String, ActorSample> placed = shot.placed(hit);
        for (RecordedHitboxes actor : hit) {
            ActorSample sample = placed.get(actor.id());
            if (sample != null) {
                StaleActor.partsThatFit(actor, shot.shot(), sample)
                        .forEach(part -> counts.merge(part, 1, Integer::sum));
            }
        }
    }

    /** Several parts can fit one shot, as when a crouching actor stands still. The match's commonest is then named. */
    int commonness(StalePart part) {
        return partCounts.getOrDefault(part, 0);
    }

    /** In m. */
    double tolerance(MachineLog log) {
        return tolerances.stream()
                .filter(tolerance -> tolerance.machine().equals(log.header().machine()))
                .mapToDouble(HitTolerance::metres)
                .findFirst()
                .orElse(StagedHitTest.ROUNDING);
    }
}
