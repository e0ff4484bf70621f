package trajlab.analysis.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.analysis.fit.ImpactFit.Part;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectFiles;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;

/** Each fit gets back the values that its noisy data were made with. */
class CalibrationTest {
    private static final ProjectileClass GRENADE = ProjectileClass.builder()
            .speed(19)
            .radius(0.05)
            .mass(0.4)
            .penetration(0)
            .bounciness(0.45)
            .bounceFriction(0.55)
            .build();

    @TempDir
    Path folder;

    private Project project() {
        return Fixture.standard(folder).load();
    }

    private static ProjectileClass type(Project project, String name) {
        return ProjectPhysics.of(project).type(name).orElseThrow();
    }

    private static double toughness(Project project, String material) {
        return ProjectPhysics.of(project).air().toughness().of(material);
    }

    /** Shots of a game whose pistol, armour-piercing round and walls have these values, measured to 2%. */
    private static List<WallMeasurement> measured(
            double pistol, double piercing, double ricochet, double pine, double steel) {
        Random random = new Random(3);
        List<WallMeasurement> all = new ArrayList<>();
        for (int i = 0; i < 240; i++) {
            ProjectileClass type = ProjectileClass.builder()
                    .penetration(i % 2 == 0 ? pistol : piercing)
                    .ricochet(ricochet)
                    .build();
            boolean wood = i % 4 < 2;
            double thickness = (wood ? 0.3 : 0.004) * (0.1 + random.nextDouble());
            WallPenetration truth = new WallPenetration(
                    type, 300 + 300 * random.nextDouble(), wood ? pine : steel, 85 * random.nextDouble());
            Outcome outcome = truth.at(thickness);
            double noise = 1 + 0.02 * random.nextGaussian();
            all.add(new WallMeasurement(
                    "row " + i,
                    i % 2 == 0 ? "Pistol" : "AP",
                    wood ? "Pine" : "Steel",
                    truth.speed(),
                    truth.angle(),
                    thickness,
                    outcome,
                    outcome == Outcome.EMBEDS
                            ? noise * truth.speed() * truth.speed() / (2 * type.decelerationIn(truth.toughness()))
                            : Double.NaN,
                    noise * truth.exitSpeed(thickness).orElse(Double.NaN)));
        }
        return all;
    }

    @Test
    void measurementsGiveRowsPenetrationAndRicochetAndLeaveTheTableAlone() {
        Project before = project();
        Calibration fit = ImpactFit.of(before, measured(1, 3, 1.8, 80, 2500), Set.of());
        Project after = fit.edit().apply(before);
        assertThat(toughness(after, "Pine")).isCloseTo(80, withinPercentage(2));
        assertThat(toughness(after, "Steel")).isCloseTo(2500, withinPercentage(2));
        assertThat(type(after, "AP").penetration()).isCloseTo(3, withinPercentage(2));
        assertThat(List.of(type(after, "Pistol").ricochet(), type(after, "AP").ricochet()))
                .allSatisfy(value -> assertThat(value).isCloseTo(1.8, withinPercentage(12)));
        assertThat(after.tables()).isEqualTo(before.tables());
        assertThat(fit.values()).allMatch(Calibration.Value::settled);
        assertThat(fit.contradictory()).isFalse();
    }

    @Test
    void theScaleTheCurveOrPenetrationCanBeFittedAlone() {
        Project scaled = ImpactFit.of(project(), measured(1, 2, 1, 27, 2250), Set.of(Part.SCALE))
                .edit()
                .apply(project());
        assertThat(scaled.settings().get(ProjectFields.TOUGHNESS_SCALE)).isCloseTo(0.5, withinPercentage(1));
        Project curved = ImpactFit.of(project(), measured(1, 2, 1, 90, 3000), Set.of(Part.CURVE))
                .edit()
                .apply(project());
        assertThat(curved.settings().get(ProjectFields.TOUGHNESS_CURVE)).hasSize(3);
        assertThat(toughness(curved, "Steel")).isCloseTo(3000, withinPercentage(2));
        Project classes = ImpactFit.of(project(), measured(0.7, 2, 1, 54, 4500), Set.of(Part.PENETRATION))
                .edit()
                .apply(project());
        assertThat(type(classes, "Pistol").penetration()).isCloseTo(0.7, withinPercentage(2));
        assertThat(type(classes, "AP").penetration()).isCloseTo(2, withinPercentage(2));
    }

    @Test
    void valuesThatOnlyShowAsARatioAreNotCalledSettled() {
        Calibration fit = ImpactFit.of(project(), measured(1, 3, 1, 80, 2500), Set.of(Part.PENETRATION, Part.ROWS));
        assertThat(fit.values()).noneMatch(Calibration.Value::settled);
        assertThat(fit.warnings()).anyMatch(warning -> warning.contains("only the ratio"));
    }

    private Calibration fit(String csv) {
        new Fixture(folder).write("m.csv", csv);
        return ImpactFit.of(project(), folder.resolve("m.csv"), Axes.TRAJLAB, Set.of());
    }

