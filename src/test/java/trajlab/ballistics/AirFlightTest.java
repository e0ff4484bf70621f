package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.world;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.geometry.Vec3;

class AirFlightTest {
    @Test
    void theAnalyticModelApproachesItsTerminalSpeedAndTheWind() {
        World world = World.builder().wind(new Vec3(0, 7, 0)).build();
        ProjectileClass type = ProjectileClass.builder()
                .speed(30)
                .terminalSpeed(20.0)
                .lifetime(1e4)
                .build();
        Shot shot = fire(world, type);
        assertThat(last(shot).velocity().distance(new Vec3(0, 7, -20))).isLessThan(1e-4);
        double k = 9.81 / 40;
        Vec3 expected = new Vec3(30 * 2, k * 7 * 4, -9.81 / 2 * 4).times(1 / (1 + 2 * k));
        assertThat(shot.stateAt(2).position().distance(expected)).isLessThan(1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 500})
    void linearDragMatchesItsClosedForm(double rate) {
        ProjectileClass type = BALL.toBuilder()
                .dragModel(DragModel.LINEAR)
                .linearDrag(rate)
                .lifetime(3)
                .build();
        double spent = (1 - Math.exp(-3 * rate)) / rate;
        Vec3 expected = new Vec3(5 * spent, 0, -9.81 / rate * (3 - spent));
        assertThat(last(fire(world(), type)).position().distance(expected)).isLessThan(1e-6);
    }

    @Test
    void quadraticDragMatchesItsClosedForm() {
        ProjectileClass type =
                LASER.toBuilder().dragModel(DragModel.QUADRATIC).lifetime(2).build();
        double c = 1.225 * 0.47 * type.area() / (2 * type.mass());
        assertThat(last(fire(world(), type)).position().x()).isCloseTo(Math.log(1 + c * 800 * 2) / c, within(1e-5));
    }

    /** The figures are output of Gehtsoft's BallisticCalculator, in the order of the parameters. */
    @ParameterizedTest
    @CsvSource({
        "G1, 0.365, 792.48, 0.0635, 91.44, 1.218852, 340.2751, 0, 0, 457.2, -1.74752, 0, 468.63",
        "G1, 0.365, 792.48, 0.0635, 91.44, 1.218852, 340.2751, 0, 0, 914.4, -13.58392, 0, 300.13656",
        "G7, 0.465, 975.36, 0.08128, 274.32, 1.218852, 340.2751, 0, 0, 457.2, -0.46482, 0, 818.20512",
        "G7, 0.465, 975.36, 0.08128, 274.32, 1.218852, 340.2751, 0, 0, 914.4, -3.95478, 0, 675.22344",
        "G1, 0.365, 792.48, 0.0635, 91.44, 1.218852, 340.2751, 7.74296, 4.4704, 457.2, -1.7272, 0.7747, 474.2688",
        "G1, 0.365, 792.48, 0.0635, 91.44, 1.218852, 340.2751, 7.74296, 4.4704, 914.4, -13.18006, 3.75666, 308.94528",
        "G1, 0.465, 975.36, 0.08128, 274.32, 1.153061, 347.0953, 4.74158, 4.74158, 457.2, -0.56896, 0.42672, 689.4576",
        "G1, 0.465, 975.36, 0.08128, 274.32, 1.153061, 347.0953, 4.74158, 4.74158, 914.4, -5.6134, 2.05994, 463.08264",
        "G1, 0.465, 975.36, 0.08128, 274.32, 1.446701, 323.8031, 4.74158, 4.74158, 457.2, -0.62992, 0.54356, 633.8316",
        "G1, 0.465, 975.36, 0.08128, 274.32, 1.446701, 323.8031, 4.74158, 4.74158, 914.4, -6.74116, 2.76098, 384.26136"
    })
    void standardCurvesMatchAnotherCalculator(
            DragModel model,
            double coefficient,
            double speed,
            double sightHeight,
            double zero,
            double density,
            double sound,
            double tailWind,
            double leftWind,
            double range,
            double drop,
            double windage,
            double endSpeed) {
        ProjectileClass type = ProjectileClass.builder()
                .dragModel(model)
                .ballisticCoefficient(coefficient)
                .speed(speed)
                .lifetime(3)
                .build();
        World.Builder air = World.builder().gravity(9.80665).airDensity(density).speedOfSound(sound);
        Vec3 muzzle = new Vec3(0, 0, -sightHeight);
        double slope = 0;
        for (int i = 0; i < 4; i++) {
            slope -= at(zero, fire(air.build(), type, muzzle, new Vec3(1, 0, slope)))
                            .position()
                            .z()
                    / zero;
        }

        ShotState state =
                at(range, fire(air.wind(new Vec3(tailWind, leftWind, 0)).build(), type, muzzle, new Vec3(1, 0, slope)));

        double minuteOfAngle = range * Math.PI / 10800;
        assertThat(state.speed()).isCloseTo(endSpeed, withinPercentage(0.15));
        assertThat(state.position().z()).isCloseTo(drop, within(0.1 * minuteOfAngle));
        assertThat(state.position().y()).isCloseTo(windage, within(0.05 * minuteOfAngle));
    }

