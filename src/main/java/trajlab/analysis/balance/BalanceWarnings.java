package trajlab.analysis.balance;

import java.util.List;
import java.util.Optional;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;

/** Finds the weapons that another beats at every range, and the kills that hang on a point of damage. */
public final class BalanceWarnings {
    private static final double ONE_POINT = 1 + 1e-9;
    /** Times within this, in s, count as equal. */
    private static final double SAME_TIME = 1e-3;

    private BalanceWarnings() {}

    /** Returns a row for each warning: its weapon, its kind ({@code outclassed} or {@code margin}) and its words. */
    public static ResultTable of(LineUp lineUp, DisplayUnits units) {
        ResultTable table = new ResultTable()
                .column("class", "Weapon")
                .column("about", "About")
                .column("words", "Warning");
        List<KillCurve> curves = lineUp.curves();
        for (KillCurve curve : curves) {
            List<String> better = curves.stream()
                    .filter(other -> beats(other, curve))
                    .map(KillCurve::name)
                    .toList();
            if (!better.isEmpty()) {
                table.row(
                        curve.name(),
                        "outclassed",
                        better.get(0)
                                + (better.size() == 1
                                        ? " kills"
                                        : better.size() == 2
                                                ? " and " + better.get(1) + " kill"
                                                : " and " + (better.size() - 1) + " others kill")
                                + " at least as fast as " + curve.name() + " at every range up to "
                                + KillCurve.words(lineUp.distance(), units) + ".");
            }
            margin(lineUp, curve, units).ifPresent(words -> table.row(curve.name(), "margin", words));
        }
        return table;
    }

    private static boolean beats(KillCurve winner, KillCurve loser) {
        boolean faster = false;
        for (int i = 0; i < winner.kills().size(); i++) {
            double own = winner.kills().get(i).time();
            double other = loser.kills().get(i).time();
            if (own > other + SAME_TIME) {
                return false;
            }
            faster |= own < other - SAME_TIME;
        }
        // The grid's ranges may pass over a short span in which the loser is ahead.
        return faster
                && loser.kills().stream().anyMatch(Kill::kills)
                && loser.steps().stream()
                        .allMatch(step -> winner.steps().stream().allMatch(own -> isNoSlower(own, step)));
    }

    private static boolean isNoSlower(KillCurve.Step own, KillCurve.Step other) {
        double from = Math.max(own.from(), other.from());
        double to = Math.min(own.to(), other.to());
        return to - from < 2 * KillCurve.PRECISION
                || Double.isInfinite(other.shots())
                || Double.isInfinite(own.shots())
                || timeAt(own, (from + to) / 2) <= timeAt(other, (from + to) / 2) + SAME_TIME;
    }

    private static double timeAt(KillCurve.Step step, double range) {
        return step.fromTime() + (step.toTime() - step.fromTime()) * (range - step.from()) / (step.to() - step.from());
    }

    /** Every breakpoint has a range with no margin, so only spans of constant damage are judged. */
    private static Optional<String> margin(LineUp lineUp, KillCurve curve, DisplayUnits units) {
        List<Kill> kills = curve.kills();
        for (int i = 0; i + 1 < kills.size(); i++) {
            Kill kill = kills.get(i);
            if (kill.shots() <= KillCurve.MAX_SHOTS
                    && Math.abs(kill.damage() - kills.get(i + 1).damage()) < 1e-6) {
                String where = " at " + KillCurve.words(lineUp.ranges().get(i + 1), units);
                if (kill.spare() < 1 - 1e-9) {
                    return Optional.of(curve.name() + " kills in " + DisplayUnits.count((long) kill.shots(), "shot")
                            + where + " with " + (kill.spare() < 1e-6 ? "no" : DisplayUnits.digits(kill.spare(), 2))
                            + " damage to spare. One more point of health costs another shot.");
                } else if (kill.shots() > 1 && kill.survived() <= ONE_POINT) {
                    return Optional.of(curve.name() + " leaves " + DisplayUnits.digits(kill.survived(), 2)
                            + " health after " + DisplayUnits.count((long) kill.shots() - 1, "shot") + where
                            + ". One more point of damage saves a shot.");
                }
            }
        }
        return Optional.empty();
    }
}
