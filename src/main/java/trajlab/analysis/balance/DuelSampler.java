package trajlab.analysis.balance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.Vitals;
import trajlab.rewind.ShotResolver;
import trajlab.rewind.ShotResolver.ActorDamage;

/** Fires seeded shots, with error of aim and spread, at the hitboxes of a strafing target until it dies. Any thread may use it. */
public final class DuelSampler {
    /** A duel is given up after so long, in s, or after so many projectiles. */
    public static final double TIME_LIMIT = 20;

    private static final int MAX_PROJECTILES = 1000;
    /** If so many duels in a row have no kill, no more are played. */
    private static final int HOPELESS = 10;

    private static final int POSES = 128;
    /** From a standing target's origin to about where a shot meets its chest, in m. */
    private static final double FRONT = 0.12;
    /** A projectile this far behind the target has missed, in m. */
    private static final double BEHIND = 2;

    private final TestRange range;
    private final AimModel aim;
    private final TargetDummy dummy;
    /** The wall and the hitboxes around the target's feet, at evenly spaced moments of its strafe. */
    private final Map<Integer, World> poses = new ConcurrentHashMap<>();

    private record Duel(double time, int shots, int projectiles, int hits, boolean killed) {}

    public DuelSampler(TestRange range, AimModel aim) {
        this.range = range;
        this.aim = aim;
        dummy = TargetDummy.of(range.project(), range.engagement(), aim.strafeSpeed());
    }

    /** All that a weapon's results depend on. */
    public List<Object> key(Entry weapon) {
        return List.of(range.key(weapon), aim);
    }

    /** Plays so many duels at each range. Duel n is the same for any count, so more of them only refine the result. */
    public List<ExpectedKill> sample(Entry weapon, List<Double> ranges, int duels, Progress progress) {
        return IntStream.range(0, ranges.size())
                .mapToObj(i -> sample(
                        weapon,
                        ranges.get(i),
                        duels,
                        ParallelBatch.part(progress, (double) i / ranges.size(), (i + 1.0) / ranges.size())))
                .toList();
    }

    private ExpectedKill sample(Entry weapon, double distance, int count, Progress progress) {
        TestRange.Arrival ideal = range.fire(weapon, distance);
        if (!range.kill(weapon, ideal, distance).kills()) {
            return ExpectedKill.NEVER;
        }
        List<Duel> duels = new ArrayList<>();
        for (int i = 0; i < count && (i != HOPELESS || duels.stream().anyMatch(Duel::killed)); i++) {
            progress.report((double) i / count);
            duels.add(duel(weapon, ideal, new SplittableRandom(aim.seed() * 1_000_003 + i)));
        }
        double[] times = duels.stream().mapToDouble(Duel::time).sorted().toArray();
        double killed = duels.stream().filter(Duel::killed).count() / (double) duels.size();
        return new ExpectedKill(
                killed < 0.5
                        ? Double.POSITIVE_INFINITY
                        : Arrays.stream(times).average().orElseThrow(),
                killed < 0.5 ? Double.NaN : LabShots.quantile(times, 0.1),
                killed < 0.9 ? Double.NaN : LabShots.quantile(times, 0.9),
                duels.stream().mapToInt(Duel::shots).average().orElseThrow(),
                duels.stream().mapToDouble(Duel::hits).sum()
                        / duels.stream().mapToDouble(Duel::projectiles).sum(),
                killed);
    }

    private Duel duel(Entry weapon, TestRange.Arrival ideal, SplittableRandom random) {
        ProjectileClass type = range.type(weapon);
        FiringSchedule schedule = FiringSchedule.of(weapon);
        Vitals vitals = new Vitals(range.engagement().target());
        Launch perfect = ideal.shot().launch();
        double standOff = -perfect.position().x();
        ShotEvent direct = ideal.hit();
        double flight = direct == null ? ideal.delay() : direct.time();
        // Where the ideal shot lands shows the drop and drift that are left to allow for.
        Vec3 offset = direct == null ? Vec3.ZERO : direct.position().with(0, 0);
        double phase = dummy.period() * random.nextDouble();
        int shots = 0;
        int hits = 0;
        for (;
                schedule.timeOf(shots) <= TIME_LIMIT && (shots == 0 || shots * type.pellets() < MAX_PROJECTILES);
                shots++) {
            // The strafe repeats, so the time is kept within one round, whose poses are cached.
            double now =
                    aim.reaction() + 1 + (dummy.period() > 0 ? (phase + schedule.timeOf(shots)) % dummy.period() : 0);
            Vec3 seen = dummy.aimPoint(now - aim.reaction());
            Vec3 step = dummy.figure()
                    .rootAt(now - aim.reaction())
                    .position()
                    .minus(dummy.figure().rootAt(now - aim.reaction() - 0.01).position());
            // The shooter keeps level with the place where the target was seen, so the range holds.
            Vec3 muzzle = seen.with(0, -standOff - FRONT);
            Vec3 mark = perfect.direction()
                    .times(standOff / perfect.direction().x())
                    .minus(offset)
                    .plus(step, (aim.reaction() + flight) / 0.01)
                    .plus(Vec3.X, FRONT);
            Vec3 error = new Vec3(0, random.nextGaussian(), random.nextGaussian()).times(Math.toRadians(aim.error()));
            long seed = random.nextLong();
            // The target is held as it stands when the shot arrives, and the muzzle is placed relative to it.
            World world = poseAt(now + flight);
            Vec3 start = muzzle.minus(dummy.figure().rootAt(now + flight).position());
            double last = 0;
            for (Launch pellet : Launch.of(
                            type, start, schedule.aim(mark.normalized().plus(error), shots, seed))
                    .withSeed(seed)
                    .pellets()) {
                Shot shot = Shot.fire(world, pellet);
                // Only a blast can still do damage once the shot has passed.
                shot.advanceTo(
                        type.fuse() != null
                                ? Math.min(TIME_LIMIT, type.lifetime())
                                : 1.5 * flight + (BEHIND + FRONT) / type.speed() + 0.02);
                List<ActorDamage> damages = ShotResolver.damage(
                        shot,
                        hit -> DamageRule.dealt(weapon, shot, hit)
                                * DamageRule.multiplier(range.project(), weapon, zoneOf(hit)));
                hits += damages.stream().anyMatch(damage -> damage.amount() > 0) ? 1 : 0;
                for (ActorDamage damage : damages) {
                    last = vitals.isDead() ? last : damage.event().time();
                    vitals.take(
                            damage.amount(),
                            damage.isBlast()
                                    ? 1
                                    : DamageRule.pastArmour(
                                            weapon, range.engagement().target(), zoneOf(damage.event())));
                }
            }
            if (vitals.isDead()) {
                return new Duel(schedule.timeOf(shots) + last, shots + 1, (shots + 1) * type.pellets(), hits, true);
            }
        }
        return new Duel(Math.min(TIME_LIMIT, schedule.timeOf(shots)), shots, shots * type.pellets(), hits, false);
    }

    private World poseAt(double time) {
        return poses.computeIfAbsent(
                dummy.period() > 0 ? (int) (Math.round(POSES * time / dummy.period()) % POSES) : 0,
                index -> range.walled()
                        .emptied()
                        .addAll(range.walled().solids())
                        .addAll(dummy.solidsAt(dummy.period() * (1 + (double) index / POSES)))
                        .build());
    }

    private String zoneOf(ShotEvent hit) {
        return dummy.zoneOf(TargetDummy.indexOf(Objects.requireNonNull(hit.solid())));
    }
}
