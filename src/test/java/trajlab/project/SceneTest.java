package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Entry wall = Entry.named("Wall");
    private final Entry door = Entry.named("Door");
    private final Entry rifle = Entry.named("Rifle");
    private final Scene scene =
            Scene.empty("main").addObject(wall).addLauncher(rifle).addObject(door);

    @Test
    void findsEntriesInItsOwnOrder() {
        assertThat(scene.findAll(Set.of(rifle.id(), "gone", door.id(), wall.id())))
                .containsExactly(wall, door, rifle);
        assertThat(scene.isLauncher(rifle.id())).isTrue();
        assertThat(scene.isLauncher(door.id())).isFalse();
        assertThat(scene.isLauncher("gone")).isFalse();
    }

    @Test
    void replacesEntriesInPlace() {
        Scene edited = scene.replace(List.of(rifle.withName("Bow"), wall.withName("Fence"), Entry.named("Stranger")));
        assertThat(edited.entries().map(Entry::name)).containsExactly("Fence", "Door", "Bow");
        assertThat(edited.find(rifle.id()).map(Entry::name)).contains("Bow");
        assertThat(scene.find(rifle.id())).contains(rifle);
        assertThat(scene.replace(List.of(door.withName("Door")))).isSameAs(scene);
    }

    @Test
    void placesFollowADeletion() {
        Scene fewer = scene.replace(List.of(door.withName("Gate"))).remove(List.of(wall.id()));
        assertThat(fewer.find(wall.id())).isEmpty();
        assertThat(fewer.find(door.id()).map(Entry::name)).contains("Gate");
        assertThat(fewer.isLauncher(rifle.id())).isTrue();
    }
}
