package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.netsim.Yard.at;
import static trajlab.netsim.Yard.client;
import static trajlab.netsim.Yard.feet;
import static trajlab.netsim.Yard.last;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.geometry.Vec3;
import trajlab.project.BodyTimeline;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SolvedScene;

class CharactersAndBodiesTest {
    private static final String WALKS =
            "'keyframes': [{'time': 0, 'position': [0, 0, 0]}, {'time': 2, 'position': [4, 0, 0]}]";

    private Yard yard;

    @BeforeEach
    void create(@TempDir Path folder) {
        yard = new Yard(folder).floor();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.15, 0.5, 1.2})
    void aCharacterPushesALightCrateToTheEndOfItsRoute(double size) {
        MatchRun run = yard.character("Walker", 0, 0, WALKS)
                .add(
                        "{'name': 'Crate', 'shape': 'box', 'size': [%1$s, %1$s, %1$s], 'position': [2, 0, %2$s], 'body': {'dynamic': true, 'asleep': true}}"
                                .formatted(size, size / 2))
                .play(4);
        assertThat(feet(run, "Walker", 4)).isEqualTo(new Vec3(4, 0, 0));
        assertThat(last(run, "Crate").position().x()).isBetween(4.2 + size / 2, 5.2 + size / 2);
        assertThat(run.warnings()).isEmpty();
        assertThat(run.clients().get(0).corrections()).isEmpty();
    }

    /** A character pushes with 80 kg × 10 m/s², and friction holds 0.6 × 9.81 m/s² × the mass: 136 kg is the limit. */
    @ParameterizedTest
    @CsvSource({"110, true", "170, false", "5000, false"})
    void aCrateBlocksACharacterOnceFrictionOutweighsThePush(double mass, boolean moves) {
        MatchRun run = yard.character("Walker", 0, 0, WALKS)
                .add(
                        "{'name': 'Crate', 'shape': 'box', 'size': [1, 1, 1], 'position': [1.5, 0, 0.5], 'body': {'dynamic': true, 'mass': "
                                + mass + "}}")
                .play(4);
        assertThat(last(run, "Crate").position().x() > 2).isEqualTo(moves);
        assertThat(feet(run, "Walker", 2).x())
                .isLessThan(at(run, "Crate", 2).position().x() - 0.5 - 0.25);
    }

    @Test
    void aBlockedCharacterIsHitWhereItStandsAndCatchesUpOnceTheWallBreaks() {
        MatchRun run = yard.character("Walker", 0, 0, WALKS + ", 'health': 1000")
                .character("Shooter", 1, -8, "'link': {'ping': 0.2}")
                .add(
                        "{'name': 'Wall', 'shape': 'box', 'size': [0.2, 1, 1], 'position': [1.5, 0, 0.5], 'body': {'destructible': true, 'supportDepth': 0, 'mass': 2}}")
                .fire("Ray", 2, 1, -7.5, 1.5, "'owner': 'Shooter', 'script': {'target': 'Walker'}")
                .fire("Ray", 2.5, 1.5, -7.5, 0.5, "'direction': [0, 1, 0]")
                .play(6);
        assertThat(feet(run, "Walker", 2).x()).isCloseTo(1.1, within(0.03));
        assertThat(run.shots().get(0).counted()).contains(new SimulatedShot.Hit("Walker", "head"));
        assertThat(feet(run, "Walker", 6)).isEqualTo(new Vec3(4, 0, 0));
    }

    @Test
    void aCharacterWhoOnlyPassesByDisturbsNothing() {
        MatchRun run = yard.character("Walker", 0, 0, WALKS)
                .crate("Floating", 2, 0.553, 1, "'asleep': true")
                .play(3);
        assertThat(last(run, "Floating")).isEqualTo(at(run, "Floating", 0));
        assertThat(feet(run, "Walker", 1).x()).isCloseTo(2, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({
        "catch-up, resimulate, 0",
        "catch-up, interpolate, 0",
        "server-checked, resimulate, 0",
        "none, resimulate, 60"
    })
    void aBodyGivesCoverWhereItWasWhenTheShotWasFired(String policy, String mode, double damage) {
        MatchRun run = yard.character("Shooter", 0, 0, "'link': {'ping': 0.2}")
                .character("Victim", 10, 0, "")
                .add(
                        "{'name': 'Slab', 'shape': 'box', 'size': [0.5, 0.3, 1.6], 'position': [5, -5, 0.8], 'material': 'Steel', 'body': {'dynamic': true, 'mass': 500, 'friction': 0, 'velocity': [0, 5, 0]}}")
                .fire("Ray", 1, 0.5, 0, 1.3, "'owner': 'Shooter'")
                .network("'policy': '" + policy + "'")
                .physics("'mode': '" + mode + "'")
                .play(2);
        assertThat(run.shots().get(0).seen()).isEmpty();
        assertThat(run.shots().get(0).damage()).isEqualTo(damage);
    }

    private MatchRun shootCrate(String network) {
        return yard.character("Shooter", 0, 0, "'link': {'ping': 0.3}")
                .character("Other", 0, 5, "")
                .crate("Crate", 5, 0, 0.25, "'mass': 4, 'asleep': true")
                .fire("Ray", 0.5, 1, 0, 0.25, "'owner': 'Shooter'")
                .network(network)
                .play(4);
    }

    @Test
    void aClientsOwnShotMovesABodyAtOnceAndTheServerCorrectsIt() {
        MatchRun run = shootCrate("");
        int soon = run.tickAt(run.shots().get(0).firedAt()) + 2;
        assertThat(client(run, "Shooter").drawn(soon).get(0).position().x()).isGreaterThan(5.02);
        assertThat(run.states(soon).get(0).position().x()).isEqualTo(5);
        assertThat(client(run, "Other").drawn(soon).get(0).position().x()).isEqualTo(5);
        // 3 m/s against a friction of 0.6 g. The client's push is not added to the server's.
        double stops = 5 + 9 / (2 * 0.6 * 9.81);
        assertThat(last(run, "Crate").position().x()).isCloseTo(stops, within(0.05));
        assertThat(IntStream.rangeClosed(0, run.lastTick()))
                .allMatch(tick ->
                        client(run, "Shooter").drawn(tick).get(0).position().x() < stops + 0.05);
        assertThat(client(run, "Shooter").corrections()).isNotEmpty();
        assertThat(client(run, "Shooter").error(run.lastTick() - 20)).isLessThan(0.003);
    }

    @Test
    void aPushThatTheServerMissesIsTakenBack() {
        MatchRun run = shootCrate("'originError': 1");
        assertThat(IntStream.range(0, 90))
                .anyMatch(tick ->
                        client(run, "Shooter").drawn(tick).get(0).position().x() > 5.3);
        assertThat(client(run, "Shooter")
                        .drawn(run.lastTick())
                        .get(0)
                        .position()
                        .x())
                .isEqualTo(5);
    }

    @Test
    void aDrivenCharacterIsStoppedByAWallJumpsAndFires() {
        MatchRun run = yard.character(
                        "Player",
                        0,
                        0,
                        "'link': {'ping': 0.2}, 'body': {'driven': true, 'inputs': [{'time': 0.2, 'throttle': 1},"
                                + " {'time': 1.5, 'jump': true}, {'time': 3, 'direction': 90}, {'time': 3.2, 'direction': 90, 'fire': true, 'aim': [2.5, 6, 1.3]}]}")
                .character("Victim", 2.5, 6, "")
                .add("{'name': 'Wall', 'shape': 'box', 'size': [0.1, 4, 4], 'position': [3, 0, 2]}")
                .fire("Ray", 0, 0.3, 0, 1.5, "'owner': 'Player'")
                .play(4);
        assertThat(feet(run, "Player", 1.5).x()).isCloseTo(3 - 0.05 - 0.3, within(0.02));
        assertThat(feet(run, "Player", 1.5 + 4 / 9.81).z()).isCloseTo(16 / (2 * 9.81), within(0.06));
        assertThat(feet(run, "Player", 4).z()).isCloseTo(0, within(0.01));
        assertThat(run.shots()).singleElement().matches(shot -> shot.damage() == 60);
        assertThat(client(run, "Player").corrections()).isEmpty();
        assertThat(run.restsFrom()).isPresent();
    }

    @Test
    void aDrivenCharacterNeedsNoFloor(@TempDir Path other) {
        MatchRun run = new Yard(other)
                .character(
                        "Player",
                        0,
                        0,
                        "'body': {'driven': true, 'inputs': [{'time': 0, 'throttle': 1, 'jump': true}]}")
                .play(2);
        // 0.6 s to reach 6 m/s, which covers 1.8 m.
        assertThat(feet(run, "Player", 2).distance(new Vec3(1.8 + 6 * 1.4, 0, 0)))
                .isLessThan(0.1);
    }

    @Test
    void aDeadCharacterBlocksNothingAndDropsWhatItHolds() {
        MatchRun run = yard.character("Victim", 3, 0, "'health': 10")
                .crate("Slider", -3, 0, 0.25, "'friction': 0, 'velocity': [4, 0, 0]")
                .crate(
                        "Held",
                        3,
                        1,
                        1,
                        "'events': [{'time': 0, 'action': 'attach', 'parent': 'Victim', 'inPlace': true}]")
                .fire("Ray", 0.3, 3, -5, 1.5, "'script': {'target': 'Victim'}")
                .play(2);
        assertThat(last(run, "Slider").position().x()).isCloseTo(5, within(0.01));
        assertThat(last(run, "Held").position().z()).isCloseTo(0.25, within(0.01));
    }

    @Test
    void theSceneTimelineMovesBodiesAsTheServerDoes() {
        Project project = yard.character("Walker", 0, 0, WALKS)
                .crate("Crate", 2, 0, 2, "")
                .fire("Slug", 2.5, 4.7, -3, 0.25, "'direction': [0, 1, 0]")
                .project(4);
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        BodyTimeline timeline = solved.timeline().orElseThrow();
        MatchRun run = MatchRun.play(MatchScenario.of(solved));
        assertThat(timeline.bodiesAt(0.3).get(0).motion().poseAt(0.3).position().z())
                .isCloseTo(2 - 9.81 * 0.09 / 2, within(0.03));
        assertThat(solved.volleys()
                        .get(0)
                        .shots()
                        .get(0)
                        .events()
                        .get(0)
                        .solid()
                        .name())
                .isEqualTo("Crate");
        assertThat(timeline.bodiesAt(4).get(0).motion().poseAt(4).position())
                .isEqualTo(last(run, "Crate").position());
    }

    @Test
    void theSampleShowsPushingCoverAndAShotCrate() {
        Project project = ProjectFiles.load(Path.of("sample-projects/networked-physics"));
        MatchScenario scenario = MatchScenario.of(
                Fixture.solve(project, project.scene("crate-fight").orElseThrow()));
        MatchRun run = MatchRun.play(scenario);
        assertThat(last(run, "Pushed crate").position().y()).isGreaterThan(1);
        assertThat(feet(run, "Blocked", 2.5).x()).isGreaterThan(6.8);
        assertThat(run.pushes()).anyMatch(push -> push.body() == Yard.index(run, "Top crate"));
        assertThat(run.score().confirmed()).isEqualTo(run.score().onTarget()).isBetween(3, 6);
        assertThat(MatchRun.play(scenario.withPolicy(HitPolicy.NONE)).score().confirmed())
                .isLessThan(run.score().confirmed());
        assertThat(run.ammo().get(0).onClient()).isZero();
        assertThat(run.warnings()).isEmpty();
    }
}
