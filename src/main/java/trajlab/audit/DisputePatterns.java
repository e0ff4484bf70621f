package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds what a match's disputes have in common: a steady error in the rewinds, or a player, a weapon or a ping. */
public final class DisputePatterns {
    /** Fewer shots than this make no pattern. */
    private static final int FEWEST = 5;

    /** A group stands out if its rate is this many standard errors above the rest's. */
    private static final double SIGNIFICANT = 3;

    /** An offset below this, in s, is rounding. */
    private static final double MIN_OFFSET = 0.002;

    private DisputePatterns() {}

    /** A way of sorting shots into groups. */
    public enum Grouping {
        PLAYER,
        WEAPON,
        /** In steps of 50 ms: the shot's {@code ping} field, or else how old the client's picture was. */
        PING;

        String groupOf(Finding finding) {
            return switch (this) {
                case PLAYER -> finding.shot().shooter();
                case WEAPON -> finding.shot().weapon();
                case PING -> {
                    double ping = finding.ping().orElse(finding.delay());
                    long low = 50 * (long) Math.floor(ping * 20 + 1e-6);
                    yield Double.isNaN(ping) ? "" : String.format(Locale.ROOT, "%4d to %d ms", low, low + 50);
                }
            };
        }
    }

    /** The compared shots of one player, weapon or ping. */
    public record Group(String name, List<Finding> findings) {
        public long disputed() {
            return findings.stream()
                    .filter(finding -> finding.cause().isDisputed())
                    .count();
        }

        public double disputedShare() {
            return Audit.disputedShare(findings);
        }
    }

    public static List<Group> groups(List<Finding> findings, Grouping by) {
        return findings.stream()
                .filter(finding -> finding.cause().isCompared())
                .collect(Collectors.groupingBy(by::groupOf, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(group -> !group.getKey().isEmpty())
                .map(group -> new Group(group.getKey().strip(), group.getValue()))
                .toList();
    }

    /** Returns a sentence for each pattern. */
    public static List<String> of(List<Finding> findings) {
        List<String> found = new ArrayList<>(offsets(groups(findings, Grouping.PLAYER)));
        for (Group player : groups(findings, Grouping.PLAYER)) {
            long capped = player.findings().stream().filter(Finding::isCapped).count();
            if (capped >= FEWEST) {
                found.add("The cap holds back " + capped + " of the "
                        + player.findings().size() + " rewinds for " + player.name() + ".");
            }
        }
        for (Grouping by : Grouping.values()) {
            List<Group> groups = groups(findings, by);
            long shots =
                    groups.stream().mapToLong(group -> group.findings().size()).sum();
            long disputed = groups.stream().mapToLong(Group::disputed).sum();
            for (Group group : groups) {
                long others = shots - group.findings().size();
                double elsewhere = (disputed - group.disputed()) / (double) others;
                double pooled = disputed / (double) shots;
                double error = Math.sqrt(
                        pooled * (1 - pooled) * (1.0 / group.findings().size() + 1.0 / others));
                if (group.disputed() >= FEWEST
                        && others >= FEWEST
                        && group.disputedShare() - elsewhere > SIGNIFICANT * error) {
                    String which = by == Grouping.PLAYER ? "by " : by == Grouping.WEAPON ? "with " : "at ";
                    found.add(String.format(
                            Locale.ROOT,
                            "%.0f%% of the shots %s%s are disputed, against %.0f%% of the rest; most often as %s.",
                            100 * group.disputedShare(),
                            which,
                            group.name(),
                            100 * elsewhere,
                            commonest(group).key()));
                }
            }
        }
        return found;
    }

    private static Cause commonest(Group group) {
        return Audit.summary(group.findings()).entrySet().stream()
                .filter(entry -> entry.getKey().isDisputed())
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private static List<String> offsets(List<Group> players) {
        Map<String, List<String>> playersByOffset = new TreeMap<>();
        for (Group player : players) {
            String offset = steadyOffset(player.findings());
            if (!offset.isEmpty()) {
                playersByOffset
                        .computeIfAbsent(offset, key -> new ArrayList<>())
                        .add(player.name());
            }
        }
        List<String> found = new ArrayList<>();
        playersByOffset.forEach((offset, names) -> found.add("Rewinds are " + offset + " for "
                + (names.size() == players.size() && names.size() > 1 ? "every player" : String.join(", ", names))
                + "."));
        return found;
    }

    /** The known offsets of the rewinds that no cap held back, in rising order. */
    static double[] uncappedOffsets(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> !finding.isCapped())
                .mapToDouble(Finding::offset)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    /** Such as "one tick late", if three quarters of the offsets lie close together and away from zero. */
    private static String steadyOffset(List<Finding> findings) {
        double[] offsets = uncappedOffsets(findings);
        if (offsets.length < FEWEST) {
            return "";
        }
        double tick = 1
                / findings.get(0).evidence().recording().logs().get(0).header().tickRate();
        double median = offsets[offsets.length / 2];
        double spread = offsets[offsets.length * 7 / 8] - offsets[offsets.length / 8];
        if (Math.abs(median) < MIN_OFFSET || spread > Math.abs(median) / 2) {
            return "";
        }
        long ticks = Math.round(Math.abs(median) / tick);
        String amount = ticks > 0 && Math.abs(Math.abs(median) / tick - ticks) < 0.1
                ? (ticks == 1 ? "one tick" : ticks + " ticks")
                : Math.round(1000 * Math.abs(median)) + " ms";
        return amount + (median > 0 ? " late" : " early");
    }
}
