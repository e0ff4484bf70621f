package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.stage.Popup;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.ObjectFields;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.tools.TapeTool;
import trajlab.ui.units.Units;

class EditingTest extends YardTest {
    @Test
    void aShapeIsDraggedOntoASurfaceAndDropsToTheFloor() {
        drag(middle("#tile-sphere"), onScreen(new Vec3(0, -3, 1)));
        assertThat(entry("Sphere").get(ObjectFields.POSITION)).isEqualTo(new Vec3(0, -3, 1.5));
        assertThat(steps()).containsExactly("Add Sphere");
        enter("#position-x", "2");
        press(KeyCode.F6);
        press(KeyCode.END);
        assertThat(entry("Sphere").get(ObjectFields.POSITION)).isEqualTo(new Vec3(2, -3, 0.5));
    }

    @Test
    void aLongChoiceIsSearchedAndCanBeLeftUnchanged() throws IOException {
        openSample("firing-range");
        select("Brick wall");
        choose("#material", "st");
        assertThat(entry("Brick wall").get(ObjectFields.MATERIAL))
                .as("Plaster is listed first")
                .isEqualTo("Steel");
        choose("#material", "no such");
        click("#material");
        press(KeyCode.ENTER);
        click("#material");
        press(KeyCode.UP);
        press(KeyCode.ESCAPE);
        click("#material");
        press(KeyCode.UP);
        click("Inspector");
        assertThat(get(() -> Window.getWindows().stream().anyMatch(Popup.class::isInstance)))
                .isFalse();
        assertThat(steps()).hasSize(1);
        click("#material");
        press(KeyCode.UP);
        press(KeyCode.ENTER);
        assertThat(entry("Brick wall").get(ObjectFields.MATERIAL)).isEqualTo("Granite");
    }

    @Test
    void theWallToolDrawsLayersThatMeetAndTheTapeMeasuresIt() {
        press(KeyCode.SHIFT, KeyCode.W);
        drag(onScreen(new Vec3(0, -1.5, 0)), onScreen(new Vec3(0.6, 1.5, 0)));
        assertThat(selectedNames()).containsExactly("Wall 2");
        Vec3 end = entry("Wall 2").get(ObjectFields.CORNERS).get(1);
        assertThat(Math.toDegrees(Math.atan2(end.y(), end.x()))).isCloseTo(75, within(1e-3));
        List<ShotEvent> events = events("Gun");
        assertThat(events.subList(0, 6))
                .extracting(ShotEvent::material)
                .containsExactly("Plaster", "Plaster", "Pine", "Pine", "Plaster", "Plaster");
        assertThat(events.get(2).distance()).isCloseTo(events.get(1).distance(), within(1e-9));
        press(KeyCode.M);
        drag(onScreen(new Vec3(-2, -2, 0)), onScreen(new Vec3(-2, -4.5, 0)));
        assertThat(get(() -> ((TapeTool) scene().tool()).length())).hasValue(2.5);
    }

    @Test
    void aBoxSelectsManyAndTheInspectorEditsThemTogether() {
        drag(
                onScreen(new Vec3(3, 1, 2)).add(-25, -20),
                onScreen(new Vec3(0.5, -3.5, 0)).add(60, 60));
        assertThat(selectedNames()).containsExactly("Wall", "Crate");
        assertThat(((TextField) node("#position-x")).getText()).startsWith("1.5");
        enter("#position-x", "2.5");
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(4);
        assertThat(entry("Crate").get(ObjectFields.POSITION).x()).isEqualTo(1);
    }

