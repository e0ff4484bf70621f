package trajlab.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.TDistribution;
import trajlab.files.BadInputException;
import trajlab.files.Json;

/**
 * How the share of disputed shots differs between two values of a tag, at equal pings.
 *
 * @param causes the difference for each cause of dispute, the largest growth first
 */
public record BuildComparison(
        String tag, String before, String after, Difference disputed, Map<Cause, Difference> causes) {
    /** The later share less the earlier, with its 95% interval. */
    public record Difference(double difference, double low, double high) {
        public boolean grew() {
            return low > 0;
        }

        String words() {
            return String.format(Locale.ROOT, "%+.1f points (%+.1f to %+.1f)", 100 * difference, 100 * low, 100 * high);
        }
    }

    public static BuildComparison of(Playtest playtest, String tag, String before, String after) {
        if (before.equals(after)) {
            throw new BadInputException("--compare", "", "the two values must differ");
        }
        Map<String, Integer> bands = new HashMap<>();
        List<List<Map<Integer, List<Cause>>>> sides = new ArrayList<>();
        for (String value : List.of(before, after)) {
            List<Map<Integer, List<Cause>>> side = playtest.matches().stream()
                    .filter(match -> value.equals(match.tags().get(tag)) && match.count(Cause::isCompared) > 0)
                    .map(match -> match.shots().stream()
                            .filter(shot -> shot.cause().isCompared())
                            .collect(Collectors.groupingBy(
                                    shot -> bands.computeIfAbsent(shot.pingBand(), any -> bands.size()),
                                    Collectors.mapping(AuditedShot::cause, Collectors.toList()))))
                    .toList();
            if (side.size() < 2) {
                throw new BadInputException(
                        "--compare",
                        "",
                        "each value needs two or more matches with clients' files, and " + tag + " " + Json.quote(value)
                                + " has " + side.size() + "; its values are " + playtest.values(tag));
            }
            sides.add(side);
        }
        Difference disputed = difference(sides, bands.size(), Cause::isDisputed);
        if (Double.isNaN(disputed.low())) {
            throw new BadInputException(
                    "--compare",
                    "",
                    "too few of their matches had similar pings, so any difference could be due to ping alone");
        }
        Map<Cause, Difference> causes = new LinkedHashMap<>();
        Stream.of(Cause.values())
                .filter(cause -> cause.isDisputed() && playtest.count(cause::equals) > 0)
                .map(cause -> Map.entry(cause, difference(sides, bands.size(), cause::equals)))
                .sorted(Comparator.comparingDouble(one -> -one.getValue().difference()))
                .forEach(one -> causes.put(one.getKey(), one.getValue()));
        return new BuildComparison(tag, before, after, disputed, causes);
    }

    /** The interval is a jackknife's, which leaves out one match at a time, with Welch's degrees of freedom. */
    private static Difference difference(
            List<List<Map<Integer, List<Cause>>>> sides, int bands, Predicate<Cause> counted) {
        // By side and band: the counted shots, and all.
        double[][][] totals = new double[2][bands][2];
        for (int side = 0; side < 2; side++) {
            for (Map<Integer, List<Cause>> match : sides.get(side)) {
                add(totals[side], match, counted, 1);
            }
        }
        double estimate = atEqualPings(totals);
        double variance = 0;
        double spread = 0;
        for (int side = 0; side < 2; side++) {
            int n = sides.get(side).size();
            double[] without = new double[n];
            for (int i = 0; i < n; i++) {
                add(totals[side], sides.get(side).get(i), counted, -1);
                without[i] = atEqualPings(totals);
                add(totals[side], sides.get(side).get(i), counted, 1);
            }
            double mean = Arrays.stream(without).average().orElseThrow();
            double shots =
                    Arrays.stream(totals[side]).mapToDouble(band -> band[1]).sum();
            double share =
                    (Arrays.stream(totals[side]).mapToDouble(band -> band[0]).sum() + 0.5) / (shots + 1);
            // Matches that happen to agree are no surer than independent shots.
            double own = Math.max(
                    share * (1 - share) / shots,
                    Arrays.stream(without)
                                    .map(one -> (one - mean) * (one - mean))
                                    .sum()
                            * (n - 1)
                            / n);
            variance += own;
            spread += own * own / (n - 1);
        }
        double half = Double.isNaN(variance)
                ? Double.NaN
                : new TDistribution(variance * variance / spread).inverseCumulativeProbability(0.975)
                        * Math.sqrt(variance);
        return new Difference(estimate, Math.max(-1, estimate - half), Math.min(1, estimate + half));
    }

    private static void add(double[][] totals, Map<Integer, List<Cause>> match, Predicate<Cause> counted, int sign) {
        match.forEach((band, causes) -> {
            totals[band][0] += (double) sign * causes.stream().filter(counted).count();
            totals[band][1] += (double) sign * causes.size();
        });
    }

    /** Mantel and Haenszel's mean of the differences within the bands. */
    private static double atEqualPings(double[][][] totals) {
        double sum = 0;
        double weights = 0;
        for (int band = 0; band < totals[0].length; band++) {
            double[] a = totals[0][band];
            double[] b = totals[1][band];
            if (a[1] > 0 && b[1] > 0) {
                double weight = a[1] * b[1] / (a[1] + b[1]);
                sum += weight * (b[0] / b[1] - a[0] / a[1]);
                weights += weight;
            }
        }
        return sum / weights;
    }

    /** "worse", "better" or "unclear". */
    public String verdict() {
        return disputed.grew() ? "worse" : disputed.high() < 0 ? "better" : "unclear";
    }

    /** The verdict, and then each cause that grew. */
    public List<String> lines() {
        String verdict = verdict().equals("unclear") ? "not clearly different from" : verdict() + " than";
        List<String> lines = new ArrayList<>(List.of(tag + " " + after + " is " + verdict + " " + before
                + ": disputed shots " + disputed.words() + ", at equal pings."));
        causes.forEach((cause, change) -> {
            if (change.grew()) {
                lines.add(cause.key() + " grew: " + change.words() + ".");
            }
        });
        return lines;
    }
}
