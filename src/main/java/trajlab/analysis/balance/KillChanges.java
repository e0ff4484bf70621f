package trajlab.analysis.balance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Targets;

/** Says in a designer's words how the kills differ between two versions of a project. */
public final class KillChanges {
    private static final int MAX_SENTENCES = 4;
    /** A shorter span of ranges, in m, or a smaller change of time, in s, is not mentioned. */
    private static final double MIN_SPAN = 0.05;

    private static final double MIN_TIME = 0.001;

    /** One sentence about one weapon. */
    public record Change(String weapon, String words) {}

    private KillChanges() {}

    /** Compares each target of the newer version in open air, hit in the body and in the head, out to a range in m. */
    public static List<Change> of(Project before, Project after, double distance, DisplayUnits units) {
        TestRange old = new TestRange(before, Engagement.usual(before));
        TestRange now = new TestRange(after, Engagement.usual(after));
        List<Change> changes = new ArrayList<>();
        for (Entry target : Targets.all(after)) {
            Map<String, List<String>> inBody = new HashMap<>();
            for (String zone : List.of(TableRole.DEFAULT_ROW, "head")) {
                Engagement engagement = Engagement.open(target, zone);
                // The first targets are each other's counterparts, whatever they are called.
                boolean first = target.equals(Targets.all(after).get(0))
                        && Targets.named(before, target.name()).isEmpty();
                TestRange was = old.with(
                        first ? engagement.withTarget(Targets.all(before).get(0)) : engagement.in(before));
                TestRange is = now.with(engagement);
                for (Entry weapon : is.weapons()) {
                    List<String> sentences = sentences(was, is, weapon, distance, units);
                    // Without a head multiplier, the head would repeat the body.
                    if (!sentences.equals(inBody.put(weapon.name(), sentences))) {
                        sentences.forEach(words ->
                                changes.add(new Change(weapon.name(), words + engagement.remark(after, units) + ".")));
                    }
                }
            }
        }
        return changes;
    }

    /** Compares one engagement. */
    public static List<Change> of(TestRange before, TestRange after, double distance, DisplayUnits units) {
        return after.weapons().stream()
                .flatMap(weapon -> sentences(before, after, weapon, distance, units).stream()
                        .map(words -> new Change(
                                weapon.name(), words + after.engagement().remark(after.project(), units) + ".")))
                .toList();
    }

    private static List<String> sentences(
            TestRange before, TestRange after, Entry weapon, double distance, DisplayUnits units) {
        Entry old = before.weapon(weapon.name()).orElse(null);
        if (old == null || before.key(old).equals(after.key(weapon))) {
            return List.of();
        }
        List<Double> ranges = LineUp.usualRanges(distance);
        KillCurve was = new KillCurve(before, old, ranges);
        KillCurve now = new KillCurve(after, weapon, ranges);
        List<String> sentences = new ArrayList<>();
        for (KillCurve.Step step : now.steps()) {
            for (KillCurve.Step earlier : was.steps()) {
                double from = Math.max(step.from(), earlier.from());
                double to = Math.min(step.to(), earlier.to());
                if (step.shots() != earlier.shots() && to - from >= Math.min(MIN_SPAN, distance / 2)) {
                    sentences.add(
                            weapon.name() + shots(step.shots(), earlier.shots()) + span(from, to, distance, units));
                }
            }
        }
        if (sentences.size() > MAX_SENTENCES) {
            int more = sentences.size() - MAX_SENTENCES + 1;
            sentences.subList(MAX_SENTENCES - 1, sentences.size()).clear();
            sentences.add(
                    weapon.name() + " needs a different number of shots in " + more + " more spans at longer range");
        }
        IntStream.range(0, ranges.size())
                .filter(i -> was.kills().get(i).shots() == now.kills().get(i).shots()
                        && now.kills().get(i).kills()
                        && Math.abs(was.kills().get(i).time()
                                        - now.kills().get(i).time())
                                >= MIN_TIME)
                .findFirst()
                .ifPresent(i -> sentences.add(weapon.name() + " kills in "
                        + DisplayUnits.digits(now.kills().get(i).time(), 3) + " s, not "
                        + DisplayUnits.digits(was.kills().get(i).time(), 3) + " s, "
                        + (i == 0 ? "at point-blank range" : "at " + KillCurve.words(ranges.get(i), units))));
        return sentences;
    }

    private static String shots(double now, double before) {
        if (Double.isInfinite(now)) {
            return " no longer kills, where it took " + DisplayUnits.count((long) before, "shot") + ", ";
        }
        return " kills in " + DisplayUnits.count((long) now, "shot")
                + (Double.isInfinite(before) ? ", where it did not kill, " : ", not " + (long) before + ", ");
    }

    private static String span(double from, double to, double distance, DisplayUnits units) {
        if (from < MIN_SPAN) {
            return (to >= distance ? "at every range up to " : "out to ") + KillCurve.words(to, units);
        }
        return "from " + KillCurve.words(from, units) + (to >= distance ? " on" : " to " + KillCurve.words(to, units));
    }
}
