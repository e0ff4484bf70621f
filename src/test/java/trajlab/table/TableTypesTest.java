package trajlab.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.files.Json;
import trajlab.files.TextFile;

class TableTypesTest {
    private static DataTable table(String name, String text) {
        return DataTable.parse(name, TextFile.utf8(text));
    }

    private static DataTable json(String text) {
        return table("t.json", text.replace('\'', '"'));
    }

    private static DataTable converted(DataTable table, String name) {
        return table(name, TableExport.forUnreal(table, DataTable.Format.of(name)));
    }

    private static String text(DataTable table) {
        return new String(table.bytes(), UTF_8).replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'Left Arm':0.75,'Head':4}|{'Head':2}|TMap<FString, float> M;",
                "{'Head':2}|{'Leg':1}|TMap<FString, int32> M;",
                "{'1':'a, b','20':'c'}|{}|TMap<int32, FString> M;",
                "{'a b':{'X':1,'Y':2}}|{'c':{'X':3,'Y':4}}|TMap<FString, FVector2D> M;",
                "{'Zones':{'a b':true},'N':1}|{'Zones':{'c':false},'N':2}|TMap<FString, bool> Zones;",
                "{'(TagName=\\'A.B\\')':1.5}|{}|TMap<FGameplayTag, float> M;",
                "{'X':1,'Y':2}|{'X':3}|FVector2D M"
            })
    void aMapSurvivesCsvAndIsTyped(String first, String second, String member) {
        DataTable json = json("[{'Name':'A','M':" + first + "},{'Name':'B','M':" + second + "}]");
        DataTable csv = converted(json, "t.csv");
        DataTable back = converted(csv, "t.json");
        assertThat(back.cell(0, 0)).isEqualTo(json.cell(0, 0));
        assertThat(back.cell(1, 0)).isEqualTo(json.cell(1, 0));
        assertThat(TableDiff.between(json, csv).isEmpty()).isTrue();
        assertThat(RowStruct.header(json, "T")).contains(member);
        assertThat(RowStruct.header(csv, "T")).contains(member);
    }

    @Test
    void mapsDifferByValueAndNotByOrder() {
        DataTable csv = table("t.csv", "---,M\nA,\"((Head, 2.000000),(Leg, 1.000000))\"\n");
        assertThat(TableDiff.between(csv, json("[{'Name':'A','M':{'Leg':1,'Head':2}}]"))
                        .cells())
                .isEmpty();
        assertThat(TableDiff.between(csv, json("[{'Name':'A','M':{'Leg':2,'Head':1}}]"))
                        .cells())
                .hasSize(1);
        assertThat(CellValue.of(csv, 0, 0).toUnreal()).isEqualTo(csv.cell(0, 0));
    }

    @Test
    void aRowStructHasNoContainerOfContainers() {
        assertThat(RowStruct.header(json("[{'Name':'A','G':[[1,2,3],[4]],'H':{'a b':[1]}}]"), "T"))
                .contains("FString G;", "FString H;");
    }

    @Test
    void aListStaysTextAmongDecimalPoints() {
        DataTable csv = table("t.csv", "---,Damage,Slots\nA,35.5,\"1,2\"\nB,20,\"2,3\"\nC,5,\"3,4\"\n");
        assertThat(text(converted(csv, "t.json"))).contains("'Damage': 35.5", "'Slots': '1,2'");
        assertThat(converted(csv, "t.csv").cell(0, 1)).isEqualTo("1,2");
        assertThat(RowStruct.header(csv, "T")).contains("float Damage", "FString Slots");
        assertThat(TableDiff.between(csv, csv.withCell(0, 1, "1.2")).cells()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {".5|0.5", "-.5|-0.5", "5.|5", "+5|5", "007|7", "0,5|0.5", "1.50|1.50", "True|true"})
    void aJsonValueStaysOne(String typed, String stored) {
        DataTable edited =
                json("[{'Name':'A','N':1,'S':'x'}]").withCell(0, 0, typed).withCell(0, 1, typed);
        assertThat(text(edited)).isEqualTo("[{'Name':'A','N':" + stored + ",'S':'" + typed + "'}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'Rows': {'Pine': {'T': 54}, 'Oak': {'T': 60}}}",
                "{'Tags': [1], 'Rows': [{'Name': 'Pine', 'T': 54}, {'Name': 'Oak', 'T': 60}], 'More': [2]}",
                "[{'Type': 'DataTable', 'Name': 'DT', 'Properties': {}, 'Rows': {'Pine': {'T': 54}, 'Oak': {'T': 60}}}]"
            })
    void aDumpReadsAsItsRowsAndIsEditedInPlace(String dump) {
        DataTable table = json(dump);
        assertThat(table.columns()).containsExactly("T");
        assertThat(table.cell(table.findRow("Oak"), 0)).isEqualTo("60");
        assertThat(text(table.withCell(1, 0, "61").withCell(0, DataTable.NAME, "Fir")))
                .isEqualTo(dump.replace("60", "61").replace("Pine", "Fir"));
        DataTable edited = json(text(
                table.withoutRow(0).withRow("Ash", "7").edit(editor -> editor.set(0, editor.addColumn("U"), "x"))));
        assertThat(Json.parse("", TableExport.forUnreal(edited, DataTable.Format.JSON)))
                .isEqualTo(Json.parse(
                        "", "[{'Name':'Oak','T':60,'U':'x'},{'Name':'Ash','T':7,'U':''}]".replace('\'', '"')));
    }

    @Test
    void aSpaceAfterEverySeparatorIsNoPartOfTheCells() {
        assertThat(table("t.csv", "---, A, B\nR, x, \" y\"\n").cell(0, 0)).isEqualTo("x");
        assertThat(table("t.csv", "---, A, B\nR, x, \" y\"\n").cell(0, 1)).isEqualTo(" y");
        assertThat(table("t.csv", "---,A,B\nR, x,y\n").cell(0, 0)).isEqualTo(" x");
    }

    @Test
    void aNullAmongNumbersIsAnEmptyCell() {
        DataTable json = json("[{'Name':'A','N':null,'S':null},{'Name':'B','N':1.5,'S':'x'}]");
        DataTable csv = converted(json, "t.csv");
        assertThat(text(csv)).contains("A,'','None'");
        assertThat(TableDiff.between(json, csv).isEmpty()).isTrue();
    }

    @Test
    void aColumnCalledRowsIsNoDump() {
        assertThat(json("[{'Name':'Grid','Rows':[{'A':1}]}]").name(0)).isEqualTo("Grid");
    }
}
