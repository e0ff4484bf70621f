package trajlab.ui.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

class EffectsTest {
    private static List<EffectHit> hits(String sample, String scene) {
        Project project = ProjectFiles.load(Path.of("sample-projects", sample));
        return EffectHit.all(Fixture.solve(project, project.scene(scene).orElseThrow()));
    }

    private static EffectHit first(List<EffectHit> hits, String object) {
        return hits.stream()
                .filter(hit -> hit.solid().name().equals(object))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aTracerHasItsLengthAndNeverReachesBehindTheMuzzle() {
        for (boolean hitscan : new boolean[] {false, true}) {
            ProjectileClass type = ProjectileClass.builder()
                    .speed(100)
                    .gravityScale(0)
                    .hitscan(hitscan)
                    .build();
            Shot shot = Shot.predict(World.builder().build(), Launch.of(type, Vec3.ZERO, Vec3.X));
            List<Vec3> early = Tracer.points(shot, 0.01, 4);
            List<Vec3> later = Tracer.points(shot, 0.1, 4);

            assertThat(early.get(0)).isEqualTo(Vec3.ZERO);
            assertThat(early.get(early.size() - 1).x()).isCloseTo(1, within(1e-6));
            assertThat(later.get(0).x()).isCloseTo(6, within(1e-6));
            assertThat(Tracer.points(shot, -1, 4)).isEmpty();
            assertThat(Tracer.points(shot, 11, 4)).isEmpty();
        }
    }

    @Test
    void aBurstDependsOnItsAgeAlone() {
        List<Particles.Streak> forward = Particles.burst("sparks", 3, Vec3.ZERO, Vec3.X, 0.1);

        assertThat(Particles.burst("sparks", 3, Vec3.ZERO, Vec3.X, Particles.LONGEST))
                .isEmpty();
        assertThat(Particles.burst("sparks", 3, Vec3.ZERO, Vec3.X, 0.1))
                .isEqualTo(forward)
                .isNotEmpty()
                .allMatch(streak -> streak.from().x() > 0);
        assertThat(Particles.burst("none", 3, Vec3.ZERO, Vec3.X, 0.1)).isEmpty();
    }

    @Test
    void eachHitHasItsMaterialsEffectOrItsClasssOwn() {
        EffectHit steel = first(hits("firing-range", "main"), "Steel plate");

        assertThat(steel.effect().preset()).isEqualTo("sparks");
        assertThat(steel.effect().soundFile().orElseThrow()).exists().hasFileName("metal.wav");
        assertThat(hits("projectile-model", "channels"))
                .filteredOn(hit -> hit.solid().name().equals("Brick wall"))
                .map(hit -> hit.effect().preset())
                .containsExactly("dust", "sparks", "sparks");
    }

    @Test
    void aHitIsHeardInTheOneFrameThatRunsOverIt() {
        List<EffectHit> hits = hits("firing-range", "main");
        EffectHit steel = first(hits, "Steel plate");

        assertThat(EffectHit.soundsBetween(hits, steel.time() - 0.01, steel.time()))
                .isEmpty();
        assertThat(EffectHit.soundsBetween(hits, steel.time(), steel.time() + 0.01))
                .containsExactly(steel.effect().soundFile().orElseThrow());
    }

    @Test
    void aDecalRidesWithItsDoor() {
        EffectHit door = first(hits("projectile-model", "moving"), "Door");

        assertThat(door.carriedTo(2).point().y() - door.point().y()).isCloseTo(1.8, within(1e-9));
    }
}
