package trajlab.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.TestVectors;
import trajlab.analysis.fit.Game;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.files.TextFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.project.Fixture;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.ProjectPhysics;
import trajlab.ui.WindowTest;

class LabWorkspaceTest extends WindowTest {
    private static LabWorkspace lab() {
        return (LabWorkspace) shell.workspace(LabWorkspace.NAME);
    }

    private static void rest() {
        settle();
        await(() -> lab().isIdle() && bench.isIdle());
        nextFrame();
    }

    private void open(String launcher, String tool) throws IOException {
        openSample("firing-range");
        select(launcher);
        take(tool);
    }

    private void take(String tool) {
        click("#workspace-lab");
        click("#lab-" + tool);
        rest();
    }

    private static Point2D inLab(Vec3 point) {
        return get(() -> {
            Vec3 pixel = lab().viewport().view().project(point);
            return lab().viewport().localToScreen(pixel.x(), pixel.y());
        });
    }

    private static LabResult readout() {
        rest();
        return get(() -> lab().inHand().readout.get());
    }

    private static double toughness(String material) {
        return get(() -> ProjectPhysics.of(bench.project()).air().toughness().of(material));
    }

    @Test
    void theTargetAndTheArcAreDraggedAndTheLauncherThenLandsThere() throws IOException {
        open("Grenade", "aim");
        click(inLab(new Vec3(11, -3.5, 0)));
        assertThat(readout().warnings().get(0)).matches("Out of reach: at 8.5 m/s it falls .* m short. It needs .*");
        Vec3 target = new Vec3(3, -4.5, 0);
        drag(inLab(new Vec3(2, -6, 0)), inLab(target));
        assertThat(readout().table().rows()).hasSize(2);

        Vec3 grip = get(() -> ((AimLabTool) lab().inHand()).grip().orElseThrow());
        drag(inLab(grip), inLab(grip.plus(Vec3.Z, 2)));
        assertThat(readout().table().rows()).hasSize(1);
        assertThat(get(() -> ((AimLabTool) lab().inHand()).grip().orElseThrow().z()))
                .isCloseTo(grip.z() + 2, within(0.15));
        click("#aim-aim-the-launcher");
        rest();
        assertThat(events("Grenade").get(0).position().distance(target)).isLessThan(0.2);
        assertThat(steps()).containsExactly("Aim Grenade");

        choose("#aim-aim-by", "Speed");
        enter("#aim-target-x", "0");
        enter("#aim-target-y", "-2.2");
        enter("#aim-target-z", "1.5");
        assertThat(readout().warnings().get(0)).contains("at the muzzle");
    }

    @Test
    void aThrowThatComesToRestAtTheTargetIsFoundAndGivenToTheLauncher() {
        Fixture.standard(folder)
                .classes("{'name': 'Ball', 'speed': 8, 'bounciness': 0.3, 'penetration': 0}")
                .scene(
                        "{'name': 'Ground', 'shape': 'box', 'size': [60, 60, 1], 'position': [0, 0, -0.5]}",
                        "{'name': 'Hand', 'class': 'Ball', 'position': [0, 0, 1.5]}");
        fx(() -> bench.storage().open(folder));
        take("aim");
        enter("#aim-target-x", "3");
        enter("#aim-target-y", "4");
        choose("#aim-aim-by", "Comes to rest");
        assertThat(readout().headline()).startsWith("Found");
        click("#aim-aim-the-launcher");
        rest();
        assertThat(steps()).containsExactly("Aim Hand");
        assertThat(events("Hand"))
                .anyMatch(event -> event.type() == EventType.BOUNCE)
                .anyMatch(event ->
                        event.type() == EventType.STOP && event.position().distance(new Vec3(3, 4, 0)) < 0.5);
    }

