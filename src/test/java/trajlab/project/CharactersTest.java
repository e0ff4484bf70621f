package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.geometry.Capsule;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;

class CharactersTest {
    private static final String RUNNER = "{'name': 'Runner', 'shape': 'character', 'keyframes': ["
            + "{'time': 0, 'position': [10, -4, 0]}, {'time': 2, 'position': [10, 4, 0]}]%s}";

    @TempDir
    Path folder;

    private SolvedScene solve(String objects, String launchers) {
        Project project = Fixture.standard(folder)
                .write("project.json", "{'format': 'trajlab-project/1', 'tables': {'damage': 'd.csv'}}")
                .write("d.csv", "---,Multiplier\nhead,4\n")
                .classes(
                        "{'name': 'Ray', 'hitscan': true, 'damage': 10}, {'name': 'Slow', 'speed': 20, 'gravityScale': 0}")
                .scene(objects, launchers)
                .load();
        return Fixture.solve(project, project.mainScene());
    }

    private static Vec3 at(HitboxTimeline figure, String hitbox, double time) {
        return figure.hitboxInWorld(figure.rig().indexOf(hitbox), time).position();
    }

    private static List<String> struck(SolvedScene solved, int volley) {
        return solved.volleys().get(volley).shots().get(0).events().stream()
                .filter(event -> event.type().isHit())
                .map(event -> event.solid().id())
                .toList();
    }

    @Test
    void aHitNamesTheBoneAndTakesItsDamage() {
        SolvedScene solved = solve(
                "{'name': 'Target', 'shape': 'character', 'position': [10, 0, 0]}, {'name': 'Me', 'shape': 'character'}",
                "{'class': 'Ray', 'position': [0, 0, 1.7], 'owner': 'me'}");
        SolvedScene.Volley volley = solved.volleys().get(0);
        assertThat(volley.launch().owner()).isEqualTo("Me");
        assertThat(struck(solved, 0)).containsExactly("Target/head");
        assertThat(volley.shots().get(0).events().stream()
                        .flatMapToDouble(event -> DamageRule.of(solved, volley, event).stream()))
                .containsExactly(40.0);
        assertThat(solved.level().raycast(new Vec3(5, 0, 1.7), Vec3.X, 20, 0)).isNull();
    }

    @Test
    void aShotMeetsARunnerWhereItIsOnArrival() {
        SolvedScene solved = solve(
                RUNNER.formatted(""),
                "{'class': 'Slow', 'position': [0, 0, 0.9], 'fireTime': 0.51}, {'class': 'Slow', 'position': [0, 0, 0.9], 'fireTime': 1}");
        assertThat(struck(solved, 0)).singleElement().asString().startsWith("Runner/");
        assertThat(struck(solved, 1)).isEmpty();
    }

    @Test
    void itRunsStrafesCrouchesAndJumps() {
        String actions =
                ", 'actions': [{'time': 3, 'action': 'crouch'}, {'time': 4, 'action': 'stand'}, {'time': 5, 'action': 'jump'}]";
        HitboxTimeline runner = solve(RUNNER.formatted(actions), "").figures().get(0);
        HitboxTimeline strafer =
                solve(RUNNER.formatted(", 'faces': 'rotation'"), "").figures().get(0);
        assertThat(runner.rootAt(1).rotation().rotate(Vec3.X).y()).isCloseTo(1, within(1e-9));
        assertThat(strafer.rootAt(1).rotation().rotate(Vec3.X).x()).isCloseTo(1, within(1e-9));
        for (HitboxTimeline figure : List.of(runner, strafer)) {
            double[] ahead = IntStream.range(30, 90)
                    .mapToDouble(i -> at(figure, "foot_l", i / 60.0).y()
                            - figure.rootAt(i / 60.0).position().y())
                    .sorted()
                    .toArray();
            assertThat(ahead[59] - ahead[0]).isGreaterThan(0.4);
        }
        assertThat(at(runner, "head", 3.5).z()).isLessThan(1.25);
        assertThat(at(runner, "head", 4.5).z()).isCloseTo(1.69, within(0.01));
        assertThat(at(runner, "head", 5.35).z()).isCloseTo(2.29, within(0.01));
        assertThat(runner.keyAfter(6)).isInfinite();
    }

    @Test
    void aLoopThatStartsElsewhereIsNotSweptAcross() {
        HitboxTimeline runner =
                solve(RUNNER.formatted(", 'loop': true"), "").figures().get(0);
        assertThat(runner.rootAt(1.995).position().y()).isGreaterThan(3.9);
        assertThat(runner.rootAt(2.005).position().y()).isLessThan(-3.9);
    }

    @Test
    void aLauncherKeepsAimingAtACharacterThatIsRenamed() {
        Scene scene = solve(RUNNER.formatted(""), "{'class': 'Ray', 'script': {'target': 'runner'}}")
                .scene();
        Scene renamed = scene.edit(Set.of(scene.objects().get(0).id()), runner -> runner.withName("Scout"));
        assertThat(renamed.launchers().get(0).get(NetworkFields.TARGET)).isEqualTo("Scout");
    }

    @Test
    void anEditedRigIsKeptInTheProject() {
        SolvedScene before = solve(
                "{'name': 'Target', 'shape': 'character', 'position': [10, 0, 0]}",
                "{'class': 'Ray', 'position': [0, 0, 2]}");
        assertThat(struck(before, 0)).isEmpty();
        Entry hat =
                Entry.EMPTY.with(RigFields.BONE, "head").withName("hat").with(RigFields.POSITION, new Vec3(0, 0, 0.4));
        Project edited = Characters.withHitboxes(
                before.project(), before.scene().objects().get(0), List.of(hat, hat.with(RigFields.BONE, "haed")));
        assertThat(struck(Fixture.solve(edited, edited.mainScene()), 0)).containsExactly("Target/hat");
        assertThat(Fixture.problems(edited).toString()).contains("no bone \"haed\"");
    }

    @Test
    void aSkinnedModelGetsCapsulesAndPlaysItsAnimation() {
        PostModel.write(folder);
        HitboxTimeline post = solve(
                        "{'name': 'Post', 'shape': 'character', 'model': 'post.gltf', 'animation': 'fall'}", "")
                .figures()
                .get(0);
        assertThat(((Capsule) post.rig().hitboxes().get(0).shape()).radius()).isCloseTo(0.1, within(1e-3));
        assertThat(at(post, "arm_l", 0).distance(new Vec3(0, 0, 1.5))).isLessThan(1e-3);
        assertThat(at(post, "arm_l", 0.5).distance(new Vec3(0, -1, 1).times(1.5 / Math.sqrt(2))))
                .isLessThan(1e-3);
    }
}
