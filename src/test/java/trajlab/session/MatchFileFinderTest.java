package trajlab.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchFileFinderTest {
    @TempDir
    Path folder;

    @Test
    void aFileBringsItsOwnMatchUnlessThatIsUnclear() throws IOException {
        Path server = Tape.server(",'match':'a'").save(folder.resolve("1.jsonl"));
        Path client = Tape.client("p1", ",'match':'a'").save(folder.resolve("2.jsonl"));
        Path other = Tape.server(",'match':'b'").save(folder.resolve("3.jsonl"));
        Files.writeString(folder.resolve("4.jsonl"), "{\"level\": \"info\"}\n");
        assertThat(MatchFileFinder.of(client, List.of())).containsExactly(server, client);
        assertThat(MatchFileFinder.of(other, List.of(server, client))).containsExactly(other);

        Path unnamed = Tape.client("p2", "").save(folder.resolve("5.jsonl"));
        assertThat(MatchFileFinder.of(unnamed, List.of())).containsExactly(unnamed);
        assertThat(MatchFileFinder.of(unnamed, List.of(other))).containsExactly(other, unnamed);

        Path ownServer = Tape.server("").save(folder.resolve("next/server.jsonl"));
        Path ownClient = Tape.client("p9", "").save(folder.resolve("next/client.jsonl"));
        assertThat(MatchFileFinder.of(ownClient, List.of(server))).containsExactly(ownClient, ownServer);
    }

    @Test
    void bookmarksKeepWhatOthersAddedAndRefuseANewerFormat() throws IOException {
        Bookmarks bookmarks = Bookmarks.beside(folder.resolve("server.jsonl.gz"), 0);
        Files.writeString(
                folder.resolve("server.bookmarks.json"),
                "{\"format\": \"trajlab-bookmarks/1\", \"bookmarks\": [{\"time\": 9, \"note\": \"a\", \"ticket\": 7}]}");
        bookmarks.replace(null, new Bookmarks.Bookmark(2, "s", "=\"b\""));
        bookmarks.replace(bookmarks.read().get(1), new Bookmarks.Bookmark(9, "", "c"));
        assertThat(bookmarks.read()).extracting(Bookmarks.Bookmark::note).containsExactly("=\"b\"", "c");
        assertThat(bookmarks.file()).content().contains("\"ticket\": 7");

        Files.writeString(bookmarks.file(), "{\"format\": \"trajlab-bookmarks/2\"}");
        assertThatThrownBy(() -> bookmarks.replace(null, new Bookmarks.Bookmark(1, "", "")))
                .hasMessageContaining("reads only");
        assertThat(bookmarks.file()).content().contains("bookmarks/2");
    }
}
