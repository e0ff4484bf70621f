package trajlab.netsim;

import static trajlab.project.NetworkFields.SHOTS;
import static trajlab.project.NetworkFields.TARGET;
import static trajlab.project.NetworkFields.TARGET_HITBOX;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.BodyChecks;
import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.LauncherFields;
import trajlab.project.NetworkFields;
import trajlab.rewind.HitboxTimeline;

/** Pulls a weapon's trigger when the picture shows the fire time, at what it shows, with the script's errors. */
final class WeaponScript {
    final MatchScenario.Weapon weapon;

    private final MatchScenario scenario;
    private final ActorRoster roster;
    private final SimulatedMachine view;
    /** How the owner has moved the weapon since time 0, by the drawn time. */
    private final DoubleFunction<Pose> carried;

    private final FiringSchedule schedule;
    private final int scriptedShots;
    private int scripted;
    private int pulls;

    private WeaponScript(MatchScenario.Weapon weapon, SimulatedMachine view, DoubleFunction<Pose> carried) {
        this.weapon = weapon;
        this.view = view;
        this.carried = carried;
        scenario = view.scenario;
        roster = view.roster;
        schedule = FiringSchedule.ofScript(weapon.entry(), weapon.type());
        boolean hasScript = NetworkFields.scriptOf(scenario.solved().scene(), weapon.entry())
                .contains(SHOTS);
        scriptedShots = hasScript ? weapon.entry().get(SHOTS).intValue() : 0;
    }

    /** The scripts of the weapons that a machine fires. */
    static List<WeaponScript> of(SimulatedMachine view, DoubleFunction<Pose> carried) {
        return view.scenario.weapons().stream()
                .filter(weapon -> weapon.shooter().equals(view.name()))
                .map(weapon -> new WeaponScript(weapon, view, carried))
                .toList();
    }

    /** The script's shots up to a drawn time that it has not yet given. One whose target is not there is left out. */
    List<Launch> due(double drawn) {
        List<Launch> launches = new ArrayList<>(0);
        for (; scripted < scriptedShots; scripted++) {
            double time = Math.max(0, weapon.launch().time())
                    + schedule.timeOf(scripted)
                    + errors().nextDouble() * weapon.entry().get(NetworkFields.REACTION);
            if (time > drawn + NetworkLink.SAME_TIME) {
                break;
            }
            scriptedShot(Math.min(time, drawn)).ifPresent(launches::add);
        }
        return launches;
    }

    private Optional<Launch> scriptedShot(double drawn) {
        Pose moved = carried.apply(drawn);
        Vec3 origin = moved.toWorld(weapon.launch().position());
        Optional<Entry> target =
                BodyChecks.named(scenario.solved().scene(), weapon.entry().get(TARGET));
        Vec3 direction = target.isEmpty()
                ? moved.rotation().rotate(weapon.launch().direction())
                : placeOf(target.get(), drawn)
                        .map(place -> aim(origin, place, drawn))
                        .orElse(Vec3.ZERO);
        long seed = weapon.launch().seed() + scripted;
        return pull(origin, schedule.aim(withAimError(direction), scripted, seed), drawn);
    }

    /** The random numbers of the next scripted shot: first its reaction, then its aim. */
    private SplittableRandom errors() {

        return new SplittableRandom(
                (scenario.seed() * 1_000_003 + weapon.launch().seed()) * 1_000_003
                        + 1009L * scenario.weapons().indexOf(weapon)
                        + scripted);
    }