    private List<Double> read(String header, String row) {
        new Fixture(folder).write("m.csv", "class,material," + header + "\nPistol,Pine," + row + "\n");
        WallMeasurement one = WallMeasurement.read(folder.resolve("m.csv"), Axes.TRAJLAB, project(), warning -> {})
                .get(0);
        return List.of(one.speed(), one.angle(), one.depth());
    }

    @Test
    void aUnitIsReadWhereverItIsWrittenAndNoColumnOfNumbersIsSilentlyLost() {
        List<Double> clean = List.of(300.0, 20.0, 0.25);
        assertThat(read("speed,angle,depth,note", "300,20,0.25,windy")).isEqualTo(clean);
        assertThat(read("Impact speed m/s,angle_deg,depthCm", "300,20,25")).isEqualTo(clean);
        assertThat(read("speed [cm/s],Angle in degrees,depth \uFF08cm\uFF09", "30000,20,25"))
                .isEqualTo(clean);
        assertThat(read("speed,angle,depth (mm)", "3e2 m/s,20°,25 cm")).isEqualTo(clean);
        assertThatThrownBy(() -> read("impact angle,depth", "20,0.25"))
                .hasMessageContainingAll("\"impact angle\"", "call it \"angle\"");
        assertThatThrownBy(() -> read("range_yd,depth", "20,0.25")).hasMessageContaining("\"range_yd\"");
        assertThatThrownBy(() -> read("depth", "3 kg")).hasMessageContaining("\"3 kg\" is not a number");
    }

    @Test
    void tooFewOrContradictoryMeasurementsAreNamed() {
        assertThat(fit("class,material,depth\nPistol,Pine,0.1\n").warnings())
                .anyMatch(warning -> warning.startsWith("Too few"));
        Calibration torn = fit("class,material,depth\nPistol,Pine,0.1\nPistol,Pine,0.4\n");
        assertThat(torn.contradictory()).isTrue();
        assertThat(torn.warnings())
                .anyMatch(warning -> warning.contains("contradict") && warning.contains("row 1, row 2"));
        assertThat(fit("class,material,thickness,outcome\nPistol,Pine,0.2,passes\nPistol,Pine,0.1,embeds\n")
                        .contradictory())
                .isTrue();
        assertThat(fit("class,material,angle,outcome\nPistol,Pine,10,bounces\nPistol,Pine,40,embeds\n")
                        .contradictory())
                .isTrue();
        assertThatThrownBy(() -> fit("class,material,depth\n")).hasMessageContaining("no measurements");
        assertThatThrownBy(() -> fit("class,material,thickness,exitSpeed\nPistol,Pine,0.1,900\n"))
                .hasMessageContaining("row 1: it leaves at 900 m/s, faster than");
    }

    @Test
    void aSpreadsheetsOwnFormReadsLikeACleanOne() {
        assertThat(fit("Test day\n\nWeapon;Material;Depth (cm)\npistol;PINE;12,5\n")
                        .values())
                .isEqualTo(fit("class,material,depth\nPistol,Pine,0.125\n").values());
    }

    @ParameterizedTest
    @CsvSource({"0, false", "50, false", "62, false", "0, true", "40, true"})
    void aWallThatShouldJustBePassedIs(double angle, boolean ofClass) {
        Project after = WallFit.justPasses(project(), type(project(), "Pistol"), "Pine", 0.02, 10, angle, ofClass)
                .edit()
                .apply(project());
        assertThat(after.settings().has(ProjectFields.TOUGHNESS_ROWS)).isEqualTo(!ofClass);
        PenetrationMatrix matrix = new PenetrationMatrix(after, 10, angle);
        for (double thickness : new double[] {0.02, 0.0202}) {
            SolvedScene solved = Fixture.solve(after, matrix.scene("test", type(after, "Pistol"), "Pine", thickness));
            assertThat(solved.volleys().get(0).shots().get(0).events().stream()
                            .anyMatch(event -> event.type() == EventType.EXIT))
                    .isEqualTo(thickness == 0.02);
        }
    }

    private ProjectileClass fitted(String start, String csv, Axes axes) {
        Project project = Fixture.standard(folder)
                .classes("{'name': 'Grenade', 'radius': 0.05, 'mass': 0.4" + start + "}")
                .write("p.csv", csv)
                .load();
        RecordedPath.Data data = RecordedPath.read(List.of(folder.resolve("p.csv")), axes, Progress.NONE);
        return type(
                PathFit.of(project, data, "Grenade", DisplayUnits.METRES, Progress.NONE)
                        .edit()
                        .apply(project),
                "Grenade");
    }