    @Test
    void groupsAreRenamedCopiedAndPastedIntoAnotherScene() {
        click(onScreen(ON_WALL));
        robot.press(KeyCode.SHIFT);
        click(onScreen(ON_CRATE));
        robot.release(KeyCode.SHIFT);
        press(KeyCode.SHORTCUT, KeyCode.G);
        press(KeyCode.F2);
        enter("Cover");
        press(KeyCode.SHORTCUT, KeyCode.C);
        press(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(entry("Crate 2").get(ObjectFields.GROUP)).isEqualTo("Cover 2");
        press(KeyCode.DELETE);
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        enter("new scene");
        enter("annex");
        press(KeyCode.SHORTCUT, KeyCode.V);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(project.resolve("scenes/annex.json")).content().contains("\"Wall\"", "\"Crate\"", "\"Cover\"");
        assertThat(steps())
                .containsExactly(
                        "Group 2 things",
                        "Rename Group to Cover",
                        "Duplicate 2 things",
                        "Delete 2 things",
                        "New scene",
                        "Paste");
        click("#dock-history");
        click("Group 2 things");
        assertThat(entry("Wall").get(ObjectFields.GROUP)).isEqualTo("Group");
    }

    @Test
    void whatIsHiddenOrLockedIsNotPickedButCanBeSearchedFor() {
        click(onScreen(ON_WALL));
        press(KeyCode.H);
        click(onScreen(ON_CRATE));
        press(KeyCode.SHORTCUT, KeyCode.L);
        click(onScreen(ON_WALL));
        click(onScreen(ON_CRATE));
        assertThat(selectedNames()).isEmpty();
        assertThat(types("Gun")).contains(EventType.EXIT);
        press(KeyCode.SHORTCUT, KeyCode.F);
        enter("cra");
        assertThat(selectedNames()).containsExactly("Crate");
        click("#outliner-search");
        press(KeyCode.ESCAPE);
    }

    @Test
    void numbersScrubFollowTheUnitsAndRefuseWhatDoesNotFit() {
        select("Wall");
        drag(middle("#position-x"), middle("#position-x").add(50, 0));
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(3.5);
        assertThat(steps()).containsExactly("Set position of Wall");
        fx(() -> shell.commands().get("units-unity").run());
        assertThat(((TextField) node("#position-z")).getText()).isEqualTo("3.5");
        enter("#size-z", "0");
        assertThat(((Label) node("Size must be three numbers above 0.")).isVisible())
                .isTrue();
        press(KeyCode.ESCAPE);
        fx(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "(X=400.000000,Y=50.000000,Z=120.000000)")));
        click("#position-y");
        press(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(entry("Wall").get(ObjectFields.POSITION)).isEqualTo(new Vec3(4, -0.5, 1.2));
        assertThat(entry("Wall").get(ObjectFields.SIZE)).isEqualTo(new Vec3(0.1, 2, 2));
    }

    @Test
    void aMaterialIsDraggedOntoAnObjectAndRenamedEverywhere() throws IOException {
        drag(middle("Steel"), onScreen(ON_WALL));
        assertThat(types("Gun")).contains(EventType.BOUNCE);
        assertThat(entry("Crate").get(ObjectFields.MATERIAL)).isEqualTo("Pine");
        click("Steel");
        press(KeyCode.F2);
        enter("Iron");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(steps()).containsExactly("Give Wall Steel", "Rename Steel to Iron");
        assertThat(read("toughness.csv")).contains("\r\nIron,\"4500.000000\"\r\n");
        assertThat(read("scenes/main.json")).contains("Iron");
    }

    @Test
    void aMaterialsColourIsPickedOrTypedInOneStepEach() {
        click("Steel");
        click("#colour .colour-grid");
        click(".colour-square");
        assertThat(get(() -> MaterialColours.of(bench.project(), "Steel"))).isEqualTo(Color.web("#f2c2c2"));
        click("#colour .text-field");
        press(KeyCode.SHORTCUT, KeyCode.A);
        enter("orange");
        assertThat(get(() -> MaterialColours.of(bench.project(), "Steel"))).isEqualTo(Color.ORANGE);
        enter("no colour");
        assertThat(get(() -> MaterialColours.of(bench.project(), "Steel"))).isEqualTo(Color.ORANGE);
        assertThat(steps()).containsExactly("Colour Steel", "Colour Steel");
        press(KeyCode.ESCAPE);
    }

    @Test
    void textTypedForAListItemThatWasJustUndoneIsDropped() {
        fx(bench.selection()::clear);
        settle();
        click("#toughnessCurve-add");
        TextField point = (TextField) node("#toughnessCurve-1-0");
        fx(() -> {
            bench.document().undo();
            point.setText("7");
            point.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
        settle();
        assertThat(get(() -> bench.document().dirty().get())).isFalse();
        assertThat(get(() -> find("#toughnessCurve-1-0"))).isEmpty();
    }

    @Test
    void theSectionPlaneLetsAClickReachWhatIsBehind() {
        press(KeyCode.C);
        enter("#section-place", "0.2");
        click(onScreen(new Vec3(2.95, -0.7, 1.8)));
        assertThat(selectedNames()).isEmpty();
        click(onScreen(new Vec3(2.95, -0.7, 0.1)));
        assertThat(selectedNames()).containsExactly("Wall");
    }

    @Test
    void fieldsFollowEveryChangeOfUnits() {
        select("Wall");
        press(KeyCode.C);
        enter("#section-place", "0.2");
        for (Units units : List.of(Units.UNREAL, Units.METRES, Units.UNREAL, Units.UNITY)) {
            fx(() -> bench.units().set(units));
            settle();
            assertThat(((TextField) node("#section-place")).getText()).isEqualTo(units == Units.UNREAL ? "20" : "0.2");
            assertThat(((TextField) node("#position-z")).getText())
                    .isEqualTo(units == Units.UNREAL ? "100" : units == Units.METRES ? "1" : "3");
        }
    }

    @Test
    void undoingADeleteSelectsWhatCameBack() {
        select("Wall");
        press(KeyCode.DELETE);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(selectedNames()).containsExactly("Wall");
    }
}
