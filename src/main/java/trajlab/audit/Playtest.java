package trajlab.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.ClusteredShare;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.TextFile;
import trajlab.table.CsvReport;

/** Many audited matches, with their groups, their map and their worst shots. */
public record Playtest(List<AuditedMatch> matches, List<Broken> broken) {
    private static final List<String> BUILT_IN_KEYS = List.of("ping", "weapon", "player", "cause", "match");
    private static final int MAX_MAP_DOTS = 3000;
    /** The map shows at least this much, in m. */
    private static final double MAP_SPAN = 10;

    /** Files that could not be audited. The reason names the file. */
    public record Broken(List<String> files, String reason) {}

    /** A shot with its match. */
    public record MatchShot(AuditedMatch match, AuditedShot shot) {}

    /** The shots that have the same values. Grouped by cause, its share is of the shots of every cause. */
    public record Group(
            Map<String, String> key, int matches, int shots, int compared, int disputed, ClusteredShare share) {
        public String title() {
            return key.values().stream()
                    .map(value -> value.isEmpty() ? "(none)" : value)
                    .collect(Collectors.joining(", "));
        }

        public boolean has(MatchShot one) {
            return key.entrySet().stream()
                    .allMatch(part ->
                            one.match().valueOf(part.getKey(), one.shot()).equals(part.getValue()));
        }
    }

    /** Matches of one name are numbered, so that each can be told apart. */
    public static Playtest of(List<AuditedMatch> matches, List<Broken> broken) {
        Map<String, Integer> seen = new HashMap<>();
        List<AuditedMatch> named = new ArrayList<>();
        for (AuditedMatch match : matches) {
            int count = seen.merge(match.name(), 1, Integer::sum);
            named.add(count == 1 ? match : match.named(match.name() + " #" + count));
        }
        return new Playtest(named, broken);
    }

