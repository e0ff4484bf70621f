package trajlab.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Looks for one change to the replay that makes a machine's results follow across a whole match. A change is supported
 * only if it mends several shots and spoils almost none, so one that fits a lone shot by chance is never taken.
 */
final class HypothesisSearch {
    /** Fewer shots than this support no hypothesis. */
    static final int MIN_SHOTS = 3;

    /** A hypothesis may spoil one shot for this many that it mends. */
    private static final int MENDED_PER_SPOILED = 10;

    /** Every hypothesis is tried on this many misfits, and only the best few on all the shots. */
    private static final int SCREENED_SHOTS = 30;

    private static final int FINALISTS = 4;

    private final List<ShotEvidence> shots;
    private final List<ReplayError> before;
    private final double limit;

    /** A supported hypothesis, and how many verdicts follow only with it. */
    record Support<T>(T hypothesis, int mendedVerdicts, double cost) {}

    /** A shot is a misfit if its error, without any hypothesis, is above the limit, in m. */
    HypothesisSearch(List<ShotEvidence> shots, Function<ShotEvidence, ReplayError> error, double limit) {
        this.shots = shots;
        this.before = shots.parallelStream().map(error).toList();
        this.limit = limit;
    }

    /** Up to so many items, evenly spread over a list. */
    static <T> List<T> spread(List<T> items, int most) {
        return items.size() <= most
                ? items
                : IntStream.range(0, most)
                        .mapToObj(i -> items.get((int) ((long) i * items.size() / most)))
                        .toList();
    }

    /** The shots whose verdict, or whose hit's position, does not follow. */
    List<ShotEvidence> misfits() {
        return where(error -> error.largest() > limit);
    }

    double medianPositionError() {
        return Amounts.quantile(before.stream().mapToDouble(ReplayError::position), 0.5);
    }

    List<ShotEvidence> wrongVerdicts() {
        return where(error -> error.verdict() > limit);
    }

    private List<ShotEvidence> where(Predicate<ReplayError> wanted) {
        return IntStream.range(0, shots.size())
                .filter(i -> wanted.test(before.get(i)))
                .mapToObj(shots::get)
                .toList();
    }

    /** The supported hypothesis that leaves the least error; of equals, the first. */
    <T> Optional<Support<T>> best(List<T> hypotheses, BiFunction<ShotEvidence, T, ReplayError> error) {
        if (misfits().size() < MIN_SHOTS) {
            return Optional.empty();
        }
        double[] costs = new double[hypotheses.size()];
        for (ShotEvidence shot : spread(misfits(), SCREENED_SHOTS)) {
            for (int i = 0; i < costs.length; i++) {
                costs[i] += error.apply(shot, hypotheses.get(i)).cost();
            }
        }
        // A few shots that fit already count too, or a change to all actors would tie with a change to the right one.
        for (ShotEvidence shot : spread(where(known -> known.largest() <= limit), SCREENED_SHOTS / 2)) {
            for (int i = 0; i < costs.length; i++) {
                costs[i] += error.apply(shot, hypotheses.get(i)).cost();
            }
        }
        return IntStream.range(0, costs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> costs[i]))
                .limit(FINALISTS)
                .sorted()
                .flatMap(i -> support(hypotheses.get(i), error).stream())
                .min(Comparator.comparingDouble(Support::cost));
    }

    private <T> Optional<Support<T>> support(T hypothesis, BiFunction<ShotEvidence, T, ReplayError> error) {
        int mended = 0;
        int spoiled = 0;
        int mendedVerdicts = 0;
        int spoiledVerdicts = 0;
        double cost = 0;
        for (int i = 0; i < shots.size(); i++) {
            ReplayError was = before.get(i);
            ReplayError now = error.apply(shots.get(i), hypothesis);
            mended += was.largest() > limit && now.largest() <= limit ? 1 : 0;
            spoiled += was.largest() <= limit && now.largest() > limit ? 1 : 0;
            mendedVerdicts += was.verdict() > limit && now.verdict() <= limit ? 1 : 0;
            spoiledVerdicts += was.verdict() <= limit && now.verdict() > limit ? 1 : 0;
            cost += now.cost();
        }
        // Verdicts are counted apart, since some games record a hit's position after they have undone the rewind.
        boolean supported = mended >= MIN_SHOTS
                && spoiled * MENDED_PER_SPOILED <= mended
                && spoiledVerdicts * MENDED_PER_SPOILED <= mendedVerdicts;
        return supported ? Optional.of(new Support<>(hypothesis, mendedVerdicts, cost)) : Optional.empty();
    }
}
