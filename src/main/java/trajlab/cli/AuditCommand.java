package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.Audit;
import trajlab.audit.AuditReport;
import trajlab.audit.Cause;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.HitTolerance;
import trajlab.audit.WhatIf;
import trajlab.session.Session;
import trajlab.session.SessionFile;

@Command(name = "audit", description = "Say why each shot of a recording did or did not count.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AuditCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The server's and the clients' files, or a folder.")
    List<Path> paths;

    @Option(
            names = "--fail-over",
            paramLabel = "PERCENT",
            description = "Exit with 1 if more of the shots are disputed.")
    double failOver = 100;

    @Option(names = "--all", description = "List the shots that are not disputed too.")
    boolean all;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write one HTML page with charts.")
    @Nullable
    Path report;

    @Option(names = "--preset", paramLabel = "NAME", description = "What if the server rewound as this engine does?")
    @Nullable
    String preset;

    @Option(
            names = "--offset",
            paramLabel = "MS",
            description = "What if it rewound this much later? Negative is earlier.")
    @Nullable
    Double offset;

    @Option(names = "--cap", paramLabel = "MS", description = "What if it rewound at most this far?")
    @Nullable
    Double cap;

    @Mixin
    ToleranceOption tolerance;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        OptionChecks.between("--fail-over", failOver, 0, 100);
        try (Session session = Session.read(paths)) {
            List<Finding> findings = session.recordings().stream()
                    .flatMap(recording -> tolerance.audit(recording).findings().stream())
                    .toList();
            output.warnOf(session);
            double percent = 100 * Audit.disputedShare(findings);
            List<String> patterns = DisputePatterns.of(findings);
            List<WhatIf.Flip> flips = preset == null && offset == null && cap == null
                    ? null
                    : WhatIf.flips(findings, rewind(session, findings));
            Path page = report;
            if (page != null) {
                AuditReport.save(
                        page, session.files().stream().map(SessionFile::path).toList(), findings);
            }
            if (output.json) {
                Map<String, Object> summary = new LinkedHashMap<>();
                Audit.summary(findings).forEach((cause, count) -> summary.put(cause.key(), count));
                output.print(object(
                        "diagnosis",
                        Diagnosis.of(findings).stream().map(AuditCommand::json).toList(),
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
                        "compared",
                        Audit.compared(findings),
                        "shots",
                        findings.stream().map(AuditCommand::json).toList(),
                        "summary",
                        summary,
                        "disputedPercent",
                        percent,
                        "patterns",
                        patterns,
                        "flips",
                        flips == null
                                ? null
                                : flips.stream().map(AuditCommand::json).toList()));
            } else if (flips != null) {
                print(flips);
            } else {
                printDiagnosis(findings, patterns);
                printShots(findings);
            }
            return percent > failOver ? Cli.CHECK_FAILED : Cli.DONE;
        }
    }

    private WhatIf.Rewind rewind(Session session, List<Finding> findings) {
        double tickRate = session.recordings().get(0).logs().get(0).header().tickRate();
        WhatIf.Rewind rewind =
                preset == null ? WhatIf.Rewind.RECORDED : WhatIf.Rewind.by(OptionChecks.preset(preset, tickRate));
        if (cap != null) {
            rewind = rewind.capped(OptionChecks.between("--cap", cap, 0, 10_000) / 1000, findings);
        }
        return offset == null
                ? rewind
                : rewind.shifted(OptionChecks.between("--offset", offset, -10_000, 10_000) / 1000);
    }

    private void print(List<WhatIf.Flip> flips) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("shot", "the server had", "would have", "the client had")));
        for (WhatIf.Flip flip : flips) {
            Finding finding = flip.finding();
            String seen = finding.evidence().client().isPresent() ? text(finding.clientVerdict()) : "-";
            rows.add(List.of(finding.id(), text(finding.serverVerdict()), text(flip.verdict()), seen));
        }
        output.table(rows);
        long broken = flips.stream()
                .filter(flip -> flip.finding().cause() == Cause.AGREED)
                .count();
        output.line("Verdicts that flip: " + flips.size() + ". Would agree now: "
                + flips.stream().filter(WhatIf.Flip::agrees).count() + ". Agreed before: " + broken + ".");
    }

    private static String text(List<HitTarget> verdict) {
        return verdict.isEmpty()
                ? "a miss"
                : verdict.stream().map(HitTarget::toString).collect(Collectors.joining(", "));
    }

    private static Map<String, Object> json(WhatIf.Flip flip) {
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

    private void printDiagnosis(List<Finding> findings, List<String> patterns) {
        for (Diagnosis fault : Diagnosis.of(findings)) {
            output.line(fault.headline());
            output.line("  " + fault.details());
        }
        patterns.forEach(output::line);
        output.line(Audit.headline(findings));
        if (Audit.compared(findings) > 0) {
            output.line(HitTolerance.describe(findings));
        }
        output.line("");
    }

    private static Map<String, Object> json(Diagnosis fault) {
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

    private void printShots(List<Finding> findings) {
        for (Finding finding : findings) {
            if (all || finding.cause().isDisputed()) {
                output.line(
                        finding.id() + " at " + Output.fixed(finding.evidence().time(), 3) + " s: "
                                + finding.cause().key());
                output.line("  " + finding.explanation());
            }
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("cause", "shots")));
        Audit.summary(findings).forEach((cause, count) -> rows.add(List.of(cause.key(), count.toString())));
        output.line("");
        output.table(rows);
    }

    private static Map<String, Object> json(Finding finding) {
        return object(
                "id",
                finding.id(),
                "match",
                finding.evidence().recording().logs().get(0).header().match(),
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

    private static List<Map<String, Object>> verdict(List<HitTarget> targets) {
        return targets.stream()
                .map(target -> object("target", target.actor(), "hitbox", target.hitbox()))
                .toList();
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
