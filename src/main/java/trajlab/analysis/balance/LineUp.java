package trajlab.analysis.balance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.RangeCard;
import trajlab.analysis.ResultTable;
import trajlab.ballistics.ShotEvent;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Targets;

/** The ideal kills of a project's weapons in one engagement, at a row of ranges. */
public final class LineUp {
    /** The grid's usual ranges, as shares of the longest. */
    private static final double[] SHARES = {0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1};

    private final TestRange range;
    private final List<Double> ranges;
    private final Map<List<Object>, KillCurve> byKey = new LinkedHashMap<>();

    /** Works out these weapons. Those that an earlier line-up has with the same values are taken from it. */
    public LineUp(TestRange range, List<Entry> weapons, List<Double> ranges, Optional<LineUp> earlier) {
        this.range = range;
        this.ranges = ranges;
        Map<List<Object>, KillCurve> known = earlier.filter(old -> old.ranges.equals(ranges))
                .map(old -> old.byKey)
                .orElse(Map.of());
        Map<String, KillCurve> byId = new HashMap<>();
        known.values().forEach(curve -> byId.put(curve.weapon().id(), curve));
        for (Entry weapon : weapons) {
            List<Object> key = List.of(weapon.id(), range.key(weapon));
            byKey.put(
                    key,
                    Objects.requireNonNullElseGet(
                            known.get(key), () -> new KillCurve(range, weapon, ranges, byId.get(weapon.id()))));
        }
    }

    /** Every weapon of a project, out to a range in m. */
    public static LineUp of(Project project, Engagement engagement, double distance, Optional<LineUp> earlier) {
        TestRange range = new TestRange(project, engagement);
        return new LineUp(range, range.weapons(), usualRanges(distance), earlier);
    }

    /** Eight ranges up to a distance, closer together where most fights are. */
    public static List<Double> usualRanges(double distance) {
        return Arrays.stream(SHARES)
                .mapToObj(share -> DisplayUnits.rounded(share * distance, 12))
                .toList();
    }

    public TestRange range() {
        return range;
    }

    public List<Double> ranges() {
        return ranges;
    }

    public double distance() {
        return ranges.get(ranges.size() - 1);
    }

    public List<KillCurve> curves() {
        return List.copyOf(byKey.values());
    }

    public Optional<KillCurve> curve(String name) {
        return byKey.values().stream()
                .filter(curve -> Names.same(curve.name(), name))
                .findFirst();
    }

    /** Lists each weapon at each range. The expected kills are by weapon name, and may be missing. */
    public ResultTable table(Map<String, List<ExpectedKill>> expected) {
        ResultTable table = new ResultTable()
                .column("class", "Weapon")
                .column("distance", "Range", "m")
                .column("damage", "Damage a shot")
                .column("shots", "Shots to kill")
                .column("time", "Time to kill", "s");
        if (!expected.isEmpty()) {
            table.column("expectedTime", "Expected", "s")
                    .column("fastTime", "Fastest 10%", "s")
                    .column("slowTime", "Slowest 10%", "s")
                    .column("expectedShots", "Expected shots")
                    .column("hitShare", "Hits", "%")
                    .column("killShare", "Kills", "%");
        }
        for (KillCurve curve : curves()) {
            for (int i = 0; i < ranges.size(); i++) {
                Kill kill = curve.kills().get(i);
                List<Object> cells =
                        new ArrayList<>(List.of(curve.name(), ranges.get(i), kill.damage(), kill.shots(), kill.time()));
                if (!expected.isEmpty()) {
                    ExpectedKill likely = expected.containsKey(curve.name())
                            ? expected.get(curve.name()).get(i)
                            : ExpectedKill.NEVER;
                    cells.addAll(List.of(
                            likely.time(),
                            likely.fast(),
                            likely.slow(),
                            likely.shots(),
                            likely.hitShare(),
                            likely.killShare()));
                }
                table.row(cells.toArray());
            }
        }
        return table;
    }

    /** Lists the span of ranges over which each weapon needs each number of shots. */
    public ResultTable breakpoints() {
        ResultTable table = new ResultTable()
                .column("class", "Weapon")
                .column("shots", "Shots to kill")
                .column("from", "From", "m")
                .column("to", "To", "m")
                .column("time", "Time to kill", "s");
        curves().forEach(curve -> curve.steps().stream()
                .filter(step -> Double.isFinite(step.shots()))
                .forEach(step -> table.row(
                        curve.name(),
                        step.shots(),
                        Math.rint(100 * step.from()) / 100,
                        Math.rint(100 * step.to()) / 100,
                        step.fromTime())));
        return table;
    }

    /** Lists shots and time to kill at a range card's distances, for each row of the damage table. */
    public static ResultTable byZone(RangeCard card, double step, double health) {
        ResultTable table = new ResultTable()
                .column("class", "Class")
                .column("distance", "Distance", "m")
                .column("zone", "Zone")
                .column("damage", "Damage a shot")
                .column("shots", "Shots to kill")
                .column("time", "Time to kill", "s");
        Entry target = Targets.DEFAULT.override(Targets.HEALTH, health);
        TestRange open = new TestRange(card.project(), Engagement.open(target, TableRole.DEFAULT_ROW));
        List<TestRange> zones = DamageRule.tableZones(card.project()).stream()
                .map(zone -> open.with(Engagement.open(target, zone)))
                .toList();
        for (RangeCard.Line line : card.lines()) {
            for (double distance : card.distances(step)) {
                RangeCard.Reading reading = card.at(line, distance).orElse(null);
                if (reading != null) {
                    TestRange.Arrival arrival = open.fire(line.type(), distance);
                    // The flight is the card's own. Only the blast, and the wait for its fuse, come from a shot at a
                    // target.
                    ShotEvent hit = arrival.hit();
                    double delay = hit != null && arrival.delay() > hit.time()
                            ? Math.max(arrival.delay(), reading.time())
                            : reading.time();
                    for (TestRange zone : zones) {
                        Kill kill = zone.kill(line.type(), reading.damage(), arrival.blast(), delay, distance);
                        table.row(
                                line.type().name(),
                                distance,
                                zone.engagement().zone(),
                                kill.damage(),
                                kill.shots(),
                                kill.time());
                    }
                }
            }
        }
        return table;
    }
}
