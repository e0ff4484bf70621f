package trajlab.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

class MapShotTest {
    private static final World WALL = World.builder()
            .toughness(material -> 0.001)
            .add(Solid.builder("Wall", new Box(new Vec3(0.1, 4, 3))).build())
            .build();

    private static String walls(Vec3 through, Vec3 heading) {
        ProjectileClass rifle =
                ProjectileClass.builder().speed(800).hitscan(true).build();
        return MapShot.of(WALL, Launch.of(rifle, through.plus(heading, -5), heading), 10, DisplayUnits.METRES)
                .walls();
    }

    @Test
    void aMeshsNodeIsNamedAndAnOpenOneIsFlaggedAsAGuess() {
        TriangleMesh sheet = TriangleMesh.of(new double[] {0, -2, -2, 0, 0, 2, 0, 2, -2}, new int[] {0, 1, 2});
        World level = World.builder()
                .toughness(material -> 0.001)
                .add(Solid.builder("Level", sheet).tagNodes(List.of("Fence")).build())
                .build();
        ProjectileClass rifle =
                ProjectileClass.builder().speed(800).hitscan(true).build();
        MapShot shot = MapShot.of(level, Launch.of(rifle, Vec3.X.times(-5), Vec3.X), 10, DisplayUnits.METRES);
        assertThat(shot.walls()).contains("Meets Level › Fence").endsWith(", a guess)");
        assertThat(walls(Vec3.ZERO, Vec3.X)).contains("Meets Wall").doesNotContain("guess");
    }

    @Test
    void aSlantedShotStillGivesTheWallsThickness() {
        assertThat(walls(Vec3.ZERO, new Vec3(0.8, 0.6, 0))).contains("0.1 m thick");
    }

    @Test
    void aShotIntoAWallsEndGivesWhatItCrossesAndNotTheWallsLength() {
        assertThat(walls(new Vec3(0.01, -2, 0), new Vec3(0.8, 0.6, 0))).contains("0.05 m across an edge");
    }
}
