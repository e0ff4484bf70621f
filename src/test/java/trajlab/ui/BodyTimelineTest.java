package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.ui.scene.SceneWorkspace;

class BodyTimelineTest extends WindowTest {
    private static List<Vec3> drawn(String name) {
        String id = entry(name).id();
        return get(() -> scene().viewport().solids().bodies().stream()
                .filter(body -> body.id().equals(id))
                .map(body -> body.worldFromModel().origin())
                .toList());
    }

    @Test
    void bodiesMoveAndBreakOnTheSceneTimeline() throws IOException {
        openSample("networked-physics");
        fx(() -> bench.workspace().set(SceneWorkspace.NAME));
        settle();
        await(() -> bench.clock().lanes().get().stream()
                .anyMatch(lane -> lane.name().equals("Physics objects")));
        fx(() -> bench.clock().seek(5));
        assertThat(drawn("Wall")).hasSize(20);
        assertThat(drawn("Crate 6").get(0).z()).isLessThan(1);
        fx(() -> bench.clock().seek(0));
        assertThat(drawn("Wall")).hasSize(1);
        assertThat(drawn("Crate 6")).containsExactly(new Vec3(6, -2, 1.25));
    }
}
