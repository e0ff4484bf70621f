package trajlab.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.audit.AuditedMatch;
import trajlab.audit.AuditedShot;
import trajlab.audit.Cause;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.HitTolerance;
import trajlab.audit.Playtest;
import trajlab.audit.PlaytestAudit;
import trajlab.audit.StaleActor;
import trajlab.audit.WhatIf;
import trajlab.files.Json;

/** The JSON that {@code audit} prints. */
final class AuditJson {
    private AuditJson() {}

    record Result(
            @JsonUnwrapped Lists lists,
            @Nullable List<FlipJson> flips,
            @Nullable Integer cached,
            @JsonUnwrapped Totals totals,
            @Nullable List<PlaytestOptions.GroupJson> groups,
            PlaytestOptions.@Nullable ComparisonJson comparison) {}

    /** Each is a list or, for many matches, an iterator over what the cache has kept of such lists. */
    record Lists(Object diagnosis, Object tolerances, Object shots, Object patterns) {}

    record Totals(
            int compared,
            Map<String, Integer> summary,
            double disputedPercent,
            List<MatchJson> matches,
            List<Playtest.Broken> broken) {}

    record FlipJson(String id, double rewindTo, List<HitJson> server, boolean agrees) {}

    private record MatchJson(
            String match, Map<String, String> tags, List<String> files, int shots, int compared, int disputed) {}

    private record FaultJson(String cause, String title, int count, String size, String advice, List<String> shots) {}

    private record ToleranceJson(String machine, double tolerance, int shots, boolean given) {}

    // The cache has a mapper of its own, which would write nulls.
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record ShotJson(
            String id,
            String match,
            Map<String, String> tags,
            @Nullable Double ping,
            String shooter,
            String weapon,
            double time,
            String cause,
            List<String> causes,
            @Nullable Double offset,
            @Nullable Double delay,
            @Nullable Double missDistance,
            @Nullable Double headDistance,
            List<HitJson> client,
            List<HitJson> server,
            boolean damageDiffers,
            boolean behindCover,
            List<String> missing,
            @Nullable StaleJson stale,
            List<List<Double>> wouldHit,
            @Nullable ClockFitJson clockFit,
            String explanation) {}

    private record StaleJson(String actor, String part, double distance, boolean inferred) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record ClockFitJson(@Nullable Double residual, boolean settled) {}

    /** The lists that come from findings, which are those of the matches in turn. */
    static Lists of(List<AuditedMatch> matches, List<Finding> findings) {
        List<ShotJson> shots = new ArrayList<>();
        matches.forEach(match ->
                match.shots().forEach(shot -> shots.add(json(findings.get(shots.size()), match, shot))));
        return new Lists(
                Diagnosis.of(findings).stream().map(AuditJson::json).toList(),
                HitTolerance.of(findings).stream()
                        .map(one -> new ToleranceJson(one.machine(), one.metres(), one.shots(), one.given()))
                        .toList(),
                shots,
                DisputePatterns.of(findings));
    }

    /** The same lists for many matches. Each is unpacked only while it is printed. */
    static Lists of(Playtest playtest, PlaytestAudit audit) {
        Function<String, Iterator<Object>> kept = list -> IntStream.range(
                        0, playtest.matches().size())
                .boxed()
                .flatMap(i -> Json.items(audit.details(i).get(list)).stream()
                        .map(item -> named(item, playtest.matches().get(i).name())))
                .iterator();
        return new Lists(
                kept.apply("diagnosis"), kept.apply("tolerances"), kept.apply("shots"), kept.apply("patterns"));
    }

    private static Object named(Object item, String match) {
        return item instanceof String text ? match + ": " + text : Json.with(Json.members(item), "match", match);
    }

    static Totals totals(Playtest playtest) {
        Map<String, Integer> summary = new LinkedHashMap<>();
        Stream.of(Cause.values())
                .filter(cause -> playtest.count(cause::equals) > 0)
                .forEach(cause -> summary.put(cause.key(), playtest.count(cause::equals)));
        List<MatchJson> matches =
                playtest.matches().stream().map(AuditJson::json).toList();
        return new Totals(
                playtest.count(Cause::isCompared), summary, disputedPercent(playtest), matches, playtest.broken());
    }

    static double disputedPercent(Playtest playtest) {
        return 100 * (playtest.count(Cause::isDisputed) / (double) Math.max(1, playtest.count(Cause::isCompared)));
    }

    static FlipJson json(WhatIf.Flip flip) {
        return new FlipJson(flip.finding().id(), flip.rewindTo(), verdict(flip.verdict()), flip.agrees());
    }

    private static MatchJson json(AuditedMatch match) {
        return new MatchJson(
                match.name(),
                match.tags(),
                match.files(),
                match.shots().size(),
                match.count(Cause::isCompared),
                match.count(Cause::isDisputed));
    }

    private static FaultJson json(Diagnosis fault) {
        List<String> shots = fault.shots().stream().map(Finding::id).toList();
        return new FaultJson(fault.cause().key(), fault.title(), shots.size(), fault.size(), fault.advice(), shots);
    }

    private static ShotJson json(Finding finding, AuditedMatch match, AuditedShot shot) {
        StaleActor stale = finding.stale();
        return new ShotJson(
                finding.id(),
                match.name(),
                match.tags(),
                known(shot.ping()),
                finding.shot().shooter(),
                finding.shot().weapon(),
                finding.evidence().time(),
                finding.cause().key(),
                finding.causes().stream().map(Cause::key).toList(),
                known(finding.offset()),
                known(finding.delay()),
                known(finding.missDistance()),
                known(finding.headDistance()),
                verdict(finding.clientVerdict()),
                verdict(finding.serverVerdict()),
                finding.damageDiffers(),
                finding.behindCover(),
                finding.missing(),
                stale == null
                        ? null
                        : new StaleJson(stale.id(), stale.part().key(), stale.distance(), stale.inferred()),
                finding.wouldHit().stream()
                        .map(window -> List.of(window.from(), window.to()))
                        .toList(),
                finding.fit()
                        .map(fit -> new ClockFitJson(known(fit.residual()), fit.settled()))
                        .orElse(null),
                finding.explanation());
    }

    private static List<HitJson> verdict(List<HitTarget> targets) {
        return targets.stream()
                .map(target -> new HitJson(target.actor(), target.hitbox()))
                .toList();
    }

    static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
