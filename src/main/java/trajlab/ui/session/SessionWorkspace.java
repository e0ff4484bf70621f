package trajlab.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.session.MatchFolders;
import trajlab.session.Session;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ActorPanel;
import trajlab.ui.playback.CorrectionList;
import trajlab.ui.playback.MachineView;
import trajlab.ui.playback.RewindBar;
import trajlab.ui.playback.StepBar;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.shell.Workspace;

/** The workspace in which a recorded match is played, and each of its shots explained. */
public final class SessionWorkspace implements Workspace {
    public static final String NAME = "Session";

    private final Workbench bench;
    private final OpenMatch match;
    private final FocusedShot focus;
    private final PredictionLayer prediction;
    private final SessionView view;
    private final MatchFiles files;
    private final PlaytestPane playtest;
    private final LiveBar live;
    private final ShotTable shots;
    private final BookmarkList bookmarks;
    private final RecordsPanel records;
    private final WhatIfPanel whatIf;
    private final Playhead playhead;
    private final ObservableValue<String> subject;
    private final Node side;
    private final Node main;
    private final List<Panel> panels;

    public SessionWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        match = new OpenMatch(bench);
        focus = new FocusedShot(match, bench);
        prediction = new PredictionLayer(bench, match);
        view = new SessionView(bench, match, focus, prediction);
        files = new MatchFiles(bench, match, commands);
        playtest = new PlaytestPane(bench, match);
        shots = new ShotTable(bench, match);
        bookmarks = new BookmarkList(bench, match);
        records = new RecordsPanel(bench, match);
        whatIf = new WhatIfPanel(match, focus);
        playhead = new Playhead(bench, match, focus, view, bookmarks);
        subject = Bindings.createStringBinding(
                () -> playtest.inFront().get()
                        ? playtest.title()
                        : match.snapshot()
                                .get()
                                .map(now -> now.recording().name())
                                .orElse(""),
                playtest.inFront(),
                match.snapshot());
        live = new LiveBar(bench, match, playhead.following(), commands);
        live.visibleProperty().subscribe((before, listening) -> {
            if (listening) {
                playtest.inFront().set(false);
            }
        });
        match.snapshot().subscribe(now -> {
            if (playhead.following().get() && !shots.shown().isEmpty()) {
                shots.showLatest();
            }
        });
        register(commands);
        view.viewport.addControl(new StepBar(commands, "recorded", focus, view::keepShotInSight), Pos.BOTTOM_CENTER);
        side = pages(
                List.of(
                        new Panel("Shots", shots),
                        new Panel("Summary", new SummaryPanel(match, commands)),
                        new Panel("What-if", whatIf),
                        new Panel("Bookmarks", bookmarks)),
                commands);
        Button back = Ui.button("‹ All matches", commands.get("all-matches")::run);
        back.setId("playtest-back");
        Node backBar = Ui.row("panel-tools", back);
        playtest.isOpen().subscribe(open -> Ui.show(backBar, open));
        Node picture = Ui.column(
                "panel", backBar, new ViewBar(match, commands), Ui.grow(view.viewport), new RewindBar(focus, "rewind"));
        Node shotDetails = new ShotDetails(bench, commands, match, prediction);
        Node corrections = new CorrectionList(bench, "recorded-corrections", view.machine);
        StackPane details = new StackPane();
        Runnable showDetails = () -> {
            Node shown =
                    match.chosen().get().isEmpty() && !match.shown.corrections().isEmpty() ? corrections : shotDetails;
            if (!details.getChildren().contains(shown)) {
                Ui.replace(details, shown);
            }
        };
        Ui.follow(showDetails, match.chosen(), match.shown.source, match.shown.machine);
        Node playing =
                SplitPanes.of(bench.settings(), "session-details", 270, javafx.geometry.Side.RIGHT, details, picture);
        Node notice = notice(commands);
        StackPane stack = Ui.grow(new StackPane(playing, notice));
        stack.setMinSize(0, 0);
        main = Ui.column("panel", live, stack);
        panels = List.of(
                new Panel("Records", records),
                new Panel(
                        "Actors",
                        new ActorPanel(
                                bench,
                                match.shown,
                                commands,
                                "follow-recorded",
                                "Follow the recorded actor",
                                "Clients' delays removed")));
        match.snapshot().subscribe(now -> {
            bench.showProblems(now.map(open -> new Workbench.RecordingProblems(
                    NAME,
                    open.first().file().toAbsolutePath().resolveSibling("").normalize(),
                    open.warnings().stream()
                            .map(warning -> Problem.warning(
                                    String.valueOf(warning.file().getFileName()), warning.place(), warning.cause(), ""))
                            .toList())));
            playing.setVisible(now.isPresent());
            notice.setVisible(now.isEmpty());
        });
        // A drop-down or a field would keep the keys that step and choose.
        for (Node panel : List.of(side, main)) {
            panel.addEventFilter(MenuButton.ON_HIDDEN, event -> view.viewport.requestFocus());
            panel.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
                if (event.getCode() == KeyCode.ENTER
                        && event.getTarget() instanceof TextField field
                        && !field.getPseudoClassStates().contains(PseudoClass.getPseudoClass("invalid"))) {
                    view.viewport.requestFocus();
                }
            });
        }
        bench.document().replaced().subscribe((before, after) -> showProject(bench.project()));
    }

    /** A project that was just opened must come into view, in place of the recording. */
    private void showProject(Project project) {
        String home = project.settings().get(ProjectFields.WORKSPACE);
        if (home.equals(NAME)) {
            playtest.close();
            if (Session.holdsRecordings(project.folder())) {
                files.open(project.folder());
            } else {
                match.clear();
            }
        } else if (bench.workspace().get().equals(NAME)) {
            bench.workspace().set(home);
        }
    }

    private void register(Commands commands) {
        ObservableValue<Boolean> open = match.snapshot().map(Optional::isPresent);
        ObservableValue<Boolean> chosen = match.chosen().map(Optional::isPresent);
        commands.add(
                        "open-playtest",
                        "Open a folder of matches…",
                        () -> bench.files().folder("Choose a folder of matches").ifPresent(folder -> {
                            bench.workspace().set(NAME);
                            open(folder);
                        }))
                .in("File", 4);
        commands.add(
                        "all-matches",
                        "All matches of the folder",
                        () -> playtest.inFront().set(true))
                .in("View/Recording", 4)
                .when(playtest.isOpen());
        commands.add("close-playtest", "Close the folder of matches", playtest::close)
                .in("File", 4)
                .when(playtest.isOpen());
        commands.add("disputed-back", "Previous disputed shot", () -> playhead.nextDisputed(-1, shots.shown()))
                .in("Time", 5)
                .icon(Feather.ARROW_UP)
                .keys("Shift+N")
                .when(open);
        commands.add("disputed-on", "Next disputed shot", () -> playhead.nextDisputed(1, shots.shown()))
                .in("Time", 5)
                .icon(Feather.ARROW_DOWN)
                .keys("N")
                .when(open);
        commands.add("bookmark", "Add a bookmark…", bookmarks::add)
                .in("Time", 5)
                .icon(Feather.BOOKMARK)
                .keys("B")
                .when(open);
        commands.add(Command.toggle("follow", "Follow the end of the recording as it grows", playhead.following()))
                .in("Time", 5)
                .icon(Feather.RADIO)
                .when(open);
        for (Viewpoint viewpoint : Viewpoint.values()) {
            commands.add(Command.choice(
                            "eye-" + viewpoint.title.toLowerCase(Locale.ROOT),
                            viewpoint.title,
                            view.viewpoint,
                            viewpoint))
                    .in("View/Viewpoint", 4)
                    .keys(viewpoint.key)
                    .when(match.chosen()
                            .map(shot -> viewpoint == Viewpoint.FREE
                                    || shot.flatMap(viewpoint::actor).isPresent()));
        }
        commands.add("focus-recorded", "Focus the recording's viewport", view.viewport::requestFocus)
                .in("View", 9)
                .keys("F6");
        commands.add("frame-recorded", "Frame the recorded shot", view::frame)
                .in("View", 4)
                .icon(Feather.MAXIMIZE)
                .keys("F")
                .when(open);
        commands.add("choose-no-shot", "Deselect the shot", () -> match.choose(Optional.empty()))
                .in("Edit", 5)
                .keys("Esc")
                .when(chosen);
        commands.add("copy-finding", "Copy the explanation for a bug report", this::copy)
                .in("Edit", 5)
                .icon(Feather.COPY)
                .keys("Shortcut+C")
                .when(chosen);
    }

    private static Node pages(List<Panel> pages, Commands commands) {
        ObjectProperty<Panel> shown = new SimpleObjectProperty<>(pages.get(0));
        StackPane page = Ui.grow(new StackPane());
        page.setMinSize(0, 0);
        HBox tabs = Ui.row("tabs");
        for (Panel one : pages) {
            Button tab = Ui.tab(
                    "session-" + one.title().toLowerCase(Locale.ROOT) + "-tab", one.title(), () -> shown.set(one));
            commands.add(Command.choice(tab.getId(), one.title(), shown, one)).in("View/Recording", 4);
            shown.subscribe(now -> Ui.mark(tab, "selected", now.equals(one)));
            tabs.getChildren().add(tab);
        }
        shown.subscribe(now -> Ui.replace(page, now.content()));
        return Ui.column(
                "panel",
                Ui.row(
                        "panel-header dock-header",
                        tabs,
                        Ui.spacer(),
                        CommandControls.toolbar(commands, "disputed-back", "disputed-on")),
                page);
    }

    private Node notice(Commands commands) {
        Label text = Ui.hint(
                "Drop the server's and the clients' recordings here, or their folder, to read why each shot did or did not count. 'trajlab recorder' writes a recorder for your game.");
        HBox buttons = Ui.row(
                "answers",
                Ui.styled(Ui.button("Open…", commands.get("open-recording")::run), "primary"),
                Ui.button("Open a folder…", commands.get("open-playtest")::run),
                Ui.button("Listen…", commands.get("listen")::run),
                Ui.button("Import CSV…", commands.get("import-csv")::run));
        Samples.named("hit-registration")
                .ifPresent(folder -> buttons.getChildren().add(Ui.button("Open the sample", () -> files.open(folder))));
        Label title = new Label("No recording is open");
        bench.jobs()
                .running()
                .subscribe(() ->
                        title.setText(match.isReading() || playtest.isReading() ? "Reading…" : "No recording is open"));
        return Ui.notice("session-notice", title, text, buttons);
    }

    private void copy() {
        match.chosen().get().ifPresent(finding -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, ShotDetails.report(finding)));
            bench.say("Copied the explanation");
        });
    }

    @Override
    public Node side() {
        return side;
    }

    @Override
    public double leastSideWidth() {
        return 392;
    }

    @Override
    public Node main() {
        return main;
    }

    @Override
    public ObservableValue<Optional<Node>> fullPage() {
        return playtest.inFront().map(shown -> Optional.<Node>of(playtest).filter(any -> shown));
    }

    @Override
    public List<Panel> panels() {
        return panels;
    }

    @Override
    public boolean usesTime() {
        return true;
    }

    @Override
    public ObservableValue<String> status() {
        return match.snapshot()
                .map(now -> now.map(open -> open.first().file().toAbsolutePath()
                                + (match.paths().size() == 1
                                                && open.recording().logs().size() == 1
                                        ? ""
                                        : " and " + (open.recording().logs().size() - 1) + " more"))
                        .orElse(""));
    }

    @Override
    public ObservableValue<String> subject() {
        return subject;
    }

    @Override
    public List<String> extensions() {
        return MatchFiles.EXTENSIONS;
    }

    @Override
    public boolean opensFolder(Path folder) {
        return MatchFiles.opens(folder) || !MatchFolders.filesUnder(folder).isEmpty();
    }

    @Override
    public void open(Path file) {
        List<List<Path>> matches = Files.isDirectory(file) ? MatchFolders.matches(List.of(file)) : List.of();
        if (matches.size() > 1) {
            playtest.open(file);
        } else if (matches.size() == 1 && !MatchFiles.opens(file)) {
            match.open(matches.get(0), 0);
        } else {
            files.open(file);
        }
    }

    @Override
    public void close() {
        live.stop();
        match.close();
        focus.close();
        prediction.close();
        records.close();
        whatIf.close();
    }

    /** Whether its own background work has caught up. */
    public boolean isIdle() {
        return focus.isIdle() && prediction.isIdle() && records.isIdle() && whatIf.isIdle();
    }

    PlaytestPane playtest() {
        return playtest;
    }

    LiveBar live() {
        return live;
    }

    OpenMatch match() {
        return match;
    }

    FocusedShot focus() {
        return focus;
    }

    MachineView view() {
        return view.machine;
    }
}
