package trajlab.analysis;

import java.util.List;
import java.util.function.ToIntFunction;

/** A share of shots with its 95% interval, where the shots come in matches or runs and are not independent within one. */
public record ClusteredShare(double share, double low, double high) {
    private static final double Z = 1.959964;

    /** In percent, such as "27 (17–41)". */
    public String words() {
        return Double.isNaN(share)
                ? "-"
                : DisplayUnits.digits(100 * share, 2) + " (" + DisplayUnits.digits(100 * low, 2) + "–"
                        + DisplayUnits.digits(100 * high, 2) + ")";
    }

    /** Such as "12% (8–17%)". */
    public String percent() {
        return words().replace(" (", "% (").replace(")", "%)");
    }

    /**
     * Wilson's interval, for as many independent shots as would give the variance that the clusters show (Kish's design
     * effect). All three are NaN where there are no shots.
     */
    public static <T> ClusteredShare of(List<T> clusters, ToIntFunction<T> counted, ToIntFunction<T> total) {
        List<T> used =
                clusters.stream().filter(one -> total.applyAsInt(one) > 0).toList();
        double all = used.stream().mapToInt(total).sum();
        double p = used.stream().mapToInt(counted).sum() / all;
        double squares = used.stream()
                .mapToDouble(one -> Math.pow(counted.applyAsInt(one) - p * total.applyAsInt(one), 2))
                .sum();
        double variance = used.size() < 2 ? 0 : squares / (all * all) * used.size() / (used.size() - 1);
        // Where the clusters show no variance, nothing says that a cluster's shots are more than one observation.
        double independent =
                variance > 0 ? Math.min(all, p * (1 - p) / variance) : p == 0 || p == 1 ? used.size() : all;
        double spare = Z * Z / independent;
        double middle = (p + spare / 2) / (1 + spare);
        double half = Math.sqrt(spare * p * (1 - p) + spare * spare / 4) / (1 + spare);
        return new ClusteredShare(p, p == 0 ? 0 : middle - half, p == 1 ? 1 : middle + half);
    }
}
