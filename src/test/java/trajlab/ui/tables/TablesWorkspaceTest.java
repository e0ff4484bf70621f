package trajlab.ui.tables;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.project.ObjectFields;
import trajlab.project.Problem;
import trajlab.project.ProjectFiles;
import trajlab.project.ProjectPhysics;
import trajlab.ui.MouseEvents;
import trajlab.ui.WindowTest;
import trajlab.ui.app.Samples;
import trajlab.ui.grid.Sheet;
import trajlab.ui.grid.SheetGrid;
import trajlab.ui.scene.SceneWorkspace;

class TablesWorkspaceTest extends WindowTest {
    private static TablesWorkspace tables() {
        return (TablesWorkspace) shell.workspace(TablesWorkspace.NAME);
    }

    private static SheetGrid grid() {
        return tables().grid();
    }

    private static int row(SheetGrid grid, String name) {
        return grid.shownRows().stream()
                .filter(row -> grid.sheet().text(row, 0).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static int column(SheetGrid grid, String title) {
        return grid.sheet().columns().stream().map(Sheet.Column::title).toList().indexOf(title);
    }

    private static Sheet.Cell cell(SheetGrid grid, String name, String title) {
        return get(() -> grid.sheet().cell(row(grid, name), column(grid, title)));
    }

    private static List<String> names() {
        return get(() -> grid().shownRows().stream()
                .map(row -> grid().sheet().text(row, 0))
                .toList());
    }

    private void pointAt(SheetGrid grid, String name, String title) {
        fx(() -> grid.goTo(row(grid, name), column(grid, title)));
        moveTo(get(() -> grid.onScreen(row(grid, name), column(grid, title))));
    }

    private void clickCell(String name, String title) {
        pointAt(grid(), name, title);
        robot.clickOn(MouseButton.PRIMARY);
        settle();
    }

    private void doubleClick(SheetGrid grid, String name, String title) {
        pointAt(grid, name, title);
        robot.doubleClickOn(MouseButton.PRIMARY);
        settle();
    }

    /** The robot aims all of a text at one node, and the first character moves the focus to the cell's editor. */
    private void type(String text) {
        robot.write(text.substring(0, 1), 0).write(text.substring(1), 0);
        settle();
    }

    private void typeAndEnter(String text) {
        type(text);
        press(KeyCode.ENTER);
    }

    private Path openRange(String page) throws IOException {
        Path project = openSample("firing-range");
        click("#workspace-tables");
        click("#page-" + page);
        return project;
    }

    private Path openTable(String name, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve(name), bytes);
        fx(() -> shell.open(file));
        settle();
        return file;
    }

    private Path openTable(String text) throws IOException {
        return openTable("DT_Test.csv", text.getBytes(UTF_8));
    }

    /** Choosing a class here also turns the scene's library to its classes, and the window is shared. */
    @AfterEach
    void turnTheLibraryBack() {
        fx(() -> bench.workspace().set(SceneWorkspace.NAME));
        fx(((Button) node("#tab-materials"))::fire);
    }

    @Test
    void aCellChangesThePathAsItIsTypedAndOnlyItsOwnBytesWhenSaved() throws IOException {
        Path file = openRange("toughness").resolve("tables/toughness.csv");
        String before = Files.readString(file);
        assertThat(events("Pistol at pine").get(1).type()).isEqualTo(EventType.EXIT);

        clickCell("Pine", "Toughness");
        type("108");
        assertThat(events("Pistol at pine").get(1).type()).isEqualTo(EventType.EMBED);
        assertThat(cell(tables().matrix(), "Pine", "Pistol"))
                .extracting(Sheet.Cell::text, Sheet.Cell::note)
                .containsExactly("77 mm", "embeds");
        press(KeyCode.ESCAPE);
        assertThat(steps()).isEmpty();

        typeAndEnter("108");
        assertThat(steps()).containsExactly("Edit Pine, Toughness");
        assertThat(cell(grid(), "Pine", "Toughness").changed()).isTrue();
        type("61");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file))
                .isEqualTo(before.replace("\"54.0", "\"108.0").replace("\"60.0", "\"61.0"));
        assertThat(cell(grid(), "Pine", "Toughness").changed()).isFalse();
    }

    @Test
    void aColumnOfWholeNumbersIsRoundedAndTheStatusBarSaysSo() throws IOException {
        Path file = openTable("DT_Ammo.csv", "Name,Clip\nA,25\nB,100\n".getBytes(UTF_8));
        clickCell("A", "Clip");
        press(KeyCode.SHIFT, KeyCode.DOWN);
        typeAndEnter("*1.1");
        assertThat(get(() -> bench.message().getValue())).startsWith("Rounded 1 result,");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(file).hasContent("Name,Clip\nA,28\nB,110\n");
    }

    @Test
    void aTableWithoutAProjectIsCalculatedFilledAndSavedInItsOwnHabits() throws IOException {
        Path file = openTable(
                "DT_Excel.csv", "\uFEFFName;Damage;Note\r\nA;10,5;x\r\nB;20;y\r\nC;30;z\r\n".getBytes(UTF_16LE));
        assertThat(get(() -> bench.document().dirty().get())).isFalse();

        clickCell("A", "Damage");
        press(KeyCode.SHIFT, KeyCode.DOWN);
        typeAndEnter("*1.1");
        press(KeyCode.TAB);
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DOWN);
        press(KeyCode.SHORTCUT, KeyCode.D);
        press(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(steps()).containsExactly("Calculate 2 cells", "Fill down 2 cells");
        assertThat(Files.readString(file, UTF_16LE))
                .isEqualTo("\uFEFFName;Damage;Note\r\nA;11,55;x\r\nB;22;x\r\nC;30;x\r\n");
    }

    @Test
    void aTableBesideASampleIsSavedInPlaceAndClosed() throws IOException {
        fx(() -> bench.storage().openSample(Path.of("sample-projects/firing-range")));
        Path file = openTable("---,Damage\nA,9\n");
        typeAndEnter("12");
        press(KeyCode.SHORTCUT, KeyCode.S);
        fx(() -> shell.commands().get("table-close").run());

        assertThat(Files.readString(file)).isEqualTo("---,Damage\nA,12\n");
        assertThat(get(() -> bench.project().tables())).hasSize(3);
        assertThat(get(() -> bench.document().dirty().get())).isFalse();
    }

    @Test
    void rowsAreSortedFilteredCopiedAndPasted() throws IOException {
        openTable("---,Damage\nA,9\nB,100\nC,20\n");
        click(get(() -> grid().onScreen(0, 1).subtract(0, 26)));
        assertThat(names()).containsExactly("A", "C", "B");
        press(KeyCode.SHORTCUT, KeyCode.F);
        enter("damage > 10");
        assertThat(names()).containsExactly("C", "B");

        press(KeyCode.SHORTCUT, KeyCode.A);
        press(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(get(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("C\t20\nB\t100\n");

        clickCell("B", "Row name");
        fx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "B\t50\r\nD\t11\r\n")));
        press(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(names()).containsExactly("D", "C", "B");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(cell(grid(), "B", "Damage").text()).isEqualTo("100");
    }

    @Test
    void aLargeTableIsOrderedInTheBackgroundAndEditsMeanwhileFindTheirRows() throws IOException {
        openTable(IntStream.range(0, 3000)
                .mapToObj(i -> "R" + i + "," + (3000 - i) + "\n")
                .collect(Collectors.joining("", "---,Damage\n", "")));
        fx(() -> {
            grid().sortBy(1);
            assertThat(grid().ordering().getValue()).isTrue();
            assertThat(grid().shownRows()).startsWith(0, 1);
        });
        await(() -> !grid().ordering().getValue());
        assertThat(names()).startsWith("R2999", "R2998");

        // Typing ahead is meant for the first row that passes the filter.
        fx(() -> {
            grid().requestFocus();
            grid().filter("damage > 2997");
            typeAtOnce("7");
        });
        press(KeyCode.ENTER);
        assertThat(names()).containsExactly("R2", "R1", "R0");
        assertThat(cell(grid(), "R2", "Damage").text()).isEqualTo("7");

        // A click is meant for the row that was under the pointer, which stays although the new filter leaves it out.
        fx(() -> {
            grid().filter("damage < 3");
            pressAtOnce(grid().onScreen(1, 1));
            typeAtOnce("8");
        });
        press(KeyCode.ENTER);
        assertThat(names()).containsExactly("R1", "R2999", "R2998");
        assertThat(cell(grid(), "R1", "Damage").text()).isEqualTo("8");

        // Rows that were ordered before one was deleted are dropped.
        fx(() -> {
            grid().filter("");
            String path = ((TableSheet) grid().sheet()).path();
            bench.document()
                    .edit(
                            "Delete",
                            project -> project.editTable(
                                    path,
                                    table -> table.edit(editor -> editor.deleteRows(BitSet.valueOf(new long[] {1})))));
        });
        await(() -> !grid().ordering().getValue() && grid().shownCount() == 2999);
        settle();
        assertThat(names()).hasSize(2999).startsWith("R2999").doesNotContain("R0");
    }

    @Test
    void rowsOfALargeSortedTableAreAddedAndDeletedWithoutWaitingForTheSort() throws IOException {
        openTable(IntStream.range(0, 3000)
                .mapToObj(i -> "R" + i + "," + i + "\n")
                .collect(Collectors.joining("", "---,Damage\n", "")));
        fx(() -> {
            grid().sortBy(0);
            tables().panel().filter().setText("damage < 12");
        });
        await(() -> !grid().ordering().getValue());
        assertThat(names()).startsWith("R0", "R1", "R10", "R11", "R2").hasSize(12);

        // Later rows move up in the file, and the second command must still find the one under the cursor.
        fx(() -> {
            grid().goTo(1, 0);
            shell.commands().get("row-delete").run();
            shell.commands().get("row-delete").run();
            assertThat(grid().ordering().getValue()).isTrue();
            assertThat(grid().shownRows()).startsWith(0, 9, 1).hasSize(10);
        });
        assertThat(steps()).containsExactly("Delete R1", "Delete R10");
        await(() -> !grid().ordering().getValue());
        assertThat(names()).startsWith("R0", "R11", "R2").hasSize(10);

        // The new row is edited at the end, and takes its editor along to its place.
        fx(() -> {
            grid().requestFocus();
            shell.commands().get("row-add").run();
            assertThat(grid().ordering().getValue()).isTrue();
            assertThat(grid().shownRows()).endsWith(2998);
        });
        await(() -> !grid().ordering().getValue());
        assertThat(names()).startsWith("NewRow", "R0", "R100").hasSize(2999);
        typeAndEnter("Axe");
        assertThat(names()).startsWith("Axe", "R0");

        press(KeyCode.SHORTCUT, KeyCode.Z);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        await(() -> !grid().ordering().getValue());
        assertThat(names()).startsWith("R0", "R10", "R100").hasSize(2999);
    }

    @Test
    void aTableWithoutARoleKeepsItsPageAndOrderWhenTheProjectIsSavedInAFolder() throws IOException {
        Path other = Files.createDirectory(folder.resolve("other")).resolve("DT_Test.csv");
        Files.writeString(other, "---,Damage\nZ,1\n");
        fx(() -> shell.open(other));
        openTable("---,Damage\nA,3\nB,2\nC,1\n");
        fx(() -> {
            grid().sortBy(1);
            tables().panel().filter().setText("damage > 1");
        });
        for (String copy : List.of("first", "deeper/second")) {
            willPick(folder.resolve(copy));
            fx(() -> bench.storage().saveAs());
            settle();
            assertThat(get(() -> bench.project().folder())).isEqualTo(folder.resolve(copy));
            assertThat(get(() -> tables().showsTable().getValue())).isTrue();
            assertThat(names()).containsExactly("B", "A");
        }

        fx(() -> shell.open(other));
        settle();
        assertThat(names()).containsExactly("Z");
    }

    private static void typeAtOnce(String character) {
        grid().fireEvent(
                        new KeyEvent(KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false));
    }

    private static void pressAtOnce(Point2D screen) {
        Node canvas = grid().getChildrenUnmodifiable().get(0);
        MouseEvents.fire(canvas, MouseEvent.MOUSE_PRESSED, grid().localToScene(grid().screenToLocal(screen)));
    }

    @Test
    void rowsAndColumnsAreAddedAndAStructOpensInItsOwnEditor() throws IOException {
        Path file = openTable("---,Offset\nA,\"(X=1,Y=2)\"\nB,\n");
        doubleClick(grid(), "A", "Offset");
        doubleClick("#part-1");
        enter("7");
        click("#row-duplicate");
        clickCell("B", "Offset");
        click("#row-delete");
        click("#row-add");
        enter("a");
        assertThat(names()).as("a name that is taken is refused").containsExactly("A", "A_2", "NewRow");
        press(KeyCode.SHORTCUT, KeyCode.A);
        enter("Last");
        click("#column-add");
        enter("Count");
        press(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(Files.readString(file))
                .isEqualTo("---,Offset,Count\nA,\"(X=1,Y=7)\",\nA_2,\"(X=1,Y=7)\",\nLast,,\n");
    }

    private void doubleClick(String query) {
        moveTo(middle(query));
        robot.doubleClickOn(MouseButton.PRIMARY);
        settle();
    }

    @Test
    void renamingAMaterialIsOneStepEverywhereAndAProblemLeadsToItsCell() throws IOException {
        openRange("toughness");
        clickCell("Pine", "Material");
        typeAndEnter("Spruce");
        assertThat(entry("Pine wall").get(ObjectFields.MATERIAL)).isEqualTo("Spruce");
        assertThat(steps()).hasSize(1);
        assertThat(get(() -> bench.message().getValue())).contains("Pine to Spruce everywhere", "hit-effects.csv");
        assertThat(get(() -> bench.problems().get())).isEmpty();

        clickCell("Oak", "Toughness");
        typeAndEnter("hard");
        click("#page-damage");
        Problem problem = get(() -> bench.problems().get().get(0));
        click("#dock-problems");
        click(problem.message());
        assertThat(get(() -> grid().active().getValue().orElseThrow().text())).isEqualTo("hard");
        assertThat(cell(grid(), "Oak", "Toughness").style()).isEqualTo(Sheet.Style.FAULTY);
        click("#dock-penetration");
    }

    @Test
    void typingAlongARowStaysOutOfTheComputedColumns() throws IOException {
        openRange("toughness");
        clickCell("Pine", "Toughness");
        for (KeyCode next : List.of(KeyCode.TAB, KeyCode.TAB, KeyCode.ENTER)) {
            type("12");
            press(next);
        }

        assertThat(steps()).containsExactly("Edit Pine, Toughness");
        assertThat(get(() -> bench.workspace().get())).isEqualTo(TablesWorkspace.NAME);
        assertThat(get(() -> grid().active().getValue().orElseThrow().row()))
                .isEqualTo(get(() -> row(grid(), "Pine")) + 1);
    }

    @Test
    void aLooseTableGivesTheTitleAndShowsOddCellsAndLocalisedWords() throws IOException {
        openTable("---,On,Text\nA,True,\"NSLOCTEXT(\"\"Q\"\", \"\"K\"\", \"\"Go home\"\")\"\nB,False,\n");
        typeAndEnter("Zed");

        assertThat(cell(grid(), "A", "On").style()).isEqualTo(Sheet.Style.FAULTY);
        assertThat(cell(grid(), "A", "Text").text()).isEqualTo("Go home");
        assertThat(get(() -> bench.project().title())).isEqualTo("DT_Test.csv");
    }

    @Test
    void classesAreOverriddenAndResetSideBySide() throws IOException {
        openRange("projectile-classes");
        assertThat(cell(grid(), "Speed", "Pistol AP").style()).isEqualTo(Sheet.Style.MUTED);

        clickCell("Speed", "Pistol AP");
        typeAndEnter("1000 fps");
        assertThat(cell(grid(), "Speed", "Pistol AP"))
                .extracting(Sheet.Cell::text, Sheet.Cell::style)
                .containsExactly("304.8", Sheet.Style.OVERRIDDEN);
        typeAndEnter("-1");
        press(KeyCode.ESCAPE);
        assertThat(steps()).as("a negative mass is refused").hasSize(1);
        press(KeyCode.UP);
        press(KeyCode.DELETE);
        assertThat(cell(grid(), "Speed", "Pistol AP").text()).isEqualTo("370");

        click("#class-child");
        assertThat(cell(grid(), "Parent", "Pistol AP 2").text()).isEqualTo("Pistol AP");
    }

    @Test
    void theGamesWeaponTableBecomesClassesAndTakesTheirEdits() throws IOException {
        openRange("weapon-table");
        Path file = Files.writeString(folder.resolve("DT_Weapons.csv"), "---,MuzzleVelocity,Icon\nCarbine,88000,a\n");
        willPick(file);
        click("Use the game's file…");
        assertThat(get(() -> ProjectPhysics.of(bench.project())
                        .type("Carbine")
                        .orElseThrow()
                        .speed()))
                .isCloseTo(880, within(1e-9));

        click("Carbine");
        enter("#class-speed", "900");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file)).isEqualTo("---,MuzzleVelocity,Icon\nCarbine,90000,a\n");

        willPick(folder.resolve("out.csv"));
        fx(() -> shell.commands().get("export-csv").run());
        click("Export without them");
        assertThat(Files.readString(folder.resolve("out.csv"))).contains("Pistol AP,\"37000\"");
    }

    @Test
    void anExportNeverReplacesAFileOfTheProject() throws IOException {
        Path classes = openSample("firing-range").resolve("projectiles.json");
        String before = Files.readString(classes);
        Path table = openTable("DT_Ammo.json", "[{\"Name\": \"A\"}]".getBytes(UTF_8));
        for (Path input : List.of(classes, table)) {
            willPick(input);
            fx(() -> assertThatThrownBy(shell.commands().get("export-json")::run)
                    .hasMessageContaining("would write over"));
        }
        assertThat(classes).hasContent(before);
        assertThat(table).hasContent("[{\"Name\": \"A\"}]");
    }

    @Test
    void aCellOfTheMatrixOpensItsTestIn3d() throws IOException {
        openRange("toughness");
        click("#dock-penetration");
        enter("#matrix-wall", "5 cm");
        String promised = cell(tables().matrix(), "Pine", "Pistol").note();
        doubleClick(tables().matrix(), "Pine", "Pistol");

        assertThat(get(() -> bench.workspace().get())).isEqualTo(SceneWorkspace.NAME);
        ShotEvent exit = events("Pistol").get(1);
        assertThat(promised).isEqualTo(Math.round(exit.velocity().length()) + " m/s");
        assertThat(get(() -> bench.document().dirty().get())).isFalse();
        assertThat(get(() -> ProjectFiles.files(bench.project()))).doesNotContainKey("scenes/penetration-test.json");
        click("#workspace-tables");
        enter("#matrix-wall", "0.1");
    }

    @Test
    void anEffectIsAuditionedWithOrWithoutAnAudioDevice() throws IOException {
        openRange("hit-effects");
        clickCell("Steel", "Sound");
        click("#audition");

        await(() -> bench.message().getValue().matches("(Playing|There is no audio device to play) metal.wav.*"));
        assertThat(cell(grid(), "Steel", "Shows").text()).isEqualTo("sparks");
    }

    @Test
    void spreadsheetHabitsWorkOnAWeaponTableAndDerivedColumnsStayOutOfItsFile() throws IOException {
        Path file = openSample("weapon-line-up").resolve("tables/DT_Weapons.csv");
        String before = Files.readString(file);
        click("#workspace-tables");
        click("#page-weapon-table");
        assertThat(cell(grid(), "Rifle", "DPS").text()).isEqualTo("330");
        clickCell("Pistol", "Damage");
        press(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(((Labeled) node("#selection-summary")).getText()).isEqualTo("Sum 47   Mean 23.5   Count 2");

        fx(() -> shell.commands().get("column-hide").run());
        press(KeyCode.LEFT);
        assertThat(get(() -> grid().active().getValue().orElseThrow().column()))
                .isEqualTo(column(grid(), "WeaponType"));
        press(KeyCode.ALT, KeyCode.UP);
        click("Heavy");
        assertThat(cell(grid(), "Pistol", "WeaponType").text()).isEqualTo("Heavy");
        fx(() -> shell.commands().get("column-freeze").run());
        Point2D frozen = get(() -> grid().onScreen(0, 2));
        fx(() -> grid().goTo(0, column(grid(), "DPS")));
        assertThat(get(() -> grid().onScreen(0, 2))).isEqualTo(frozen);
        fx(() -> shell.commands().get("column-show").run());

        press(shortcut(), KeyCode.R);
        type("automatic");
        click("#find-replacement");
        type("Auto");
        click("#replace-all");
        assertThat(((Labeled) node("#find-outcome")).getText()).isEqualTo("Replaced in 3 cells");
        click("#find-text");
        press(KeyCode.ESCAPE);

        clickCell("Rifle", "TimeBetweenShots");
        typeAndEnter("750 rpm");
        fx(() -> shell.commands().get("column-derive").run());
        settle();
        typeAndEnter("Reach = Falloff.FalloffEnd / 100 * [PelletCount]");
        assertThat(cell(grid(), "Shotgun", "Reach").text()).isEqualTo("225");
        press(shortcut(), KeyCode.S);
        assertThat(Files.readString(file))
                .isEqualTo(before.replace("Automatic", "Auto")
                        .replace("Sidearm", "Heavy")
                        .replace("\"33.000000\",\"2.000000\",\"0.100000\"", "\"33.000000\",\"2.000000\",\"0.080000\""));
    }

    @Test
    void theMatrixIsFiltered() throws IOException {
        openRange("toughness");
        click("#dock-penetration");
        click("#matrix-filter");
        type("steel");
        assertThat(get(() -> tables().matrix().shownRows().stream()
                        .map(row -> tables().matrix().sheet().text(row, 0))
                        .toList()))
                .containsExactly("Steel");
        fx(() -> ((TextField) robot.lookup("#matrix-filter").query()).clear());
    }

    @Test
    void theFirstSaveKeepsTheOrderAndAnotherProjectClearsIt() {
        fx(() -> bench.storage().show(Samples.starter(), false));
        click("#workspace-tables");
        click("#page-toughness");
        fx(() -> grid().sortBy(1));
        enter("#table-filter-text", "pl");
        List<String> shown = names();
        assertThat(shown).containsExactly("Plaster", "Plastic", "Plywood", "ArmourPlate");

        willPick(folder.resolve("saved"));
        press(shortcut(), KeyCode.S);
        assertThat(folder.resolve("saved/project.json")).exists();
        assertThat(names()).isEqualTo(shown);

        press(shortcut(), KeyCode.N);
        assertThat(get(() -> tables().panel().filter().getText())).isEmpty();
        assertThat(names()).hasSize(get(() -> grid().sheet().rowCount()));
    }
}
