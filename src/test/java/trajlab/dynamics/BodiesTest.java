package trajlab.dynamics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.netsim.Yard.at;
import static trajlab.netsim.Yard.last;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.Yard;

class BodiesTest {
    private static final Map<String, String> SHAPES = Map.of(
            "box", "'size': [0.5, 0.5, 0.5]",
            "sphere", "'radius': 0.25",
            "capsule", "'radius': 0.25, 'length': 0.6, 'rotation': [90, 0, 0]",
            "cylinder", "'radius': 0.3, 'length': 0.5");

    private Yard yard;

    @BeforeEach
    void create(@TempDir Path folder) {
        yard = new Yard(folder);
    }

    private void drop(String shape, double x, double z) {
        yard.add("{'name': '" + shape + "', 'shape': '" + shape + "', " + SHAPES.get(shape) + ", 'position': [" + x
                + ", 0.1, " + z + "], 'body': {'dynamic': true}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "cylinder", "f 1 2 3 4", "f 4 3 2 1"})
    void everyPrimitiveComesToRestOnPrimitivesAndOnMeshesOfEitherWinding(String ground) {
        if (ground.startsWith("f")) {
            yard.file("floor.obj", "v -9 -9 0\nv 9 -9 0\nv 9 9 0\nv -9 9 0\n" + ground + "\n")
                    .add("{'name': 'Floor', 'shape': 'mesh', 'file': 'floor.obj', 'axes': 'trajlab'}");
        } else {
            yard.add(
                    ground.equals("box")
                            ? Yard.FLOOR
                            : "{'name': 'Floor', 'shape': 'cylinder', 'radius': 9, 'length': 1, 'position': [0, 0, -0.5]}");
        }
        List<String> shapes = List.of("box", "sphere", "capsule", "cylinder");
        shapes.forEach(shape -> drop(shape, 2 * shapes.indexOf(shape), 1));

        MatchRun run = yard.play(3);

        for (String shape : shapes) {
            assertThat(last(run, shape).phase()).as(shape).isEqualTo(BodyPhase.ASLEEP);
            assertThat(last(run, shape).position().z()).as(shape).isCloseTo(0.25, within(0.01));
        }
        assertThat(run.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "sphere", "capsule", "cylinder"})
    void eachPrimitiveAloneIsHeldByAMeshThatIsMovedAndTurned(String shape) {
        yard.file("floor.obj", "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 1 2 3 4\n")
                .add(
                        "{'name': 'Floor', 'shape': 'mesh', 'file': 'floor.obj', 'position': [30, 0, 2], 'rotation': [0, 0, 20]}");
        drop(shape, 30, 3);

        assertThat(last(yard.play(1.5), shape).position().z()).isCloseTo(2.25, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"cylinder, capsule", "cylinder, sphere", "box, cylinder", "capsule, box", "sphere, capsule"})
    void primitivesCollideWithEachOther(String below, String above) {
        drop(below, 0, 0.25);
        drop(above, 0, 0.9);

        assertThat(at(yard.floor().play(0.4), above, 0.4).position().z()).isGreaterThan(0.7);
    }

    @Test
    void frictionAndBounceAreAsGiven() {
        MatchRun run = yard.floor()
                .crate("Slider", 0, 0, 0.25, "'friction': 0.25, 'velocity': [4, 0, 0]")
                .add("{'name': 'Ball', 'shape': 'sphere', 'radius': 0.5, 'position': [0, 5, 2.5],"
                        + " 'body': {'dynamic': true, 'bounce': 0.7}}")
                .play(2.5);

        assertThat(last(run, "Slider").position().x()).isCloseTo(16 / (2 * 0.25 * 9.81), within(0.1));
        assertThat(IntStream.range(45, 100)
                        .mapToDouble(frame ->
                                at(run, "Ball", frame / 60.0).position().z() - 0.5)
                        .max()
                        .orElseThrow())
                .isCloseTo(2 * 0.7 * 0.7, within(0.12));
    }

    @Test
    void aLiftWakesAndCarriesWhatStandsOnIt() {
        MatchRun run = yard.add("{'name': 'Lift', 'shape': 'box', 'size': [3, 3, 0.2], 'keyframes': ["
                        + "{'time': 1, 'position': [0, 0, -0.1]}, {'time': 3, 'position': [2, 1, 0.9]}]}")
                .crate("Crate", 0, 0, 0.25, "'asleep': true")
                .play(4);

        assertThat(last(run, "Crate").position().distance(new Vec3(2, 1, 1.25))).isLessThan(0.1);
    }

    @Test
    void aFastBodyDoesNotPassThroughAThinWall() {
        MatchRun run = yard.floor()
                .add("{'name': 'Wall', 'shape': 'box', 'size': [0.02, 40, 40], 'position': [10, 0, 0]}")
                .crate("Crate", 0, 0, 1, "'velocity': [150, 0, 0]")
                .play(1);

        assertThat(last(run, "Crate").position().x()).isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(doubles = {12, 31, 77, 150, 195})
    void aFastBodyDoesNotPassThroughAThinBodyOrAPoleOffItsCentre(double speed) {
        String ball =
                "{'name': '%s', 'shape': 'sphere', 'radius': 0.05, 'position': [%s, %s, 1], 'body': {'dynamic': true, 'mass': 1, 'velocity': [%s, 0, 0]}}";
        String plate =
                "{'name': '%s', 'shape': 'box', 'size': [0.02, 3, 3], 'position': [3, %s, 1.5], 'body': {'%s': true, 'mass': 200, 'asleep': true}}";
        MatchRun run = yard.floor()
                .add(ball.formatted("At plate", 0, 0, speed))
                .add(plate.formatted("Plate", 0, "dynamic"))
                .add(ball.formatted("At wall", 0, 5, speed))
                .add(plate.formatted("Wall", 5, "destructible"))
                .add(ball.formatted("Left", 0, 10, speed))
                .add(ball.formatted("Right", 3, 10, -speed))
                .crate("Crate", 0, 15, 1, "'velocity': [" + speed + ", 0, 0]")
                .add("{'name': 'Pole', 'shape': 'box', 'size': [0.02, 0.02, 4], 'position': [3, 15.1, 2]}")
                .play(0.35);
        assertThat(last(run, "At plate").position().x())
                .isLessThan(last(run, "Plate").position().x());
        assertThat(last(run, "At wall").position().x()).isLessThan(3);
        assertThat(last(run, "Left").position().x())
                .isLessThan(last(run, "Right").position().x());
        assertThat(last(run, "Crate").velocity().x()).isLessThan(0.8 * speed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'dynamic': true, 'events': [{'time': 1, 'action': 'attach', 'parent': 'Floor', 'offset': [5, 0, 1]}]",
                "'dynamic': true, 'events': [{'time': 1, 'action': 'weld', 'parent': 'Floor', 'offset': [5, 0, 1]}]",
                "'dynamic': true, 'friction': 0, 'events': [{'time': 1, 'action': 'throw', 'velocity': [60, 0, 0]}], 'owner': 'Owner'"
            })
    void aSleepingBodyWakesWhenItsSupportGoes(String low) {
        MatchRun run = yard.floor()
                .player("Owner", "")
                .add("{'name': 'Low', 'shape': 'box', 'size': [0.5, 0.5, 0.5], 'position': [0, 0, 0.25], 'body': {"
                        + low + "}}")
                .crate("Top", 0, 0, 0.75, "")
                .play(2.5);
        assertThat(at(run, "Top", 0.9).phase()).isEqualTo(BodyPhase.ASLEEP);
        assertThat(last(run, "Top").position().z()).isCloseTo(0.25, within(0.01));
        assertThat(run.clients().get(0).drawn(run.lastTick()).get(1).position().z())
                .isCloseTo(0.25, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"Slug, 1.2", "Ray, 1.2", "Ball, 1.3"})
    void aHitGivesTheMomentumThatTheShotLoses(String type, double speed) {
        MatchRun run = yard.floor()
                .crate("Crate", 2, 0, 5, "'asleep': true")
                .fire(type, 0.1, 0, 0, 5, "")
                .play(0.3);

        assertThat(last(run, "Crate").velocity().x()).isCloseTo(speed, within(0.005));
        assertThat(last(run, "Crate").spin().length()).isLessThan(0.01);
    }

    @Test
    void aShotThatPassesThroughGivesLessAndOneOffCentreSpins() {
        MatchRun run = yard.floor()
                .crate("Crate", 2, 0, 5, "'asleep': true")
                .fire("Needle", 0.1, 0, 0.2, 5, "")
                .play(0.15);

        double left = run.shots().get(0).client().events().get(1).velocity().x();
        assertThat(left).isBetween(100.0, 399.0);
        assertThat(last(run, "Crate").velocity().x()).isCloseTo(0.03 * (400 - left) / 10, within(0.001));
        assertThat(last(run, "Crate").spin().z()).isNegative();
    }

    @Test
    void shotsMeetABodyWhereItIsAndNotWhereItWasPlaced() {
        MatchRun run = yard.floor()
                .crate("Crate", 5, 0, 3, "")
                .fire("Slug", 1.5, 0, 0, 3, "")
                .fire("Slug", 1.5, 0, 0, 0.25, "")
                .play(2);

        assertThat(run.pushes())
                .extracting(ShotImpacts.Push::shot)
                .containsOnly(run.shots().get(1).client());
    }

    @Test
    void aBlastPushesByDistanceAndCoverShields() {
        MatchRun run = yard.floor()
                .crate("Near", 1, 0, 5, "'asleep': true")
                .crate("Far", -2, 0, 5, "'asleep': true")
                .crate("Covered", 0, 2, 5, "'asleep': true")
                .add("{'name': 'Cover', 'shape': 'box', 'size': [1, 0.1, 1], 'position': [0, 1, 5]}")
                .fire("Charge", 0, 0, 0, 5, "")
                .play(0.2);

        assertThat(last(run, "Near").velocity().x()).isCloseTo(3 * (1 - 0.75 / 3), within(0.01));
        assertThat(last(run, "Far").velocity().x()).isCloseTo(-3 * (1 - 1.75 / 3), within(0.01));
        assertThat(last(run, "Covered").phase()).isEqualTo(BodyPhase.ASLEEP);
    }

    @Test
    void aWeldedChildCollidesAndAnAttachedOneDoesNot() {
        String event =
                "'events': [{'time': 0, 'action': '%s', 'parent': '%s', 'socket': 'bottom', 'offset': [0, 0, -0.25]}]";
        MatchRun run = yard.floor()
                .crate("One", 0, 0, 1, "")
                .crate("Welded", 0, 5, 1, event.formatted("weld", "One"))
                .crate("Two", 3, 0, 1, "")
                .crate("Attached", 3, 5, 1, event.formatted("attach", "Two"))
                .play(2);

        assertThat(last(run, "One").position().z()).isCloseTo(0.75, within(0.01));
        assertThat(last(run, "One").phase()).isEqualTo(BodyPhase.ASLEEP);
        assertThat(last(run, "Two").position().z()).isCloseTo(0.25, within(0.01));
        assertThat(last(run, "Attached").position().z()).isCloseTo(-0.25, within(0.01));
    }

    @Test
    void theSolverTakesNoInputThatIsNotFiniteOrOutOfRange() {
        BodyLayout layout = yard.floor().boulder("", "").setup(1).layout();
        BodyWorld world = new BodyWorld(layout);
        BodyState[] start = layout.start();

        assertThat(world.step(
                                0,
                                start,
                                Map.of(0, new DriveInput(Float.NaN, Float.NEGATIVE_INFINITY, Float.NaN, 0)),
                                null)
                        .states())
                .isEqualTo(world.step(0, start, Map.of(), null).states());
        assertThat(world.step(0, start, Map.of(0, new DriveInput(1e30f, 0, 0, 0)), null)
                        .states())
                .isEqualTo(world.step(0, start, Map.of(0, new DriveInput(1, 0, 0, 0)), null)
                        .states());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'mass': 0                         | body.mass: must be a number from 0.001
            'mass': 1e300                     | body.mass: must be at most
            'friction': -1                    | body.friction
            'bounce': 'high'                  | body.bounce: must be a number
            'velocity': [500, 0, 0]           | over the limit of 200 m/s
            'owner': 'Floor'                  | is not a character or a driven object
            'destructible': true, 'levels': 3, 'pieces': 20 | limit of 2,000
            'driven': true, 'inputs': [{'time': 0, 'throttle': 3}] | item 1: throttle must be at most 1
            'events': [{'time': 0, 'action': 'weld', 'parent': 'Crate'}] | its own parent
            'events': [{'time': 0, 'action': 'weld', 'parent': 'Flor'}] | no object "Flor"
            'events': [{'time': 0, 'action': 'weld', 'parent': 'Floor', 'socket': 'lid'}] | the socket must be one of
            """)
    void badFieldsAreRefusedBeforeAnyStep(String fields, String message) {
        assertThatThrownBy(() -> yard.floor().crate("Crate", 0, 0, 1, fields).setup(1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("scenes/main.json")
                .hasMessageContaining("object \"Crate\"")
                .hasMessageContaining(message);
    }

    @Test
    void anUnstableSetUpIsReported() {
        MatchRun run = yard.floor()
                .crate("Sunk", 0, 0, 0, "")
                .crate("Light", 5, 0, 0.25, "'mass': 0.01")
                .crate("Heavy", 5, 0, 0.75, "'mass': 100000")
                .crate("Lost", 500, 0, 1, "")
                .crate("Feather", 20, 0, 0.25, "'mass': 0.001")
                .fire("Slug", 0.1, 18, 0, 0.25, "")
                .play(5);

        assertThat(run.warnings())
                .extracting(StabilityMonitor.Warning::text)
                .anyMatch(text -> text.startsWith("Sunk starts inside Floor"))
                .anyMatch(text -> text.matches("(Light|Heavy) (is pressed into|does not come to rest).*"))
                .anyMatch(text -> text.startsWith("Lost falls out of the world"))
                .anyMatch(text -> text.startsWith("Feather reaches the limit"));
        assertThat(yard.network("'tickRate': 10").play(0.1).warnings().get(0).text())
                .contains("Raise the tick rate");
    }
}
