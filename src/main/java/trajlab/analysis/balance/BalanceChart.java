package trajlab.analysis.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.plot.Chart;

/** Builds the step chart of a line-up, with a dot at each breakpoint. */
public final class BalanceChart {
    /** Lines end where they pass this multiple of the slowest point-blank kill, so that one weapon does not flatten the rest. */
    private static final double HEADROOM = 2.5;

    /** What the vertical axis shows. */
    public enum Value {
        TIME,
        SHOTS;

        /** Returns a step's value at its far end. */
        public double atEnd(KillCurve.Step step) {
            return this == TIME ? step.toTime() : step.shots();
        }

        double atStart(KillCurve.Step step) {
            return this == TIME ? step.fromTime() : step.shots();
        }
    }

    private BalanceChart() {}

    /**
     * Charts ideal kills.
     *
     * @param chosen the name of a weapon to draw boldly, or an empty one
     * @param before an older version, whose curves are drawn thinly where they differ
     */
    public static Chart ideal(
            List<KillCurve> curves,
            String chosen,
            Optional<LineUp> before,
            Value value,
            double distance,
            DisplayUnits units) {
        double limit = limit(curves, value);
        List<Chart.Series> series = new ArrayList<>();
        for (int ink = 0; ink < curves.size(); ink++) {
            KillCurve curve = curves.get(ink);
            boolean bold = curve.name().equals(chosen);
            series.add(new Chart.Series(curve.name(), true, line(curve, value, limit, units), ink, bold ? 1.6 : 1));
            series.add(new Chart.Series(
                    "",
                    false,
                    breakpoints(curve, value, limit).stream()
                            .map(step -> new Chart.Point(units.value("m", step.to()), value.atEnd(step)))
                            .toList(),
                    ink,
                    bold ? 2 : 1));
            KillCurve old = before.flatMap(lineUp -> lineUp.curve(curve.name())).orElse(curve);
            if (!old.steps().equals(curve.steps())) {
                series.add(new Chart.Series(curve.name() + " before", true, line(old, value, limit, units), ink, 0.4));
            }
        }
        return chart(series, value == Value.TIME ? "Time to kill (s)" : "Shots to kill", distance, units);
    }

    /** Charts expected kills by weapon name, with the chosen weapon's fastest and slowest tenth. */
    public static Chart expected(
            Map<String, List<ExpectedKill>> kills,
            List<Double> ranges,
            String chosen,
            Value value,
            DisplayUnits units) {
        List<Chart.Series> series = new ArrayList<>();
        int ink = 0;
        for (Map.Entry<String, List<ExpectedKill>> weapon : kills.entrySet()) {
            Function<ToDoubleFunction<ExpectedKill>, List<Chart.Point>> line = read -> IntStream.range(
                            0, weapon.getValue().size())
                    .filter(i -> Double.isFinite(weapon.getValue().get(i).time()))
                    .mapToObj(i -> new Chart.Point(
                            units.value("m", ranges.get(i)),
                            read.applyAsDouble(weapon.getValue().get(i))))
                    .toList();
            boolean bold = weapon.getKey().equals(chosen);
            series.add(new Chart.Series(
                    weapon.getKey(),
                    true,
                    line.apply(value == Value.TIME ? ExpectedKill::time : ExpectedKill::shots),
                    ink,
                    bold ? 1.6 : 1));
            if (bold && value == Value.TIME) {
                series.add(new Chart.Series("fastest 10%", true, line.apply(ExpectedKill::fast), ink, 0.4));
                series.add(new Chart.Series("slowest 10%", true, line.apply(ExpectedKill::slow), ink, 0.4));
            }
            ink++;
        }
        return chart(
                series,
                value == Value.TIME ? "Expected time to kill (s)" : "Expected shots fired",
                ranges.get(ranges.size() - 1),
                units);
    }

    private static Chart chart(List<Chart.Series> series, String title, double distance, DisplayUnits units) {
        // Two points without size hold the axes at 0 and at the full range.
        series.add(new Chart.Series(
                "", false, List.of(new Chart.Point(0, 0), new Chart.Point(units.value("m", distance), 0)), 0, 0));
        return new Chart(units.title("Range", "m"), title, series, false);
    }

    /** Returns the greatest value that a chart of these curves draws. */
    public static double limit(List<KillCurve> curves, Value value) {
        return HEADROOM
                * curves.stream()
                        .mapToDouble(curve -> value.atStart(curve.steps().get(0)))
                        .filter(Double::isFinite)
                        .reduce(value == Value.TIME ? 0.6 : 3, Math::max);
    }

    /** Returns the steps that end in a breakpoint, as far as a chart with this limit draws them. */
    public static List<KillCurve.Step> breakpoints(KillCurve curve, Value value, double limit) {
        return curve.steps().subList(0, curve.steps().size() - 1).stream()
                .filter(step -> isDrawn(step, value, limit))
                .toList();
    }

    private static boolean isDrawn(KillCurve.Step step, Value value, double limit) {
        return Double.isFinite(step.shots()) && value.atStart(step) <= limit;
    }

    private static List<Chart.Point> line(KillCurve curve, Value value, double limit, DisplayUnits units) {
        return curve.steps().stream()
                .filter(step -> isDrawn(step, value, limit))
                .flatMap(step -> Stream.of(
                        new Chart.Point(units.value("m", step.from()), value.atStart(step)),
                        new Chart.Point(units.value("m", step.to()), value.atEnd(step))))
                .toList();
    }
}
