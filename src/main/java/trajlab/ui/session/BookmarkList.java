package trajlab.ui.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import trajlab.audit.Finding;
import trajlab.playback.ShotNarration;
import trajlab.session.Bookmarks;
import trajlab.session.Bookmarks.Bookmark;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Ui;
import trajlab.ui.timeline.Lane;
import trajlab.ui.units.TimeText;

/** The recording's bookmarks. Each change is saved at once. */
final class BookmarkList extends ListView<Bookmark> {
    private final Workbench bench;
    private final OpenMatch match;

    BookmarkList(Workbench bench, OpenMatch match) {
        this.bench = bench;
        this.match = match;
        setId("bookmarks");
        setPlaceholder(Ui.hint(
                "Press B to bookmark the cursor with a note. Bookmarks are kept in a file beside the recording."));
        setCellFactory(list -> Ui.cell(this::row));
        getSelectionModel()
                .selectedItemProperty()
                .subscribe(mark -> Optional.ofNullable(mark).ifPresent(this::go));
        match.snapshot().subscribe(now -> {
            if (now.isEmpty()) {
                getItems().clear();
            }
        });
        match.opened().subscribe((before, after) -> {
            getItems().clear();
            // Later, so that a damaged file of bookmarks is reported and the recording still opens.
            Platform.runLater(this::load);
        });
    }

    private Optional<Bookmarks> store() {
        return match.snapshot().get().map(now -> {
            Path recording = now.first().file().toAbsolutePath();
            Bookmarks beside = Bookmarks.beside(recording, now.index());
            Path folder = Objects.requireNonNull(recording.getParent());
            if (Files.isWritable(folder) && !Samples.holds(folder)) {
                return beside;
            }
            String name = UUID.nameUUIDFromBytes(beside.file().toString().getBytes(UTF_8)) + ".json";
            Path own = bench.settings().folder().resolve("bookmarks").resolve(name);
            return new Bookmarks(own);
        });
    }

    private void load() {
        getSelectionModel().clearSelection();
        getItems().setAll(store().map(Bookmarks::read).orElse(List.of()));
    }

    /** Asks for a note on the cursor's time and the chosen shot. */
    void add() {
        double time = bench.clock().time().get();
        String shot = match.chosen()
                .get()
                .filter(one -> Math.abs(one.evidence().time() - time) < 5)
                .map(Finding::id)
                .orElse("");
        bench.clock().pause();
        bench.dialogs()
                .askText(
                        "Bookmark " + TimeText.withUnit(time),
                        "Note",
                        "",
                        note -> save(null, new Bookmark(time, shot, note)));
    }

    private void save(@Nullable Bookmark old, @Nullable Bookmark fresh) {
        store().ifPresent(store -> {
            store.replace(old, fresh);
            bench.say("Saved the bookmarks in " + store.file());
        });
        load();
    }

    List<Lane.Mark> marks() {
        return getItems().stream()
                .map(mark -> new Lane.Mark(mark.time(), Marker.STAR, mark::note, () -> go(mark)))
                .toList();
    }

    private void go(Bookmark mark) {
        bench.clock().pause();
        bench.clock().seek(mark.time());
        match.find(mark.shot()).ifPresent(shot -> {
            if (Math.abs(shot.evidence().time() - mark.time()) < ShotNarration.SAME_TIME) {
                match.visit(shot);
            } else {
                match.choose(Optional.of(shot));
            }
        });
    }

    private Node row(Bookmark mark) {
        Button edit = Ui.iconButton(
                Feather.EDIT_2,
                "Edit the note",
                () -> bench.dialogs()
                        .askText(
                                "Bookmark " + TimeText.withUnit(mark.time()),
                                "Note",
                                mark.note(),
                                note -> save(mark, new Bookmark(mark.time(), mark.shot(), note))));
        Button delete = Ui.iconButton(
                Feather.TRASH_2,
                "Delete the bookmark",
                () -> bench.dialogs()
                        .ask(
                                "Delete this bookmark?",
                                mark.note(),
                                new Dialogs.Answer("Delete", () -> save(mark, null)),
                                Dialogs.Answer.CANCEL));
        edit.setId("bookmark-edit");
        delete.setId("bookmark-delete");
        Label note = new Label(mark.note());
        Ui.tip(note, mark.note());
        return Ui.row(
                "entry",
                Ui.grow(new VBox(note, Ui.label(TimeText.withUnit(mark.time()) + "   " + mark.shot(), "muted"))),
                edit,
                delete);
    }
}
