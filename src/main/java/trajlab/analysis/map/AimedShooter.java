package trajlab.analysis.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/**
 * Aims a class at any point of a level in well under a microsecond. A shot's position is its distance along the bore
 * line plus a drop, from gravity and wind, that depends only on that distance. That is exact for the analytic and the
 * linear drag model, and Siacci's flat-fire rule for the others. So one reference flight gives a table for every
 * direction.
 */
public final class AimedShooter {
    private static final int STEPS = 1024;

    /** A shot that a wall has slowed counts for as long as it passes this near, in m. */
    private static final double BODY = 0.5;

    private final World world;
    private final ProjectileClass type;
    private final Entry entry;
    private final double time;
    private final double step;
    private final Vec3[] sags = new Vec3[STEPS + 1];
    private final double[] ages = new double[STEPS + 1];
    private int known;

    /** What became of a shot at a point. */
    public enum Outcome {
        /** There is no place to stand, or no wall, to test. */
        NOTHING,
        OPEN,
        THROUGH,
        STOPPED,
        OUT_OF_RANGE
    }

    /** An outcome, and the damage that arrives, before any hit zone's multiplier. */
    public record Result(Outcome outcome, double damage) {
        static final Result NOTHING = new Result(Outcome.NOTHING, 0);
        static final Result STOPPED = new Result(Outcome.STOPPED, 0);
        static final Result OUT_OF_RANGE = new Result(Outcome.OUT_OF_RANGE, 0);

        public String describe() {
            return switch (outcome) {
                case NOTHING -> "nothing to test";
                case OPEN -> "in the open, " + DisplayUnits.digits(damage, 3) + " damage";
                case THROUGH -> "gets through, " + DisplayUnits.digits(damage, 3) + " damage";
                case STOPPED -> "stopped";
                case OUT_OF_RANGE -> "out of range";
            };
        }
    }

    /** Takes a level's solids at a world time, in a project's air. Hitboxes give no cover, and nothing is left to chance. */
    public AimedShooter(Project project, World level, ProjectileClass fired, double time) {
        World air = ProjectPhysics.of(project).air();
        List<Solid> cover =
                level.solids().stream().filter(solid -> !solid.isHitbox()).toList();
        world = air.emptied().addAll(cover).build();
        type = LabShots.steady(fired).toBuilder().blastNeedsSight(false).build();
        entry = LabShots.entry(project, fired);
        this.time = time;
        step = Math.max(10, 3 * bounds().size().length()) / STEPS;
        Vec3 bore = world.wind().perpendicular();
        Shot reference = Shot.fire(air, Launch.of(type, Vec3.ZERO, bore));
        double age = 0;
        while (known <= STEPS && !type.hitscan() && age < 600) {
            reference.advanceTo(age);
            ShotState state = reference.stateAt(age);
            double left = known * step - state.position().dot(bore);
            if (left < 1e-7) {
                sags[known] = state.position().across(bore);
                ages[known++] = age;
            } else if (reference.hasEnded()) {
                break;
            } else {
                age += Math.min(1, left / Math.max(1e-9, state.velocity().dot(bore)));
            }
        }
    }

    public World world() {
        return world;
    }

    public ProjectileClass type() {
        return type;
    }

    double time() {
        return time;
    }

    /** The damage at the muzzle. */
    double fullDamage() {
        return DamageRule.dealt(entry, type.speed(), 0);
    }

    public Aabb bounds() {
        return world.solids().stream().map(Solid::bounds).reduce(Aabb::union).orElse(Aabb.around(Vec3.ZERO, Vec3.ONE));
    }

    /** Returns the launch on the low arc from one point to another, unless that is out of range. */
    public Optional<Launch> aim(Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from);
        Vec3 bore = way;
        for (int round = 0; round < 60 && !type.hitscan(); round++) {
            double place = bore.length() / step;
            int index = (int) place;
            if (index + 1 >= known) {
                return Optional.empty();
            }
            Vec3 next = way.minus(sags[index].lerp(sags[index + 1], place - index));
            boolean settled = next.minus(bore).lengthSquared() < 1e-8;
            bore = next;
            if (settled) {
                break;
            }
        }
        return bore.lengthSquared() < 1e-12 || (type.hitscan() && way.length() > type.range())
                ? Optional.empty()
                : Optional.of(Launch.of(type, from, bore).withTime(time));
    }

    /** Fires from one point at another. A shot that bounces on the way counts as stopped. */
    public Result fire(Vec3 from, Vec3 to) {
        return fire(from, to, event -> {});
    }

    /** The same, and hands over each entry into a solid and each exit on the way. */
    public Result fire(Vec3 from, Vec3 to, Consumer<ShotEvent> crossings) {
        Optional<Launch> launch = aim(from, to);
        if (launch.isEmpty()) {
            return from.distance(to) < 1e-6 ? new Result(Outcome.OPEN, fullDamage()) : Result.OUT_OF_RANGE;
        }
        Shot shot = Shot.fire(world, launch.get());
        double length = from.distance(to);
        Vec3 forward = to.minus(from).times(1 / length);
        double speed = type.speed();
        boolean through = false;
        double age = type.hitscan() ? 0 : ages[Math.min(known - 1, (int) (length / step))];
        for (int round = 0; round < 40; round++) {
            for (ShotEvent event : shot.advanceTo(age)) {
                if (to.minus(event.position()).dot(forward) < 0) {
                    break;
                } else if (event.type() == EventType.PENETRATE || event.type() == EventType.EXIT) {
                    through = true;
                    crossings.accept(event);
                    speed = event.velocity().length();
                } else if (event.type() != EventType.OVERLAP) {
                    return event.solid() == null && !through ? Result.OUT_OF_RANGE : Result.STOPPED;
                }
            }
            if (type.hitscan()) {
                return arrived(shot, through, speed, length);
            }
            ShotState state = shot.stateAt(age);
            double left = to.minus(state.position()).dot(forward);
            double rate = state.velocity().dot(forward);
            if (left < 0.01) {
                boolean near =
                        !through || state.position().minus(to).across(forward).length() < BODY;
                return near ? arrived(shot, through, state.speed(), state.distance()) : Result.STOPPED;
            } else if (!(rate > 0)) {
                break;
            }
            age += left / rate;
        }
        return through ? Result.STOPPED : Result.OUT_OF_RANGE;
    }

    private Result arrived(Shot shot, boolean through, double speed, double distance) {
        return new Result(through ? Outcome.THROUGH : Outcome.OPEN, DamageRule.dealt(entry, shot, speed, distance));
    }
}
