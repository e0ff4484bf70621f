package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import trajlab.ballistics.Kit.Flaw;
import trajlab.ballistics.Kit.Vertices;
import trajlab.geometry.Quat;
import trajlab.geometry.Samples;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

/** A mesh acts as its closed pieces do when they are separate solids. */
class KitTest {
    private static final ProjectileClass RIFLE =
            LASER.toBuilder().penetration(4).ricochet(0).lifetime(0.02).build();
    private static final int KITS = Integer.getInteger("kits", 6);

    static List<Arguments> exports() {
        List<Arguments> all = new ArrayList<>();
        for (Flaw flaw : Flaw.values()) {
            for (Vertices vertices : Vertices.values()) {
                // A tool merges walls only within a node, and only once their vertices are one.
                if (flaw != Flaw.MERGED_WALLS) {
                    all.add(Arguments.of(flaw, vertices, true));
                }
                if (flaw != Flaw.MERGED_WALLS || vertices != Vertices.BY_PIECE) {
                    all.add(Arguments.of(flaw, vertices, false));
                }
            }
        }
        return all;
    }

    @ParameterizedTest
    @MethodSource("exports")
    void aKitSlowsShotsAsItsBoxesDo(Flaw flaw, Vertices vertices, boolean nodes) {
        for (int seed = 0; seed < KITS; seed++) {
            Random random = new Random(1000L * flaw.name().hashCode() + seed);
            Quat turn = seed % 2 == 0 ? Quat.IDENTITY : Samples.rotation(random);
            Kit kit = Kit.random(random, turn, seed % 3 == 0 ? 1 : 3, flaw != Flaw.MERGED_WALLS);
            World boxes = world(kit.boxes());
            World mesh = world(kit.mesh(random, vertices, nodes, flaw));
            for (int i = 0; i < 25; i++) {
                Vec3 aim = turn.rotate(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble()));
                Vec3 direction = Samples.direction(random);
                Vec3 from = aim.plus(direction, -3);
                Shot shot = fire(mesh, RIFLE, from, direction);
                assertThat(shot.events()).as("seed %d", seed).allMatch(event -> event.guess() == null);
                assertThat(last(shot).velocity().length())
                        .as("seed %d, shot %d", seed, i)
                        .isCloseTo(
                                last(fire(boxes, RIFLE, from, direction))
                                        .velocity()
                                        .length(),
                                within(0.05));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("exports")
    void layersOfAWallKeepTheirOrderAndMaterials(Flaw flaw, Vertices vertices, boolean nodes) {
        Kit wall = new Kit(Quat.IDENTITY);
        for (int layer = 0; layer < 3; layer++) {
            wall.brushes.add(
                    new Kit.Brush(new Vec3(2 + layer / 8.0, -1, -2), new Vec3(2.125 + layer / 8.0, 2, 1), layer));
        }
        Shot shot = fire(world(wall.mesh(new Random(1), vertices, nodes, flaw)), RIFLE);
        assertThat(Range.all(shot, EventType.PENETRATE).stream()
                        .map(event -> event.material() + " "
                                + Math.round(1000 * event.position().x()))
                        .distinct())
                .containsExactly("Plaster 2000", "Pine 2125", "Oak 2250");
    }

    @Test
    void aSheetOnAClosedPieceLeavesItClosed() {
        Soup fin = new Soup().quad(new Vec3(2.5, 0, 1), Vec3.Z.times(0.5), Vec3.Y.times(0.5));
        World world = world(mesh("Pine", Soup.box(Vec3.X.times(3), Vec3.ONE).add(fin)));
        assertThat(fire(world, RIFLE).events()).extracting(ShotEvent::guess).containsOnlyNulls();
        assertThat(fire(world, RIFLE, Vec3.Z, Vec3.X).events().get(0).guess()).isEqualTo(Guess.SHEET);
    }

    @Test
    void aPaneInAFrameOfPiecesStaysASheet() {
        Soup window = new Soup().quad(Vec3.X.times(2.5), Vec3.Z.times(0.5), Vec3.Y.times(0.5));
        for (int cell = 0; cell < 9; cell++) {
            if (cell != 4) {
                window.add(Soup.box(new Vec3(3, cell % 3 - 1, Math.floorDiv(cell, 3) - 1), Vec3.ONE));
            }
        }
        World world = world(mesh("Pine", window));
        assertThat(fire(world, RIFLE).events())
                .extracting(ShotEvent::guess)
                .containsExactly(Guess.SHEET, Guess.SHEET, null);
        assertThat(fire(world, RIFLE, Vec3.Z, Vec3.X).events())
                .extracting(ShotEvent::guess)
                .containsExactly(null, null, null);
    }

    @Test
    void aBoxWithoutABottomDoesNotTakeTheGroundBelowIt() {
        Soup box = Soup.box(new Vec3(0.5, 0.5, 0.5), Vec3.ONE);
        box.triangles().subList(10, 12).clear();
        World world = world(mesh("Concrete", Soup.terrain(4, 1, (x, y) -> 0).add(box)));
        Shot shot = fire(world, RIFLE.toBuilder().penetration(1).build(), new Vec3(0.4, 0.3, 3), Vec3.Z.negated());
        assertThat(shot.events().get(0).guess()).isNotNull();
        assertThat(last(shot).type()).isEqualTo(EventType.STOP);
    }

    @Test
    void aTwoSidedHillIsStillASheet() {
        Soup hill = Soup.terrain(4, 1, (x, y) -> 0.2 * x * y);
        Soup back = hill.map(p -> new Vec3(-p.y(), p.x(), -p.z())).flipped();
        Shot shot = fire(
                world(mesh("Pine", hill.add(back)).thickness(0.1)), RIFLE, new Vec3(0.4, 0.3, 3), Vec3.Z.negated());
        assertThat(shot.events().get(0).guess()).isNotNull();
    }

    @Test
    void aCavityMayBeFilledByAnotherPiece() {
        Soup core = Soup.box(Vec3.X.times(3), Vec3.ONE.times(0.5));
        Soup all = Soup.box(Vec3.X.times(3), Vec3.ONE).add(core.flipped()).add(core);
        int[] tags = new int[36];
        Arrays.fill(tags, 24, 36, 1);
        Shot shot = fire(world(Solid.builder("Safe", all.mesh(tags)).tagMaterials(List.of("Oak", "Plaster"))), RIFLE);
        assertThat(Range.all(shot, EventType.PENETRATE))
                .extracting(ShotEvent::material)
                .containsExactly("Oak", "Plaster", "Oak");
    }

    @Test
    void aShotThatOnePieceEjectsMayEnterAnother() {
        Soup both = Soup.box(Vec3.X.times(3), Vec3.ONE).add(Soup.box(new Vec3(2, 0, -3), new Vec3(4, 4, 0.1)));
        int[] tags = new int[24];
        Arrays.fill(tags, 12, 24, 1);
        ProjectileClass type = RIFLE.toBuilder()
                .gravityScale(1)
                .lifetime(2)
                .maxEmbedToughness(100.0)
                .build();
        Shot shot = fire(world(Solid.builder("Kit", both.mesh(tags)).tagMaterials(List.of("Steel", "Mist"))), type);
        assertThat(story(shot)).isEqualTo("penetrate Kit, eject Kit, penetrate Kit, exit Kit, expire");
    }
}