    private static ShotState at(double range, Shot shot) {
        ShotState state = shot.stateAt(0);
        for (int i = 0; i < 12; i++) {
            state = shot.stateAt(state.time()
                    + (range - state.position().x()) / state.velocity().x());
        }
        return state;
    }

    @Test
    void eulerStepsFallShortByHalfATickOfGravity() {
        Shot exact = fire(world(), BALL.toBuilder().lifetime(2).build());
        MovementOverlay overlay = MovementOverlay.of(
                world(),
                exact,
                exact.launch().type().toBuilder()
                        .movement(Movement.KINEMATIC)
                        .tickRate(20)
                        .build());
        assertThat(overlay.endGap()).isCloseTo(9.81 * 2 / 20 / 2, within(1e-9));
        assertThat(overlay.gapAt(1)).isCloseTo(9.81 / 20 / 2, within(1e-9));
        assertThat(overlay.largestGapAge()).isCloseTo(2, within(1e-9));
    }

    @Test
    void eulerStepsConvergeOnTheAnalyticModel() {
        World world = World.builder().wind(new Vec3(3, 4, 0)).build();
        Shot exact = fire(
                world,
                BALL.toBuilder().speed(20).terminalSpeed(25.0).lifetime(3).build(),
                Vec3.Z,
                new Vec3(1, 0, 1));
        double coarse = MovementOverlay.of(
                        world,
                        exact,
                        exact.launch().type().toBuilder()
                                .movement(Movement.KINEMATIC)
                                .tickRate(30)
                                .build())
                .largestGap();
        assertThat(MovementOverlay.of(
                                world,
                                exact,
                                exact.launch().type().toBuilder()
                                        .movement(Movement.KINEMATIC)
                                        .tickRate(600)
                                        .build())
                        .largestGap())
                .isBetween(1e-4, coarse / 10);
    }

    @Test
    void aDrawnPathStaysWithinItsTolerance() {
        Shot shot = fire(world(floor()), BALL.toBuilder().speed(15).build(), Vec3.Z, new Vec3(1, 0, 1));
        List<ShotState> path = shot.path(0.01);
        for (int i = 1; i < path.size(); i++) {
            Vec3 start = path.get(i - 1).position();
            Vec3 middle = shot.stateAt((path.get(i - 1).time() + path.get(i).time()) / 2)
                    .position();
            assertThat(middle.minus(start)
                            .across(path.get(i).position().minus(start).normalized())
                            .length())
                    .isLessThan(0.0101);
        }
        assertThat(path).hasSizeLessThan(200);
        assertThat(path.get(path.size() - 1).position().distance(last(shot).position()))
                .isLessThan(1e-6);
    }
}
