package trajlab.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.plot.SvgCanvas;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.session.SessionFile;

/** An audit as one HTML page, which needs no other file and runs no script. */
public final class AuditReport {
    private static final String STYLE = """
            :root { color-scheme: light dark; --bar: #3f83d6; --line: #8884; }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }
            h2 { font-size: 1.05rem; margin: 1.5rem 0 .4rem; }
            .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr)); gap: 0 3rem; }
            table { border-collapse: collapse; width: 100%; }
            th { text-align: left; }
            th, td { padding: .15rem .8rem .15rem 0; vertical-align: top; }
            .chart td { white-space: nowrap; } .chart td:nth-child(2) { width: 100%; vertical-align: middle; }
            .chart div { background: var(--bar); height: .8rem; min-width: 1px; }
            .shots td { border-top: 1px solid var(--line); } .shots td:not(:last-child) { white-space: nowrap; }
            """;

    /** The histogram of offsets has bars this wide, in ms, up to so many on either side. */
    private static final int OFFSET_STEP = 10;

    private static final int OFFSET_BARS = 10;

    private static final int WORST_SHOTS = 50;

    private final StringBuilder page = new StringBuilder();

    private AuditReport() {}

    public static String html(String title, List<Finding> findings) {
        AuditReport report = new AuditReport();
        report.write(title, findings);
        return report.page.toString();
    }

    /** Saves the page for the findings in some files. */
    public static void save(Path page, List<Path> files, List<Finding> findings) {
        String title = files.stream()
                .map(file -> String.valueOf(file.getFileName()))
                .distinct()
                .collect(Collectors.joining(", "));
        save(page, html(title, findings));
    }

    /** Saves the page for many matches. It has a chart for the given keys, if any, and one for each tag, ping, weapon and cause. */
    public static void save(Path page, Playtest playtest, List<String> by, Optional<BuildComparison> comparison) {
        List<List<String>> groupings = Stream.concat(
                        Stream.of(by),
                        Stream.concat(playtest.tags().stream(), Stream.of("ping", "weapon", "cause"))
                                .map(List::of))
                .filter(keys -> !keys.isEmpty())
                .distinct()
                .toList();
        AuditReport report = new AuditReport();
        report.write(playtest, groupings, comparison);
        save(page, report.page.toString());
    }

    private static void save(Path page, String html) {
        if (SessionFile.isSession(page)) {
            throw new BadInputException(page, "", "the report would write over a recording; name an .html file");
        }
        AtomicFile.write(page, html.getBytes(UTF_8));
    }

    private void write(Playtest playtest, List<List<String>> groupings, Optional<BuildComparison> comparison) {
        begin(playtest.matches().size() + " matches");
        element("p", playtest.headline());
        comparison.ifPresent(one -> one.lines().forEach(line -> element("h2", line)));
        playtest.broken().forEach(broken -> element("p", "Not read: " + broken.reason()));
        page.append("<div class=\"charts\">\n");
        for (List<String> by : groupings) {
            chart(
                    "Disputed, by " + String.join(" and ", by),
                    playtest.groups(by).stream()
                            .filter(group -> group.compared() > 0)
                            .map(group -> new Bar(
                                    group.title(),
                                    group.share().share(),
                                    group.share().words() + "%"))
                            .toList());
        }
        for (String map :
                playtest.matches().stream().map(AuditReport::mapOf).distinct().toList()) {
            page.append("<section>");
            element("h2", "Where disputes happen" + (map.isEmpty() ? "" : " on " + map));
            page.append(SvgCanvas.of(playtest.map(one -> mapOf(one.match()).equals(map)), 520, 380))
                    .append("</section>\n");
        }
        page.append("</div>\n");
        rows(
                "The worst shots",
                playtest.worst(any -> true, WORST_SHOTS).stream()
                        .map(one -> List.of(
                                one.match().name(),
                                one.shot().id(),
                                one.shot().cause().key(),
                                one.shot().explanation())));
        rows(
                "Matches",
                playtest.matches().stream()
                        .map(match -> List.of(
                                match.name(),
                                String.join(", ", match.tags().values()),
                                match.count(Cause::isDisputed) + " of " + match.count(Cause::isCompared) + " disputed",
                                String.join(". ", match.faults()))));
        page.append("</html>\n");
    }

