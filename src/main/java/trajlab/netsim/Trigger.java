package trajlab.netsim;

import static trajlab.project.NetworkFields.INTERVAL;
import static trajlab.project.NetworkFields.SHOTS;
import static trajlab.project.NetworkFields.TARGET;
import static trajlab.project.NetworkFields.TARGET_HITBOX;

import java.util.Optional;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.World;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.rewind.Figure;

/** A weapon's script: a perfect shooter, who fires when the picture shows the fire time, at what it shows. */
final class Trigger {
    private final Scenario scenario;
    private final Scenario.Weapon weapon;
    private final World air;
    private int fired;

    Trigger(Scenario scenario, Scenario.Weapon weapon) {
        this.scenario = scenario;
        this.weapon = weapon;
        this.air = scenario.level().emptied().build();
    }

    Scenario.Weapon weapon() {
        return weapon;
    }

    /** The drawn time of the next shot; infinite after the last. */
    double next() {
        return fired < weapon.entry().get(SHOTS)
                ? Math.max(0, weapon.launch().time()) + fired * weapon.entry().get(INTERVAL)
                : Double.POSITIVE_INFINITY;
    }

    /** Takes the next shot. Empty if the shooter does not have its target to aim at. */
    Optional<Launch> pull(Machine view) {
        double drawn = next();
        Launch base = weapon.launch();
        long seed = base.seed() + 2L * fired++;
        // A client predicts its own player, so the muzzle is in the present.
        Figure owner = weapon.owner().figure();
        Pose carried = owner.rootAt(drawn + view.lag()).times(owner.rootAt(0).inverse());
        Vec3 origin = carried.toWorld(base.position());
        Vec3 direction = carried.rotation().rotate(base.direction());
        Scenario.Player target = scenario.player(weapon.entry().get(TARGET)).orElse(null);
        if (target != null) {
            Figure seen = view.actor(target.id());
            if (seen == null || !seen.isAliveAt(drawn)) {
                return Optional.empty();
            }
            direction = aim(origin, target.figure(), seen, drawn);
        } else if (weapon.entry().has(TARGET)) {
            direction = scenario.solid(weapon.entry().get(TARGET))
                    .map(solid -> solid.motion().poseAt(drawn).position().minus(origin))
                    .orElse(direction);
        }
        return direction.lengthSquared() == 0
                ? Optional.empty()
                : Optional.of(Launch.of(base.type(), origin, direction)
                        .withSeed(seed)
                        .withTime(drawn)
                        .withOwner(owner.id())
                        .withTeam(base.team()));
    }

    /** Leads the target and allows for drop and wind, by moving the point of aim by each trial's miss. */
    private Vec3 aim(Vec3 origin, Figure truth, Figure seen, double drawn) {
        int hitbox = truth.rig().indexOf(weapon.entry().get(TARGET_HITBOX));
        Vec3 shown = seen.hitboxInWorld(hitbox, drawn).position();
        Vec3 direction = shown.minus(origin);
        ProjectileClass type = weapon.launch().type().toBuilder().spread(0).build();
        Vec3 drawnError = shown.minus(truth.hitboxInWorld(hitbox, drawn).position());
        double age = 0;
        for (int trial = 0; trial < 8 && !type.hitscan() && direction.lengthSquared() > 0; trial++) {
            Shot shot = Shot.predict(air, Launch.of(type, origin, direction));
            ShotState state = shot.stateAt(age);
            Vec3 wanted = truth.hitboxInWorld(hitbox, drawn + age).position().plus(drawnError);
            for (int step = 0; step < 3 && state.speed() > 0; step++) {
                double ahead = wanted.minus(state.position()).dot(state.velocity()) / (state.speed() * state.speed());
                age = Math.max(0, Math.min(shot.age(), age + ahead));
                state = shot.stateAt(age);
                wanted = truth.hitboxInWorld(hitbox, drawn + age).position().plus(drawnError);
            }
            direction = direction.plus(wanted.minus(state.position()));
        }
        return direction;
    }
}
