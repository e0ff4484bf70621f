package trajlab.table;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.table.DataTableTest.csv;
import static trajlab.table.DataTableTest.json;

import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.files.Json;

class ExportTest {
    private static final DataTable WEAPONS = csv("""
            ---,Speed,Code,bAuto,Offset,Drops,Title,Sound,Max Range
            Rifle,"833.500000",007,TRUE,"(X=1,Y=2,Z=3)","((Id=""a,b"",Count=1),(Id=c,Count=2))","INVTEXT(""Rifle"")",SoundCue'/Game/A.A',900
            Bow,70,012,false,"(X=0,Y=0,Z=0)",(),"INVTEXT(""Bow"")",None,80
            """);

    @Test
    void convertsBothWaysWithoutLosingAValue() {
        DataTable asJson = json(TableExport.forUnreal(WEAPONS, DataTable.Format.JSON));

        assertThat(DataTableTest.text(asJson))
                .contains(
                        "\"Speed\": 833.500000", "\"Code\": \"007\"", "\"bAuto\": true", "\"X\": 1", "\"Id\": \"a,b\"");
        DataTable back = csv(TableExport.forUnreal(asJson, DataTable.Format.CSV));
        assertThat(TableDiff.between(WEAPONS, back).isEmpty()).isTrue();
        assertThat(TableDiff.between(WEAPONS, asJson).isEmpty()).isTrue();
    }

    @Test
    void anEmptyStructIsTheSameInEitherForm() {
        DataTable nested = json("[{\"Name\": \"A\", \"Data\": {\"Inner\": {}, \"Items\": []}}]");

        assertThat(TableDiff.between(nested, csv(TableExport.forUnreal(nested, DataTable.Format.CSV)))
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aColumnCalledNameSurvivesJson() {
        DataTable asJson = json(TableExport.forUnreal(csv("---,Name\nrow,Shown\n"), DataTable.Format.JSON));

        assertThat(DataTableTest.cells(asJson)).containsExactly(List.of("row", "Shown"));
    }

    @Test
    void plainJsonTakesStructsAndArraysApart() {
        Object rifle = Json.items(Json.members(Json.parse("", TableExport.plainJson(WEAPONS)))
                        .get("rows"))
                .get(0);

        assertThat(Json.write(Json.members(rifle).get("Drops")))
                .isEqualTo("[{\"Id\": \"a,b\", \"Count\": 1}, {\"Id\": \"c\", \"Count\": 2}]");
    }

    @Test
    void theRowStructHasATypeForEachColumn() {
        assertThat(RowStruct.header(WEAPONS, "DT_Weapons"))
                .contains(
                        "#include \"DT_Weapons.generated.h\"",
                        "struct FWeaponsRow : public FTableRowBase",
                        "float Speed = 0.f;",
                        "FString Code;",
                        "bool bAuto = false;",
                        "FVector Offset",
                        "TArray<FWeaponsRowDrops> Drops;",
                        "int32 Count = 0;",
                        "FText Title;",
                        "TSoftObjectPtr<USoundBase> Sound;",
                        "int32 MaxRange = 0;");
    }

    @Test
    void aDiffPairsRowsAndColumnsByName() {
        TableDiff diff = TableDiff.between(csv("---,A,B\nPine,1.0,x\nOak,2,y\n"), csv("Name;C;a\nAsh;;3\nPINE;;1,5\n"));

        assertThat(diff)
                .isEqualTo(new TableDiff(
                        List.of("C"),
                        List.of("B"),
                        List.of("Ash"),
                        List.of("Oak"),
                        List.of(new TableDiff.Change("PINE", "a", "1.0", "1,5"))));
    }

    @Test
    void formulasStayTextInReportsAndOnTheClipboardButTablesKeepThem() {
        List<List<String>> rows =
                List.of(List.of("=1+1", "-5", "@x", ""), List.of("a\tb", "\"q\"", "two\nlines", "5\" nail"));

        assertThat(CsvReport.csv(rows)).startsWith("\uFEFF'=1+1,-5,'@x,\r\n");
        assertThat(ClipboardCells.write(rows)).startsWith("'=1+1\t-5\t");
        assertThat(ClipboardCells.read(ClipboardCells.write(rows))).isEqualTo(rows);
        assertThat(ClipboardCells.read("1\r\n\r\n\"open\r\n"))
                .containsExactly(List.of("1"), List.of(""), List.of("\"open"));
        assertThat(TableExport.forUnreal(csv("---,A\nx,=1+1\n"), DataTable.Format.CSV))
                .contains("\"=1+1\"");
    }
}
