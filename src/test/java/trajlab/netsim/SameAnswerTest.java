package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.ballistics.Blast;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.project.DamageRule;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.SolvedScene;

/** On random scenes the simulator deals the damage that the Scene workspace and {@code shoot} give. */
class SameAnswerTest {
    private static final int SCENES = Integer.getInteger("sameAnswer.scenes", 30);

    @TempDir
    Path folder;

    @Test
    void whereNothingMovesUnderEveryPolicy() {
        assertThat(IntStream.range(0, SCENES)
                        .filter(seed -> compare(seed, false))
                        .count())
                .isGreaterThan(SCENES / 3);
    }

    @Test
    void withMotionUnderThePoliciesThatRewindTheShot() {
        assertThat(IntStream.range(0, SCENES)
                        .filter(seed -> compare(seed, true))
                        .count())
                .isGreaterThan(SCENES / 3);
    }

    /** Returns whether anyone was hurt. */
    private boolean compare(int seed, boolean moves) {
        Project project = scene(new Random(seed * 0x9E3779B97F4A7C15L), moves);
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        SolvedScene.Volley volley = solved.volleys().get(0);
        List<Map<String, Double>> wanted = volley.shots().stream()
                .map(shot -> damageInScene(solved, volley, shot))
                .toList();
        for (HitPolicy policy : HitPolicy.values()) {
            if (!moves || policy.rewinds(volley.launch().type().hitscan())) {
                List<SimulatedShot> shots = MatchRun.play(
                                MatchScenario.of(solved).withPolicy(policy))
                        .shots();
                assertThat(shots).hasSameSizeAs(wanted);
                for (int i = 0; i < shots.size(); i++) {
                    Map<String, Double> got = new TreeMap<>();
                    shots.get(i).wounds().forEach(wound -> got.merge(wound.actor(), wound.damage(), Double::sum));
                    assertThat(got)
                            .as(
                                    "scene %d, %s, pellet %d: %s %s",
                                    seed,
                                    policy,
                                    i,
                                    shots.get(i).refusal(),
                                    volley.shots().get(i).events())
                            .usingRecursiveComparison()
                            .withEqualsForType((a, b) -> Math.abs(a - b) < 0.01, Double.class)
                            .isEqualTo(wanted.get(i));
                }
            }
        }
        return wanted.stream().anyMatch(damage -> !damage.isEmpty());
    }

    /** Reads the events as the command line prints them: each one's damage, and a blast's strongest on each actor. */
    private static Map<String, Double> damageInScene(SolvedScene solved, SolvedScene.Volley volley, Shot shot) {
        Map<String, Double> total = new TreeMap<>();
        Function<Solid, String> name =
                solid -> solved.objectOf(solid).orElseThrow().name();
        for (ShotEvent event : shot.events()) {
            DamageRule.of(solved, volley, event)
                    .ifPresent(damage -> total.merge(name.apply(event.solid()), damage, Double::sum));
            Stream.ofNullable(event.blast())
                    .flatMap(blast -> blast.hits().stream())
                    .filter(hit -> hit.solid().isHitbox() && hit.cover() == null)
                    .collect(Collectors.toMap(hit -> name.apply(hit.solid()), Blast.Hit::damage, Math::max))
                    .forEach((actor, damage) -> total.merge(actor, damage, Double::sum));
        }
        return total;
    }

    private Project scene(Random random, boolean moves) {
        double fired = 0.2 + 0.3 * random.nextDouble();
        Yard yard = new Yard(folder)
                .floor()
                .file("tables/t.csv", "---,Toughness\nFoam,1\nFlesh,10\nPine,54\nSteel,4500\n")
                .classes(gun(random))
                .character("Shooter", 0, 0, "'health': 1e9, 'link': {'ping': " + 0.3 * random.nextDouble() + "}");
        for (int i = 0; i < 3; i++) {
            double x = 6 + 2 * i;
            double y = 0.15 * random.nextGaussian();
            yard.character(
                    "Victim " + i,
                    x,
                    y,
                    "'health': 1e9, 'material': '" + pick(random, "", "Flesh", "Flesh", "Steel") + "'"
                            + (moves ? crossing(random, x, y, 0, fired) : ""));
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            double x = 1.5 * i + 0.5;
            yard.add("{'name': 'Door " + i + "', 'shape': 'box', 'size': [0.04, 1, 3], 'position': [" + x
                    + ", 0, 1.5], 'material': '"
                    + pick(random, "Foam", "Pine", "Pine", "Steel") + "', 'channel': '"
                    + pick(random, "WorldStatic", "Debris", "Debris") + "'"
                    + (moves ? crossing(random, x, 0, 1.5, fired) : "") + "}");
        }
        if (random.nextBoolean()) {
            // A shot's push lands later on a server than in the Scene workspace, so this crate is too heavy to be
            // pushed.
            double speed = moves ? 4 * random.nextDouble() : 0;
            yard.add("{'name': 'Crate', 'shape': 'box', 'size': [0.3, 0.8, 1.6], 'material': 'Foam', 'position': [4.6, "
                    + -speed * fired + ", 0.8], 'body': {'" + (moves ? "dynamic" : "destructible")
                    + "': true, 'strength': 1e9, 'mass': 1e6, 'friction': 0, 'velocity': [0, " + speed + ", 0]}}");
        }
        return yard.add("{'name': 'Dummy', 'shape': 'sphere', 'radius': 0.5, 'position': [12, 0, 1.2], 'hitbox': true}")
                .fire("Gun", fired, 0.1, 0, 1.3, "'owner': 'Shooter', 'seed': " + random.nextInt(1000))
                .project(2.2);
    }

    /** Keyframes that pass a point at about the time of the shot. They lie on whole ticks, as a server's history does. */
    private static String crossing(Random random, double x, double y, double z, double time) {
        double speed = 1.5 * random.nextGaussian();
        return ", 'keyframes': [{'time': 0, 'position': [%s, %s, %s]}, {'time': 2, 'position': [%s, %s, %s]}]"
                .formatted(x, y - speed * time, z, x, y + speed * (2 - time), z);
    }

    private static String gun(Random random) {
        return "{'name': 'Gun', 'damage': 10, 'lifetime': 1.2, 'pellets': 2, 'spread': 1, 'blastRadius': 3, "
                + pick(
                        random,
                        "'hitscan': true, 'speed': 800",
                        "'speed': 830, 'scatter': 2",
                        "'speed': 300, 'randomness': 0.2",
                        "'speed': 25, 'gravityScale': 0.1, 'penetration': 0, 'bounciness': 1, 'bounceFriction': 0")
                + pick(random, "", "", ", 'fuse': 0.9", ", 'explodeOnContact': true")
                + pick(random, "", ", 'damageOnce': true")
                + pick(random, "", ", 'damageScaling': 'energy'")
                + pick(random, "", ", 'gracePeriod': 0.05", ", 'graceUntilClear': true")
                + pick(
                        random,
                        "",
                        "",
                        "",
                        "",
                        "",
                        ", 'responses': {'Pawn': 'ignore'}",
                        ", 'responses': {'Pawn': 'overlap'}")
                + "}";
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }
}
