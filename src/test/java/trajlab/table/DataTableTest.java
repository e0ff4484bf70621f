package trajlab.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;

class DataTableTest {
    private static final String EDITOR_JSON =
            "[\r\n\t{\r\n\t\t\"Name\": \"Pine\",\r\n\t\t\"Toughness\": 54.50,\r\n\t\t\"Note\": \"7\",\r\n\t\t\"Size\":\r\n\t\t{\r\n\t\t\t\"X\": 1\r\n\t\t}\r\n\t}\r\n]";

    static DataTable csv(String text) {
        return DataTable.parse("t.csv", TextFile.utf8(text));
    }

    static DataTable json(String text) {
        return DataTable.parse("t.json", TextFile.utf8(text));
    }

    static String text(DataTable table) {
        return new String(table.bytes(), UTF_8);
    }

    static List<List<String>> cells(DataTable table) {
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < table.rowCount(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = DataTable.NAME; column < table.columnCount(); column++) {
                cells.add(table.cell(row, column));
            }
            rows.add(cells);
        }
        return rows;
    }

    static Stream<String> habits() {
        return Stream.of(
                "---,Toughness\r\nBéton,\"54.500000\"\r\nOak,\"110.000000\"\r\n",
                "Name,Toughness\nBéton,54.5\nOak,110",
                "Name,Toughness\rBéton,54.5\rOak,110\r",
                ";Toughness\r\nBéton;54,5\r\nOak;110\r\n",
                "Name\tToughness\r\nBéton\t54,5\r\nOak\t110\r\n",
                "sep=;\r\nName;Toughness\r\nBéton;54,5\r\nOak;110\r\n",
                "Materials of the game,,\n,,\nName,Toughness,\nBéton,54.5,\n,,\n\nOak,110,\n,,\n",
                "Exported, by hand\n\n---,Toughness\nBéton, \"54.5\" \nOak,110\n",
                "\"---\",\"Toughness\"\n\"Béton\",\"54,5\"\n\"Oak\",\"110\"\n");
    }

    @ParameterizedTest
    @MethodSource("habits")
    void readsEveryHabitAlikeAndChangesOnlyTheEditedCell(String saved) {
        for (String form :
                List.of("UTF-8", "\uFEFFUTF-8", "\uFEFFUTF-16LE", "\uFEFFUTF-16BE", "UTF-16LE", "windows-1252")) {
            String mark = form.startsWith("\uFEFF") ? "\uFEFF" : "";
            Charset charset = Charset.forName(form.substring(mark.length()));
            byte[] bytes = (mark + saved).getBytes(charset);
            DataTable table = DataTable.parse("t.csv", TextFile.decode("t.csv", bytes));

            assertThat(table.columns()).containsExactly("Toughness");
            assertThat(table.rowCount()).isEqualTo(2);
            assertThat(table.numbers().parse(table.cell(table.findRow("BÉTON"), 0)))
                    .isEqualTo(54.5);
            assertThat(table.bytes()).isEqualTo(bytes);
            assertThat(table.withNumber(1, 0, 7).bytes())
                    .isEqualTo((mark + saved.replace("110", "7")).getBytes(charset));
            assertThat(TableExport.forUnreal(table, DataTable.Format.CSV))
                    .matches("---,Toughness\r\nBéton,\"54.50*\"\r\nOak,\"110(.0+)?\"\r\n");
        }
    }

    @Test
    void keepsLineBreaksQuotesAndReferencesInCells() {
        String cue = "/Script/Engine.SoundCue'/Game/Hit.Hit'";
        DataTable table = csv("---,Note,Sound\r\nA,\"two\r\nlines, \"\"quoted\"\"\",\"" + cue
                + "\"\r\nB,12\" plank,SoundCue'/Game/B.B'\r\n");

        assertThat(cells(table))
                .containsExactly(
                        List.of("A", "two\r\nlines, \"quoted\"", cue),
                        List.of("B", "12\" plank", "SoundCue'/Game/B.B'"));
        assertThat(text(table.withCell(1, 0, "a,b"))).endsWith("\r\nB,\"a,b\",SoundCue'/Game/B.B'\r\n");
    }

    @Test
    void tellsDuplicateHeadersApart() {
        DataTable table = csv("Name,Damage,Name,Damage\nA,1,x,2\n");

        assertThat(table.labels()).containsExactly("Damage", "Name", "Damage (2)");
        assertThat(text(table.withCell(0, table.findColumn("damage (2)"), "3"))).endsWith("A,1,x,3\n");
        assertThatThrownBy(() -> TableExport.forUnreal(table, DataTable.Format.JSON))
                .hasMessageContaining("two columns are called \"Damage\"");
    }

    @Test
    void refusesAQuoteThatWouldSwallowRows() {
        assertThatThrownBy(() -> csv("---,A\nPine,1\nOak,\"2\nAsh,\"3\"\n"))
                .hasMessageStartingWith("t.csv: line 3: a quote opens");
        assertThatThrownBy(() -> csv("Name;A\nPine;\"1\n")).hasMessageStartingWith("t.csv: line 2: a quote opens");

        DataTable stray = csv("---,A\nPine,\"a 2\" nail\"\n");
        assertThat(stray.cell(0, 0)).isEqualTo("a 2\" nail");
        assertThat(stray.warnings())
                .singleElement()
                .extracting(TableWarning::place)
                .isEqualTo("line 2");
    }

    @Test
    void padsAShortRowOnlyWhenEditedAndFlagsALongOne() {
        DataTable table = csv("---,A,B\nShort\nLong,54,5,6\n");

        assertThat(table.warnings()).extracting(TableWarning::shifted).containsExactly(false, true);
        assertThat(text(table.withCell(0, 1, "x"))).isEqualTo("---,A,B\nShort,,x\nLong,54,5,6\n");
        assertThatThrownBy(() -> TableExport.forUnreal(table, DataTable.Format.CSV))
                .hasMessageContaining("line 3: the row has 4 cells for 3 headers");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DECIMAL_POINT|1,234.5|1234.5",
                "DECIMAL_POINT|1.234|1.234",
                "DECIMAL_POINT|0,125|0.125",
                "DECIMAL_COMMA|1,234|1.234",
                "DECIMAL_COMMA|1.234,5|1234.5",
                "DECIMAL_COMMA|4 500|4500",
                "DECIMAL_POINT|4.5E+03|4500"
            })
    void readsNumbersThatLeaveNoDoubt(NumberStyle numbers, String cell, double value) {
        assertThat(numbers.parse(cell)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DECIMAL_POINT|4,500|could mean 4500 or 4.500",
                "DECIMAL_COMMA|4.500|could mean 4500 or 4,500",
                "DECIMAL_POINT|NaN|is not a number",
                "DECIMAL_POINT|1e999|is not a number",
                "DECIMAL_POINT|12d|is not a number"
            })
    void refusesOthers(NumberStyle numbers, String cell, String cause) {
        assertThatThrownBy(() -> numbers.parse(cell)).hasMessageContaining(cause);
    }

    @Test
    void refusesWhatItCouldNotSaveAgain() {
        DataTable western = DataTable.parse(
                "t.csv", TextFile.decode("t.csv", "---,A\nBéton,1".getBytes(Charset.forName("windows-1252"))));

        assertThatThrownBy(() -> western.withCell(0, 0, "木"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Windows-1252");
        assertThatThrownBy(() -> TextFile.decode("t.csv", new byte[] {'P', 'K', 3, 4, 0, 0}))
                .hasMessageContaining("save it as CSV");
        assertThatThrownBy(() -> csv("---,A\n" + "r,1\n".repeat(1_000_001))).hasMessageContaining("1 million rows");
        assertThatThrownBy(() -> json("[{\"A\":" + "[".repeat(300))).hasMessageContaining("limit of 200");
    }

    @Test
    void warnsOfAnotherCodePageAndKeepsItsBytes() {
        Charset cyrillic = Charset.forName("windows-1251");
        DataTable table = DataTable.parse("t.csv", TextFile.decode("t.csv", "---,A\nсосна,1".getBytes(cyrillic)));

        assertThat(table.warnings())
                .singleElement()
                .extracting(TableWarning::place)
                .isEqualTo("line 2");
        assertThat(table.withCell(0, 0, "2").bytes()).isEqualTo("---,A\nсосна,2".getBytes(cyrillic));
    }

    @Test
    void editsJsonInPlaceAndKeepsEachValuesType() {
        DataTable table = json(EDITOR_JSON);

        assertThat(cells(table)).containsExactly(List.of("Pine", "54.50", "7", "{\"X\":1}"));
        assertThat(text(table.withCell(0, 0, "60").withCell(0, 1, "8").withCell(0, 2, "{\"X\":2}")))
                .isEqualTo(EDITOR_JSON
                        .replace("54.50", "60")
                        .replace("\"7\"", "\"8\"")
                        .replace("\"X\": 1", "\"X\": 2"));
        assertThat(text(table.withRow("Pine", "54.50", "7", "{\"X\":1}").withoutRow(0)))
                .isEqualTo(EDITOR_JSON);
    }

    @Test
    void writesNewTablesAsTheEditorDoes() {
        assertThat(text(DataTable.create("t.csv", List.of("A", "B")).withRow("Pine", "1.000000", "x")))
                .isEqualTo("---,A,B\r\nPine,\"1.000000\",\"x\"\r\n");
        assertThat(text(DataTable.create("t.json", List.of("A")).withRow("Pine", "1")))
                .isEqualTo("[\r\n\t{\r\n\t\t\"Name\": \"Pine\",\r\n\t\t\"A\": 1\r\n\t}\r\n]");
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.strings()
                .withChars("a1 ,;\t\"\n\r\\é{}[]")
                .ofMaxLength(6)
                .list()
                .ofSize(12);
    }

    @Property(seed = "5", tries = 300)
    void anyEditsReadBackAsTheyWereMade(@ForAll("texts") List<String> texts) {
        for (DataTable start : List.of(
                csv("---,A,B\nx,1,\"2\"\n\ny,3\nz,5,6"),
                csv("---;A;B\r\nx;1;2\r\ny;3;4\r\nz;5;6\r\n"),
                json("[{\"Name\":\"x\",\"A\":\"1\",\"B\":\"2\"}, {\"Name\":\"y\"}, {\"Name\":\"z\"}]"))) {
            DataTable edited = start.withoutRow(texts.get(0).length() % 3).edit(editor -> {
                editor.insertRows(texts.get(1).length() % 3, List.of("new"));
                editor.addColumn("C");
                for (int i = 0; i < 9; i++) {
                    editor.set(i / 3, i % 3, "'" + texts.get(i + 2));
                }
            });

            assertThat(cells(DataTable.parse(start.fileName(), TextFile.decode("", edited.bytes()))))
                    .isEqualTo(cells(edited));
        }
    }
}
