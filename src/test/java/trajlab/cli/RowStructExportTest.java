package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.project.ClassFields;
import trajlab.project.Classes;
import trajlab.project.ProjectFiles;
import trajlab.table.DataTable;

class RowStructExportTest {
    @TempDir
    Path folder;

    private String compiledHeader() throws IOException, InterruptedException {
        Files.copy(Path.of("src/test/resources/table/UnrealTableStubs.h"), folder.resolve("CoreMinimal.h"));
        Files.createFile(Files.createDirectory(folder.resolve("Engine")).resolve("DataTable.h"));
        Files.createFile(folder.resolve("Row.generated.h"));
        Files.writeString(
                folder.resolve("GameplayTagContainer.h"), "struct FGameplayTag {}; struct FGameplayTagContainer {};");
        Files.writeString(folder.resolve("game.cpp"), "#include \"Row.h\"\n");
        Process compiler;
        try {
            compiler = new ProcessBuilder("g++", "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", "game.cpp")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            return abort("g++ is not installed");
        }
        assertThat(new String(compiler.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(compiler.waitFor()).isZero();
        return Files.readString(folder.resolve("Row.h"));
    }

    @Test
    void everyCellOfTheClassesFitsItsMemberAndReadsBack() throws Exception {
        Files.writeString(folder.resolve("project.json"), "{\"format\": \"trajlab-project/1\"}");
        Files.writeString(folder.resolve("projectiles.json"), "{\"classes\": [{\"name\": \"A\"}]}");
        run("export-classes", folder, folder.resolve("Row.h"), "--as", "struct");
        run("export-classes", folder, folder.resolve("c.csv"));
        String header = compiledHeader();
        assertThat(header).contains("float MaxEmbedToughness", "float Fuse", "int32 Pellets", "FString Channel;");
        DataTable table = DataTable.read(folder.resolve("c.csv"));
        Map<String, String> cells = Map.of("float", "\\d+(\\.\\d+)?", "int32", "\\d+", "bool", "True|False");
        for (int column = 0; column < table.columnCount(); column++) {
            String type =
                    header.replaceFirst("(?s).*\t(\\S+) " + table.columns().get(column) + "[ ;].*", "$1");
            assertThat(type).doesNotContain("\n");
            assertThat(table.cell(0, column)).matches(cells.getOrDefault(type, "[^\\d].*"));
        }

        // As the engine would write it again, from a 32-bit float.
        Files.writeString(folder.resolve("c.csv"), "---,Limit\nA,999999995904.000000\nB,0\n");
        assertThat(Float.parseFloat(table.cell(0, table.findColumn("MaxEmbedToughness"))))
                .isEqualTo(1e12f);
        Files.writeString(folder.resolve("project.json"), """
                {"format": "trajlab-project/1", "tables": {"classes": "c.csv"},
                 "classColumns": {"maxEmbedToughness": "Limit"}}""");
        Classes classes = ProjectFiles.load(folder).classes();
        assertThat(classes.named("A").orElseThrow().get(ClassFields.MAX_EMBED_TOUGHNESS))
                .isEmpty();
        assertThat(classes.named("B").orElseThrow().get(ClassFields.MAX_EMBED_TOUGHNESS))
                .hasValue(0);
    }

    @Test
    void aHeaderNamesItsModulesAndCompiles() throws Exception {
        Path table = Files.writeString(folder.resolve("t.json"), """
                [{"Name": "A", "Tag": {"TagName": "A.B"}, "Fx": "/Script/Niagara.NiagaraSystem'/Game/N.N'",
                  "Zones": {"Left Arm": {"Scale": 0.5, "At": {"X": 1, "Y": 2, "Z": 3}}}, "Grid": [[1, 2, 3]]}]""");
        run("table", "export", table, folder.resolve("Row.h"), "--as", "struct");
        assertThat(compiledHeader())
                .contains("Build.cs", "\"Core\", \"CoreUObject\", \"Engine\", \"GameplayTags\", \"Niagara\"");
    }
}
