package trajlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.direction;
import static trajlab.geometry.Samples.point;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SweepsTest {
    private static Arc arcAtOrigin(Random random) {
        Vec3 start = direction(random).times(5);
        return new Arc(start, point(random, 3).plus(start, -2), point(random, 4), between(random, 0, 0.5));
    }

    private static SweptPath maybeTurning(Random random, Arc arc) {
        Pose end = new Pose(point(random, 0.5), Samples.rotation(random));
        return random.nextBoolean()
                ? arc
                : MotionSpan.between(Pose.IDENTITY, 0, end, 2).localPath(arc, 0);
    }

    @Property(seed = "1", tries = 600)
    void aSweepEndsOnTheSurfaceAndMissesNothingBefore(@ForAll long seed) {
        Random random = new Random(seed);
        Convex piece = random.nextInt(3) == 0
                ? new Triangle(point(random, 2), point(random, 2), point(random, 2))
                : Samples.primitive(random);
        SweptPath path = maybeTurning(random, arcAtOrigin(random));
        double radius = between(random, 0.001, 0.3);

        double time = Sweeps.collision(piece, path, radius, 0, 2);

        if (time <= 2) {
            assertThat(piece.nearest(path.positionAt(time)).distance()).isCloseTo(radius, within(1e-9));
        }
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 1000; i++) {
            least = Math.min(
                    least,
                    piece.nearest(path.positionAt(Math.min(time, 2) * i / 1000)).distance());
        }
        assertThat(least).isGreaterThan(radius - 1e-9);
    }

    @Property(seed = "2")
    void aChordHoldsItsPath(@ForAll long seed) {
        Random random = new Random(seed);
        SweptPath path = maybeTurning(random, arcAtOrigin(random));
        PathChord chord = path.chord(random.nextDouble(), 1 + random.nextDouble());
        double share = random.nextDouble();
        Vec3 onChord = chord.start().plus(chord.span(), share);
        assertThat(Aabb.around(onChord, chord.slack()).grown(1e-12).contains(path.positionAt(chord.timeAt(share))))
                .isTrue();
        assertThat(chord.shareAt(chord.timeAt(share))).isCloseTo(share, within(1e-12));
    }

    @Property(seed = "3", tries = 60)
    void theTreeFindsWhatBruteForceDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 offset = point(random, random.nextBoolean() ? 0 : 5e5);
        Soup soup = new Soup();
        for (int i = 0; i < 300; i++) {
            Vec3 at = point(random, 3).plus(offset);
            soup.add(at, at.plus(point(random, 0.6)), at.plus(point(random, 0.6)));
        }
        TriangleMesh mesh = soup.mesh();
        for (int shot = 0; shot < 20; shot++) {
            Arc near = arcAtOrigin(random);
            Arc arc = new Arc(near.start().plus(offset), near.velocity(), near.w(), near.k());
            double radius = between(random, 0.001, 0.1);
            double first = soup.triangles().stream()
                    .mapToDouble(t -> Sweeps.collision(t, arc, radius, 0, 2))
                    .min()
                    .orElseThrow();
            ShapeHit touch = mesh.sweep(arc, radius, 0, 2, Shape.ALL);
            assertThat(touch == null ? 9 : touch.at()).isCloseTo(Math.min(first, 9), within(1e-7));
        }
    }

    @Property(seed = "4")
    void aRayFromInsideAlwaysMeetsAClosedMesh(@ForAll long seed) {
        Random random = new Random(seed);
        Soup soup = Soup.blob(random, 1).spoiled(random);
        Triangle face = soup.triangles().get(random.nextInt(soup.triangles().size()));
        Vec3 target = face.a().lerp(face.b(), random.nextBoolean() ? 0 : random.nextDouble());
        ShapeHit touch = soup.mesh().raycast(Vec3.ZERO, target.normalized(), 10, Shape.ALL);
        assertThat(touch.at()).isCloseTo(target.length(), within(1e-7));
    }

    @Test
    void glidingAlongASurfaceIsNoCollision() {
        Box floor = new Box(new Vec3(10, 10, 2));
        assertThat(Sweeps.collision(floor, Arc.line(new Vec3(-9, 0, 1.1), Vec3.X), 0.1, 0, 20))
                .isInfinite();
    }

    @Test
    void theLengthOfAParabolaIsKnown() {
        Arc arc = Arc.parabola(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 0, 2));
        assertThat(arc.lengthTo(1)).isCloseTo(Math.sqrt(5) / 2 + Math.log(2 + Math.sqrt(5)) / 4, within(1e-6));
    }
}
