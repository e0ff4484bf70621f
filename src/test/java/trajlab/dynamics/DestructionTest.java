package trajlab.dynamics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.netsim.Yard.at;
import static trajlab.netsim.Yard.last;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.Yard;

class DestructionTest {
    private Yard yard;

    @BeforeEach
    void create(@TempDir Path folder) {
        yard = new Yard(folder).floor();
    }

    private Yard wall(String fields) {
        return yard.add(
                "{'name': 'Wall', 'shape': 'box', 'size': [0.2, 4, 2], 'position': [5, 0, 1], 'material': 'Pine',"
                        + " 'body': {'destructible': true, 'mass': 200, " + fields + "}}");
    }

    private static List<BodySpec> loose(MatchRun run, double time) {
        return run.scenario().layout().bodies().stream()
                .filter(body -> at(run, body.name(), time).phase().isLoose())
                .toList();
    }

    @Test
    void piecesLieWithinTheShapeAndApartAndDependOnTheSeedAlone() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double size = 0.05 + 3 * random.nextDouble();
            Primitive shape = List.of(
                            new Box(new Vec3(size, 0.2, 2)),
                            new Sphere(size),
                            new Capsule(0.3, size),
                            new Cylinder(size, 0.4))
                    .get(trial % 4);
            int pieces = 2 + random.nextInt(30);
            LongFunction<List<BoxFracture.Cell>> bySeed =
                    seed -> BoxFracture.of(shape, new BodyDefinition.Breakage(1, 1, pieces, 1, 1, seed));
            List<BoxFracture.Cell> cells = bySeed.apply(trial);

            assertThat(cells).isEqualTo(bySeed.apply(trial));
            assertThat(cells).isNotEqualTo(bySeed.apply(trial + 1));
            assertThat(cells).hasSizeBetween(shape instanceof Box ? pieces : 2, pieces);
            for (BoxFracture.Cell cell : cells) {
                assertThat(shape.nearest(cell.box()
                                        .min()
                                        .abs()
                                        .max(cell.box().max().abs()))
                                .distance())
                        .isNegative();
                assertThat(cells)
                        .filteredOn(other -> other.box().contains(cell.box().min()))
                        .hasSize(1);
            }
        }
    }

    @Test
    void supportedPiecesStayUntilTheyAreHit() {
        MatchRun run = wall("'pieces': 16")
                .fire("Slug", 0.1, 0, -1.5, 1.7, "")
                .fire("Slug", 1, 0, 1.5, 1.7, "")
                .play(2);

        assertThat(at(run, "Wall", 0.1).phase()).isEqualTo(BodyPhase.FIXED);
        assertThat(at(run, "Wall", 0.2).phase()).isEqualTo(BodyPhase.BROKEN);
        assertThat(loose(run, 0.9))
                .isNotEmpty()
                .allMatch(piece -> piece.start().position().y() < -0.5);
        assertThat(loose(run, 2))
                .anyMatch(piece -> piece.start().position().y() > 0.5)
                .hasSizeLessThan(8);
        assertThat(run.scenario().layout().bodies().stream()
                        .skip(1)
                        .mapToDouble(BodySpec::mass)
                        .sum())
                .isCloseTo(200, within(1e-9));
    }

    @Test
    void damageAddsUpInTheRunsAccountUntilAPieceComesLoose() {
        List<ShotImpacts.Wear> wear = wall("'pieces': 4, 'strength': 1e6")
                .fire("Slug", 0.1, 0, -1.5, 1.7, "")
                .fire("Slug", 0.3, 0, -1.5, 1.7, "")
                .play(0.5)
                .wear();

        assertThat(wear).hasSize(2).allMatch(one -> one.loose() == 0 && one.most() > 0);
        assertThat(wear.get(1).most()).isCloseTo(2 * wear.get(0).most(), within(1e-6));
    }

    @Test
    void withoutSupportItFallsApartAtOnce() {
        assertThat(loose(
                        wall("'pieces': 16, 'supportDepth': 0")
                                .fire("Slug", 0.1, 0, -1.5, 1.7, "")
                                .play(0.3),
                        0.3))
                .hasSize(16);
    }

    @Test
    void aPieceAtTheSupportDepthCrumblesAsOne() {
        assertThat(loose(
                        wall("'pieces': 4, 'levels': 2")
                                .fire("Slug", 0.1, 0, -1.9, 1.9, "")
                                .play(0.3),
                        0.3))
                .hasSize(4);
    }

    @Test
    void damageAddsUpToItsStrength() {
        MatchRun run = wall("'strength': 150")
                .fire("Ray", 0.1, 0, 0.3, 1.3, "'script': {'shots': 3, 'interval': 0.2}")
                .play(0.7);

        assertThat(at(run, "Wall", 0.45).phase()).isEqualTo(BodyPhase.FIXED);
        assertThat(last(run, "Wall").phase()).isEqualTo(BodyPhase.BROKEN);
    }

    @Test
    void aBlastBreaksOutWhatIsNearAndEveryMachineHasTheSamePieces() {
        MatchRun run =
                wall("'pieces': 20").fire("Charge", 0.1, 4.5, -1.8, 1.8, "").play(5);

        assertThat(loose(run, 5))
                .hasSizeBetween(3, 12)
                .allMatch(piece -> piece.start().position().y() < 0.5);
        List<BodyState> drawn = run.clients().get(0).drawn(run.lastTick());
        for (BodySpec body : run.scenario().layout().bodies()) {
            assertThat(drawn.get(body.index()).phase())
                    .isEqualTo(last(run, body.name()).phase());
            assertThat(drawn.get(body.index()).distance(last(run, body.name()))).isLessThan(0.01);
        }
    }

    @Test
    void aDynamicOneBreaksWhereItIsAndItsPiecesKeepItsMotion() {
        MatchRun run = yard.crate("Crate", 5, -5, 0.25, "'destructible': true, 'friction': 0, 'velocity': [0, 5, 0]")
                .fire("Ray", 1, 0, 0, 0.25, "")
                .play(1.05);

        assertThat(loose(run, 1.05)).hasSize(12);
        assertThat(last(run, "Crate piece 1").position().y()).isCloseTo(0.25, within(0.35));
        assertThat(last(run, "Crate piece 1").velocity().y()).isCloseTo(5, within(1.0));
    }
}
