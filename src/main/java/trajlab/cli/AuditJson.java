package trajlab.cli;

import static trajlab.cli.Output.object;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import trajlab.audit.WhatIf;
import trajlab.files.Json;

/** The JSON that {@code audit} prints. */
final class AuditJson {
    private AuditJson() {}

    /** The lists that come from findings, which are those of the matches in turn. */
    static Map<String, Object> of(List<AuditedMatch> matches, List<Finding> findings) {
        List<Object> shots = new ArrayList<>();
        matches.forEach(match ->
                match.shots().forEach(shot -> shots.add(json(findings.get(shots.size()), match, shot))));
        return object(
                "diagnosis",
                        Diagnosis.of(findings).stream().map(AuditJson::json).toList(),
                "tolerances",
                        HitTolerance.of(findings).stream()
                                .map(one -> object(
                                        "machine",
                                        one.machine(),
                                        "tolerance",
                                        one.metres(),
                                        "shots",
                                        one.shots(),
                                        "given",
                                        one.given()))
                                .toList(),
                "shots", shots,
                "patterns", DisputePatterns.of(findings));
    }

    /** The same lists for many matches. Each is unpacked only while it is printed. */
    static Map<String, Object> of(Playtest playtest, PlaytestAudit audit) {
        Map<String, Object> json = new LinkedHashMap<>();
        for (String list : List.of("diagnosis", "tolerances", "shots", "patterns")) {
            json.put(
                    list,
                    IntStream.range(0, playtest.matches().size())
                            .boxed()
                            .flatMap(i -> Json.items(audit.details(i).get(list)).stream()
                                    .map(item -> named(
                                            item, playtest.matches().get(i).name())))
                            .iterator());
        }
        return json;
    }

    private static Object named(Object item, String match) {
        return item instanceof String text ? match + ": " + text : Json.with(Json.members(item), "match", match);
    }

    static Map<String, Object> totals(Playtest playtest) {
        Map<String, Object> summary = new LinkedHashMap<>();
        Stream.of(Cause.values())
                .filter(cause -> playtest.count(cause::equals) > 0)
                .forEach(cause -> summary.put(cause.key(), playtest.count(cause::equals)));
        return object(
                "compared", playtest.count(Cause::isCompared),
                "summary", summary,
                "disputedPercent", disputedPercent(playtest),
                "matches",
                        playtest.matches().stream()
                                .map(match -> object(
                                        "match",
                                        match.name(),
                                        "tags",
                                        match.tags(),
                                        "files",
                                        match.files(),
                                        "shots",
                                        match.shots().size(),
                                        "compared",
                                        match.count(Cause::isCompared),
                                        "disputed",
                                        match.count(Cause::isDisputed)))
                                .toList(),
                "broken", playtest.broken());
    }

    static double disputedPercent(Playtest playtest) {
        return 100 * (playtest.count(Cause::isDisputed) / (double) Math.max(1, playtest.count(Cause::isCompared)));
    }

    static Map<String, Object> json(WhatIf.Flip flip) {
        return object(
                "id",
                flip.finding().id(),
                "rewindTo",
                flip.rewindTo(),
                "server",
                verdict(flip.verdict()),
                "agrees",
                flip.agrees());
    }

    static Map<String, Object> json(Diagnosis fault) {
        return object(
                "cause",
                fault.cause().key(),
                "title",
                fault.title(),
                "count",
                fault.shots().size(),
                "size",
                fault.size(),
                "advice",
                fault.advice(),
                "shots",
                fault.shots().stream().map(Finding::id).toList());
    }

    static Map<String, Object> json(Finding finding, AuditedMatch match, AuditedShot shot) {
        return object(
                "id",
                finding.id(),
                "match",
                match.name(),
                "tags",
                match.tags(),
                "ping",
                known(shot.ping()),
                "shooter",
                finding.shot().shooter(),
                "weapon",
                finding.shot().weapon(),
                "time",
                finding.evidence().time(),
                "cause",
                finding.cause().key(),
                "causes",
                finding.causes().stream().map(Cause::key).toList(),
                "offset",
                known(finding.offset()),
                "delay",
                known(finding.delay()),
                "missDistance",
                known(finding.missDistance()),
                "headDistance",
                known(finding.headDistance()),
                "client",
                verdict(finding.clientVerdict()),
                "server",
                verdict(finding.serverVerdict()),
                "damageDiffers",
                finding.damageDiffers(),
                "behindCover",
                finding.behindCover(),
                "missing",
                finding.missing(),
                "stale",
                Optional.ofNullable(finding.stale())
                        .map(stale -> object(
                                "actor",
                                stale.id(),
                                "part",
                                stale.part().key(),
                                "distance",
                                stale.distance(),
                                "inferred",
                                stale.inferred()))
                        .orElse(null),
                "wouldHit",
                finding.wouldHit().stream()
                        .map(window -> List.of(window.from(), window.to()))
                        .toList(),
                "clockFit",
                finding.fit()
                        .map(fit -> object("residual", known(fit.residual()), "settled", fit.settled()))
                        .orElse(null),
                "explanation",
                finding.explanation());
    }

    static List<Map<String, Object>> verdict(List<HitTarget> targets) {
        return targets.stream()
                .map(target -> object("target", target.actor(), "hitbox", target.hitbox()))
                .toList();
    }

    static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
