package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.Audit;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.audit.Target;
import trajlab.session.Session;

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

    @Mixin
    Output output;

    @Override
    public Integer call() {
        Options.between("--fail-over", failOver, 0, 100);
        try (Session session = Session.read(paths)) {
            List<Finding> findings = session.recordings().stream()
                    .flatMap(recording -> new Audit(recording).findings().stream())
                    .toList();
            output.warnOf(session);
            double percent = 100 * Audit.disputedShare(findings);
            if (output.json) {
                Map<String, Object> summary = new LinkedHashMap<>();
                Audit.summary(findings).forEach((cause, count) -> summary.put(cause.key(), count));
                output.print(object(
                        "shots",
                        findings.stream().map(AuditCommand::json).toList(),
                        "summary",
                        summary,
                        "disputedPercent",
                        percent));
            } else {
                print(findings, percent);
            }
            return percent > failOver ? Cli.CHECK_FAILED : Cli.DONE;
        }
    }

    private void print(List<Finding> findings, double percent) {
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
        output.line("Disputed: " + Output.fixed(percent, 1) + "% of the shots that both sides speak to.");
    }

    private static Map<String, Object> json(Finding finding) {
        return object(
                "id", finding.id(),
                "match", finding.evidence().recording().logs().get(0).header().match(),
                "shooter", finding.shot().shooter(),
                "weapon", finding.shot().weapon(),
                "time", finding.evidence().time(),
                "cause", finding.cause().key(),
                "causes", finding.causes().stream().map(Cause::key).toList(),
                "offset", known(finding.offset()),
                "delay", known(finding.delay()),
                "missDistance", known(finding.missDistance()),
                "headDistance", known(finding.headDistance()),
                "client", verdict(finding.clientVerdict()),
                "server", verdict(finding.serverVerdict()),
                "damageDiffers", finding.damageDiffers(),
                "behindCover", finding.behindCover(),
                "missing", finding.missing(),
                "wouldHit",
                        finding.wouldHit().stream()
                                .map(window -> List.of(window.from(), window.to()))
                                .toList(),
                "clockFit",
                        finding.fit()
                                .map(fit -> object("residual", known(fit.residual()), "settled", fit.settled()))
                                .orElse(null),
                "explanation", finding.explanation());
    }

    private static List<Map<String, Object>> verdict(List<Target> targets) {
        return targets.stream()
                .map(target -> object("target", target.actor(), "hitbox", target.hitbox()))
                .toList();
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
