package trajlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.cli.Cli;

/** Input past each stated limit is refused by name in a Java that has 512 MB. */
class LimitsTest {
    @TempDir
    Path folder;

    /** Runs the commands of a file, one a line, so that they share one start of Java. */
    public static void main(String[] args) throws IOException {
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            System.err.println("exit " + Cli.run(line.split("\t", -1)));
        }
    }

    private Path repeated(String name, String head, String unit, long count) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        int together = Math.max(1, (1 << 16) / unit.length());
        byte[] block = unit.repeat(together).getBytes(UTF_8);
        try (OutputStream out = name.endsWith(".gz")
                ? new GZIPOutputStream(Files.newOutputStream(file))
                : Files.newOutputStream(file)) {
            out.write(head.getBytes(UTF_8));
            for (long written = 0; written < count; written += together) {
                out.write(block);
            }
        }
        return file;
    }

    /** A gzip file may be many streams in a row, so a bomb of 10 GB takes no time to make. */
    private Path bomb(String name, String head, String unit) throws IOException {
        Path file = repeated(name, head, unit, 1);
        byte[] stream = Files.readAllBytes(repeated("part.gz", "", unit, (10 << 20) / unit.length()));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
            for (int i = 0; i < 1000; i++) {
                out.write(stream);
            }
        }
        return file;
    }

    private Path sparse(String name, byte[] head, long size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.write(head);
            file.setLength(size);
        }
        return folder.resolve(name);
    }

    @Test
    void eachLimitIsNamed() throws Exception {
        String header = "{\"type\":\"session\",\"format\":\"trajlab-session/1\",\"role\":\"server\",\"tickRate\":60}\n";
        int triangles = 20_000_001;
        byte[] stl = ByteBuffer.allocate(84)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(80, triangles)
                .array();
        repeated("far/project.json", "{\"format\": \"trajlab-project/1\"}", " ", 0);
        repeated(
                "far/scenes/main.json",
                "{\"format\": \"trajlab-scene/1\", \"objects\": [{\"name\": \"A\", \"shape\": \"sphere\", \"radius\": 1, \"position\": [2e6, 0, 0]}]}",
                " ",
                0);
        String out = "\t--out\t" + folder.resolve("out");
        Map<String, String> cases = new LinkedHashMap<>();
        cases.put("info\t" + repeated("rows.csv", "---,A\n", "r,1\n", 1_100_000), "1 million rows");
        cases.put("info\t" + repeated("rows.json", "[", "{\"Name\":\"r\"},", 1_100_000), "1 million rows");
        cases.put("info\t" + sparse("huge.csv", new byte[0], 513L << 20), "512 MB");
        cases.put("info\t" + repeated("deep.json", "[{\"Name\":\"r\",\"A\":", "[", 1000), "limit of 200");
        cases.put("info\t" + sparse("many.stl", stl, 84 + 50L * triangles), "20,000,000 triangles");
        cases.put(
                "info\t" + repeated("many.obj", "v 0 0 0\n", "f" + " 1".repeat(1002) + "\n", 20_100),
                "20,000,000 triangles");
        cases.put("shoot\t" + folder.resolve("far"), "1,000 km");
        cases.put("audit\t" + repeated("line.jsonl", header, "x", 65 << 20), "64 MB a line");
        cases.put("audit\t" + bomb("blank.jsonl.gz", header, "\n"), "250 times its size");
        cases.put("audit\t" + bomb("records.jsonl.gz", header, "{\"type\":\"x\"}\n"), "250 times its size");
        cases.put("import\t" + bomb("a/positions.csv.gz", "time,id,x,y,z\n", "\n") + out, "250 times its size");
        cases.put(
                "import\t" + repeated("b/positions.csv", "time,id,x,y,z\n", "0,a,0,0,0\n", 4_100_000) + out,
                "4 million");

        Path commands = Files.write(folder.resolve("commands"), cases.keySet());
        List<String> said = new Program(List.of(), List.of("-Xmx512m"), LimitsTest.class)
                .run(commands)
                .output()
                .lines()
                .toList();

        assertThat(said).hasSize(2 * cases.size());
        Iterator<String> lines = said.iterator();
        cases.forEach((command, limit) -> {
            assertThat(lines.next())
                    .as(command)
                    .startsWith("trajlab: " + folder)
                    .contains(limit);
            assertThat(lines.next()).isEqualTo("exit 2");
        });
    }
}
