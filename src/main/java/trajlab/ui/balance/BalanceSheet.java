package trajlab.ui.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.balance.ExpectedKill;
import trajlab.analysis.balance.Kill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.ui.grid.Sheet;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** A row for each weapon and a column for each range. A cell is green where it is faster than its column's median, and red where slower. */
final class BalanceSheet implements Sheet {
    /** A time this many times the median, or that share of it, has the full tint. */
    private static final double FULL_TINT = 2;

    private final List<KillCurve> curves;
    private final Optional<LineUp> before;
    private final Optional<Map<String, List<ExpectedKill>>> expected;
    private final List<Column> columns = new ArrayList<>(List.of(new Column("Weapon", "", false)));
    private final double[] medians;

    BalanceSheet(BalanceState.Answer answer, Optional<Map<String, List<ExpectedKill>>> expected, Units units) {
        curves = answer.lineUp().curves();
        before = answer.before();
        this.expected = expected;
        answer.lineUp()
                .ranges()
                .forEach(range -> columns.add(new Column(units.format(Measure.LENGTH, range), "", true)));
        medians = IntStream.range(0, columns.size())
                .mapToDouble(column -> LabShots.median(IntStream.range(0, curves.size())
                        .mapToDouble(row -> number(row, column))
                        .filter(Double::isFinite)))
                .toArray();
    }

    KillCurve curve(int row) {
        return curves.get(row);
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return curves.size();
    }

    private Optional<ExpectedKill> likely(int row, int column) {
        return expected.map(all -> all.get(curves.get(row).name())).map(kills -> kills.get(column - 1));
    }

    private Optional<Kill> earlier(int row, int column) {
        Kill now = curves.get(row).kills().get(column - 1);
        return before.flatMap(lineUp -> lineUp.curve(curves.get(row).name()))
                .map(curve -> curve.kills().get(column - 1))
                .filter(old -> old.shots() != now.shots() || Math.abs(old.time() - now.time()) >= 0.001);
    }

    @Override
    public double number(int row, int column) {
        return column == 0
                ? Double.NaN
                : expected.isPresent()
                        ? likely(row, column).map(ExpectedKill::time).orElse(Double.NaN)
                        : curves.get(row).kills().get(column - 1).time();
    }

    @Override
    public Cell cell(int row, int column) {
        if (column == 0) {
            return Cell.of(curves.get(row).name(), Style.PLAIN);
        }
        double time = number(row, column);
        boolean changed = earlier(row, column).isPresent();
        if (!Double.isFinite(time)) {
            return new Cell(Double.isNaN(time) ? "…" : "no kill", "", Style.MUTED, changed, 0);
        }
        // A tenth of a second is added, so that an instant kill has a ratio.
        double heat = Math.max(-1, Math.min(1, Math.log((medians[column] + 0.1) / (time + 0.1)) / Math.log(FULL_TINT)));
        Optional<ExpectedKill> likely = likely(row, column);
        double shots = curves.get(row).kills().get(column - 1).shots();
        return new Cell(
                (likely.filter(kill -> kill.killShare() < 1).isPresent() ? "≥" : "")
                        + String.format(Locale.ROOT, time < 10 ? "%.2f" : "%.0f", time),
                likely.map(kill -> Double.isNaN(kill.slow())
                                ? ""
                                : "±" + String.format(Locale.ROOT, "%.1f", (kill.slow() - kill.fast()) / 2))
                        .orElse(shots > 999 ? "999+" : (long) shots + "×"),
                Style.PLAIN,
                changed,
                heat);
    }

    @Override
    public String explain(int row, int column) {
        if (column == 0) {
            return "";
        }
        Kill kill = curves.get(row).kills().get(column - 1);
        return curves.get(row).name() + " at " + columns.get(column).title() + ": " + words(kill)
                + (kill.kills() ? ", " + Units.digits(kill.damage(), 4) + " damage a shot" : "")
                + earlier(row, column).map(old -> "; before, " + words(old)).orElse("")
                + likely(row, column)
                        .filter(likely -> Double.isFinite(likely.time()))
                        .map(likely -> ". Expected " + Units.time(likely.time()) + "; 80% of duels take "
                                + Units.time(likely.fast())
                                + (Double.isNaN(likely.slow()) ? " or more" : " to " + Units.time(likely.slow())) + "; "
                                + Math.round(100 * likely.hitShare()) + "% of projectiles hit")
                        .orElse("");
    }

    private static String words(Kill kill) {
        return kill.kills()
                ? DisplayUnits.count((long) kill.shots(), "shot") + " in " + Units.time(kill.time())
                : "no kill";
    }
}
