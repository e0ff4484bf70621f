package trajlab.project;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import trajlab.ballistics.Movement;

/**
 * A movement as its users know it.
 *
 * @param title what the engine calls such a projectile
 * @param evidence what the movement has been held against; docs/engines.md has the figures
 * @param gravity in m/s², where the game fixes the gravity of this projectile
 * @param fields by key, the engine's word for a field. Of the fields that depend on the movement, only these apply
 */
public record EngineProfile(String title, String evidence, OptionalDouble gravity, Map<String, String> fields) {
    private static final String DOCUMENTS = "follows the engine's documents only";
    private static final Map<Movement, EngineProfile> ALL = new EnumMap<>(Movement.class);

    static {
        add(
                Movement.EXACT,
                "Exact (no engine)",
                "is no engine's",
                Double.NaN,
                "bounciness",
                "",
                "bounceFriction",
                "",
                "slideSpeed",
                "",
                "slideFriction",
                "",
                "stopSpeed",
                "");
        add(
                Movement.PHYSX,
                "Unity Rigidbody (PhysX)",
                "was tested against a running PhysX",
                Double.NaN,
                "tickRate",
                "Fixed rate (Hz)",
                "continuous",
                "Continuous",
                "bounceThreshold",
                "Bounce Threshold",
                "angularDrag",
                "Angular Damping",
                "linearDrag",
                "Linear Damping",
                "maxSpin",
                "Max Angular Vel.",
                "contactOffset",
                "Contact Offset",
                "iterations",
                "Solver Iterations",
                "bounciness",
                "Bounciness",
                "slideFriction",
                "Friction",
                "stopSpeed",
                "Sleep speed",
                "maxSpeed",
                "Max Linear Vel.");
        add(
                Movement.JOLT,
                "Jolt rigid body",
                "was tested against a running Jolt",
                Double.NaN,
                "tickRate",
                "Steps a second",
                "continuous",
                "Linear cast",
                "bounceThreshold",
                "Restitution from",
                "angularDrag",
                "Angular damping",
                "linearDrag",
                "Linear damping",
                "maxSpin",
                "Max angular vel.",
                "bounciness",
                "Restitution",
                "slideFriction",
                "Friction",
                "stopSpeed",
                "Sleep speed",
                "maxSpeed",
                "Max linear vel.");
        addGodot(Movement.GODOT, "Godot 4 RigidBody3D", DOCUMENTS);
        addGodot(
                Movement.GODOT_JOLT,
                "Godot 4 RigidBody3D (Jolt)",
                "is the tested Jolt movement, with the changes in Godot's documents",
                "bounceThreshold",
                "Bounce Threshold",
                "maxSpin",
                "Max Angular Vel.");
        addGodot(Movement.GODOT_BULLET, "Godot 3 RigidBody (Bullet)", "was tested against a running Godot 3");
        add(
                Movement.UNREAL,
                "Unreal Projectile Movement",
                DOCUMENTS,
                Double.NaN,
                "tickRate",
                "Frame rate",
                "speed",
                "Initial Speed",
                "maxSpeed",
                "Max Speed",
                "gravityScale",
                "Gravity Scale",
                "lifetime",
                "Initial Life Span",
                "shouldBounce",
                "Should Bounce",
                "bounciness",
                "Bounciness",
                "bounceFriction",
                "Friction",
                "angleAffectsFriction",
                "Angle Affects Fric.",
                "minFrictionShare",
                "Min Friction",
                "stopSpeed",
                "Stop Threshold",
                "homingAcceleration",
                "Homing Accel.");
        add(
                Movement.KINEMATIC,
                "Scripted sweep and mirror",
                "is the usual hand-written rule, and belongs to no engine",
                Double.NaN,
                "tickRate",
                "",
                "finishTick",
                "",
                "bounciness",
                "Speed kept",
                "stopSpeed",
                "");
        add(
                Movement.SOURCE,
                "Counter-Strike grenade",
                "was compared with recorded CS:GO grenades, without their map",
                320 * 0.0254,
                "tickRate",
                "Tickrate",
                "bounciness",
                "Elasticity",
                "stopSpeed",
                "");
        add(
                Movement.QUAKE3,
                "Quake III grenade",
                DOCUMENTS,
                800 * 0.0254,
                "tickRate",
                "Server frame rate",
                "bounciness",
                "Speed kept",
                "stopSpeed",
                "");
    }

    private static void addGodot(Movement movement, String title, String evidence, String... more) {
        Stream<String> shared = Stream.of(
                "tickRate",
                "Ticks per Second",
                "continuous",
                "Continuous CD",
                "angularDrag",
                "Angular Damp",
                "linearDrag",
                "Linear Damp",
                "bounciness",
                "Bounce",
                "slideFriction",
                "Friction",
                "stopSpeed",
                "Sleep Threshold");
        add(
                movement,
                title,
                evidence,
                Double.NaN,
                Stream.concat(shared, Stream.of(more)).toArray(String[]::new));
    }

    /** The words come in pairs of a key and a label. An empty label keeps ours. */
    private static void add(Movement movement, String title, String evidence, double gravity, String... words) {
        Map<String, String> fields = new HashMap<>();
        for (int i = 0; i < words.length; i += 2) {
            fields.put(words[i], words[i + 1]);
        }
        OptionalDouble fixed = Double.isNaN(gravity) ? OptionalDouble.empty() : OptionalDouble.of(gravity);
        ALL.put(movement, new EngineProfile(title, evidence, fixed, Map.copyOf(fields)));
    }

    public static EngineProfile of(Movement movement) {
        return Objects.requireNonNull(ALL.get(movement));
    }

    /** Each movement's title by its key, in order. */
    static Map<String, String> titles() {
        Map<String, String> titles = new LinkedHashMap<>();
        ALL.forEach((movement, profile) -> titles.put(movement.key(), profile.title()));
        return titles;
    }

    /** Returns a field under the engine's word for it. */
    public <T> Property<T> relabelled(Property<T> field) {
        String label = fields.getOrDefault(field.key(), "");
        return label.isEmpty()
                ? field
                : new Property<>(
                        field.key(),
                        label,
                        field.group(),
                        field.kind(),
                        field.fallback(),
                        field.help(),
                        field.required(),
                        field.condition());
    }

    /** Gives a class the gravity that the game fixes, as a scale of the project's. */
    public Entry withGravity(Entry type, double projectGravity) {
        return gravity.isEmpty() || projectGravity <= 0
                ? type
                : type.override(
                        ClassFields.GRAVITY_SCALE,
                        Math.min(1000, Math.rint(gravity.getAsDouble() / projectGravity * 1e6) / 1e6));
    }
}
