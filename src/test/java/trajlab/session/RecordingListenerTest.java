package trajlab.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trajlab.session.Listening.send;
import static trajlab.session.Listening.until;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.TextFile;
import trajlab.recorder.Recorder;

class RecordingListenerTest {
    private static final String FRAME = "{\"type\":\"frame\",\"time\":1,\"actors\":[]}\n";

    private final List<String> log = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    private RecordingListener listen(String token, long bytes, int idleMillis) {
        return new RecordingListener(
                new RecordingListener.Setup(folder, "127.0.0.1", 0, token, bytes, idleMillis, null), log::add);
    }

    private void assertCutOff(RecordingListener listener, String text, String why) throws IOException {
        try (Socket socket = send(listener.port(), text)) {
            until(() -> socket.isConnected() && log.stream().anyMatch(line -> line.contains(why)));
        }
    }

    @Test
    void aSenderThatDiesInALineGoesOnInTheSameFileAndChoosesNoPath() throws IOException {
        String start = "{\"type\":\"hello\",\"stream\":\"7\"}\n"
                + Tape.server(",'match':'../up','level':'../level'").text();
        try (RecordingListener listener = listen("", 1 << 20, 30_000)) {
            send(listener.port(), start + "rubbish\n" + FRAME + "{\"type\":\"fra")
                    .close();
            until(listener::isFinished);
            send(listener.port(), start + FRAME.replace('1', '2')).close();
            until(() -> log.size() == 4);
            assertThat(listener.files()).extracting(ReceivedFile::status).containsExactly("server: left, 2 damaged");
        }
        Path file = folder.resolve("match-___up/server.jsonl");
        assertThat(file).content().hasLineCount(4);
        try (Session session = Session.read(List.of(file))) {
            assertThat(session.warnings()).isEmpty();
            assertThat(session.levelPaths()).isEmpty();
        }
    }

    @Test
    void eachLimitEndsAConnectionAndSaysWhy() throws IOException {
        String header = Tape.server("").text();
        try (RecordingListener listener = listen("", 2000, 500)) {
            assertCutOff(listener, "GET / HTTP/1.1\r\n", "does not send a recording");
            assertCutOff(listener, header, "no record for 0.5 s");
            assertCutOff(listener, header + "x".repeat(SenderConnection.MAX_LINE_BYTES + 1), "limit of 4 MB");
            assertCutOff(listener, header + FRAME.repeat(100), "on disk is reached");
            assertThat(listener.files().stream()
                            .mapToLong(file -> file.path().toFile().length())
                            .sum())
                    .isBetween(1900L, 2000L);
        }
        try (RecordingListener listener = listen("word", 2000, 30_000)) {
            List<Socket> idle = new ArrayList<>();
            for (int i = 0; i < RecordingListener.MAX_CONNECTIONS - 1; i++) {
                idle.add(send(listener.port(), ""));
            }
            assertCutOff(listener, header, "token is wrong");
            idle.add(send(listener.port(), ""));
            assertCutOff(listener, "", "the limit is 128 connections");
            assertThat(listener.files()).isEmpty();
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }

    @Test
    void anAddressThatOthersCanReachIsRefusedWithoutAToken() {
        assertThatThrownBy(() -> new RecordingListener(
                        new RecordingListener.Setup(folder, "0.0.0.0", 0, "", 1, 1, null), log::add))
                .hasMessageContaining("needs a token");
    }

    @Test
    void aRecorderWaitsForAListenerCountsWhatItDropsAndFindsTheNextOne() throws IOException {
        int port = Listening.freePort();
        try (Recorder recorder = Recorder.server(10).send("127.0.0.1", port, "")) {
            recorder.spawn(0, "a", "r");
            for (int i = 0; i < 100; i++) {
                recorder.record("note", Map.of("text", "x".repeat(100_000)));
            }
            try (RecordingListener first = Listening.on(folder, port, "")) {
                until(() -> first.files().size() == 1
                        && lines("match").stream()
                                                .filter(line -> line.contains("note"))
                                                .count()
                                        + first.files().get(0).dropped()
                                == 100);
            }
            try (RecordingListener second = Listening.on(folder, port, "")) {
                until(() -> second.files().size() == 1);
                recorder.frame(5);
                until(() -> lines("match-2").size() == 3);
                assertThat(lines("match-2").get(1)).contains("spawn");
            }
        }
    }

    private List<String> lines(String match) {
        return TextFile.read(folder.resolve(match + "/server.jsonl"))
                .text()
                .lines()
                .toList();
    }
}
