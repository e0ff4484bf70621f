package trajlab.project;

import java.util.Objects;
import java.util.OptionalDouble;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.WallRule;
import trajlab.rewind.ShotResolver;
import trajlab.table.DataTable;

/** What a direct hit does: the class's damage, scaled as the class asks, times the hit zone's multiplier. */
public final class DamageRule {
    private DamageRule() {}

    /** Returns the damage of one of a volley's events, if that is a direct hit that counts. */
    public static OptionalDouble of(SolvedScene solved, SolvedScene.Volley volley, ShotEvent event) {
        return volley.shots().stream()
                .filter(shot -> ShotResolver.isDirectHit(event) && shot.events().contains(event))
                .flatMap(shot -> ShotResolver.damage(shot, hit -> ofHit(solved, volley.type(), hit)).stream())
                .filter(damage -> damage.event() == event)
                .mapToDouble(ShotResolver.ActorDamage::amount)
                .findFirst();
    }

    /** Returns the damage of a direct hit by a class that is given with its inherited values. */
    public static double ofHit(SolvedScene solved, Entry type, ShotEvent hit) {
        Solid solid = Objects.requireNonNull(hit.solid());
        String zone = solved.objectOf(solid)
                .map(object -> object.get(ObjectFields.ZONE))
                .orElse("");
        return dealt(type, hit.velocityBefore().length(), hit.distance())
                * multiplier(solved.project(), zone.isEmpty() ? solid.name() : zone);
    }

    /** Returns the damage of a class, given with its inherited values, that arrives so fast after so long a way. */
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
