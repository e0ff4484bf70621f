package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/** Fits the analytic model's {@code terminalSpeed} to the times of flight of a standard bullet over a range. */
public final class DragFit {
    private static final int STATIONS = 20;

    private DragFit() {}

    /**
     * Fits to a G1 or G7 bullet of the class's speed, fired level in the project's still air.
     *
     * @throws BadInputException if the class has no such flight
     */
    public static Calibration of(
            Project project,
            ProjectileClass type,
            DragModel standard,
            double coefficient,
            double range,
            DisplayUnits scale) {
        World air = ProjectPhysics.of(project).air().emptied().wind(Vec3.ZERO).build();
        if (type.hitscan() || air.gravity() * type.gravityScale() == 0) {
            throw new BadInputException(
                    type.name(), "", "terminalSpeed has no effect on a class that is hitscan or feels no gravity");
        }
        Vec3 level = Vec3.X.times(type.speed());
        Shot bullet = LabShots.free(
                air,
                type.toBuilder()
                        .dragModel(standard)
                        .ballisticCoefficient(coefficient)
                        .build(),
                Vec3.ZERO,
                level,
                60);
        List<ShotState> wanted = IntStream.rangeClosed(1, STATIONS)
                .mapToObj(i -> LabShots.crossing(bullet, Vec3.X.times(range * i / STATIONS), Vec3.X)
                        .orElseThrow(() -> new BadInputException(
                                "the range", "", "the bullet does not fly that far; choose a shorter range")))
                .toList();
        double whole = wanted.get(STATIONS - 1).time();
        DoubleFunction<Shot> flight = terminal -> LabShots.free(
                air,
                type.toBuilder()
                        .dragModel(DragModel.ANALYTIC)
                        .terminalSpeed(terminal)
                        .build(),
                Vec3.ZERO,
                level,
                1000);
        // Fitted on the distance at each time, which every candidate has, though it may never reach the range.
        double slowing = Math.max(1e-9, (type.speed() * whole / range - 1) / whole);
        LeastSquaresFit fit = new LeastSquaresFit(
                new double[] {Math.log(Math.abs(air.gravity() * type.gravityScale()) / (2 * slowing))},
                x -> {
                    Shot shot = flight.apply(LeastSquaresFit.positive(x[0]));
                    return wanted.stream()
                            .mapToDouble(state ->
                                    (shot.stateAt(state.time()).position().x()
                                                    - state.position().x())
                                            / state.speed()
                                            / whole)
                            .toArray();
                },
                0);
        double terminal = DisplayUnits.rounded(LeastSquaresFit.positive(fit.value(0)), 5);
        Shot fitted = flight.apply(terminal);
        List<Calibration.Residual> residuals = new ArrayList<>();
        for (int i = 0; i < STATIONS; i++) {
            ShotState real = wanted.get(i);
            String source = "at " + scale.text(real.position().x(), "m");
            Optional<ShotState> ours = LabShots.crossing(fitted, real.position(), Vec3.X);
            residuals.add(new Calibration.Residual(
                    source,
                    "time of flight",
                    "s",
                    i + 1,
                    real.time(),
                    ours.map(ShotState::time).orElse(Double.NaN)));
            residuals.add(new Calibration.Residual(
                    source,
                    "drop",
                    "m",
                    i + 1,
                    -real.position().z(),
                    ours.map(state -> -state.position().z()).orElse(Double.NaN)));
            residuals.add(new Calibration.Residual(
                    source,
                    "speed",
                    "m/s",
                    i + 1,
                    real.speed(),
                    ours.map(ShotState::speed).orElse(Double.NaN)));
        }
        double off = Math.sqrt(fit.squares() / STATIONS);
        List<String> warnings = off > 0.02
                ? List.of("Times of flight are off by " + DisplayUnits.digits(100 * off, 2)
                        + "% over this range. Fit a shorter range, or give the class the " + standard
                        + " model itself.")
                : List.of();
        double before = Objects.requireNonNullElse(type.terminalSpeed(), Double.NaN);
        return new Calibration(
                List.of(new Calibration.Value(
                        type.name(),
                        "terminalSpeed",
                        "m/s",
                        before,
                        terminal,
                        terminal * fit.error(0),
                        fit.error(0) < 0.2)),
                residuals,
                warnings,
                false,
                edited -> Calibration.set(
                        Calibration.set(edited, type.name(), ClassFields.DRAG_MODEL, "analytic"),
                        type.name(),
                        ClassFields.TERMINAL_SPEED,
                        OptionalDouble.of(terminal)));
    }
}
