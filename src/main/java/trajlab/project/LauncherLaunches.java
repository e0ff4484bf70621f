package trajlab.project;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** Turns a scene's launchers into launches. */
record LauncherLaunches(Scene scene, ProjectPhysics physics, Map<String, SolvedScene.Cast> characters) {
    /** An owner's velocity is measured over this time before the launch, in s. */
    private static final double MOMENT = 1.0 / 128;

    /** Returns nothing for a launcher with a fault, or whose class has one. */
    Optional<Launch> of(Entry launcher) {
        if (LauncherFields.ALL.stream().anyMatch(field -> field.fault(launcher).isPresent())) {
            return Optional.empty();
        }
        OptionalDouble speed = launcher.get(LauncherFields.SPEED);
        String team = launcher.get(LauncherFields.TEAM);
        return physics.type(launcher.get(LauncherFields.CLASS))
                .map(type -> speed.isEmpty()
                        ? type
                        : type.toBuilder().speed(speed.getAsDouble()).build())
                .map(type -> Launch.of(
                                type, launcher.get(LauncherFields.POSITION), launcher.get(LauncherFields.DIRECTION))
                        .withSeed(launcher.get(LauncherFields.SEED).longValue())
                        .withTime(launcher.get(LauncherFields.FIRE_TIME))
                        .withOwner(owner(launcher))
                        .withTeam(team.isEmpty() ? null : team)
                        .withOwnerVelocity(type.inheritVelocity() > 0 ? ownerVelocity(launcher) : Vec3.ZERO)
                        .withTarget(
                                type.homingAcceleration() > 0 || type.homingTurnRate() > 0 ? target(launcher) : null));
    }

    /** Whether a launcher's earlier launch holds after an edit of the scene's objects. */
    boolean stillHolds(Entry launcher, Launch earlier) {
        ProjectileClass type = earlier.type();
        boolean followsObjects =
                type.inheritVelocity() > 0 || type.homingAcceleration() > 0 || type.homingTurnRate() > 0;
        return !followsObjects && Objects.equals(earlier.owner(), owner(launcher));
    }

    private @Nullable String owner(Entry launcher) {
        return scene.ownerOf(launcher)
                .map(Entry::id)
                .map(id ->
                        characters.containsKey(id) ? characters.get(id).figure().id() : id)
                .orElse(null);
    }

    private Vec3 ownerVelocity(Entry launcher) {
        Entry owner = scene.ownerOf(launcher).orElse(null);
        if (owner == null || launcher.has(LauncherFields.THROWER_VELOCITY)) {
            return launcher.get(LauncherFields.THROWER_VELOCITY);
        }
        SolvedScene.Cast character = characters.get(owner.id());
        DoubleFunction<Pose> pose = character == null ? ObjectFields.motion(owner)::poseAt : character.figure()::rootAt;
        // Routes and keyframes stand still before time 0.
        double time = Math.max(MOMENT, launcher.get(LauncherFields.FIRE_TIME));
        return pose.apply(time)
                .position()
                .minus(pose.apply(time - MOMENT).position())
                .times(1 / MOMENT);
    }

    private @Nullable DoubleFunction<Vec3> target(Entry launcher) {
        Entry target =
                BodyChecks.named(scene, launcher.get(NetworkFields.TARGET)).orElse(null);
        if (target == null) {
            return null;
        }
        SolvedScene.Cast character = characters.get(target.id());
        if (character == null) {
            Motion motion = ObjectFields.motion(target);
            return time -> motion.poseAt(time).position();
        }
        int hitbox = Math.max(0, character.figure().rig().indexOf(launcher.get(NetworkFields.TARGET_HITBOX)));
        return time -> character.figure().hitboxInWorld(hitbox, time).position();
    }
}
