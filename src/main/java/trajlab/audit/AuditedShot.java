package trajlab.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import trajlab.session.ShotRecord;

/**
 * What is kept of a {@link Finding} once its match is closed. Numbers are in metres and seconds, or NaN.
 *
 * @param ping the shot's own, or else the median of its shooter's in the match; so too {@code delay}
 * @param x where it was fired from, with {@code y}
 * @param explanation empty unless it is disputed
 */
public record AuditedShot(
        String id,
        double time,
        String player,
        String weapon,
        String target,
        String hitbox,
        Cause cause,
        double ping,
        double delay,
        double missDistance,
        double x,
        double y,
        String explanation) {
    private static final int BAND_MS = 50;

    /** A shot that never reached the server has no ping of its own, and must still count in its player's band. */
    static List<AuditedShot> of(List<Finding> findings) {
        ToDoubleFunction<Finding> ping =
                orMedian(findings, finding -> finding.ping().orElse(Double.NaN));
        ToDoubleFunction<Finding> delay = orMedian(findings, Finding::delay);
        return findings.stream()
                .map(finding -> {
                    ShotRecord shot = finding.shot();
                    HitTarget target = Objects.requireNonNullElse(finding.target(), new HitTarget("", ""));
                    return new AuditedShot(
                            shot.id(),
                            finding.evidence().time(),
                            shot.shooter().intern(),
                            shot.weapon().intern(),
                            target.actor().intern(),
                            target.hitbox().intern(),
                            finding.cause(),
                            ping.applyAsDouble(finding),
                            delay.applyAsDouble(finding),
                            finding.missDistance(),
                            shot.origin().x(),
                            shot.origin().y(),
                            finding.cause().isDisputed() ? finding.explanation() : "");
                })
                .toList();
    }

    private static ToDoubleFunction<Finding> orMedian(List<Finding> findings, ToDoubleFunction<Finding> value) {
        Map<String, Double> medians = new HashMap<>();
        findings.stream()
                .collect(Collectors.groupingBy(finding -> finding.shot().shooter()))
                .forEach((player, own) -> {
                    double[] known = own.stream()
                            .mapToDouble(value)
                            .filter(Double::isFinite)
                            .sorted()
                            .toArray();
                    medians.put(player, known.length == 0 ? Double.NaN : known[known.length / 2]);
                });
        return finding -> Double.isFinite(value.applyAsDouble(finding))
                ? value.applyAsDouble(finding)
                : medians.getOrDefault(finding.shot().shooter(), Double.NaN);
    }

    /** The band of its ping, or without one of its delay, such as "50 to 100 ms". Empty if neither is known. */
    public String pingBand() {
        double seconds = Double.isNaN(ping) ? delay : ping;
        long low = BAND_MS * (long) Math.floor(seconds * 1000 / BAND_MS + 1e-6);
        return Double.isNaN(seconds) ? "" : low + " to " + (low + BAND_MS) + " ms";
    }
}
