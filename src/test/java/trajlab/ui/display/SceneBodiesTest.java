package trajlab.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trajlab.geometry.Samples;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.ui.viewport.DrawnBody;

class SceneBodiesTest {
    @Property(seed = "1", tries = 5)
    void keptBodiesEqualFreshOnesThroughRandomEdits(@ForAll long seed) {
        Random random = new Random(seed);
        Scene scene = ProjectFiles.load(Path.of("sample-projects/warehouse")).mainScene();
        SceneBodies kept = new SceneBodies(object -> Optional.empty());
        Set<String> mobile = Set.of();
        for (int step = 0; step < 100; step++) {
            Entry object = scene.objects().get(random.nextInt(scene.objects().size()));
            switch (random.nextInt(6)) {
                case 0 -> scene = scene.remove(List.of(object.id()));
                case 1 -> scene = scene.addObject(object.copy("Copy"));
                case 2 -> scene = scene.replace(List.of(object.with(ObjectFields.HIDDEN, random.nextBoolean())));
                case 3 -> mobile = Set.of(object.id());
                default -> scene = scene.replace(List.of(object.with(ObjectFields.POSITION, Samples.point(random, 9))));
            }
            double time = random.nextDouble(3);
            SceneBodies fresh = new SceneBodies(any -> Optional.empty());
            assertThat(described(kept.at(scene, time, mobile))).isEqualTo(described(fresh.at(scene, time, mobile)));
            assertThat(kept.anyMoves()).isEqualTo(fresh.anyMoves());
        }
    }

    private static List<List<Object>> described(List<DrawnBody> bodies) {
        return bodies.stream()
                .map(body -> List.<Object>of(body.id(), body.worldFromModel(), body.looks(), body.mobile()))
                .toList();
    }
}
