package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.world;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

class OpenMeshTest {
    private static final Vec3 BIG = Vec3.ONE.times(10);

    private static Soup sheetFacingBack(double x) {
        return new Soup().quad(Vec3.X.times(x), Vec3.Z, Vec3.Y);
    }

    private static double lengthInside(Shot shot) {
        return shot.events().get(1).distance() - shot.events().get(0).distance();
    }

    @Test
    void aLoneFaceIsASheetFromEitherSide() {
        for (Soup sheet : List.of(sheetFacingBack(2), sheetFacingBack(2).flipped())) {
            Shot shot = fire(world(mesh("Pine", sheet).thickness(0.05)), LASER, Vec3.ZERO, new Vec3(3, 1, 0));
            assertThat(story(shot)).isEqualTo("penetrate Pine, exit Pine, expire");
            assertThat(shot.events().get(1).position().x()).isCloseTo(2.05, within(1e-9));
            assertThat(shot.events().get(1).guess()).isEqualTo(Guess.SHEET);
        }
    }

    @Test
    void aSheetEndsAtItsOutline() {
        Shot shot = fire(
                world(mesh("Pine", sheetFacingBack(2).quartered())), LASER, new Vec3(1, -0.02, 0), new Vec3(1, 1, 0));
        assertThat(shot.events().get(1).position().distance(new Vec3(2.02, 1, 0)))
                .isLessThan(1e-8);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0.3, BACK_FACE", "2.5, 0.1, SHEET"})
    void aBackFaceWithinTwoMetresEndsTheWall(double thick, double expected, Guess guess) {
        Soup lidless = Soup.box(Vec3.X.times(2 + thick / 2), new Vec3(thick, 2, 2));
        lidless.triangles().subList(8, 10).clear();
        Shot shot = fire(world(mesh("Plaster", lidless)), LASER);
        assertThat(lengthInside(shot)).isCloseTo(expected, within(1e-8));
        assertThat(shot.events().get(0).guess()).isEqualTo(guess);
        assertThat(all(shot, EventType.EXIT)).hasSize(guess == Guess.SHEET ? 2 : 1);
    }

    @Test
    void groundHasNoBottomUnlessItIsGivenOneOrSomethingLiesBelow() {
        Soup ground = Soup.terrain(8, 1, (x, y) -> 0);
        Vec3 down = new Vec3(0.3, 0, -1);
        Shot shot = fire(world(mesh("Plaster", ground)), LASER, Vec3.Z, down);
        assertThat(story(shot)).isEqualTo("penetrate Plaster, embed Plaster, stop Plaster");
        assertThat(last(shot).guess()).isEqualTo(Guess.GROUND);
        assertThat(story(fire(world(mesh("Plaster", ground).thickness(0.1)), LASER, Vec3.Z, down)))
                .isEqualTo("penetrate Plaster, exit Plaster, expire");
        assertThat(story(fire(
                        world(mesh("Plaster", ground), box("Steel", Vec3.Z.times(-9), BIG)), LASER, Vec3.Z, down)))
                .startsWith("penetrate Plaster, exit Plaster");
    }

    @Test
    void aShotComesOutOfTheFarSideOfAHill() {
        Soup hill = Soup.terrain(8, 1, (x, y) -> 2 - Math.abs(x));
        Shot shot = fire(
                world(mesh("Plaster", hill)), LASER.toBuilder().penetration(9).build(), new Vec3(-3, 0.3, 0.5), Vec3.X);
        assertThat(story(shot)).isEqualTo("penetrate Plaster, exit Plaster, expire");
        assertThat(lengthInside(shot)).isCloseTo(3, within(1e-8));
    }

    @Test
    void anInwardPartWithinAnotherIsACavity() {
        Soup safe = Soup.box(Vec3.X.times(3), Vec3.ONE)
                .add(Soup.box(Vec3.X.times(3), Vec3.ONE.times(0.8)).flipped());
        assertThat(fire(world(mesh("Pine", safe)), LASER).events().subList(0, 4))
                .extracting(event -> Math.round(event.position().x() * 10))
                .containsExactly(25L, 26L, 34L, 35L);
        Shot fromWithin = fire(world(mesh("Pine", safe)), LASER, Vec3.X.times(3), Vec3.X);
        assertThat(story(fromWithin)).isEqualTo("penetrate Pine, exit Pine, expire");
        assertThat(fromWithin.events().get(0).guess()).isNull();
    }

    @Test
    void anInwardPartAroundTheMuzzleIsARoomWhosePropsAreSolid() {
        Soup room = Soup.box(Vec3.ZERO, BIG)
                .add(Soup.box(Vec3.X, new Vec3(0.2, 1, 1)))
                .flipped();
        Shot shot = fire(world(mesh("Pine", room)), LASER);
        assertThat(shot.events().subList(0, 4))
                .extracting(event -> Math.round(event.position().x() * 10))
                .containsExactly(9L, 11L, 50L, 51L);
    }
}
