package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.ballistics.Blast;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Guess;
import trajlab.ballistics.Movement;
import trajlab.ballistics.MovementOverlay;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene.Volley;

/** Each launcher of the samples does what its name claims. */
class SampleProjectsTest {
    private static SolvedScene solve(String scene) {
        boolean range = scene.equals("range");
        Project project = ProjectFiles.load(Path.of("sample-projects", range ? "firing-range" : "projectile-model"));
        return Fixture.solve(
                project, range ? project.mainScene() : project.scene(scene).orElseThrow());
    }

    private static Volley volley(String scene, String launcher) {
        return solve(scene).volleys().stream()
                .filter(volley -> volley.launcher().name().equals(launcher))
                .findFirst()
                .orElseThrow();
    }

    private static Shot shot(String scene, String launcher) {
        return volley(scene, launcher).shots().get(0);
    }

    private static Vec3 end(Shot shot) {
        return shot.stateAt(shot.age()).position();
    }

    private static String story(Shot shot) {
        return shot.events().stream()
                .map(event -> event.type().key() + (event.solid() == null ? "" : " " + event.solid()))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"firing-range", "projectile-model", "lag-compensation"})
    void hasNoProblems(String name) {
        assertThat(Fixture.problems(ProjectFiles.load(Path.of("sample-projects", name))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            range     | Pistol at plaster           | .*exit Plaster board 3, .*stop Target 1 body
            range     | Pistol at pine              | .*exit Pine wall, .*stop Sand berm
            range     | Arrow at pine               | .*embed Pine wall, stop Pine wall
            range     | Pistol at glass             | .*exit Glass pane 3, .*
            range     | Pistol at brick             | .*stop Brick wall
            range     | Rifle at brick              | .*exit Brick wall, penetrate Target 2 body.*
            range     | Pistol at steel             | bounce Steel plate, .*stop Sand berm
            range     | Rifle at layers             | .*exit Inner plaster, penetrate Target 3 head.*
            range     | Grenade                     | bounce Floor, .*explode, expire
            main      | Slides off the edge         | slide Table, slide Floor, expire
            main      | Slides to rest              | slide Table, stop Table
            main      | Follows the crease          | .*slide .* of the crease, .*Floor.*
            main      | Bounces to rest             | bounce Floor, .*stop Floor
            embedding | Sticks in pine              | .*embed Pine wall, stop Pine wall
            embedding | Ejected by oak              | penetrate Oak wall, eject Oak wall, .*stop Floor
            embedding | Through an open mesh        | penetrate Open sheet, exit Open sheet, .*
            embedding | Starts inside               | penetrate Plaster block, exit Plaster block, .*
            embedding | Starts touching             | bounce Steel plate, .*
            channels  | Blocked by the shield       | overlap Trigger volume, bounce Left shield, .*stop Sand berm
            channels  | Ignores the shield          | overlap Trigger volume, penetrate Sand berm, .*
            channels  | Stopped by brick            | .*stop Brick wall
            channels  | With its own tables         | .*exit Brick wall, .*
            owner     | Comes back after the grace  | bounce Wall, .*stop Thrower 1
            owner     | Comes back within the grace | bounce Wall, bounce Back wall, [^T]*
            owner     | Grace ends once clear       | bounce Wall, .*stop Thrower 3
            hitscan   | Through pine                | .*exit Pine wall, penetrate Hidden target body.*
            explosions| Timed fuse                  | .*stop Floor, explode, expire
            explosions| On contact                  | explode Rocket wall, stop Rocket wall
            moving    | Before the door opens       | .*stop Door
            moving    | After the door opens        | penetrate Sand berm, .*
            moving    | Onto the lift               | .*stop Lift
            moving    | Rides in the target         | .*stop Moving target
            """)
    void showsWhatItClaims(String scene, String launcher, String events) {
        assertThat(story(shot(scene, launcher))).matches(events);
    }

    @Test
    void seedsScatterThePellets() {
        assertThat(volley("spread", "Pellets in a cone").shots())
                .hasSize(9)
                .map(SampleProjectsTest::end)
                .doesNotHaveDuplicates();
        List<Shot> scattered = volley("spread", "Scatter at the exit").shots();
        assertThat(scattered.stream()
                        .map(shot -> shot.events().get(0).position())
                        .distinct())
                .hasSize(1);
        assertThat(scattered).map(SampleProjectsTest::end).doesNotHaveDuplicates();
        assertThat(volley("spread", "Some pass and some stick").shots())
                .map(shot -> shot.events().get(1).type())
                .contains(EventType.EXIT, EventType.EMBED);
    }

    @Test
    void coverStopsABlast() {
        Blast blast = shot("explosions", "Timed fuse").events().stream()
                .filter(event -> event.blast() != null)
                .findFirst()
                .orElseThrow()
                .blast();

        assertThat(blast.hits())
                .filteredOn(hit -> hit.solid().name().startsWith("In the open"))
                .isNotEmpty()
                .allMatch(hit -> hit.damage() > 0 && hit.impulse().length() > 0);
        assertThat(blast.hits())
                .filteredOn(hit -> hit.solid().name().startsWith("Behind cover"))
                .isNotEmpty()
                .allMatch(hit -> hit.damage() == 0);
    }

    @Test
    void aHitscanHeadshotIsInstantAndCountsFourTimes() {
        SolvedScene solved = solve("hitscan");
        ShotEvent hit = solved.volleys().get(0).shots().get(0).events().get(0);

        assertThat(hit.time()).isZero();
        assertThat(DamageRule.of(solved, solved.volleys().get(0), hit).orElseThrow())
                .isCloseTo(200, within(1e-6));
    }

    @Test
    void detailsOfTheOtherScenesHold() {
        assertThat(shot("embedding", "Through an open mesh").events().get(1).guess())
                .isEqualTo(Guess.SHEET);
        assertThat(shot("owner", "Grace ends once clear").launch().team()).isEqualTo("Blue");
        assertThat(shot("moving", "Onto the lift").stateAt(4).position().z()).isGreaterThan(2);
    }

    @Test
    void eachDragModelLandsElsewhereAndEulerFallsShort() {
        SolvedScene solved = solve("drag");
        Shot free = solved.volleys().get(0).shots().get(0);

        assertThat(solved.volleys())
                .map(volley -> Math.round(end(volley.shots().get(0)).x()))
                .doesNotHaveDuplicates()
                .allMatch(x -> x <= end(free).x() + 0.5);
        assertThat(MovementOverlay.of(
                                solved.world(),
                                free,
                                free.launch().type().toBuilder()
                                        .movement(Movement.KINEMATIC)
                                        .tickRate(20)
                                        .build())
                        .largestGap())
                .isGreaterThan(0.2);
        assertThat(end(shot("long-range", "G1")).z())
                .isLessThan(end(shot("long-range", "G7")).z() - 1);
    }
}
