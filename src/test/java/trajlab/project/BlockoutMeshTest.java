package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

class BlockoutMeshTest {
    @TempDir
    Path folder;

    private static double volume(BlockoutMesh.Piece piece) {
        List<Vec3> at = piece.corners();
        return IntStream.range(0, at.size() / 3)
                .mapToDouble(i -> at.get(3 * i).dot(at.get(3 * i + 1).cross(at.get(3 * i + 2))) / 6)
                .sum();
    }

    @Test
    void aWallOfAnyCornersIsClosedAndHasTheVolumeOfItsRunLessItsOpenings() {
        Random random = new Random(21);
        for (int round = 0; round < 60; round++) {
            int sides = 3 + random.nextInt(5);
            List<Vec3> corners = IntStream.range(0, sides)
                    .mapToObj(i -> {
                        double angle = 2 * Math.PI * (i + 0.2 * random.nextDouble()) / sides;
                        return new Vec3(Math.cos(angle), Math.sin(angle), 0).times(6 + random.nextDouble());
                    })
                    .toList();
            Entry wall = ObjectFields.withShape(Entry.named("Wall"), "wall")
                    .with(ObjectFields.CORNERS, corners)
                    .with(ObjectFields.CLOSED, random.nextBoolean())
                    .with(ObjectFields.SCALE, new Vec3(random.nextBoolean() ? 1 : -1, 1, 1))
                    .with(
                            ObjectFields.LAYERS,
                            List.of(BlockoutFields.layer("Brick", 0.1), BlockoutFields.layer("Pine", 0.05)))
                    .with(
                            ObjectFields.OPENINGS,
                            List.of(BlockoutFields.opening(0.5, 0, 1, 2), BlockoutFields.opening(2, 1, 1, 1)));
            BlockoutMesh mesh = BlockoutMesh.of(wall);
            WallRun run = WallRun.of(wall);
            assertThat(mesh.pieces().stream()
                            .mapToDouble(BlockoutMeshTest::volume)
                            .sum())
                    .isCloseTo(0.15 * (2.5 * run.start(run.sides()) - 3), within(1e-9));
            TriangleMesh faces = mesh.triangles();
            assertThat(IntStream.range(0, faces.faceCount())
                            .map(faces::part)
                            .distinct()
                            .boxed())
                    .hasSize(2)
                    .allMatch(faces::isClosed);
        }
    }

    @Test
    void floorsRampsAndStairsHaveTheirVolumes() {
        Map.of("floor", 5.4 - 0.9, "ramp", 2.7, "stairs", 5.4 * 15 / 25).forEach((shape, expected) -> {
            Entry object = ObjectFields.withShape(Entry.named(shape), shape)
                    .with(ObjectFields.SIZE, new Vec3(3, 2, 0.9))
                    .with(ObjectFields.OPENINGS, List.of(BlockoutFields.opening(1, 0.5, 1, 1)));
            assertThat(volume(BlockoutMesh.of(object).pieces().get(0))).isCloseTo(expected, within(1e-9));
        });
    }

    @Test
    void aWallWithoutTwoCornersIsAProblemAndNoCrash() {
        Project project = Fixture.standard(folder)
                .scene("{\"name\": \"W\", \"shape\": \"wall\", \"height\": 2, \"corners\": [[1, 1, 0]]}", "")
                .load();
        assertThat(Fixture.problems(project)).extracting(Problem::cause).contains("a wall needs two different corners");
        assertThat(Fixture.solve(project, project.mainScene()).level().solids()).isEmpty();
    }
}
