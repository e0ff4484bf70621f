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
import trajlab.analysis.plot.HtmlPage;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.session.SessionFile;

/** An audit as one HTML page, which needs no other file and runs no script. */
public final class AuditReport {

    /** The histogram of offsets has bars this wide, in ms, up to so many on either side. */
    private static final int OFFSET_STEP = 10;

    private static final int OFFSET_BARS = 10;

    private static final int WORST_SHOTS = 50;

    private final HtmlPage page = new HtmlPage();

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
        page.element("p", playtest.headline());
        comparison.ifPresent(one -> one.lines().forEach(line -> page.element("h2", line)));
        playtest.broken().forEach(broken -> page.element("p", "Not read: " + broken.reason()));
        page.markup("<div class=\"charts\">\n");
        for (List<String> by : groupings) {
            chart(
                    "Disputed, by " + String.join(" and ", by),
                    playtest.groups(by).stream()
                            .filter(group -> group.compared() > 0 && (group.disputed() > 0 || !by.contains("cause")))
                            .map(group -> new Bar(
                                    group.title(),
                                    group.share().share(),
                                    group.share().percent()))
                            .toList());
        }
        for (String map :
                playtest.matches().stream().map(AuditReport::mapOf).distinct().toList()) {
            page.markup("<section>");
            page.element("h2", "Where disputes happen" + (map.isEmpty() ? "" : " on " + map));
            page.picture(
                    520,
                    380,
                    canvas ->
                            playtest.map(one -> mapOf(one.match()).equals(map)).draw(canvas, 520, 380));
            page.markup("</section>\n");
        }
        page.markup("</div>\n");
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
    }

    private static String mapOf(AuditedMatch match) {
        return match.tags().getOrDefault("map", "");
    }

    private void rows(String heading, Stream<List<String>> rows) {
        page.element("h2", heading);
        page.markup("<table class=\"shots\">\n");
        rows.forEach(row -> {
            page.markup("<tr>");
            row.forEach(cell -> page.element("td", cell));
        });
        page.markup("</table>\n");
    }

    private void begin(String title) {
        page.element("title", "Audit of " + title);
        page.element("h1", "Audit of shots");
    }

    private void write(String title, List<Finding> findings) {
        begin(title);
        for (Diagnosis fault : Diagnosis.of(findings)) {
            page.element("h2", fault.headline());
            page.element("p", fault.details());
        }
        DisputePatterns.of(findings).forEach(pattern -> page.element("p", pattern));
        page.element("h2", "The match");
        page.element("p", "Recordings: " + title);
        page.element("p", findings.size() + " shots. " + Audit.headline(findings));
        if (Audit.compared(findings) > 0) {
            page.element("p", HitTolerance.describe(findings));
        }
        page.markup("<div class=\"charts\">\n");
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
        page.markup("</div>\n");
        if (Audit.compared(findings) > 0) {
            shots(findings.stream()
                    .filter(finding -> finding.cause().isDisputed())
                    .toList());
        }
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
        page.markup("<section>");
        page.element("h2", heading);
        page.markup("<table class=\"chart\">\n");
        for (Bar bar : bars) {
            page.markup("<tr>");
            page.element("td", bar.label());
            page.markup("<td><div style=\"width:" + percent(bar.size() / largest) + "\"></div></td>");
            page.element("td", bar.value());
        }
        page.markup("</table></section>\n");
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

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
