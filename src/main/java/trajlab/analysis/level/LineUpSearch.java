package trajlab.analysis.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.aim.LandingCloud;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.SolvedScene;

/** Finds the places from which a thrown class ends in a zone, with the most repeatable throw of each stance there. */
public final class LineUpSearch {
    public static final int USUAL_PLACES = 200;
    /** In degrees from the bearing of the zone's middle. The wide ones bank off walls. */
    private static final double[] YAWS = {0, -4, 4, -12, 12, -30, 30};

    private static final int PITCHES = 24;
    private static final double LOWEST_PITCH = -12;
    private static final double PITCH_STEP = 4;
    private static final int CANDIDATES = 3;
    private static final int REPEATS = 24;
    private static final double FOOT_ERROR = 0.1;
    private static final int PASS = 24;
    private static final double FASTEST_THROW = 60;

    /** The line-ups so far, the most repeatable first, from {@code tried} of all the {@code places}. */
    public record Found(List<GrenadeLineUp> lineUps, int tried, int places, boolean finished) {
        public String summary() {
            return lineUps.isEmpty()
                    ? (finished ? "No throw that was tried ends there." : "Searching for line-ups…")
                    : DisplayUnits.count(lineUps.size(), "line-up") + (finished ? "" : " so far")
                            + ", the most repeatable first.";
        }

        public String sampling() {
            return "From " + tried + " of " + DisplayUnits.count(places, "place") + ", at " + YAWS.length
                    + " bearings and every 4° of pitch. A throw through a narrower gap can be missed.";
        }
    }

    private final World world;
    private final ProjectileClass type;
    private final ProjectileClass steady;
    private final Zone target;
    private final List<Vec3> feet;

    /** Finds the places outside the target, in a zone or in the whole level. */
    public LineUpSearch(
            SolvedScene solved, ProjectileClass thrown, Optional<Zone> from, Zone target, Progress progress) {
        AimedShooter gun = new AimedShooter(solved.project(), solved.level(), thrown, 0);
        // With characters and hitboxes, as a launcher that repeats the throw meets them.
        world = solved.world();
        steady = gun.type();
        type = thrown.toBuilder()
                .blastNeedsSight(false)
                .spread(Math.min(180, Math.hypot(thrown.spread(), LandingCloud.USUAL_AIM_ERROR)))
                .build();
        this.target = target;
        feet = new ArrayList<>(
                LeakSearch.places(gun, from, ParallelBatch.part(progress, 0, 0)).feet());
        feet.removeIf(target::contains);
        Collections.shuffle(feet, new Random(0));
    }

    /** Whether a class is slow enough to be a grenade. */
    public static boolean isThrown(ProjectileClass type) {
        return !type.hitscan() && type.speed() <= FASTEST_THROW;
    }

    /** Runs on all cores, and hands over what it has after each pass but the last. */
    public Found run(int maxPlaces, Progress progress, Consumer<Found> soFar) {
        int total = Math.min(maxPlaces, feet.size());
        List<GrenadeLineUp> all = new ArrayList<>();
        for (int start = 0; start < total; start += PASS) {
            List<Vec3> pass = feet.subList(start, Math.min(total, start + PASS));
            ParallelBatch.map(
                            pass.size(),
                            i -> from(pass.get(i)),
                            ParallelBatch.part(
                                    progress, start / (double) total, (start + pass.size()) / (double) total))
                    .forEach(all::addAll);
            all.sort(Comparator.comparingDouble((GrenadeLineUp one) -> -one.repeatability())
                    .thenComparing(GrenadeLineUp::stance)
                    .thenComparingDouble(one -> -one.foot().distance(one.end())));
            if (start + PASS < total) {
                soFar.accept(new Found(List.copyOf(all), start + PASS, feet.size(), false));
            }
        }
        return new Found(List.copyOf(all), total, feet.size(), true);
    }

    private List<GrenadeLineUp> from(Vec3 foot) {
        Vec3 middle = target.pose().position();
        double bearing = Math.toDegrees(Math.atan2(middle.y() - foot.y(), middle.x() - foot.x()));
        List<GrenadeLineUp> best = new ArrayList<>();
        for (GrenadeLineUp.Stance stance : GrenadeLineUp.Stance.values()) {
            Vec3 eye = foot.plus(Vec3.Z, StandingPlaces.EYE);
            // Running changes nothing for a class that inherits no velocity, and a jump needs headroom.
            if ((stance.forward > 0 && type.inheritVelocity() == 0)
                    || (stance.lift > 0 && world.raycast(eye, Vec3.Z, stance.lift + 0.2, 0) != null)) {
                continue;
            }
            List<GrenadeLineUp> landed = new ArrayList<>();
            for (double turn : YAWS) {
                for (int pitch = 0; pitch < PITCHES; pitch++) {
                    Launch launch = Launch.of(
                                    steady,
                                    eye.plus(Vec3.Z, stance.lift),
                                    LabShots.heading(bearing + turn, LOWEST_PITCH + PITCH_STEP * pitch))
                            .withOwnerVelocity(LabShots.heading(bearing + turn, 0)
                                    .times(stance.forward)
                                    .plus(Vec3.Z, stance.upward));
                    Vec3 end = LabShots.end(Shot.predict(world, launch));
                    if (target.contains(end)) {
                        landed.add(new GrenadeLineUp(foot, stance, launch, end, 0));
                    }
                }
            }
            landed.stream()
                    .sorted(Comparator.comparingDouble(one -> one.end().distance(middle)))
                    .limit(CANDIDATES)
                    .map(one -> new GrenadeLineUp(foot, stance, one.launch(), one.end(), repeatability(one.launch())))
                    .max(Comparator.comparingDouble(GrenadeLineUp::repeatability))
                    .ifPresent(best::add);
        }
        return best;
    }

    /** Repeats a throw with errors of aim and footing, at every phase of the engine's tick. */
    private double repeatability(Launch launch) {
        return IntStream.range(0, REPEATS)
                        .filter(i -> target.contains(LabShots.end(Shot.predict(
                                world,
                                launch.withType(type)
                                        .withAim(
                                                launch.position()
                                                        .plus(
                                                                LabShots.heading(137.5 * i, 0),
                                                                FOOT_ERROR * Math.sqrt((i + 0.5) / REPEATS)),
                                                launch.direction())
                                        .withSeed(i)
                                        .withTickPhase(i / (double) REPEATS)))))
                        .count()
                / (double) REPEATS;
    }
}
