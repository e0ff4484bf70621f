package trajlab.project;

import java.util.SplittableRandom;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** When each shot of a held trigger leaves, and how far its aim has spread. Shots are numbered from 0. */
public final class FiringSchedule {
    private final double interval;
    private final double magazine;
    private final double reload;
    private final double burst;
    private final double burstDelay;
    private final double growthPerShot;
    private final double maxGrowth;
    private final double recovery;

    /** For a class with its inherited values, at an interval in s other than its fire rate's. */
    public FiringSchedule(Entry type, double interval) {
        this.interval = interval;
        magazine = type.get(WeaponFields.MAGAZINE).orElse(Double.POSITIVE_INFINITY);
        reload = type.get(WeaponFields.RELOAD_TIME) > 0 ? type.get(WeaponFields.RELOAD_TIME) : interval;
        burst = type.get(WeaponFields.BURST_COUNT);
        burstDelay =
                burst > 1 && type.get(WeaponFields.BURST_DELAY) > 0 ? type.get(WeaponFields.BURST_DELAY) : interval;
        growthPerShot = type.get(WeaponFields.SPREAD_PER_SHOT);
        maxGrowth = type.get(WeaponFields.MAX_SPREAD_GROWTH);
        recovery = type.get(WeaponFields.SPREAD_RECOVERY);
    }

    public static FiringSchedule of(Entry type) {
        return new FiringSchedule(type, 60 / type.get(ClassFields.FIRE_RATE));
    }

    /** The schedule of a launcher's script. Its interval is the script's own, unless it gives none and the class is a weapon. */
    public static FiringSchedule ofScript(Entry launcher, Entry type) {
        boolean weapon = type.get(WeaponFields.MAGAZINE).isPresent()
                || type.get(WeaponFields.BURST_COUNT) > 1
                || type.get(WeaponFields.SPREAD_PER_SHOT) > 0;
        return weapon && !launcher.has(NetworkFields.INTERVAL)
                ? of(type)
                : new FiringSchedule(type, launcher.get(NetworkFields.INTERVAL));
    }

    /** Returns the time from the first shot to this one, in s. */
    public double timeOf(double shot) {
        double reloads = Math.floor(shot / magazine);
        return reloads == 0
                ? withinMagazine(shot)
                : reloads * (withinMagazine(magazine - 1) + reload) + withinMagazine(shot - reloads * magazine);
    }

    private double withinMagazine(double shot) {
        return shot * interval + Math.floor(shot / burst) * (burstDelay - interval);
    }

    /** Returns the mean shots a second while the trigger is held: within a magazine, or over its reloads too. */
    public double shotsPerSecond(boolean withReloads) {
        return withReloads && Double.isFinite(magazine) ? magazine / timeOf(magazine) : burst / withinMagazine(burst);
    }

    /** Returns the half-angle, in degrees, of the cone that has grown by the time of a shot. */
    public double growthAt(int shot) {
        double growth = 0;
        for (int i = 0; i < shot && growthPerShot > 0; i++) {
            growth = Math.max(0, Math.min(maxGrowth, growth + growthPerShot) - recovery * (timeOf(i + 1) - timeOf(i)));
        }
        return growth;
    }

    /** Turns a shot's aim to a seeded direction within that cone. The class's own spread is added at launch. */
    public Vec3 aim(Vec3 direction, int shot, long seed) {
        double growth = growthAt(shot);
        if (growth == 0 || direction.lengthSquared() == 0) {
            return direction;
        }
        SplittableRandom random = new SplittableRandom(~seed);
        double angle = 2 * StrictMath.asin(Math.sqrt(random.nextDouble()) * StrictMath.sin(Math.toRadians(growth) / 2));
        Vec3 axis = Quat.aboutAxis(direction, 2 * Math.PI * random.nextDouble())
                .rotate(direction.normalized().perpendicular());
        return Quat.aboutAxis(axis, angle).rotate(direction);
    }
}
