package trajlab.ballistics;

import static trajlab.ballistics.CombineMode.AVERAGE;
import static trajlab.ballistics.CombineMode.GEOMETRIC_MEAN;
import static trajlab.ballistics.CombineMode.MAXIMUM;
import static trajlab.ballistics.CombineMode.MINIMUM;
import static trajlab.ballistics.CombineMode.MULTIPLY;
import static trajlab.ballistics.CombineMode.SUM;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.movement.GodotBulletRule;
import trajlab.ballistics.movement.GodotRule;
import trajlab.ballistics.movement.JoltRule;
import trajlab.ballistics.movement.KinematicRule;
import trajlab.ballistics.movement.PhysxRule;
import trajlab.ballistics.movement.Quake3Rule;
import trajlab.ballistics.movement.SourceRule;
import trajlab.ballistics.movement.TickRule;
import trajlab.ballistics.movement.UnrealRule;

/**
 * How a projectile moves: by the exact model, or tick by tick as an engine moves it. More may be added.
 *
 * <p>{@link #builder} starts a class with the engine's defaults.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Movement {
    /** Closed-form curves with contacts at their exact times. It has no ticks and no spin. */
    EXACT(null, AVERAGE, AVERAGE, type -> type),
    /** A rigid sphere in PhysX, as in Unity. */
    PHYSX(
            PhysxRule::new,
            AVERAGE,
            AVERAGE,
            type -> rigid(type, 50, 0, 0.05, 0.6).maxSpin(7).bounceThreshold(2).stopSpeed(0.1)),
    /** A rigid sphere in Jolt. */
    JOLT(type -> new JoltRule(type, false), MAXIMUM, GEOMETRIC_MEAN, type -> jolt(rigid(type, 60, 0.05, 0.05, 0.2))),
    /** A RigidBody3D in Godot 4, on Godot Physics. */
    GODOT(GodotRule::new, SUM, MINIMUM, type -> rigid(type, 60, 0.1, 0.1, 1).stopSpeed(0.1)),
    /** A RigidBody3D in Godot 4, on Jolt. */
    GODOT_JOLT(type -> new JoltRule(type, true), SUM, MINIMUM, type -> jolt(rigid(type, 60, 0.1, 0.1, 1))),
    /** A RigidBody in Godot 3, on Bullet. */
    GODOT_BULLET(
            GodotBulletRule::new,
            SUM,
            MINIMUM,
            type -> rigid(type, 60, 0.1, 0.1, 1).bounceThreshold(0.2).stopSpeed(0.8)),
    /** Unreal's ProjectileMovementComponent. */
    UNREAL(
            UnrealRule::new,
            AVERAGE,
            AVERAGE,
            type -> type.bounciness(0.6).bounceFriction(0.2).stopSpeed(0.05)),
    /** A script that adds gravity, sweeps, and mirrors the velocity at a hit. */
    KINEMATIC(KinematicRule::new, MULTIPLY, AVERAGE, type -> type.bounciness(0.5)),
    /** A grenade of the Source engine, as in Counter-Strike. */
    SOURCE(
            SourceRule::new,
            MULTIPLY,
            AVERAGE,
            type -> type.tickRate(1 / 0.015).bounciness(0.45).stopSpeed(0.762)),
    /** A grenade of Quake III. */
    QUAKE3(
            Quake3Rule::new,
            MULTIPLY,
            AVERAGE,
            type -> type.tickRate(20).bounciness(0.65).stopSpeed(1.016));

    private final @Nullable Function<ProjectileClass, TickRule> rule;
    private final CombineMode bounceCombine;
    private final CombineMode frictionCombine;
    private final UnaryOperator<ProjectileClass.Builder> defaults;

    Movement(
            @Nullable Function<ProjectileClass, TickRule> rule,
            CombineMode bounceCombine,
            CombineMode frictionCombine,
            UnaryOperator<ProjectileClass.Builder> defaults) {
        this.rule = rule;
        this.bounceCombine = bounceCombine;
        this.frictionCombine = frictionCombine;
        this.defaults = defaults;
    }

    private static ProjectileClass.Builder rigid(
            ProjectileClass.Builder type, double rate, double damping, double angularDamping, double friction) {
        return type.tickRate(rate)
                .dragModel(DragModel.LINEAR)
                .linearDrag(damping)
                .angularDrag(angularDamping)
                .bounciness(0)
                .slideFriction(friction);
    }

    private static ProjectileClass.Builder jolt(ProjectileClass.Builder type) {
        return type.maxSpin(47.1).maxSpeed(500.0).bounceThreshold(1).stopSpeed(0.03);
    }

    /** The name that files and commands use, such as {@code godot-jolt}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Finds a movement by its {@link #key}, in any case. */
    public static Optional<Movement> ofKey(String key) {
        return Arrays.stream(values())
                .filter(one -> one.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /** Starts a class of this movement, with the engine's defaults. */
    public ProjectileClass.Builder builder() {
        return defaults.apply(ProjectileClass.builder().movement(this));
    }

    /** Whether it is a rigid body, with spin and rolling. */
    public boolean isRigid() {
        return switch (this) {
            case PHYSX, JOLT, GODOT, GODOT_JOLT, GODOT_BULLET -> true;
            case EXACT, UNREAL, KINEMATIC, SOURCE, QUAKE3 -> false;
        };
    }

    CombineMode bounceCombine() {
        return bounceCombine;
    }

    CombineMode frictionCombine() {
        return frictionCombine;
    }

    TickRule newRule(ProjectileClass type) {
        return Objects.requireNonNull(rule).apply(type);
    }
}