    private Vec3 withAimError(Vec3 direction) {
        double deviation = Math.toRadians(weapon.entry().get(NetworkFields.AIM_ERROR));
        if (deviation == 0 || direction.lengthSquared() == 0) {
            return direction;
        }
        SplittableRandom random = errors().split();
        double angle = deviation * Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()));
        Vec3 axis = Quat.aboutAxis(direction, 2 * Math.PI * random.nextDouble())
                .rotate(direction.normalized().perpendicular());
        return Quat.aboutAxis(axis, angle).rotate(direction);
    }

    /** A shot straight at a point, as a player's input asks for. */
    Optional<Launch> pullAt(Vec3 point, double drawn) {
        Vec3 origin = carried.apply(drawn).toWorld(weapon.launch().position());
        return pull(origin, point.minus(origin), drawn);
    }

    private Optional<Launch> pull(Vec3 origin, Vec3 direction, double drawn) {
        Launch base = weapon.launch();
        long seed = base.seed() + 2L * pulls++;
        return direction.lengthSquared() == 0
                ? Optional.empty()
                : Optional.of(base.withAim(origin, direction)
                        .withSeed(seed)
                        .withTime(drawn)
                        .withOwnerVelocity(ownerVelocity(drawn)));
    }

    private Vec3 ownerVelocity(double drawn) {
        Launch base = weapon.launch();
        if (base.type().inheritVelocity() == 0
                || base.owner() == null
                || weapon.entry().has(LauncherFields.THROWER_VELOCITY)) {
            return base.ownerVelocity();
        }
        double tick = scenario.timeOf(1);
        double time = Math.max(tick, drawn);
        return carried.apply(time)
                .toWorld(base.position())
                .minus(carried.apply(time - tick).toWorld(base.position()))
                .times(1 / tick);
    }

    /** Where the shooter expects a target to be, by the age of the shot. Empty for a character that it does not have. */
    private Optional<DoubleFunction<Vec3>> placeOf(Entry target, double drawn) {
        int member = roster.players.stream()
                .map(player -> player.entry().id())
                .toList()
                .indexOf(target.id());
        int body = scenario.layout().indexOf(target.id());
        if (member >= 0) {
            boolean shown = view.actors.get(member).isAliveAt(drawn);
            return shown ? Optional.of(placeOfCharacter(member, drawn)) : Optional.empty();
        }
        if (body >= 0) {
            int frame = view.bodyFrames.frameAt(drawn);
            BodyState state = view.bodyFrames.at(frame)[body];
            double since = drawn - scenario.timeOf(frame);
            return Optional.of(age -> state.position().plus(state.velocity(), since + age));
        }
        return scenario.solved()
                .bodies()
                .of(target.id())
                .map(still -> age -> still.solid().motion().poseAt(drawn + age).position());
    }

    /** The shooter knows the route of a character that keeps to it, and expects any other to keep its velocity. */
    private DoubleFunction<Vec3> placeOfCharacter(int member, double drawn) {
        HitboxTimeline truth = roster.truth.get(member);
        HitboxTimeline route = Objects.requireNonNull(roster.players.get(member).figure());
        int hitbox = truth.rig().indexOf(weapon.entry().get(TARGET_HITBOX));
        Vec3 shown = view.actors.get(member).hitboxInWorld(hitbox, drawn).position();
        Vec3 feet = truth.rootAt(drawn).position();
        if (roster.players.get(member).body() < 0
                && feet.distance(route.rootAt(drawn).position()) < 1e-6) {
            Vec3 error = shown.minus(route.hitboxInWorld(hitbox, drawn).position());
            return age -> route.hitboxInWorld(hitbox, drawn + age).position().plus(error);
        }
        Vec3 step = feet.minus(truth.rootAt(drawn - scenario.timeOf(1)).position());
        return age -> shown.plus(step, age * scenario.tickRate());
    }

    /** Leads the target and allows for drop and wind, by moving the point of aim by each trial's miss. */
    private Vec3 aim(Vec3 origin, DoubleFunction<Vec3> target, double drawn) {
        ProjectileClass type = weapon.launch().type().toBuilder().spread(0).build();
        Launch base = weapon.launch().withType(type).withTarget(null).withOwnerVelocity(ownerVelocity(drawn));
        Vec3 direction = target.apply(0).minus(origin);
        double age = 0;
        for (int trial = 0; trial < 8 && !type.hitscan() && direction.lengthSquared() > 0; trial++) {
            Shot shot = Shot.predict(scenario.solved().physics().air(), base.withAim(origin, direction));
            ShotState state = shot.stateAt(age);
            for (int step = 0; step < 3 && state.speed() > 0; step++) {
                double ahead = target.apply(age).minus(state.position()).dot(state.velocity())
                        / (state.speed() * state.speed());
                age = Math.max(0, Math.min(shot.age(), age + ahead));
                state = shot.stateAt(age);
            }
            direction = direction.plus(target.apply(age).minus(state.position()));
        }
        return direction;
    }
}
