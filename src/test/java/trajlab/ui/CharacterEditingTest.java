package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.PostModel;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;

class CharacterEditingTest extends WindowTest {
    private static HitboxTimeline figure() {
        settle();
        return get(() -> bench.shots().solution().get().solved().figures().get(0));
    }

    @Test
    void aCharacterIsAddedPickedAndGivenARig() {
        click("#tile-character");
        assertThat(figure().rig().size()).isEqualTo(20);
        select();
        click(onScreen(
                figure().hitboxInWorld(figure().rig().indexOf("spine_02"), 0).position()));
        assertThat(get(() -> bench.selection().ids()))
                .containsExactly(entry("Character").id());

        click("#action-add");
        assertThat(figure().rootAt(0.35).position().z()).isGreaterThan(0.5);

        click("#rig-edit");
        choose("#hitbox-choice", "head");
        enter("#hitbox-radius", "20 cm");
        Rig rig = figure().rig();
        assertThat(rig.hitboxes()
                        .get(rig.indexOf("head"))
                        .shape()
                        .bounds()
                        .max()
                        .x())
                .isBetween(0.1999, 0.2001);
        Vec3 head = figure().hitboxInWorld(rig.indexOf("head"), 0).position();
        drag(onScreen(head), onScreen(head.plus(Vec3.Z, 0.5)));
        assertThat(figure().hitboxInWorld(rig.indexOf("head"), 0).position().z())
                .isGreaterThan(head.z() + 0.3);
        click("#hitbox-add");
        assertThat(get(() -> scene().viewport().solids().bodies())).hasSize(21);
        click("#hitbox-remove");
        assertThat(get(() -> bench.project().settings().get(ProjectFields.RIGS).get("Character")))
                .hasSize(20);
        fx(() -> IntStream.range(0, 4).forEach(step -> bench.document().undo()));
        assertThat(get(() -> bench.project().settings().get(ProjectFields.RIGS)))
                .isEmpty();
    }

    @Test
    void aSkinnedModelIsImportedAndReadAgainWhenTheProjectOpens() {
        willPick(PostModel.write(folder));
        fx(() -> shell.commands().get("import-character").run());
        assertThat(figure().rig().indexOf("arm_l")).isZero();

        Project project = get(bench::project);
        fx(() -> bench.storage().show(Project.untitled(), false));
        fx(() -> bench.storage().show(project, false));
        assertThat(figure().id()).isEqualTo("post");
        assertThat(get(() -> scene().viewport().solids().bodies())).hasSize(1);
    }

    @Test
    void charactersThatAreAddedInTheSameViewStandApart() {
        for (int i = 0; i < 3; i++) {
            fx(() -> shell.commands().get("add-character").run());
            settle();
        }
        List<Vec3> places = get(() -> bench.scene().objects().stream()
                .filter(ObjectFields::isCharacter)
                .map(character -> character.get(ObjectFields.POSITION))
                .toList());
        assertThat(places).hasSize(3).doesNotHaveDuplicates().allMatch(place -> place.z() == 0);
    }

    @Test
    void aSecondDuelStandsApartAndKeepsToItsOwnPlayers() {
        for (int i = 0; i < 2; i++) {
            fx(() -> shell.commands().get("add-duel").run());
            settle();
        }
        assertThat(entry("Rifle 2").get(LauncherFields.OWNER)).isEqualTo("Shooter 2");
        assertThat(entry("Rifle 2").get(NetworkFields.TARGET)).isEqualTo("Runner 2");
        assertThat(entry("Floor 2").get(ObjectFields.POSITION).y()).isGreaterThan(16);
        assertThat(steps()).endsWith("Add a duel", "Add a duel");

        choose("#script-target", "Runner");
        assertThat(entry("Rifle 2").get(NetworkFields.TARGET)).isEqualTo("Runner");
    }
}
