package trajlab.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineParserTest {
    private static final String POSE =
            "[[0,-1.5,12345678901.25,1e-7,-2.5E+10,0.123456789012,10], [1, 2, 3, 0, 0, -0, 1]]";

    @Test
    void aPlainPoseIsCountedWithoutJackson() throws IOException {
        assertThat(skipped(POSE)).isEqualTo(2);
        assertThat(skipped("[\t" + POSE.substring(1))).isZero();
    }

    /** A tab after the opening bracket leaves the whole pose to Jackson, and moves no column. */
    @Test
    void everyChangeOfOneByteGivesWhatJacksonGives() {
        String rest = POSE.substring(1) + "}]}";
        for (int at = 0; at < rest.length(); at++) {
            String before = rest.substring(0, at);
            assertSameAsJackson(before);
            assertSameAsJackson(before + rest.substring(at + 1));
            for (char other = 0; other < 256; other++) {
                assertSameAsJackson(before + other + rest.substring(at));
                assertSameAsJackson(before + other + rest.substring(at + 1));
            }
        }
        assertSameAsJackson("[0,0,0,0,0,0," + "1".repeat(2000) + "]]}]}");
    }

    @Test
    void aLineFeedIsFoundAtEveryPlace() {
        for (int filler : List.of(0, 9, 11, 0x8a, 0xff)) {
            for (int at = 3; at < 30; at++) {
                byte[] bytes = new byte[30];
                Arrays.fill(bytes, (byte) filler);
                bytes[at] = '\n';
                assertThat(LineParser.lineEnd(bytes, 3, 25)).isEqualTo(Math.min(at, 25));
            }
        }
    }

    private static int skipped(String pose) throws IOException {
        try (LineParser parser = LineParser.of(pose.getBytes(ISO_8859_1), 0, pose.length())) {
            parser.nextToken();
            return parser.skipPlainPose();
        }
    }

    private static void assertSameAsJackson(String rest) {
        assertThat(outcome(" " + rest)).as(rest).isEqualTo(outcome("\t" + rest));
    }

    private static Object outcome(String rest) {
        byte[] line = ("{\"type\":\"frame\",\"actors\":[{\"id\":\"a\",\"pose\":[" + rest).getBytes(ISO_8859_1);
        try {
            return IndexedLine.parse(line, 0, line.length, false);
        } catch (BadRecord refused) {
            return String.valueOf(refused.getMessage());
        }
    }
}
