package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.JsonText;
import trajlab.files.TextFile;

/**
 * Notes on moments of a recording, in a file of their own beside it. Each change reads that file afresh, so what a
 * colleague has added meanwhile stays, as do unknown fields.
 */
public record Bookmarks(Path file) {
    public static final String FORMAT = "trajlab-bookmarks/1";

    /**
     * A moment on the server's clock.
     *
     * @param shot the id of the shot that was chosen then, or empty
     */
    public record Bookmark(double time, String shot, String note) {}

    /** Those of a file's first recording, or of a later one in it, counted from 0. */
    public static Bookmarks beside(Path recording, int index) {
        String name = String.valueOf(recording.getFileName()).replaceFirst("(?i)\\.jsonl(\\.gz)?$", "");
        return new Bookmarks(recording.resolveSibling(name + (index > 0 ? "." + (index + 1) : "") + ".bookmarks.json"));
    }

    /** In the order of time. */
    public List<Bookmark> read() {
        return Json.items(document().get("bookmarks")).stream()
                .map(this::bookmark)
                .sorted(Comparator.comparingDouble(Bookmark::time))
                .toList();
    }

    /** Adds one, removes one, or both. */
    public void replace(@Nullable Bookmark old, @Nullable Bookmark fresh) {
        Map<String, Object> document = document();
        List<Object> items = new ArrayList<>(Json.items(document.get("bookmarks")));
        int at = items.stream().map(this::bookmark).toList().indexOf(old == null ? fresh : old);
        Map<String, Object> fields = at < 0 ? Map.of() : Json.members(items.remove(at));
        if (fresh != null) {
            fields = Json.with(fields, "time", fresh.time());
            fields = Json.with(fields, "shot", fresh.shot().isEmpty() ? null : fresh.shot());
            items.add(at < 0 ? items.size() : at, Json.with(fields, "note", fresh.note()));
        }
        AtomicFile.write(
                file, JsonText.fresh(Json.with(document, "bookmarks", items)).getBytes(UTF_8));
    }

    private Map<String, Object> document() {
        if (!Files.exists(file)) {
            return Map.of("format", FORMAT);
        }
        Map<String, Object> document =
                Json.members(Json.parse(file.toString(), TextFile.read(file).text()));
        if (!FORMAT.equals(document.get("format"))) {
            throw new BadInputException(file, "format", "this version reads only " + Json.quote(FORMAT));
        }
        if (!(document.getOrDefault("bookmarks", List.of()) instanceof List)) {
            throw new BadInputException(file, "bookmarks", "it must be a list");
        }
        return document;
    }

    private Bookmark bookmark(Object item) {
        Map<String, Object> fields = Json.members(item);
        if (!(fields.get("time") instanceof Number time)) {
            throw new BadInputException(file, "bookmarks", "each needs a \"time\" in seconds");
        }
        return new Bookmark(
                time.doubleValue(),
                String.valueOf(fields.getOrDefault("shot", "")),
                String.valueOf(fields.getOrDefault("note", "")));
    }
}
