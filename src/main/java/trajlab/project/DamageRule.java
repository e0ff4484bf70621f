package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.WallRule;
import trajlab.rewind.ShotResolver;
import trajlab.table.DataTable;

/**
 * What a direct hit does: the class's damage, scaled by distance, speed and walls as the class asks, times the hit zone's
 * multiplier. {@link Vitals} then applies the target's shield and armour.
 */
public final class DamageRule {
    private DamageRule() {}

    /** Returns the damage of one of a volley's events to a target at full health, if that is a direct hit that counts. */
    public static OptionalDouble of(SolvedScene solved, SolvedScene.Volley volley, ShotEvent event) {
        return volley.shots().stream()
                .filter(shot -> ShotResolver.isDirectHit(event) && shot.events().contains(event))
                .flatMap(shot -> ShotResolver.damage(shot, hit -> ofHit(solved, volley.type(), shot, hit)).stream())
                .filter(damage -> damage.event() == event)
                .mapToDouble(damage -> new Vitals(targetOf(solved, damage.hitbox()))
                        .take(damage.amount(), pastArmour(solved, volley.type(), damage.hitbox())))
                .findFirst();
    }

    /** Returns the damage of a shot's direct hit, before shield and armour. The class has its inherited values. */
    public static double ofHit(SolvedScene solved, Entry type, Shot shot, ShotEvent hit) {
        return dealt(type, shot, hit)
                * multiplier(solved.project(), type, zoneOf(solved, Objects.requireNonNull(hit.solid())));
    }

    /** Returns the share of a direct hit on a scene's hitbox that its armour lets through. */
    public static double pastArmour(SolvedScene solved, Entry type, Solid hitbox) {
        return pastArmour(type, targetOf(solved, hitbox), zoneOf(solved, hitbox));
    }

    /** Returns the share of a direct hit on a zone that a target's armour lets through. */
    public static double pastArmour(Entry type, Entry target, String zone) {
        return 1
                - byZone(target.get(Targets.ARMOUR), zone).orElse(0.0)
                        * (1 - type.get(WeaponFields.ARMOUR_PENETRATION));
    }

    private static Entry targetOf(SolvedScene solved, Solid hitbox) {
        return solved.objectOf(hitbox)
                .filter(ObjectFields::isCharacter)
                .map(object -> Targets.of(solved.project(), object))
                .orElse(Targets.DEFAULT);
    }

    private static String zoneOf(SolvedScene solved, Solid hitbox) {
        return solved.objectOf(hitbox)
                .map(object -> object.get(ObjectFields.ZONE))
                .filter(zone -> !zone.isEmpty())
                .orElse(hitbox.name());
    }

    /** Returns the damage that a shot still carries at one of its events, before any zone's multiplier. */
    public static double dealt(Entry type, Shot shot, ShotEvent event) {
        return dealt(type, shot, event.velocityBefore().length(), event.distance());
    }

    /** The same for a place along the shot's path, which it reaches at this speed. */
    public static double dealt(Entry type, Shot shot, double speed, double distance) {
        String loss = WeaponFields.WALL_LOSS.appliesTo(type) ? type.get(WeaponFields.WALL_LOSS) : "none";
        double kept = loss.equals("none") ? 1 : speedKeptByWalls(shot, speed, distance);
        return dealt(type, speed, distance) * (loss.equals("energy") ? kept * kept : kept);
    }

    /** Multiplies the share of its speed that a shot kept in each solid that it entered before a distance. */
    private static double speedKeptByWalls(Shot shot, double speed, double distance) {
        double kept = 1;
        double entered = 0;
        int depth = 0;
        for (ShotEvent event : shot.events()) {
            if (event.distance() >= distance) {
                break;
            } else if (event.type() == EventType.PENETRATE && depth++ == 0) {
                entered = event.velocityBefore().length();
            } else if ((event.type() == EventType.EXIT || event.type() == EventType.EJECT)
                    && depth > 0
                    && --depth == 0) {
                kept *= entered > 0 ? event.velocity().length() / entered : 0;
            }
        }
        return Math.min(1, depth > 0 && entered > 0 ? kept * speed / entered : kept);
    }