    @Test
    void pathsRoundedAsInADemoGiveGravityAndBounceWithoutALevel() {
        UnaryOperator<Vec3> rounded =
                p -> new Vec3(Math.rint(32 * p.x()), Math.rint(32 * p.y()), Math.rint(32 * p.z())).times(1.0 / 32);
        ProjectileClass found = fitted(
                ", 'terminalSpeed': 30", Game.throwsOf(GRENADE, 320 * 0.0254, 128, Axes.SOURCE, rounded), Axes.SOURCE);
        assertThat(found.gravityScale() * 9.81 / 0.0254).isCloseTo(320, withinPercentage(0.1));
        assertThat(found.bounciness()).isCloseTo(0.45, within(0.005));
        assertThat(found.bounceFriction()).isCloseTo(0.55, within(0.005));
        assertThat(found.speed()).isCloseTo(19, within(0.01));
        assertThat(found.terminalSpeed()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "analytic, 0.001, 30",
        "analytic, 0.01, 60",
        "analytic, 0.02, 128",
        "linear, 0.005, 60",
        "quadratic, 0.002, 30"
    })
    void noisyPathsGiveDragToo(String model, double noise, double rate) {
        ProjectileClass truth = GRENADE.toBuilder()
                .dragModel(DragModel.valueOf(model.toUpperCase(Locale.ROOT)))
                .terminalSpeed(35.0)
                .linearDrag(0.25)
                .dragCoefficient(0.9)
                .bounciness(0.6)
                .bounceFriction(0.15)
                .build();
        Random random = new Random(5);
        ProjectileClass found = fitted(
                ", 'dragModel': '" + model + "'",
                Game.throwsOf(truth, 14, rate, Axes.UNITY, p -> Game.noisy(p, noise, random)),
                Axes.UNITY);
        assertThat(found.gravityScale() * 9.81).isCloseTo(14, withinPercentage(1));
        assertThat(found.speed()).isCloseTo(19, withinPercentage(1));
        assertThat(found.bounciness()).isCloseTo(0.6, within(0.02));
        assertThat(found.bounceFriction()).isCloseTo(0.15, within(0.02));
        double share = model.equals("analytic")
                ? found.terminalSpeed() / 35
                : model.equals("linear") ? found.linearDrag() / 0.25 : found.dragCoefficient() / 0.9;
        assertThat(share).isCloseTo(1, within(0.04));
    }

    @Test
    void aPathOfTwoPointsIsRefused() {
        assertThatThrownBy(() -> fitted("", "t,x,y,z\n0,0,0,0\n1,5,0,0\n", Axes.TRAJLAB))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("too few points");
    }

    @ParameterizedTest
    @EnumSource(names = {"G1", "G7"})
    void theFittedTerminalSpeedFliesLikeTheStandardBullet(DragModel standard) {
        Project before = Fixture.standard(folder)
                .classes("{'name': 'Pistol', 'speed': 850}")
                .load();
        Project after = DragFit.of(before, type(before, "Pistol"), standard, 0.3, 400, DisplayUnits.METRES)
                .edit()
                .apply(before);
        ToDoubleFunction<ProjectileClass> time = type -> LabShots.crossing(
                        LabShots.free(World.builder().build(), type, Vec3.ZERO, Vec3.X.times(850), 5),
                        Vec3.X.times(400),
                        Vec3.X)
                .orElseThrow()
                .time();
        assertThat(time.applyAsDouble(type(after, "Pistol")))
                .isCloseTo(
                        time.applyAsDouble(type(before, "Pistol").toBuilder()
                                .dragModel(standard)
                                .ballisticCoefficient(0.3)
                                .build()),
                        withinPercentage(1));
        assertThat(type(after, "Pistol").terminalSpeed()).isBetween(9.0, 21.0);
    }

    @Test
    void verifyingLearnsTheGameFromHalfItsShotsAndTheFigureLastsUntilAValueChanges() {
        RecordedPath.Data data = RecordedPath.read(List.of(Game.record(folder)), Axes.TRAJLAB, Progress.NONE);
        Project before = ProjectFiles.load(folder);
        Verification result = Verification.of(
                before,
                data,
                Optional.of(Fixture.solve(before, before.mainScene()).level()),
                DisplayUnits.METRES,
                Progress.NONE);
        Project after = result.calibration().edit().apply(before);
        assertThat(type(after, "Pistol").speed()).isCloseTo(360, withinPercentage(0.1));
        assertThat(type(after, "Pistol").terminalSpeed()).isCloseTo(14, withinPercentage(3));
        assertThat(toughness(after, "Pine")).isCloseTo(70, withinPercentage(2));
        assertThat(toughness(after, "Oak")).isCloseTo(90, withinPercentage(2));
        assertThat(result.scores()).map(Verification.Score::material).containsExactly("all", "Oak", "Pine");
        assertThat(result.scores())
                .allMatch(score -> score.worst() < 0.1 && score.worstBefore() > 2 && score.agreement() == 1);
        assertThat(result.scores().get(0).shots()).isEqualTo(12);

        assertThat(CalibrationStatus.of(before, "Pistol", DisplayUnits.METRES).words())
                .isEqualTo("Not calibrated");
        assertThat(CalibrationStatus.of(after, "Pistol", DisplayUnits.METRES).words())
                .startsWith("Verified within 0.0")
                .contains("12 shots");
        assertThat(CalibrationStatus.of(
                                Calibration.set(after, "Pistol", ClassFields.DAMAGE, 5.0),
                                "Pistol",
                                DisplayUnits.METRES)
                        .verified())
                .isTrue();
        assertThat(CalibrationStatus.of(Calibration.withRow(after, "Pine", 10), "Pistol", DisplayUnits.METRES)
                        .words())
                .contains("changed");
    }
}
