package trajlab.analysis.aim;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;

/**
 * Searches for throws that come to rest at a spot, with any bounces. The landing point is a discontinuous function of
 * the direction, so all directions are tried on a grid, and the best of each neighbourhood is refined.
 */
public final class ThrowSearch {
    private static final double GRID = 2.5;
    private static final int YAWS = 144;
    private static final int PITCHES = 60;
    private static final double LOWEST_PITCH = -60;
    private static final int SEEDS = 32;
    private static final int MAX_THROWS = 8;
    private static final int REPEATS = 40;

    /** How far off, in degrees, the throws are that measure how forgiving one is. */
    private static final double SLIP = 0.5;

    /**
     * A throw.
     *
     * @param miss how far from the spot it ends, in m
     * @param forgiveness the share of the throws half a degree off it that also end within the radius
     * @param repeatability the same share of its {@link LandingCloud}, at the tick rate where it is least
     */
    public record Throw(double yaw, double pitch, Shot shot, double miss, double forgiveness, double repeatability) {
        public Vec3 velocity() {
            return shot.launch().direction().times(shot.launch().type().speed());
        }

        public long bounces() {
            return shot.events().stream()
                    .filter(event -> event.type() == EventType.BOUNCE)
                    .count();
        }

        /** When it comes to rest or, if it never does, ends. */
        public double time() {
            return stop().map(ShotEvent::time).orElse(shot.age());
        }

        private Optional<ShotEvent> stop() {
            return shot.events().stream()
                    .filter(event -> event.type() == EventType.STOP)
                    .findFirst();
        }
    }

    /** The throws that end within the radius, most repeatable first, and the one that ends nearest. */
    public record Found(List<Throw> within, Throw nearest) {
        public String summary(DisplayUnits scale) {
            return within.isEmpty()
                    ? "No throw ends there. The nearest ends " + scale.text(nearest.miss(), "m") + " away."
                    : "Found " + DisplayUnits.count(within.size(), "throw") + ", the most repeatable first.";
        }

        public ResultTable figures() {
            ResultTable figures = new ResultTable()
                    .column("time", "Time", "s")
                    .column("elevation", "Elevation", "°")
                    .column("velocity", "Velocity", "m/s")
                    .column("bounces", "Bounces")
                    .column("miss", "Misses by", "m")
                    .column("repeatability", "Repeatable", "%")
                    .column("forgiveness", "Arrives with ±0.5° error", "%")
                    .column("rests", "At rest");
            within.forEach(one -> figures.row(
                    one.time(),
                    one.pitch(),
                    one.velocity(),
                    one.bounces(),
                    one.miss(),
                    one.repeatability(),
                    one.forgiveness(),
                    one.stop().isPresent()));
            return figures;
        }
    }

    private final World world;
    private final Launch from;
    private final ProjectileClass type;
    private final Vec3 spot;
    private final double radius;
    private final double speed;
    private final LandingCloud.Setup repeats;

    /**
     * Sets up a search from a launch's place, with its class at a speed, for ends within a radius of the spot.
     *
     * @param tickRates at which a throw should be repeatable; none for the class's own
     */
    public ThrowSearch(World world, Launch from, double speed, Vec3 spot, double radius, List<Double> tickRates) {
        repeats = new LandingCloud.Setup(tickRates, LandingCloud.USUAL_AIM_ERROR, REPEATS);
        this.world = world;
        this.from = from;
        this.spot = spot;
        this.radius = radius;
        this.speed = speed;
        // Whom a blast reaches has no bearing on where it goes off.
        type = LabShots.steady(from.type()).toBuilder().blastNeedsSight(false).build();
    }

    /** Runs on all cores, and hands over the grid's best throws, if any end there, before it narrows them down. */
    public Found run(Progress progress, Consumer<Found> soFar) {
        Vec3 way = spot.minus(from.position());
        double bearing = Math.toDegrees(Math.atan2(way.y(), way.x()));
        IntFunction<Throw> onGrid = i -> {
            int row = i / YAWS;
            return fire(bearing + GRID * (i % YAWS), LOWEST_PITCH + GRID * row);
        };
        List<Double> misses =
                ParallelBatch.map(YAWS * PITCHES, i -> onGrid.apply(i).miss(), ParallelBatch.part(progress, 0, 0.6));
        List<Throw> seeds = apart(
                IntStream.range(0, misses.size())
                        .boxed()
                        .sorted(Comparator.comparing(misses::get))
                        .map(onGrid::apply),
                1.6 * GRID,
                SEEDS);
        Found first = found(seeds);
        // Without a throw it would say that there is none, before the search has ended.
        if (!first.within().isEmpty()) {
            soFar.accept(first);
        }
        return found(
                ParallelBatch.map(seeds.size(), i -> narrowed(seeds.get(i)), ParallelBatch.part(progress, 0.6, 1)));
    }

    private Found found(List<Throw> tried) {
        Stream<Throw> good = tried.stream()
                .filter(one -> one.miss() <= radius)
                .map(this::judged)
                .sorted(Comparator.comparing((Throw one) -> one.stop().isEmpty())
                        .thenComparingDouble(one -> -one.repeatability())
                        .thenComparingDouble(one -> -one.forgiveness())
                        .thenComparingDouble(Throw::miss));
        return new Found(
                apart(good, 2 * GRID, MAX_THROWS), Collections.min(tried, Comparator.comparingDouble(Throw::miss)));
    }

    private static List<Throw> apart(Stream<Throw> best, double degrees, int most) {
        List<Throw> kept = new ArrayList<>();
        double cosine = Math.cos(Math.toRadians(degrees));
        best.takeWhile(one -> kept.size() < most).forEachOrdered(one -> {
            if (kept.stream()
                    .allMatch(other -> other.shot()
                                    .launch()
                                    .direction()
                                    .dot(one.shot().launch().direction())
                            < cosine)) {
                kept.add(one);
            }
        });
        return kept;
    }

    private Throw narrowed(Throw seed) {
        Throw best = seed;
        double step = GRID / 2;
        for (int round = 0; round < 24 && step > 0.01 && best.miss() > radius / 20; round++) {
            Throw next = Collections.min(around(best, step), Comparator.comparingDouble(Throw::miss));
            step = next.miss() < best.miss() ? step : step / 2;
            best = next.miss() < best.miss() ? next : best;
        }
        return best;
    }

    private Throw judged(Throw one) {
        double share = around(one, SLIP).stream()
                        .filter(other -> other.miss() <= radius)
                        .count()
                / 8.0;
        LandingCloud cloud = LandingCloud.of(world, one.shot().launch(), repeats, Progress.NONE);
        return new Throw(one.yaw(), one.pitch(), one.shot(), one.miss(), share, cloud.leastShare(spot, radius));
    }

    private List<Throw> around(Throw centre, double degrees) {
        return IntStream.range(0, 8)
                .mapToObj(i -> fire(
                        centre.yaw() + degrees * Math.cos(i * Math.PI / 4),
                        Math.min(90, centre.pitch() + degrees * Math.sin(i * Math.PI / 4))))
                .toList();
    }

    private Throw fire(double yaw, double pitch) {
        Shot shot = Shot.predict(
                world,
                LabShots.relaunch(from, type, LabShots.heading(yaw, pitch).times(speed)));
        return new Throw(yaw, pitch, shot, LabShots.end(shot).distance(spot), 0, 0);
    }
}
