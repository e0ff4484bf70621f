package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.geometry.Vec3;
import trajlab.project.NetworkFields;
import trajlab.rewind.HitboxTimeline;

/**
 * Measures the head start of a player who steps into another's sight. The peeker's shot reaches the server with the
 * step itself. The other must first be shown that step, and their shot must then travel up. In a simple duel that is
 * their ping plus their interpolation delay, whatever the peeker's ping.
 */
public final class PeekersAdvantage {
    /** The other's screen is watched for this long after a peek, in s. */
    private static final double LONGEST = 3;

    private static final int HALVINGS = 12;

    private PeekersAdvantage() {}

    /** The advantage in s, for each time that a shooter and the character that it aims at come into each other's sight. */
    public static List<Double> of(MatchRun run) {
        ActorRoster roster = run.server.roster;
        return run.scenario().weapons().stream()
                .map(weapon -> Stream.of(weapon.shooter(), weapon.entry().get(NetworkFields.TARGET))
                        .map(roster::indexOf)
                        .sorted()
                        .toList())
                .filter(pair -> pair.get(0) >= 0 && !pair.get(0).equals(pair.get(1)))
                .distinct()
                .flatMap(pair -> between(run, pair.get(0), pair.get(1)).stream())
                .toList();
    }

    private static List<Double> between(MatchRun run, int first, int second) {
        ActorRoster roster = run.server.roster;
        List<Double> advantages = new ArrayList<>();
        DoublePredicate inSight =
                time -> inSight(run, head(roster.truth.get(first), time), head(roster.truth.get(second), time), time);
        boolean before = inSight.test(0);
        for (int tick = 1; tick <= run.lastTick(); tick++) {
            double from = run.timeOf(tick - 1);
            double to = run.timeOf(tick);
            boolean now = inSight.test(to);
            if (now && !before) {
                ToDoubleFunction<Integer> step =
                        member -> head(roster.truth.get(member), from).distance(head(roster.truth.get(member), to));
                boolean firstPeeks = step.applyAsDouble(first) >= step.applyAsDouble(second);
                advantage(run, firstPeeks ? first : second, firstPeeks ? second : first, firstTime(inSight, from, to))
                        .ifPresent(advantages::add);
            }
            before = now;
        }
        return advantages;
    }

    private static OptionalDouble advantage(MatchRun run, int peeker, int holder, double emerges) {
        ActorRoster roster = run.server.roster;
        MatchScenario.Player player = roster.players.get(holder);
        SimulatedMachine screen = run.machine(player.name()).orElseThrow();
        ReplicatedActor shown = screen.actors.get(peeker);
        DoublePredicate sees = drawn -> shown.isAliveAt(drawn)
                && inSight(run, head(shown, drawn), head(roster.truth.get(holder), emerges), drawn);
        double tick = run.timeOf(1);
        for (double drawn = emerges;
                drawn < emerges + LONGEST && drawn + screen.lag() <= run.duration();
                drawn += tick) {
            if (sees.test(drawn)) {
                return OptionalDouble.of(
                        firstTime(sees, drawn - tick, drawn) + screen.lag() - emerges + player.ping() / 2);
            }
        }
        return OptionalDouble.empty();
    }

    private static double firstTime(DoublePredicate holds, double from, double to) {
        double early = from;
        double late = to;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (early + late) / 2;
            if (holds.test(middle)) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return late;
    }

    private static Vec3 head(HitboxTimeline figure, double time) {
        return figure.hitboxInWorld(Math.max(0, figure.rig().indexOf("head")), time)
                .position();
    }

    private static boolean inSight(MatchRun run, Vec3 from, Vec3 to, double time) {
        return run.server.view.level.raycast(
                        from,
                        to.minus(from),
                        from.distance(to),
                        time,
                        (solid, piece) -> ProjectileClass.DEFAULT.response(solid.channel()) == Response.BLOCK)
                == null;
    }
}
