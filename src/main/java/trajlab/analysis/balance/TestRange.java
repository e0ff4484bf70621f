package trajlab.analysis.balance;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.ballistics.aim.Aim;
import trajlab.files.Json;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectPhysics;
import trajlab.project.Property;
import trajlab.project.WeaponFields;
import trajlab.rewind.Hitbox;
import trajlab.rewind.ShotResolver;

/**
 * Fires a project's classes at a flat target, through its air and an engagement's wall, and works out the ideal kill.
 * The target's face is the plane x = 0, and the muzzle moves back along -X. Any thread may use it.
 */
public final class TestRange {
    /** The space between the wall and the target, in m. */
    private static final double WALL_GAP = 0.5;
    /** A shot that lands further than this share of the range from its mark is aimed higher and fired again. */
    private static final double FLAT_FIRE = 0.02;

    private static final double SIDE = 20_000;
    /** So deep, in m, that no engine's step carries a shot through the target. */
    private static final double DEPTH = 100;

    private static final Set<String> NOT_OF_FLIGHT = Stream.concat(
                    WeaponFields.ALL.stream(),
                    Stream.of(
                            ClassFields.DAMAGE,
                            ClassFields.FIRE_RATE,
                            ClassFields.DAMAGE_SCALING,
                            ClassFields.FALLOFF_START,
                            ClassFields.FALLOFF_END,
                            ClassFields.FALLOFF_SHARE))
            .map(Property::key)
            .collect(Collectors.toSet());

    private final Project project;
    private final List<?> multipliers;
    private final Engagement engagement;
    private final ProjectPhysics physics;
    private final World walled;
    private final World withTarget;

    /**
     * One projectile without spread, as it reaches the target.
     *
     * @param hit null if it does no direct damage
     * @param blast the damage of its blast
     * @param delay from the shot to its last damage, in s
     */
    record Arrival(Shot shot, @Nullable ShotEvent hit, double blast, double delay) {}

    public TestRange(Project project, Engagement engagement) {
        this(project, ProjectPhysics.of(project), engagement);
    }

    TestRange(Project project, ProjectPhysics physics, Engagement engagement) {
        this.project = project;
        this.physics = physics;
        this.engagement = engagement;
        multipliers = DamageRule.tableZones(project).stream()
                .map(zone -> List.of(zone, DamageRule.multiplier(project, zone)))
                .toList();
        List<Solid> wall = engagement.hasWall()
                ? List.of(slab("wall", -WALL_GAP - engagement.thickness(), engagement.thickness())
                        .material(engagement.wall())
                        .build())
                : List.of();
        walled = physics.air().emptied().addAll(wall).build();
        withTarget = physics.air()
                .emptied()
                .addAll(wall)
                .add(slab("target", 0, DEPTH)
                        .hitbox(true)
                        .actor("target")
                        .channel(Hitbox.DEFAULT_CHANNEL)
                        .build())
                .build();
    }

    private static Solid.Builder slab(String name, double front, double thickness) {
        return Solid.builder(name, new Box(new Vec3(thickness, SIDE, SIDE)))
                .pose(Pose.at(Vec3.X.times(front + thickness / 2)));
    }

    /** The same air and classes, for another engagement. */
    public TestRange with(Engagement other) {
        return new TestRange(project, physics, other);
    }

    public Project project() {
        return project;
    }

    public Engagement engagement() {
        return engagement;
    }

    /** Returns the classes that can be fired, with their inherited values, in the project's order. */
    public List<Entry> weapons() {
        return project.classes().all().stream()
                .filter(project.classes()::isUsable)
                .filter(entry -> project.classes().named(entry.name()).equals(Optional.of(entry)))
                .map(project.classes()::resolved)
                .toList();
    }

    public Optional<Entry> weapon(String name) {
        return project.classes().named(name).filter(project.classes()::isUsable).map(project.classes()::resolved);
    }

    /** All that a weapon's results depend on. Results under equal keys are equal, in any version of the project. */
    List<Object> key(Entry weapon) {
        return List.of(weapon.values(), engagement, multipliers, surroundings(weapon));
    }

    /** All that a weapon's flights depend on. An edit of its falloff, its fire rate or the target leaves it equal. */
    List<Object> flightKey(Entry weapon) {
        Map<String, Object> values = new HashMap<>(weapon.values());
        values.keySet().removeAll(NOT_OF_FLIGHT);
        return List.of(values, surroundings(weapon));
    }

