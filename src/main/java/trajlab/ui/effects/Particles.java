package trajlab.ui.effects;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;

/** The built-in particle presets. A burst is a function of its age alone, so it can be scrubbed both ways. */
final class Particles {
    /** No burst lasts longer, in seconds. */
    static final double LONGEST = 0.9;

    /** A particle at one moment: a streak of a width in metres. */
    record Streak(Vec3 from, Vec3 to, Color colour, double width) {
        /** Says whether it is round rather than drawn out. */
        boolean isPuff() {
            return from.equals(to);
        }
    }

    /**
     * How a preset's particles move and look.
     *
     * @param drag the rate at which they slow, in 1/s
     * @param growth how much wider they get each second; below 0 they burn out
     */
    private record Preset(
            int count,
            double speed,
            double drag,
            double fall,
            double life,
            double length,
            double width,
            double growth,
            Color colour) {}

    private static final Map<String, Preset> PRESETS = Map.of(
            "sparks", new Preset(16, 9, 4, 9.8, 0.45, 0.12, 0.012, -0.02, Color.web("#ffd257")),
            "dust", new Preset(18, 5, 12, 0.6, 0.9, 0, 0.07, 0.35, Color.web("#d8d0c080")),
            "splinters", new Preset(12, 6, 6, 9.8, 0.7, 0.07, 0.012, 0, Color.web("#e0b878")),
            "shards", new Preset(14, 5, 4, 9.8, 0.7, 0.035, 0.016, 0, Color.web("#a9e4f2")),
            "splash", new Preset(16, 4, 5, 9.8, 0.55, 0, 0.04, -0.05, Color.web("#7fb2e5c0")));

    private Particles() {}

    /** Returns the particles that fly from a point, about a direction, at an age. */
    static List<Streak> burst(String name, long seed, Vec3 origin, Vec3 direction, double age) {
        Preset preset = PRESETS.get(name);
        List<Streak> streaks = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; preset != null && age >= 0 && i < preset.count; i++) {
            Vec3 scatter = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            Vec3 velocity = direction
                    .plus(scatter.across(direction), 0.9)
                    .normalized()
                    .times(preset.speed * random.nextDouble(0.3, 1));
            double left = 1 - age / (preset.life * random.nextDouble(0.5, 1));
            if (left > 0) {
                double flown = (1 - Math.exp(-preset.drag * age)) / preset.drag;
                Vec3 head = origin.plus(velocity, flown).plus(Vec3.Z, -preset.fall * (age - flown) / preset.drag);
                Vec3 heading = velocity.times(1 - preset.drag * flown)
                        .plus(Vec3.Z, -preset.fall * flown)
                        .normalized();
                // It starts with its tail on the surface, so that a hit shows from its first instant.
                streaks.add(new Streak(
                        head,
                        head.plus(heading, preset.length),
                        preset.length > 0 ? preset.colour : preset.colour.deriveColor(0, 1, 1, left),
                        Math.max(0, preset.width + preset.growth * age)));
            }
        }
        return streaks;
    }
}
