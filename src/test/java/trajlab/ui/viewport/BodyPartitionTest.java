package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

class BodyPartitionTest {
    private static final DrawnBody STILL = box("still", 1, "Pine", false);

    private static DrawnBody box(String id, double height, String look, boolean mobile) {
        return new DrawnBody(
                id, Model.BOX, Pose.at(Vec3.Z.times(height)).toTransform(), List.of(Look.of(look)), mobile);
    }

    private static BodyPartition sorted() {
        BodyPartition sorting = new BodyPartition();
        sorting.all(List.of(STILL, box("held", 1, "Oak", true)));
        return sorting;
    }

    @Test
    void aDragTouchesOnlyTheBatchOfWhatMoved() {
        BodyPartition sorting = sorted();
        DrawnBody moved = box("held", 5, "Oak", true);
        assertThat(sorting.moved(List.of(STILL, moved)).orElseThrow().values()).containsExactly(List.of(moved));
        assertThat(sorting.withIds(Set.of("held"))).containsExactly(moved);
        assertThat(sorting.bounds(moved, 1).max().z()).isEqualTo(5.5);
    }

    @Test
    void anyOtherChangeSortsAllAgain() {
        for (DrawnBody other : List.of(
                box("held", 1, "Steel", true),
                box("held", 1, "Oak", false),
                box("held", -3, "Oak", true),
                box("another", 1, "Oak", true))) {
            BodyPartition sorting = sorted();
            assertThat(sorting.looks()).containsExactly(Look.of("Pine"), Look.of("Oak"));
            assertThat(sorting.moved(List.of(STILL, other))).isEmpty();
            sorting.all(List.of(STILL, other));
            assertThat(sorting.looks())
                    .containsExactly(Look.of("Pine"), other.looks().get(0));
        }
    }
}