    private List<Object> surroundings(Entry weapon) {
        return List.of(
                Json.with(project.settings().values(), ProjectFields.TARGETS.key(), null),
                engagement.wall(),
                engagement.thickness(),
                engagement.hasWall() ? physics.toughness(type(weapon), engagement.wall()) : 0.0);
    }

    ProjectileClass type(Entry weapon) {
        return physics.type(weapon.name()).orElseThrow();
    }

    /** The air and the wall, without a target. */
    World walled() {
        return walled;
    }

    /** Returns how far the muzzle is from the target's face. It is never inside the wall. */
    double standOff(ProjectileClass type, double range) {
        return Math.max(range, engagement.hasWall() ? WALL_GAP + engagement.thickness() + 0.01 : 1e-4) + type.radius();
    }

    Arrival fire(Entry weapon, double range) {
        ProjectileClass type = LabShots.steady(type(weapon));
        Vec3 muzzle = Vec3.X.times(-standOff(type, range));
        Shot shot = Shot.predict(withTarget, Launch.of(type, muzzle, Vec3.X));
        if (!type.hitscan()
                && firstContact(shot)
                        .filter(at -> at.with(0, 0).length() <= FLAT_FIRE * -muzzle.x())
                        .isEmpty()) {
            List<Aim.Solution> arcs = new Aim(physics.air(), type, muzzle, Vec3.ZERO, Vec3.ZERO).atSpeed(type.speed());
            if (arcs.isEmpty()) {
                return new Arrival(shot, null, 0, 0);
            }
            shot = Shot.predict(withTarget, Launch.of(type, muzzle, arcs.get(0).velocity()));
        }
        ShotEvent hit = null;
        double blast = 0;
        double delay = 0;
        for (ShotResolver.ActorDamage damage : ShotResolver.damage(shot, any -> 1)) {
            hit = hit == null && !damage.isBlast() ? damage.event() : hit;
            blast += damage.isBlast() ? damage.amount() : 0;
            delay = damage.amount() > 0 ? damage.event().time() : delay;
        }
        return new Arrival(shot, hit, blast, delay);
    }

    static Optional<Vec3> firstContact(Shot shot) {
        return shot.events().stream()
                .filter(event -> event.solid() != null)
                .findFirst()
                .map(ShotEvent::position);
    }

    /** Returns the kill when every shot is aimed perfectly. Pellets land as their spread and the hitboxes allow. */
    public Kill kill(Entry weapon, double range) {
        return kill(weapon, fire(weapon, range), range);
    }

    /** The same for a flight that is known. The weapon may differ from the one that was fired in its damage and falloff. */
    Kill kill(Entry weapon, Arrival arrival, double range) {
        ShotEvent hit = arrival.hit();
        return kill(
                weapon,
                hit == null ? 0 : DamageRule.dealt(weapon, arrival.shot(), hit),
                arrival.blast(),
                arrival.delay(),
                range);
    }

    /** The same for what one projectile carries to the target, and how long after the shot its damage is done. */
    Kill kill(Entry weapon, double dealt, double blast, double delay, double range) {
        double pellets = weapon.get(ClassFields.PELLETS);
        double spread = weapon.get(ClassFields.SPREAD);
        double landed = 1;
        double multiplier = 0;
        double pastArmour = 0;
        if (pellets > 1 && spread > 0) {
            Silhouette silhouette = Silhouette.of(project, engagement);
            // A disc with the cone's solid angle.
            double radius = 2 * range * Math.sin(Math.toRadians(spread) / 2);
            landed = 0;
            for (int i = 0; i < silhouette.zones().size(); i++) {
                double share = silhouette.share(i, radius);
                String zone = silhouette.zones().get(i);
                double weighted = share == 0 ? 0 : share * DamageRule.multiplier(project, weapon, zone);
                landed += share;
                multiplier += weighted;
                pastArmour += weighted * DamageRule.pastArmour(weapon, engagement.target(), zone);
            }
            pastArmour = multiplier > 0 ? pastArmour / multiplier : 1;
        } else {
            multiplier = DamageRule.multiplier(project, weapon, engagement.zone());
            pastArmour = DamageRule.pastArmour(weapon, engagement.target(), engagement.zone());
        }
        return Kill.of(
                engagement.target(),
                FiringSchedule.of(weapon),
                pellets * multiplier * dealt,
                pastArmour,
                pellets * landed * blast,
                delay);
    }
}
