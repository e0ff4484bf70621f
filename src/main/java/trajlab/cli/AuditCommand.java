package trajlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.Audit;
import trajlab.audit.AuditReport;
import trajlab.audit.AuditedMatch;
import trajlab.audit.Cause;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.HitTolerance;
import trajlab.audit.Playtest;
import trajlab.audit.PlaytestAudit;
import trajlab.audit.WhatIf;
import trajlab.files.BadInputException;
import trajlab.session.MatchFolders;
import trajlab.session.Recording;
import trajlab.session.Session;
import trajlab.session.SessionFile;

@Command(name = "audit", description = "Say why each shot of a recording did or did not count.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AuditCommand implements Callable<Integer> {
    private static final int WORST_SHOTS = 5;
    private static final int MAX_WARNINGS = 20;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "The server's and the clients' files, or a folder of one or many matches.")
    List<Path> paths;

    @Option(
            names = "--fail-over",
            paramLabel = "PERCENT",
            description = "Exit with 1 if more than this share of the shots is disputed.")
    double failOver = 100;

    @Option(names = "--all", description = "List every shot, not only the disputed ones.")
    boolean all;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write one HTML page with charts.")
    @Nullable
    Path report;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Judge the shots again with this engine's rewind limits.")
    @Nullable
    String preset;

    @Option(
            names = "--offset",
            paramLabel = "MS",
            description = "Judge the shots again with the server rewinding to this much later; negative is earlier.")
    @Nullable
    Double offset;

    @Option(names = "--cap", paramLabel = "MS", description = "Judge the shots again with this rewind cap.")
    @Nullable
    Double cap;

    @Mixin
    PlaytestOptions playtests;

    @Mixin
    ToleranceOption tolerance;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        OptionChecks.between("--fail-over", failOver, 0, 100);
        playtests.compared();
        if (paths.stream().noneMatch(Files::isDirectory)) {
            return auditTogether(paths);
        }
        List<List<Path>> matches = MatchFolders.matches(paths);
        if (matches.size() > 1 && !asksWhatIf()) {
            notePassedOver(matches);
            return auditInTurn(matches);
        }
        boolean nested = matches.stream()
                .flatMap(List::stream)
                .anyMatch(file -> paths.stream()
                        .map(path -> path.toAbsolutePath().normalize())
                        .noneMatch(path -> path.equals(file.toAbsolutePath().normalize())
                                || path.equals(file.toAbsolutePath().normalize().getParent())));
        if (nested && matches.size() > 1) {
            throw new BadInputException(
                    paths.get(0),
                    "",
                    "it holds " + matches.size()
                            + " matches; for --preset, --offset or --cap, name one match's folder");
        }
        if (nested) {
            notePassedOver(matches);
        }
        return auditTogether(nested ? matches.get(0) : paths);
    }

    private void notePassedOver(List<List<Path>> matches) {
        MatchFolders.passedOver(paths, matches).stream()
                .limit(MAX_WARNINGS)
                .forEach(file -> output.note(file.asProblem().message()));
    }

    private boolean asksWhatIf() {
        return preset != null || offset != null || cap != null;
    }

    private int auditTogether(List<Path> files) {
        try (Session session = Session.read(files)) {
            List<Finding> findings = new ArrayList<>();
            List<AuditedMatch> matches = new ArrayList<>();
            for (Recording recording : session.recordings()) {
                List<Finding> own = tolerance.audit(recording).findings();
                matches.add(AuditedMatch.of(session, matches.size(), own));
                findings.addAll(own);
            }
            output.warnOf(session);
            Playtest playtest = Playtest.of(matches, List.of());
            List<WhatIf.Flip> flips = asksWhatIf() ? WhatIf.flips(findings, rewind(session, findings)) : null;
            PlaytestOptions.Answer answer = playtests.answer(playtest);
            Path page = report;
            if (page != null) {
                AuditReport.save(
                        page, session.files().stream().map(SessionFile::path).toList(), findings);
            }
            if (output.json) {
                printJson(AuditJson.of(playtest.matches(), findings), flips, null, playtest, answer);
            } else {
                if (flips != null) {
                    print(flips);
                } else {
                    printDiagnosis(findings, DisputePatterns.of(findings));
                    printShots(playtest, findings);
                }
                answer.print(output);
            }
            return status(playtest, answer);
        }
    }

    private int auditInTurn(List<List<Path>> matches) {
        PlaytestAudit audit = new PlaytestAudit(
                tolerance.metres(),
                playtests.cacheFolder(),
                (match, findings) -> AuditJson.of(List.of(match), findings));
        Playtest playtest;
        try (ProgressLine progress = new ProgressLine(output, "Auditing " + matches.size() + " matches")) {
            playtest = audit.run(matches, progress);
        }
        if (playtest.matches().isEmpty()) {
            throw new BadInputException(
                    paths.get(0),
                    "",
                    "none of its matches can be read; the first: "
                            + playtest.broken().get(0).reason());
        }
        PlaytestOptions.Answer answer = playtests.answer(playtest);
        audit.warnings().stream().limit(MAX_WARNINGS).forEach(output::warn);
        playtest.broken().forEach(broken -> output.warn("a match is left out: " + broken.reason()));
        Path page = report;
        if (page != null) {
            AuditReport.save(page, playtest, answer.by(), answer.comparison());
        }
        if (output.json) {
            printJson(AuditJson.of(playtest, audit), null, audit.reused(), playtest, answer);
        } else {
            output.line(playtest.headline());
            playtest.broken().forEach(broken -> output.line("Not read: " + broken.reason()));
            output.line("");
            (all ? playtest.shots().toList() : playtest.worst(any -> true, WORST_SHOTS)).forEach(one -> {
                output.line(one.match().name() + ": " + one.shot().id() + " at "
                        + Output.fixed(one.shot().time(), 3) + " s: "
                        + one.shot().cause().key());
                if (one.shot().cause().isDisputed()) {
                    output.line("  " + one.shot().explanation());
                }
            });
            if (answer.by().isEmpty()) {
                output.line("");
                output.table(Playtest.table(List.of("match"), playtest.groups(List.of("match"))));
            }
            answer.print(output);
        }
        return status(playtest, answer);
    }

    private void printJson(
            AuditJson.Lists lists,
            @Nullable List<WhatIf.Flip> flips,
            @Nullable Integer cached,
            Playtest playtest,
            PlaytestOptions.Answer answer) {
        output.print(new AuditJson.Result(
                lists,
                flips == null ? null : flips.stream().map(AuditJson::json).toList(),
                cached,
                AuditJson.totals(playtest),
                answer.by().isEmpty()
                        ? null
                        : answer.groups().stream()
                                .map(PlaytestOptions.GroupJson::of)
                                .toList(),
                answer.comparison().map(PlaytestOptions.ComparisonJson::of).orElse(null)));
    }

    private int status(Playtest playtest, PlaytestOptions.Answer answer) {
        return AuditJson.disputedPercent(playtest) > failOver || answer.isWorse() ? Cli.CHECK_FAILED : Cli.DONE;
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

    private void printShots(Playtest playtest, List<Finding> findings) {
        Iterator<Playtest.MatchShot> shots = playtest.shots().iterator();
        output.line(
                "Match: " + playtest.matches().stream().map(AuditedMatch::name).collect(Collectors.joining(", ")));
        for (Finding finding : findings) {
            String match = shots.next().match().name();
            if (all || finding.cause().isDisputed()) {
                output.line((playtest.matches().size() > 1 ? match + ": " : "") + finding.id() + " at "
                        + Output.fixed(finding.evidence().time(), 3) + " s: "
                        + finding.cause().key());
                output.line("  " + finding.explanation());
            }
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("cause", "shots")));
        Audit.summary(findings).forEach((cause, count) -> rows.add(List.of(cause.key(), count.toString())));
        output.line("");
        output.table(rows);
    }
}