    private static String mapOf(AuditedMatch match) {
        return match.tags().getOrDefault("map", "");
    }

    private void rows(String heading, Stream<List<String>> rows) {
        element("h2", heading);
        page.append("<table class=\"shots\">\n");
        rows.forEach(row -> {
            page.append("<tr>");
            row.forEach(cell -> element("td", cell));
        });
        page.append("</table>\n");
    }

    private void begin(String title) {
        page.append("<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">")
                .append("<meta name=\"viewport\" content=\"width=device-width\">\n");
        element("title", "Audit of " + title);
        page.append("<style>\n").append(STYLE).append("</style>\n");
        element("h1", "Audit of shots");
    }

    private void write(String title, List<Finding> findings) {
        begin(title);
        for (Diagnosis fault : Diagnosis.of(findings)) {
            element("h2", fault.headline());
            element("p", fault.details());
        }
        DisputePatterns.of(findings).forEach(pattern -> element("p", pattern));
        element("h2", "The match");
        element("p", "Recordings: " + title);
        element("p", findings.size() + " shots. " + Audit.headline(findings));
        if (Audit.compared(findings) > 0) {
            element("p", HitTolerance.describe(findings));
        }
        page.append("<div class=\"charts\">\n");
        chart(
                "Causes",
                Audit.summary(findings).entrySet().stream()
                        .map(entry -> new Bar(
                                entry.getKey().key(),
                                entry.getValue(),
                                entry.getValue().toString()))
                        .toList());
        chart("Rewind time less the time drawn", offsets(findings));
        for (DisputePatterns.Grouping by : DisputePatterns.Grouping.values()) {
            chart(
                    "Disputed, by "
                            + (by == DisputePatterns.Grouping.PING
                                    ? "ping or delay"
                                    : by.name().toLowerCase(Locale.ROOT)),
                    DisputePatterns.groups(findings, by).stream()
                            .map(group -> new Bar(
                                    group.name(),
                                    group.disputedShare(),
                                    percent(group.disputedShare()) + " of "
                                            + group.findings().size()))
                            .toList());
        }
        page.append("</div>\n");
        if (Audit.compared(findings) > 0) {
            shots(findings.stream()
                    .filter(finding -> finding.cause().isDisputed())
                    .toList());
        }
        page.append("</html>\n");
    }

    private record Bar(String label, double size, String value) {}

    private static List<Bar> offsets(List<Finding> findings) {
        Map<Long, Integer> counts = new TreeMap<>();
        findings.stream()
                .mapToDouble(Finding::offset)
                .filter(Double::isFinite)
                .forEach(offset -> counts.merge(
                        Math.max(-OFFSET_BARS, Math.min(OFFSET_BARS, Math.round(1000 * offset / OFFSET_STEP))),
                        1,
                        Integer::sum));
        return counts.entrySet().stream()
                .map(entry -> new Bar(
                        entry.getKey() * OFFSET_STEP
                                + (Math.abs(entry.getKey()) == OFFSET_BARS ? " ms or beyond" : " ms"),
                        entry.getValue(),
                        entry.getValue().toString()))
                .toList();
    }

    private void chart(String heading, List<Bar> bars) {
        if (bars.isEmpty()) {
            return;
        }
        double largest =
                Math.max(1e-9, bars.stream().mapToDouble(Bar::size).max().orElseThrow());
        page.append("<section>");
        element("h2", heading);
        page.append("<table class=\"chart\">\n");
        for (Bar bar : bars) {
            page.append("<tr>");
            element("td", bar.label());
            page.append("<td><div style=\"width:")
                    .append(percent(bar.size() / largest))
                    .append("\"></div></td>");
            element("td", bar.value());
        }
        page.append("</table></section>\n");
    }

    private void shots(List<Finding> disputed) {
        rows(
                disputed.isEmpty() ? "No shot is disputed" : "Disputed shots",
                disputed.stream()
                        .map(finding -> List.of(
                                finding.id(),
                                String.format(
                                        Locale.ROOT,
                                        "%.3f s",
                                        finding.evidence().time()),
                                finding.cause().key(),
                                finding.explanation())));
    }

    /** All text goes through here, since names come from the recording. */
    private void element(String tag, String text) {
        String safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        page.append('<')
                .append(tag)
                .append('>')
                .append(safe)
                .append("</")
                .append(tag)
                .append(">\n");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
