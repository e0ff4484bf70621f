package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.session.Tape.at;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Samples;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

class SessionTest {
    @TempDir
    Path folder;

    private Session read(Tape tape) {
        return Session.read(List.of(tape.save(folder.resolve("a.jsonl"))));
    }

    private Session read(byte[] bytes) throws IOException {
        return Session.read(List.of(Files.write(folder.resolve("a.jsonl"), bytes)));
    }

    private static RecordedHitboxes first(Session session) {
        Recording recording = session.recordings().get(0);
        return recording.figures(recording.logs().get(0), 0).get(0);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    @ParameterizedTest
    @EnumSource(Axes.class)
    void whatIsWrittenInAnyAxesReadsBack(Axes axes) throws IOException {
        Random random = new Random(axes.key().hashCode());
        Pose root = new Pose(Samples.point(random, 50), Samples.rotation(random));
        Pose limb = new Pose(Samples.point(random, 1), Samples.rotation(random));
        StringBuilder text = new StringBuilder();
        SessionWriter out = new SessionWriter(text, axes);
        out.header(null, 30).write();
        out.rig("r", Rig.of(List.of(Hitbox.of("chest", new Box(new Vec3(1, 2, 3)), Pose.IDENTITY))))
                .write();
        out.mark("spawn", 0, "a \"b\"").put("rig", "r").put("scale", 2).write();
        out.frame(0, List.of(out.actor("a \"b\"", root, List.of(limb)))).write();

        try (Session session = read(text.toString().getBytes(UTF_8))) {
            Vec3 expected = root.times(new Pose(limb.position().times(2), limb.rotation()))
                    .toWorld(Vec3.ONE);
            assertThat(first(session).hitboxInWorld(0, 0).toWorld(Vec3.ONE).distance(expected))
                    .isLessThan(1e-4);
            assertThat(first(session)
                            .rig()
                            .hitboxes()
                            .get(0)
                            .shape()
                            .bounds()
                            .size()
                            .distance(new Vec3(2, 4, 6)))
                    .isLessThan(1e-5);
        }
    }

    @Test
    void framesMergeHoldAndMayComeLate() {
        Tape tape = Tape.server("")
                .spawn("a", 0)
                .frame(3, at("a", 0, 10))
                .frame(0, at("a", 0, 9))
                .frame(1)
                .frame(2)
                .frame(0, at("a", 0, 0))
                .frame(4, at("a", 0, 50))
                .add("{'type':'teleport','time':3.5,'id':'a'}")
                .frame(2.0 + 1, "{'id':'a','pose':[[0,0,5,0,0,0,1],[0,0,0,0,0,0,1]]}");
        try (Session session = read(tape)) {
            RecordedHitboxes a = first(session);
            assertThat(List.of(2.0, 2.5, 3.49, 3.5).stream()
                            .map(time -> a.rootAt(time).position().y()))
                    .containsExactly(0.0, 5.0, 10.0, 50.0);
            assertThat(List.of(0.0, 3.0, 4.0).stream()
                            .map(time -> a.hitboxAt(0, time).position().z()))
                    .containsExactly(0.0, 5.0, 5.0);
            assertThat(List.of(0.0, 3.0, 4.0).stream().map(a::hasPoseAt)).containsExactly(false, true, false);
        }
    }

    @Test
    void aDamagedLineLosesOnlyItself() throws IOException {
        Tape tape = Tape.server("")
                .spawn("a", 0)
                .frame(0, at("a", 0, 0))
                .add("{'type':'frame','time':0.5,'act")
                .frame(0.7, at("a", 0, 99), "{'id':'b','position':[1,2]}")
                .add("{'type':'weather','time':1,'rain':true}")
                .frame(1, at("a", 0, 2));
        try (Session session = read((tape.text() + "{\"type\":\"fr").getBytes(UTF_8))) {
            assertThat(first(session).rootAt(0.7).position().y()).isCloseTo(1.4, within(1e-12));
            assertThat(session.warnings()).extracting(RecordingWarning::line).containsExactly(5L, 6L, 9L);
            assertThat(session.warnings().get(1).cause()).startsWith("position must be 3 numbers");
            MachineLog log = first(session).actor().log();
            assertThat(log.raw(log.recordsUpTo(1) - 2).fields()).containsEntry("rain", true);
        }
    }

    @Test
    void filesReadAsTheyAreReallySaved() throws IOException {
        String text = Tape.server("").spawn("é", 0).frame(0, at("é", 0, 7)).text();
        String windows = "\uFEFF" + text.replace("\n", "\r\n\r\n");
        for (byte[] bytes : List.of(
                windows.getBytes(UTF_8),
                windows.getBytes(UTF_16LE),
                gzip(text.strip().getBytes(UTF_8)))) {
            try (Session session = read(bytes)) {
                assertThat(first(session).id()
                                + first(session).rootAt(0).position().y())
                        .isEqualTo("é7.0");
                assertThat(session.warnings()).isEmpty();
            }
        }
    }

    @Test
    void aCutGzipStreamKeepsItsStart() throws IOException {
        Tape tape = Tape.server("").spawn("a", 0);
        for (int i = 0; i < 2000; i++) {
            tape.frame(i, at("a", Math.sin(i), 0));
        }
        byte[] whole = gzip(tape.text().getBytes(UTF_8));
        try (Session session = read(Arrays.copyOf(whole, whole.length / 2))) {
            assertThat(first(session).actor().log().frameCount()).isBetween(800, 1200);
            assertThat(session.warnings())
                    .singleElement()
                    .matches(warning -> warning.cause().contains("gzip"));
        }
    }

    @Test
    void aGrowingFileIsFollowed() throws IOException {
        Path file = Tape.server("").spawn("a", 0).frame(0, at("a", 0, 0)).save(folder.resolve("a.jsonl"));
        try (Session session = Session.read(List.of(file))) {
            for (String part :
                    List.of("{\"type\":\"frame\",\"time\":1,", "\"actors\":[{\"id\":\"a\",\"position\":[0,4,0]}]}\n")) {
                Files.writeString(file, part, APPEND);
                assertThat(session.readMore()).isTrue();
                assertThat(session.readMore()).isFalse();
            }
            assertThat(first(session).rootAt(0.5).position().y()).isEqualTo(2);
            assertThat(session.warnings()).isEmpty();
        }
    }

    @Test
    void anotherSessionLineStartsANewRecording() throws IOException {
        try (Session session = read((Tape.server("").text() + Tape.server("").text()).getBytes(UTF_8))) {
            assertThat(session.recordings()).hasSize(2);
        }
    }

    @Test
    void whatIsNoRecordingIsRefused() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("a.jsonl: the file is empty");
        assertThatThrownBy(() -> read("a,b\n1,2\n".getBytes(UTF_8)))
                .hasMessageContaining("a.jsonl: line 1: it is not valid JSON");
        assertThatThrownBy(() -> read(Tape.server("").text().replace("/1", "/2").getBytes(UTF_8)))
                .hasMessageContaining("newer");
        assertThatThrownBy(() -> read(Tape.server(",'axes':'quake'"))).hasMessageContaining("line 1: axes must be");
        byte[] endless = new byte[65 << 20];
        Arrays.fill(endless, (byte) 'x');
        assertThatThrownBy(() -> read(gzip(endless))).hasMessageContaining("limit of 64 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,'gravity':981 | {'id':'a','position':[0,0,0]}                                            | gravity comes to 981
            ,'x':0         | {'id':'a','position':[0,0,0],'rotation':[0,0,90,1]}                      | has length 90.0, not 1
            ,'x':0         | {'id':'a','position':[0,0,0],'pose':[[0,0,0,0,0,0,1]]}                   | has 1 hitboxes, and its rig has 2
            ,'x':0         | {'id':'a','position':[9,0,0],'pose':[[9,0,0,0,0,0,1],[9,0,0,0,0,0,1]]}   | is 9.00 m from it
            ,'x':0         | {'id':'b','position':[0,0,0]}                                            | no file spawns "b"
            """)
    void aRecordersMistakesAreNamed(String header, String actor, String message) {
        try (Session session = read(Tape.server(header).spawn("a", 0).frame(0, actor))) {
            assertThat(RecorderChecks.of(session))
                    .singleElement()
                    .satisfies(warning -> assertThat(warning.cause()).contains(message));
        }
    }

    @Test
    void coarseTimesAnUnknownRigAndAnotherMatchAreNamed() {
        Tape server = Tape.server(",'match':'one'").add("{'type':'spawn','time':0,'id':'a','rig':'orc'}");
        for (int tick = 0; tick < 20; tick++) {
            server.frame((float) (50_000 + tick / 10.0) + 0.0);
        }
        server.save(folder.resolve("server.jsonl"));
        Tape.client("p", ",'match':'two'").save(folder.resolve("client.jsonl"));
        try (Session session = Session.read(List.of(folder))) {
            assertThat(RecorderChecks.of(session).toString())
                    .contains("another match", "steps of 3.91 ms", "no file has the rig \"orc\"");
        }
    }

    @Test
    void aStrayTimeIsNamedAndLeftOutOfTheSpan(@TempDir Path match) {
        Tape tape = Tape.server("").frame(1e9);
        IntStream.range(0, 20).forEach(i -> tape.frame(i / 10.0));
        try (Session session = Session.read(List.of(tape.save(match.resolve("server.jsonl"))))) {
            assertThat(session.recordings().get(0).logs().get(0).mainSpan()).containsExactly(0, 1.9);
            assertThat(RecorderChecks.of(session))
                    .extracting(RecordingWarning::line)
                    .containsExactly(3L);
        }
    }
}
