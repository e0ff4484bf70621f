package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Samples;
import trajlab.geometry.Vec3;

class SimulationTest {
    private final List<String> heard = new ArrayList<>();

    private Simulation listenedTo(World world) {
        Simulation simulation = new Simulation(world);
        simulation.addListener(new ShotListener() {
            @Override
            public void onAnyHit(Shot shot, ShotEvent event) {
                heard.add("hit by " + shot.launch().owner() + " of "
                        + shot.launch().team());
            }

            @Override
            public void onBounce(Shot shot, ShotEvent event) {
                heard.add("bounce");
            }

            @Override
            public void onPenetrate(Shot shot, ShotEvent event) {
                heard.add("penetrate");
            }

            @Override
            public void onExit(Shot shot, ShotEvent event) {
                heard.add("exit");
            }

            @Override
            public void onEmbed(Shot shot, ShotEvent event) {
                heard.add("embed");
            }

            @Override
            public void onStop(Shot shot, ShotEvent event) {
                heard.add("stop");
            }

            @Override
            public void onBeginOverlap(Shot shot, ShotEvent event) {
                heard.add("overlap");
            }
        });
        return simulation;
    }

    @Test
    void listenersHearEachEventOnceAndInOrder() {
        World world = world(
                wall("Oak", -9, -1), wall("Mist", 1, 2).channel("Zone"), wall("Pine", 3, 3.01), wall("Steel", 4, 5));
        ProjectileClass type = LASER.toBuilder()
                .speed(400)
                .bounciness(1)
                .response("Zone", Response.OVERLAP)
                .build();
        Simulation simulation = listenedTo(world);
        simulation.spawn(Launch.of(type, Vec3.ZERO, Vec3.X));
        for (int i = 0; i < 12; i++) {
            simulation.tick(1 / 120.0);
        }
        assertThat(heard.stream().filter(word -> !word.startsWith("hit")))
                .containsExactly(
                        "overlap",
                        "penetrate",
                        "exit",
                        "bounce",
                        "penetrate",
                        "exit",
                        "overlap",
                        "penetrate",
                        "embed",
                        "stop");
        assertThat(heard.stream().filter(word -> word.startsWith("hit"))).hasSize(4);
        assertThat(simulation.shots()).isEmpty();
    }

    @Test
    void aWorldThatIsLikeAnotherFindsWhatHasMoved() {
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            solids.add(Range.box("Oak", new Vec3(i, 5, 0), Vec3.ONE).build());
        }
        World before = World.builder().addAll(solids).build();
        solids.set(17, Range.box("Pine", new Vec3(-500, 0, 0), Vec3.ONE).build());

        World after = World.builder().addAll(solids).like(before).build();

        assertThat(after.raycast(Vec3.ZERO, Vec3.X.negated(), 999, 0).solid()).isSameAs(solids.get(17));
        assertThat(after.raycast(Vec3.X.times(17), Vec3.Y, 999, 0)).isNull();
        assertThat(after.raycast(Vec3.X.times(18), Vec3.Y, 999, 0).solid()).isSameAs(solids.get(18));
    }

    @Property(seed = "1", tries = 20)
    void aWorldRefittedManyTimesAnswersAsANewOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            solids.add(Range.box("Oak", Samples.point(random, 10), Vec3.ONE).build());
        }
        World world = World.builder().addAll(solids).build();
        for (int edit = 0; edit < 20; edit++) {
            Vec3 place = Samples.point(random, edit % 5 == 0 ? 3000 : 10);
            solids.set(
                    random.nextInt(solids.size()),
                    Range.box("Pine", place, Vec3.ONE).build());
            solids.set(
                    random.nextInt(solids.size()),
                    Range.box("Oak", place.negated(), Vec3.ONE).build());
            world = World.builder().addAll(solids).like(world).build();
        }
        World fresh = World.builder().addAll(solids).build();
        for (Solid solid : solids) {
            Vec3 from = Samples.point(random, 20);
            Vec3 to = solid.bounds().centre();
            assertThat(world.solidsNear(to, 1, 0)).isEqualTo(fresh.solidsNear(to, 1, 0));
            assertThat(world.raycast(from, to.minus(from), 1e4, 0).distance())
                    .isEqualTo(fresh.raycast(from, to.minus(from), 1e4, 0).distance());
        }
    }

    @Test
    void fastForwardingEqualsTicking() {
        World world = world(floor());
        Launch launch =
                Launch.of(BALL.toBuilder().scatter(9).build(), Vec3.Z, Vec3.X).withSeed(3);
        Simulation ticking = new Simulation(world);
        Shot ticked = ticking.spawn(launch).get(0);
        for (int i = 0; i < 64; i++) {
            ticking.tick(1 / 64.0);
        }
        Shot forwarded = listenedTo(world).fastForward(launch, 1).get(0);
        assertThat(forwarded.stateAt(1)).isEqualTo(ticked.stateAt(1));
        assertThat(Range.hash(forwarded)).isEqualTo(Range.hash(ticked));
        assertThat(heard).contains("bounce");
    }

    @Test
    void aShotKeepsItsOwnerAndMeetsWhatIsAddedOnTheWay() {
        Simulation simulation = listenedTo(world(wall("Oak", -1, 1).actor("p1"), wall("Steel", 30, 31)));
        Shot shot = simulation
                .spawn(Launch.of(LASER, Vec3.ZERO, Vec3.X).withOwner("p1").withTeam("red"))
                .get(0);
        simulation.tick(0.02);

        simulation.setWorld(world(wall("Steel", 5, 6), wall("Oak", 50, 55)));
        simulation.tick(0.1);

        assertThat(story(shot)).isEqualTo("penetrate Oak, embed Oak, stop Oak");
        assertThat(heard).startsWith("hit by p1 of red");
    }
}