    @Test
    void measurementsAPathAndARealBulletEachCalibrateTheProject() throws IOException {
        open("Rifle at brick", "calibrate");
        choose("#calibrate-fit-to", "Measurements");
        willPick(Files.writeString(folder.resolve("m.csv"), "class,material,range,depth (cm)\nPistol,Pine,10,5\n"));
        click("#calibrate-table");
        applyFit();
        assertThat(toughness("Pine")).isCloseTo(166, withinPercentage(1));

        ProjectileClass truth = ProjectileClass.builder()
                .speed(17)
                .terminalSpeed(null)
                .bounciness(0.45)
                .penetration(0)
                .build();
        choose("#calibrate-fit-to", "Recorded paths");
        choose("#calibrate-for-class", "Grenade");
        willPick(Files.writeString(folder.resolve("p.csv"), Game.throwsOf(truth, 9.81, 64, Axes.TRAJLAB, at -> at)));
        click("#calibrate-paths");
        applyFit();
        assertThat(type("Grenade").speed()).isCloseTo(17, withinPercentage(1));
        assertThat(type("Grenade").bounciness()).isCloseTo(0.45, within(0.02));

        ProjectileClass real = type("Rifle").toBuilder()
                .dragModel(DragModel.G7)
                .ballisticCoefficient(0.1)
                .build();
        choose("#calibrate-fit-to", "A real bullet");
        enter("#calibrate-coefficient", "0.1");
        applyFit();
        assertThat(flown(type("Rifle"))).isCloseTo(flown(real), withinPercentage(1));
        assertThat(steps()).containsExactly("Calibrate", "Calibrate", "Calibrate");
    }

    private void applyFit() {
        rest();
        click("#calibrate-apply");
        rest();
    }

    private static ProjectileClass type(String name) {
        return get(() -> ProjectPhysics.of(bench.project()).type(name).orElseThrow());
    }

    private static double flown(ProjectileClass type) {
        return Shot.predict(World.builder().build(), Launch.of(type, Vec3.ZERO, Vec3.X))
                .stateAt(0.4)
                .distance();
    }

    @Test
    void thePlotsCursorIsOnEachPathAndTheCardIsExported() throws IOException {
        open("Pistol at pine", "range");
        fx(() -> lab().inHand().options.lookupAll(".check-box").stream()
                .map(CheckBox.class::cast)
                .filter(box -> box.getText().equals("Rifle"))
                .forEach(CheckBox::fire));
        assertThat(readout().chart().series()).map(Chart.Series::name).containsExactly("Pistol", "Rifle");
        moveTo(middle("#lab-plot"));
        await(() -> ((RangeLabTool) lab().inHand()).atCursor().size() == 2);
        double cursor = get(() -> lab().inHand().lab.plot.cursor().get().orElseThrow());
        assertThat(get(() -> ((RangeLabTool) lab().inHand()).atCursor()))
                .allSatisfy(reading ->
                        assertThat(reading.orElseThrow().position().x()).isCloseTo(cursor, within(1e-6)));
        willPick(folder.resolve("card.csv"));
        click("#lab-csv");
        await(() -> Files.exists(folder.resolve("card.csv")));
        assertThat(Files.readAllLines(folder.resolve("card.csv"))).hasSize(23);
    }

    @Test
    void aClickOnTheMapFiresThatShotWhichCanBeKept() throws IOException {
        open("Rifle at brick", "wallbang");
        choose("#wallbang-resolution", "128 × 128");
        assertThat(readout().headline()).contains("reached through cover");
        assertThat(get(() -> lab().viewport().extras())).hasSize(1);
        click(inLab(new Vec3(11.5, -0.5, 0)));
        assertThat(get(() -> ((Label) stage.getScene().lookup("#wallbang-shot")).getText()))
                .contains(
                        "gets through",
                        "Meets Brick wall (Brick, "
                                + DisplayUnits.METRES.text(
                                        entry("Brick wall")
                                                .get(ObjectFields.SIZE)
                                                .x(),
                                        "m") + " thick)");
        click("#wallbang-keep-as-a-launcher");
        rest();
        assertThat(events("Wallbang").get(1).toString()).startsWith("exit").endsWith("Brick wall");
        choose("#wallbang-compare-with", "Pistol");
        assertThat(readout().table().json().get(0))
                .containsEntry("meaning", "Only Rifle gets through")
                .doesNotContainEntry("cells", 0);
        click("#lab-aim");
        assertThat(get(() -> lab().viewport().extras())).isEmpty();
    }