    /** Returns the damage of a class, given with its inherited values, at a speed and distance in open air. */
    public static double dealt(Entry type, double speed, double distance) {
        double remaining = Math.min(1, speed / type.get(ClassFields.LAUNCH_SPEED));
        return type.get(ClassFields.DAMAGE)
                * (MovementFields.HAS_BUDGET.test(type)
                        ? WallRule.budgetDamage(remaining, type.get(MovementFields.BUDGET_FALLOFF))
                        : 1)
                * switch (type.get(ClassFields.DAMAGE_SCALING)) {
                    case "speed" -> remaining;
                    case "energy" -> remaining * remaining;
                    case "distance" -> falloff(type, distance);
                    default -> 1;
                };
    }

    private static double falloff(Entry type, double distance) {
        double start = type.get(ClassFields.FALLOFF_START);
        double end = type.get(ClassFields.FALLOFF_END);
        double along = distance <= start ? 0 : distance >= end ? 1 : (distance - start) / (end - start);
        return 1 + (type.get(ClassFields.FALLOFF_SHARE) - 1) * along;
    }

    /** Returns the class's own multiplier for a zone, or else the damage table's. */
    public static double multiplier(Project project, Entry type, String zone) {
        return byZone(type.get(WeaponFields.ZONE_MULTIPLIERS), zone).orElseGet(() -> multiplier(project, zone));
    }

    /** Looks a zone up by its name, then by that name without its last parts ("thigh" for "thigh_l"), then as Default. */
    public static Optional<Double> byZone(Map<String, Double> values, String zone) {
        for (int end = zone.length(); end > 0 && !values.isEmpty(); end = zone.lastIndexOf('_', end - 1)) {
            Optional<Double> value = Names.lookUp(values, zone.substring(0, end));
            if (value.isPresent()) {
                return value;
            }
        }
        return Names.lookUp(values, TableRole.DEFAULT_ROW);
    }

    /** Returns the damage table's rows, or Default alone if there are none. */
    public static List<String> tableZones(Project project) {
        return project.table(TableRole.DAMAGE.path(project))
                .filter(table -> table.rowCount() > 0)
                .map(table -> IntStream.range(0, table.rowCount())
                        .mapToObj(table::name)
                        .toList())
                .orElse(List.of(TableRole.DEFAULT_ROW));
    }

    /** Returns Default, head, and every zone that the damage table, a class or a target names. */
    public static List<String> zones(Project project) {
        Map<String, String> zones = new LinkedHashMap<>();
        Stream.of(
                        Stream.of(TableRole.DEFAULT_ROW, "head"),
                        tableZones(project).stream(),
                        project.classes().all().stream()
                                .flatMap(type -> type.get(WeaponFields.ZONE_MULTIPLIERS).keySet().stream()),
                        Targets.all(project).stream().flatMap(target -> target.get(Targets.ARMOUR).keySet().stream()))
                .flatMap(names -> names)
                .filter(zone -> !zone.isEmpty())
                .forEach(zone -> zones.putIfAbsent(DataTable.fold(zone), zone));
        return List.copyOf(zones.values());
    }

    /** Returns the multiplier from the zone's row, or else from the default row, or else 1. */
    public static double multiplier(Project project, String zone) {
        DataTable table = project.tables().get(TableRole.DAMAGE.path(project));
        if (table == null) {
            return 1;
        }
        int row = TableRole.rowOrDefault(table, zone);
        int column = TableRole.column(project, table, "Multiplier");
        double value = row < 0 || column < 0 ? 1 : table.numbers().parseOrNaN(table.cell(row, column));
        return value >= 0 ? value : 1;
    }
}
