package trajlab.analysis.aim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;

/**
 * Where one throw ends when a player repeats it: at any phase of the engine's tick, at each of some tick rates, and with
 * a small error of aim. The phases are spread evenly and the errors are seeded, so it is the same on every machine.
 *
 * @param nominal where the throw itself ends
 */
public record LandingCloud(Vec3 nominal, List<AtRate> rates) {
    public static final int MAX_THROWS = 100_000;
    public static final int MAX_RATES = 8;

    /** How far off a practised player's aim is taken to be, in degrees. It is illustrative. */
    public static final double USUAL_AIM_ERROR = 0.25;

    public static final int USUAL_THROWS = 200;

    /**
     * What to vary.
     *
     * @param tickRates none for the class's own. They have no effect on the exact movement
     * @param aimError the half-angle of the cone of aim, in degrees, beside the class's own spread
     * @param count the throws at each rate
     */
    public record Setup(List<Double> tickRates, double aimError, int count) {}

    /**
     * The ends of the throws at one tick rate.
     *
     * @param tickRate NaN for the exact movement
     * @param tunnelled how many of them the engine lets through a solid
     */
    public record AtRate(double tickRate, List<Vec3> ends, int tunnelled) {
        public double shareWithin(Vec3 spot, double radius) {
            return ends.stream().filter(end -> end.distance(spot) <= radius).count() / (double) ends.size();
        }

        /** Such as " at 64 Hz"; empty for the exact movement. */
        public String words() {
            return Double.isNaN(tickRate) ? "" : " at " + DisplayUnits.digits(tickRate, 4) + " Hz";
        }
    }

    /** Throws on all cores. */
    public static LandingCloud of(World world, Launch launch, Setup setup, Progress progress) {
        // Whom a blast reaches has no bearing on where it goes off.
        ProjectileClass type = launch.type().toBuilder().blastNeedsSight(false).build();
        boolean ticks = type.movement() != Movement.EXACT;
        List<Double> tickRates = ticks && !setup.tickRates().isEmpty() ? setup.tickRates() : List.of(type.tickRate());
        List<AtRate> rates = new ArrayList<>();
        for (double rate : tickRates) {
            Launch repeated = launch.withType(type.toBuilder()
                    .tickRate(rate)
                    .spread(Math.min(180, Math.hypot(type.spread(), setup.aimError())))
                    .build());
            List<ShotEnd> ends = ParallelBatch.map(
                    setup.count(),
                    i -> ShotEnd.of(Shot.predict(
                            world, repeated.withSeed(launch.seed() + i).withTickPhase(i / (double) setup.count()))),
                    ParallelBatch.part(
                            progress,
                            rates.size() / (double) tickRates.size(),
                            (rates.size() + 1.0) / tickRates.size()));
            rates.add(new AtRate(
                    ticks ? rate : Double.NaN,
                    ends.stream().map(ShotEnd::position).toList(),
                    (int) ends.stream().filter(ShotEnd::tunnelled).count()));
        }
        return new LandingCloud(
                LabShots.end(Shot.predict(world, launch.withType(LabShots.steady(type)))), List.copyOf(rates));
    }

    /** Such as "64 and 128 Hz". */
    public static String words(List<Double> tickRates) {
        String listed =
                tickRates.stream().map(rate -> DisplayUnits.digits(rate, 4)).collect(Collectors.joining(", "));
        return listed.replaceFirst(", (?!.*,)", " and ") + " Hz";
    }

    private record ShotEnd(Vec3 position, boolean tunnelled) {
        static ShotEnd of(Shot shot) {
            return new ShotEnd(
                    LabShots.end(shot), shot.events().stream().anyMatch(event -> event.type() == EventType.TUNNEL));
        }
    }

    /** The share that ends within a radius of a spot, at the rate where it is least. */
    public double leastShare(Vec3 spot, double radius) {
        return rates.stream()
                .mapToDouble(rate -> rate.shareWithin(spot, radius))
                .min()
                .orElseThrow();
    }

    /** Such as "92% at 64 Hz, 40% at 128 Hz". */
    public String shares(Vec3 spot, double radius) {
        return rates.stream()
                .map(rate -> DisplayUnits.digits(100 * rate.shareWithin(spot, radius), 3) + "%" + rate.words())
                .collect(Collectors.joining(", "));
    }

    public String summary(Vec3 spot, double radius, DisplayUnits scale) {
        return "Repeated throws that end within " + scale.text(radius, "m") + " of " + scale.vector(spot) + ": "
                + shares(spot, radius) + ".";
    }

    public List<String> warnings() {
        return rates.stream()
                .filter(rate -> rate.tunnelled() > 0)
                .map(rate -> "The engine lets " + rate.tunnelled() + " of "
                        + rate.ends().size() + " throws" + rate.words()
                        + " tunnel through a solid. Turn on continuous collision, or thicken the solid.")
                .toList();
    }

    public ResultTable figures(Vec3 spot, double radius) {
        ResultTable figures = new ResultTable()
                .column("tickRate", "Tick rate (Hz)")
                .column("throws", "Throws")
                .column("share", "Within the radius", "%")
                .column("median", "Half within", "m")
                .column("radius90", "90% within", "m")
                .column("tunnelled", "Tunnelled");
        for (AtRate rate : rates) {
            double[] distances =
                    rate.ends().stream().mapToDouble(spot::distance).sorted().toArray();
            figures.row(
                    rate.tickRate(),
                    distances.length,
                    rate.shareWithin(spot, radius),
                    LabShots.quantile(distances, 0.5),
                    LabShots.quantile(distances, 0.9),
                    rate.tunnelled());
        }
        return figures;
    }

    /** The ends from above, measured from the spot. */
    public Chart chart(Vec3 spot, double radius, DisplayUnits scale) {
        Function<Vec3, Chart.Point> shown =
                offset -> new Chart.Point(scale.value("m", offset.x()), scale.value("m", offset.y()));
        List<Chart.Series> series = new ArrayList<>();
        rates.forEach(rate -> series.add(new Chart.Series(
                "Ends" + rate.words(),
                false,
                rate.ends().stream().map(end -> shown.apply(end.minus(spot))).toList())));
        series.add(new Chart.Series(
                "Radius",
                true,
                IntStream.rangeClosed(0, 72)
                        .mapToObj(i -> shown.apply(LabShots.heading(5 * i, 0).times(radius)))
                        .toList()));
        return new Chart(scale.title("X from the spot", "m"), scale.title("Y from the spot", "m"), series, true);
    }
}