    @Test
    void aResultGoesWithItsProject() throws IOException {
        open("Rifle at layers", "range");
        assertThat(readout().headline()).isNotEmpty();
        click("#workspace-scene");
        openSample("warehouse");
        assertThat(get(() -> lab().inHand().readout.get().headline())).isEmpty();
    }

    @Test
    void dispersionGivesTheChanceOfEachZone() throws IOException {
        open("Rifle at brick", "dispersion");
        enter("#dispersion-shots", "800");
        enter("#dispersion-spread", "2");
        assertThat(readout().headline()).startsWith("Of 800 projectiles, half lie within 0.2");
        assertThat(readout().table().json()).map(row -> row.get("zone")).containsExactly("any", "head", "spine_03");
    }

    @Test
    void aCalibrationIsOneUndoStepAndAPinFailsLiveUntilItIsUndone() throws IOException {
        open("Pistol at pine", "calibrate");
        enter("#calibrate-thickness", "5 cm");
        assertThat(readout().headline()).startsWith("Pine toughness: 54 → 166");
        assertThat(readout().warnings()).anyMatch(warning -> warning.contains("Pine for every class"));
        click("#calibrate-apply");
        rest();
        assertThat(steps()).containsExactly("Calibrate");
        assertThat(get(() -> bench.problems().get()))
                .anyMatch(problem -> problem.cause().startsWith("the pin \"passes Pine wall\" fails"));
        take("pins");
        assertThat(readout().headline()).contains("breaks");
        press(shortcut(), KeyCode.Z);
        rest();
        assertThat(toughness("Pine")).isEqualTo(54);
        assertThat(get(() -> bench.problems().get())).isEmpty();
    }

    @Test
    void aNewPinShowsInTheTablesWorkspaceAsItsTableIsEdited() throws IOException {
        open("Pistol at plaster", "pins");
        click("#pins-passes-plaster-board-3");
        rest();
        click("#workspace-tables");
        click("#dock-pins");
        PinList list = (PinList) node("#pins");
        assertThat(get(() -> List.copyOf(list.getItems())))
                .hasSize(8)
                .allMatch(pin -> pin.status() == PinResult.Status.PASS);
        fx(() -> bench.document().edit("Edit", project -> Materials.withToughness(project, "Plaster", 90)));
        await(() -> list.getItems().get(0).status() == PinResult.Status.FAIL);
        assertThat(get(() -> list.getItems().get(0).title())).isEqualTo("Pistol at plaster passes Plaster board 3");
        click("#dock-penetration");
    }

    @Test
    void verifyingPutsItsFigureBesideThePredictionsAndVectorsAreWritten() {
        Path recording = Game.record(folder);
        fx(() -> bench.storage().open(folder));
        settle();
        assertThat(get(() -> scene().standing().standing().words())).isEqualTo("Pistol: Not calibrated");
        take("verify");
        willPick(recording);
        click("#verify-recording");
        assertThat(readout().table().rows()).hasSize(3);
        click("#verify-apply-the-calibration");
        rest();
        assertThat(toughness("Pine")).isCloseTo(70, withinPercentage(2));
        assertThat(get(() -> scene().standing().standing().words())).startsWith("Pistol: Verified within");

        take("export");
        willPick(folder.resolve("v.json"));
        click("#export-write-test-vectors");
        await(() -> Files.exists(folder.resolve("v.json")));
        assertThat(TextFile.read(folder.resolve("v.json")).text())
                .contains(TestVectors.FORMAT, "\"launcher\": \"Lane\"");
    }
}