    public List<String> tags() {
        return matches.stream()
                .flatMap(match -> match.tags().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> values(String tag) {
        return matches.stream()
                .map(match -> match.tags().get(tag))
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Playtest::compareValues)
                .toList();
    }

    /** All that shots can be grouped by. */
    public List<String> keys() {
        return Stream.concat(tags().stream(), BUILT_IN_KEYS.stream()).distinct().toList();
    }

    public Stream<MatchShot> shots() {
        return matches.stream().flatMap(match -> match.shots().stream().map(shot -> new MatchShot(match, shot)));
    }

    public int count(Predicate<Cause> wanted) {
        return matches.stream().mapToInt(match -> match.count(wanted)).sum();
    }

    public String headline() {
        ClusteredShare share = ClusteredShare.of(
                matches, match -> match.count(Cause::isDisputed), match -> match.count(Cause::isCompared));
        return matches.size() + (matches.size() == 1 ? " match, " : " matches, ") + count(any -> true)
                + " shots. Disputed: "
                + (Double.isNaN(share.share())
                        ? "unknown, since no shot is in both the server's and its shooter's file."
                        : share.percent() + ".")
                + (broken.isEmpty() ? "" : " Could not be read: " + broken.size() + " more.");
    }

    /** The disputed shots among some, the widest miss first. */
    public List<MatchShot> worst(Predicate<MatchShot> among, int most) {
        return shots().filter(one -> one.shot().cause().isDisputed())
                .filter(among)
                .sorted(Comparator.comparingDouble(one ->
                        Double.isFinite(one.shot().missDistance()) ? -one.shot().missDistance() : 1))
                .limit(most)
                .toList();
    }

    public List<Group> groups(List<String> by) {
        for (String key : by) {
            if (!keys().contains(key)) {
                throw new BadInputException(
                        "--by",
                        "",
                        "no match has a tag " + Json.quote(key) + "; there are " + String.join(", ", keys()));
            }
        }
        // For each group, and for each without its cause: each match's shots, compared shots and disputes.
        Map<List<String>, Map<Integer, int[]>> counts = new HashMap<>();
        Map<List<String>, Map<Integer, int[]>> bases = new HashMap<>();
        for (int i = 0; i < matches.size(); i++) {
            AuditedMatch match = matches.get(i);
            for (AuditedShot shot : match.shots()) {
                List<String> values =
                        by.stream().map(key -> match.valueOf(key, shot)).toList();
                tally(counts, values, i, shot.cause());
                tally(bases, withoutCause(by, values), i, shot.cause());
            }
        }
        List<Group> groups = new ArrayList<>();
        counts.forEach((values, own) -> {
            Map<String, String> key = new LinkedHashMap<>();
            IntStream.range(0, by.size()).forEach(i -> key.put(by.get(i), values.get(i)));
            IntUnaryOperator sum =
                    part -> own.values().stream().mapToInt(one -> one[part]).sum();
            groups.add(new Group(
                    key,
                    own.size(),
                    sum.applyAsInt(0),
                    sum.applyAsInt(1),
                    sum.applyAsInt(2),
                    ClusteredShare.of(
                            List.copyOf(Objects.requireNonNull(bases.get(withoutCause(by, values)))
                                    .entrySet()),
                            match -> own.getOrDefault(match.getKey(), new int[3])[2],
                            match -> match.getValue()[1])));
        });
        groups.sort(Comparator.comparing(Group::title, Playtest::compareValues));
        return groups;
    }

    private static void tally(
            Map<List<String>, Map<Integer, int[]>> counts, List<String> values, int match, Cause cause) {
        int[] own = counts.computeIfAbsent(values, any -> new TreeMap<>()).computeIfAbsent(match, any -> new int[3]);
        own[0]++;
        own[1] += cause.isCompared() ? 1 : 0;
        own[2] += cause.isDisputed() ? 1 : 0;
    }

    private static List<String> withoutCause(List<String> by, List<String> values) {
        return IntStream.range(0, by.size())
                .filter(i -> !by.get(i).equals("cause"))
                .mapToObj(values::get)
                .toList();
    }

    /** Numbers in names go by their size, so that 50 comes before 100. */
    private static int compareValues(String a, String b) {
        UnaryOperator<String> padded = text -> Pattern.compile("\\d{1,18}")
                .matcher(text)
                .replaceAll(found -> "0".repeat(18 - found.group().length()) + found.group());
        return padded.apply(a).compareTo(padded.apply(b));
    }

    public static ResultTable table(List<String> by, List<Group> groups) {
        ResultTable table = new ResultTable();
        by.forEach(key -> table.column(key, key));
        table.column("matches", "matches")
                .column("shots", "shots")
                .column("disputed", "disputed")
                .column("share", "share", "%")
                .column("low", "low", "%")
                .column("high", "high", "%");
        for (Group group : groups) {
            List<Object> row = new ArrayList<>(group.key().values());
            row.addAll(List.of(
                    group.matches(),
                    group.shots(),
                    group.disputed(),
                    group.share().share(),
                    group.share().low(),
                    group.share().high()));
            table.row(row.toArray());
        }
        return table;
    }

    /** Where some shots were fired from, seen from above. Each kind is thinned evenly to a few thousand. */
    public Chart map(Predicate<MatchShot> among) {
        Map<Boolean, List<Chart.Point>> points = shots().filter(among)
                .collect(Collectors.partitioningBy(
                        one -> one.shot().cause().isDisputed(),
                        Collectors.mapping(
                                one -> new Chart.Point(
                                        one.shot().x(), one.shot().y()),
                                Collectors.toList())));
        Function<Boolean, List<Chart.Point>> thinned = disputed -> {
            List<Chart.Point> all = points.getOrDefault(disputed, List.of());
            return IntStream.iterate(0, i -> i < all.size(), i -> i + 1 + all.size() / MAX_MAP_DOTS)
                    .mapToObj(all::get)
                    .toList();
        };
        return new Chart(
                "X (m)",
                "Y (m)",
                List.of(
                        new Chart.Series("Other shots", false, thinned.apply(false), 0, 0.6),
                        new Chart.Series("Disputed, from where they were fired", false, thinned.apply(true), 1, 1.2)),
                true,
                MAP_SPAN);
    }

    /** A row for each shot. A tag's column is named "tag." and the tag. */
    public void writeCsv(Path file) {
        List<String> tags = tags();
        List<String> header = new ArrayList<>(List.of("match"));
        tags.forEach(tag -> header.add("tag." + tag));
        header.addAll(List.of(
                "id",
                "time",
                "shooter",
                "weapon",
                "target",
                "hitbox",
                "cause",
                "disputed",
                "ping",
                "delay",
                "missDistance",
                "x",
                "y"));
        List<List<String>> rows = new ArrayList<>(List.of(header));
        shots().forEach(one -> {
            AuditedShot shot = one.shot();
            List<String> row = new ArrayList<>(List.of(one.match().name()));
            tags.forEach(tag -> row.add(one.match().tags().getOrDefault(tag, "")));
            row.addAll(List.of(
                    shot.id(),
                    cell(shot.time()),
                    shot.player(),
                    shot.weapon(),
                    shot.target(),
                    shot.hitbox(),
                    shot.cause().key(),
                    String.valueOf(shot.cause().isDisputed()),
                    cell(shot.ping()),
                    cell(shot.delay()),
                    cell(shot.missDistance()),
                    cell(shot.x()),
                    cell(shot.y())));
            rows.add(row);
        });
        AtomicFile.write(file, TextFile.utf8(CsvReport.csv(rows)).bytes());
    }

    private static String cell(double value) {
        return Double.isFinite(value) ? Json.number(Math.rint(value * 1e6) / 1e6) : "";
    }
}
