package trajlab.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.TextFile;

class StructMemberTest {
    private static DataTable table(String name, String text) {
        return DataTable.parse(name, TextFile.utf8(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (A=1.000000,B=2)                                  | S.B   | 2   | 7    | (A=1.000000,B=7)
            ( A = 1 , B = (C=3,D="x,)") )                     | S.b.c | 3   | 4.5  | ( A = 1 , B = (C=4.5,D="x,)") )
            (Name="B=1",B=2)                                  | S.B   | 2   | 7    | (Name="B=1",B=7)
            (A=1)                                             | S.B.C | ''  | 7    | (A=1,B=(C=7))
            ''                                                | S.B   | ''  | 7    | (B=7)
            (A=1,B=2)                                         | S.A   | 1   | ''   | (B=2)
            (Speed_2_0123456789ABCDEF0123456789ABCDEF=5)      | S.Speed | 5 | 6,5  | (Speed_2_0123456789ABCDEF0123456789ABCDEF=6.5)
            """)
    void aMemberIsReadAndWrittenInPlace(String cell, String label, String read, String value, String written) {
        DataTable table = table("t.csv", "---,S\nRow,\"" + cell.replace("\"", "\"\"") + "\"\n");
        StructMember member = StructMember.find(table, label).orElseThrow();
        assertThat(member.read(table, 0)).isEqualTo(read);
        assertThat(member.written(table, 0, value)).isEqualTo(written);
    }

    @Test
    void inJsonOnlyTheMembersOwnCharactersChange() {
        String text =
                "[\r\n\t{\r\n\t\t\"Name\": \"Row\",\r\n\t\t\"S\":\r\n\t\t{\r\n\t\t\t\"A\": 1.50,\r\n\t\t\t\"B\": 900\r\n\t\t}\r\n\t}\r\n]";
        DataTable table = table("t.json", text);
        assertThat(StructMember.labels(table)).containsExactly("S.A", "S.B");
        DataTable edited = table.withCell(
                0, 0, StructMember.find(table, "S.B").orElseThrow().written(table, 0, "750"));
        assertThat(new String(edited.bytes(), StandardCharsets.UTF_8)).isEqualTo(text.replace("900", "750"));
    }

    @Test
    void aCellThatIsNoStructIsNotOverwritten() {
        DataTable table = table("t.csv", "---,S\nRow,text\n");
        assertThatThrownBy(() -> StructMember.find(table, "S.B").orElseThrow().written(table, 0, "1"))
                .hasMessageContaining("holds no struct");
    }
}
