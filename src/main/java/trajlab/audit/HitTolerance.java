package trajlab.audit;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How far a machine's hit test may be from the exact shapes.
 *
 * @param machine "server", or the client's player
 * @param shots how many agreed shots it was estimated from; 0 if it was given, or if there were none
 * @param given whether the user or the file's header set it
 */
public record HitTolerance(String machine, double metres, int shots, boolean given) {
    /**
     * Estimates it from the errors of agreed shots, with room for the worse cases that disputes bring out.
     *
     * @param grazes the errors of grazing shots from the whole match, for a machine whose hits have no positions
     */
    static HitTolerance estimate(String machine, List<ReplayError> errors, List<ReplayError> grazes) {
        double positions = Amounts.quantile(
                errors.stream().mapToDouble(ReplayError::position).filter(error -> error <= ReplayError.ENGINE_LIMIT),
                0.95);
        double verdicts = Stream.concat(errors.stream(), Double.isNaN(positions) ? grazes.stream() : Stream.empty())
                .filter(ReplayError::isGraze)
                .mapToDouble(ReplayError::verdict)
                .max()
                .orElse(0);
        double metres = Math.max(Double.isNaN(positions) ? 0 : 2 * positions, 1.5 * verdicts);
        metres = Math.min(ReplayError.MAX_TOLERANCE, Math.max(StagedHitTest.ROUNDING, Math.ceil(1000 * metres) / 1000));
        return new HitTolerance(machine, metres, errors.size(), false);
    }

    /** The tolerances under which some shots were judged, the server's first. */
    public static List<HitTolerance> of(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> finding.evidence().settings().tolerances().stream())
                .distinct()
                .toList();
    }

    /** One sentence on those tolerances. */
    public static String describe(List<Finding> findings) {
        return of(findings).stream()
                .map(HitTolerance::describe)
                .collect(Collectors.joining("; ", "Tolerance of the hit tests: ", "."));
    }

    private String describe() {
        String source = given ? "as given" : shots == 0 ? "the default" : "from " + Amounts.count(shots, "agreed shot");
        return machine + " " + Amounts.mm(metres) + ", " + source;
    }
}
