package trajlab.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuildComparisonTest {
    /** Disputes rise with the ping, each match has a rate of its own, and build B meets higher pings. */
    private static String verdict(Random random, double growth) {
        List<AuditedMatch> matches = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            boolean later = i % 2 == 1;
            double own = 0.3 + 1.4 * random.nextDouble();
            List<AuditedShot> shots = new ArrayList<>();
            for (int player = 0; player < 4; player++) {
                double ping = 0.2 * Math.pow(random.nextDouble(), later ? 0.6 : 1.6);
                for (int shot = 0; shot < 20; shot++) {
                    Cause cause = random.nextDouble() < own * (0.03 + ping) + (later ? growth : 0)
                            ? Cause.REWIND_CAPPED
                            : Cause.AGREED;
                    shots.add(new AuditedShot("", 0, "", "", "", "", cause, ping, ping, 0, 0, 0, ""));
                }
            }
            matches.add(new AuditedMatch("m" + i, Map.of("build", later ? "B" : "A"), List.of(), 0, List.of(), shots));
        }
        return BuildComparison.of(Playtest.of(matches, List.of()), "build", "A", "B")
                .verdict();
    }

    @Test
    void equalBuildsAtDifferentPingsRaiseAboutOneFalseAlarmInTwenty() {
        Random random = new Random(1);
        long alarms = IntStream.range(0, 600)
                .filter(i -> !verdict(random, 0).equals("unclear"))
                .count();
        assertThat(alarms).isBetween(15L, 45L);
    }

    @Test
    void aRealGrowthIsFound() {
        Random random = new Random(2);
        assertThat(IntStream.range(0, 50)
                        .filter(i -> verdict(random, 0.12).equals("worse"))
                        .count())
                .isGreaterThan(44);
    }
}
