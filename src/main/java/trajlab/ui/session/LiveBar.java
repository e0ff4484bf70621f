package trajlab.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import trajlab.audit.Finding;
import trajlab.files.BadInputException;
import trajlab.session.ReceivedFile;
import trajlab.session.RecordingListener;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** Listens for a running game, shows who is connected, and opens and follows its newest match. */
final class LiveBar extends HBox {
    /** A shot is not called disputed until both files are this far past it, in s, since its other half may be on its way. */
    private static final double SETTLED = 1;

    private final Workbench bench;
    private final OpenMatch match;
    private final BooleanProperty following;
    private final ObjectProperty<Optional<RecordingListener>> listener = new SimpleObjectProperty<>(Optional.empty());
    private final Label status = Ui.grow(new Label());
    private final CheckBox pauses = new CheckBox("Pause on a dispute");
    private final Timeline poll = new Timeline(new KeyFrame(Duration.millis(250), event -> refresh()));
    private final Set<String> seen = new HashSet<>();
    private Optional<Path> shown = Optional.empty();

    LiveBar(Workbench bench, OpenMatch match, BooleanProperty following, Commands commands) {
        this.bench = bench;
        this.match = match;
        this.following = following;
        commands.add("listen", "Listen for a running game…", this::ask)
                .in("File", 5)
                .when(listener.map(Optional::isEmpty));
        commands.add("stop-listening", "Stop listening", this::stop)
                .in("File", 5)
                .when(listener.map(Optional::isPresent));
        Button resume = Ui.button("Back to live", () -> {
            match.choose(Optional.empty());
            following.set(true);
        });
        resume.setId("live-resume");
        resume.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> following.get() || match.snapshot().get().isEmpty(), following, match.snapshot()));
        Button stop = Ui.button("Stop", this::stop);
        stop.setId("live-stop");
        pauses.setId("live-pause");
        status.setId("live-status");
        status.setMaxWidth(Double.MAX_VALUE);
        Ui.tip(status, status::getText);
        Stream.of(pauses, resume, stop).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        Ui.styled(this, "panel-tools").getChildren().addAll(status, pauses, resume, stop);
        setAlignment(Pos.CENTER_LEFT);
        poll.setCycleCount(Animation.INDEFINITE);
        listener.subscribe(now -> Ui.show(this, now.isPresent()));
        match.opened().subscribe((before, after) -> {
            if (showsLive()) {
                following.set(true);
            }
        });
    }

    Optional<RecordingListener> listener() {
        return listener.get();
    }

    private void ask() {
        VBox form = Ui.column("stack message");
        TextField folder = field(
                form,
                "folder",
                "Save in",
                Path.of(System.getProperty("user.home"), "trajlab-recordings").toString());
        TextField level = field(form, "level", "Level", "");
        level.setPromptText("A project or a mesh (optional)");
        Button choose = Ui.iconButton(
                Feather.FOLDER,
                "Choose the level",
                () -> MatchFiles.pickLevel(bench).ifPresent(file -> level.setText(file.toString())));
        choose.setId("listen-choose-level");
        ((HBox) level.getParent()).getChildren().add(choose);
        TextField address = field(form, "address", "Address", RecordingListener.LOOPBACK);
        TextField port = field(form, "port", "Port", String.valueOf(RecordingListener.PORT));
        TextField token = field(form, "token", "Token", "");
        token.setPromptText("Needed unless the address is " + RecordingListener.LOOPBACK);
        form.getChildren()
                .add(Ui.styled(
                        Ui.hint(
                                "Have each machine's recorder send to this address and port. Without a level, no wall stops a shot in the audit."),
                        "plain"));
        bench.dialogs()
                .show(
                        "Listen for a running game",
                        form,
                        new Dialogs.Answer(
                                "Listen",
                                () -> start(
                                        folder.getText().strip(),
                                        level.getText().strip(),
                                        address.getText().strip(),
                                        port.getText().strip(),
                                        token.getText().strip())),
                        Dialogs.Answer.CANCEL);
    }

    private static TextField field(VBox form, String id, String caption, String text) {
        TextField field = Ui.grow(new TextField(text));
        field.setId("listen-" + id);
        form.getChildren().add(Ui.row("property", Ui.label(caption, "caption"), field));
        return field;
    }

    private void start(String folder, String level, String address, String port, String token) {
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535) {
            throw new BadInputException("Port", "", "must be a number from 0 to 65535");
        }
        if (folder.isEmpty()) {
            throw new BadInputException("Save in", "", "must name a folder");
        }
        if (!level.isEmpty() && !Files.exists(Path.of(level))) {
            throw new BadInputException(Path.of(level), "", "no such file or folder");
        }
        listener.set(Optional.of(new RecordingListener(
                new RecordingListener.Setup(
                        Path.of(folder).toAbsolutePath().normalize(),
                        address,
                        Integer.parseInt(port),
                        token,
                        RecordingListener.MEGABYTES * 1_000_000L,
                        RecordingListener.Setup.IDLE_MILLIS,
                        level.isEmpty() ? null : Path.of(level)),
                remark -> Platform.runLater(() -> bench.say(remark)))));
        poll.play();
        refresh();
    }

    void stop() {
        poll.stop();
        listener.get().ifPresent(RecordingListener::close);
        listener.set(Optional.empty());
        shown = Optional.empty();
    }

    private boolean showsLive() {
        return shown.filter(match.paths()::contains).isPresent();
    }

    private void refresh() {
        RecordingListener now = listener.get().orElseThrow();
        List<ReceivedFile> all = now.files();
        Optional<Path> newest =
                all.stream().map(ReceivedFile::folder).distinct().reduce((first, last) -> last);
        // The user is not taken away from a shot, nor from a match that is still going.
        boolean free = shown.isEmpty()
                || (showsLive() && following.get() && filesOfShown(all).noneMatch(ReceivedFile::isConnected));
        if (free && !newest.equals(shown)) {
            shown = newest;
            seen.clear();
            match.open(List.of(newest.orElseThrow()), 0);
        }
        status.setText(
                all.isEmpty()
                        ? "Listening on " + now.setup().address() + ":" + now.port() + ". Nobody is connected."
                        : filesOfShown(all).map(ReceivedFile::status).collect(Collectors.joining("  ·  "))
                                + (newest.equals(shown) ? "" : "  ·  a newer match is being saved"));
        if (showsLive()) {
            boolean over = filesOfShown(all).noneMatch(ReceivedFile::isConnected);
            match.snapshot().get().filter(AuditedRecording::complete).ifPresent(open -> pauseOnDispute(open, over));
        }
    }

    private Stream<ReceivedFile> filesOfShown(List<ReceivedFile> all) {
        return all.stream().filter(file -> shown.equals(Optional.of(file.folder())));
    }

    private void pauseOnDispute(AuditedRecording open, boolean over) {
        for (Finding shot : open.findings()) {
            boolean settled = over
                    || Stream.concat(
                                    open.recording().server().stream(),
                                    open.recording().client(shot.shot().shooter()).stream())
                            .allMatch(log -> open.source().shared(log, log.end())
                                    > shot.evidence().time() + SETTLED);
            if (shot.cause().isDisputed() && settled && seen.add(shot.id()) && pauses.isSelected() && following.get()) {
                match.visit(shot);
                bench.say("Paused on " + shot.id() + "; the game is still being saved");
            }
        }
    }
}
