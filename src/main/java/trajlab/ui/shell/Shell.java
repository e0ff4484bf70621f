package trajlab.ui.shell;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import trajlab.project.Problem;
import trajlab.project.ProjectFields;
import trajlab.ui.app.Document;
import trajlab.ui.app.FilePicker;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.CommandPalette;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.CommitField;
import trajlab.ui.timeline.Transport;

/** The window: menus and toolbar above, the workspace and its dock in the middle, the status below. */
public final class Shell {
    /** The first workspace has this many frames without background work to itself, before the others are built. */
    private static final int IDLE_FRAMES = 10;

    private final Stage stage;
    private final ModalDialogs sheets = new ModalDialogs();
    private final Workbench bench;
    private final Commands commands = new Commands();
    private final Map<String, Workspace> workspaces = new LinkedHashMap<>();
    private final Map<String, Workspace.Factory> unbuilt = new LinkedHashMap<>();
    /** The commands that come after those of every workspace. */
    private final List<Command> lastCommands;

    private final MenuBar menus = new MenuBar();
    private final StackPane side = new StackPane();
    private final StackPane main = new StackPane();
    private final CommandPalette palette = new CommandPalette(commands);
    private final Welcome welcome;
    private final StatusLine status;
    private final FileOpener opener;
    private final Dock dock;
    private final Scene scene;

    /** Builds the window for these workspaces, by name and in order. All but the first wait for {@link #complete}. */
    public Shell(
            Stage stage, Settings settings, FilePicker files, List<Map.Entry<String, Workspace.Factory>> factories) {
        this.stage = stage;
        bench = new Workbench(settings, sheets, files);
        opener = new FileOpener(this, bench, workspaces);
        welcome = new Welcome(bench, commands);
        status = new StatusLine(bench);
        new ShellCommands(this).register();
        add(factories.get(0).getKey(), factories.get(0).getValue());
        factories.stream().skip(1).forEach(factory -> unbuilt.put(factory.getKey(), factory.getValue()));
        int earlier = commands.all().size();
        Transport.register(
                commands.during(bench.workspace()
                        .map(name -> front().map(Workspace::usesTime).orElse(false))),
                bench.clock());
        status.hideHintWhile(welcome.visibleProperty());
        dock = new Dock(bench, commands, this::reveal);
        scene = scene();
        lastCommands = commands.all().subList(earlier, commands.all().size());
        bench.workspace().subscribe(name -> front().ifPresent(this::show));
        bench.workspace().set(factories.get(0).getKey());
        // A project that opens in a workspace of its choice needs it to hear of the opening.
        bench.document().project().subscribe(project -> {
            if (project.settings().has(ProjectFields.WORKSPACE)) {
                complete();
            }
        });
        dressWindow(settings);
        Thread.setDefaultUncaughtExceptionHandler(
                new UncaughtErrors(sheets, settings.folder().resolve("trajlab.log")));
    }

    /** Opens the window. */
    public void show() {
        stage.setScene(scene);
        stage.show();
    }

    /** Builds the other workspaces, with their commands. Whatever needs them calls it. */
    public void complete() {
        while (!unbuilt.isEmpty()) {
            buildNext();
        }
    }

    /** Once the window has drawn all that it has to show, builds one workspace a frame, so that input gets through. */
    public void completeWhenDrawn() {
        new AnimationTimer() {
            private int idleFrames;

            @Override
            public void handle(long now) {
                idleFrames = bench.isIdle() ? idleFrames + 1 : 0;
                if (unbuilt.isEmpty()) {
                    stop();
                } else if (idleFrames > IDLE_FRAMES) {
                    buildNext();
                }
            }
        }.start();
    }

    private void buildNext() {
        String name = unbuilt.keySet().iterator().next();
        add(name, Objects.requireNonNull(unbuilt.remove(name)));
        if (unbuilt.isEmpty()) {
            commands.putLast(lastCommands);
            menus.getMenus().setAll(CommandControls.menus(commands));
        }
    }

    private void add(String name, Workspace.Factory factory) {
        workspaces.put(
                name,
                factory.create(
                        bench,
                        commands.during(bench.workspace()
                                .isEqualTo(name)
                                .and(welcome.visibleProperty().not()))));
    }

    private Scene scene() {
        Settings settings = bench.settings();
        side.setMinWidth(180);
        main.setMinSize(0, 160);
        SplitPane middle = SplitPanes.of(settings, "dock", SplitPanes.DOCK, Side.BOTTOM, dock, main);
        Node panels = SplitPanes.of(settings, "side", SplitPanes.SIDE, Side.LEFT, side, middle);
        StackPane fullPage = new StackPane();
        bench.workspace()
                .flatMap(name -> front().map(Workspace::fullPage).orElse(null))
                .orElse(Optional.empty())
                .subscribe(page -> fullPage.getChildren().setAll(page.stream().toList()));
        fullPage.visibleProperty()
                .bind(welcome.visibleProperty().not().and(Bindings.isNotEmpty(fullPage.getChildren())));
        panels.visibleProperty()
                .bind(welcome.visibleProperty().or(fullPage.visibleProperty()).not());
        StackPane body = new StackPane(panels, fullPage, welcome);
        body.setMinSize(0, 0);
        BorderPane frame = new BorderPane(
                Notifications.over(body, bench, this::open),
                TopBar.of(
                        bench,
                        commands,
                        menus,
                        Stream.concat(workspaces.keySet().stream(), unbuilt.keySet().stream())
                                .toList(),
                        () -> {
                            complete();
                            welcome.setVisible(false);
                        }),
                null,
                status,
                null);
        frame.addEventHandler(KeyEvent.KEY_PRESSED, commands::dispatch);
        opener.acceptDropsOn(frame);
        Scene scene = new Scene(new StackPane(frame, palette, sheets));
        menus.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> complete());
        // What is left unconsumed in a dialog must not reach the menus' keys.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if ((sheets.isVisible() || palette.isVisible())
                    && !event.getCode().isArrowKey()
                    && event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
        scene.focusOwnerProperty().subscribe(sheets::holdFocus);
        bench.theme().subscribe(theme -> scene.getStylesheets().setAll(theme.stylesheets()));
        return scene;
    }

    private void dressWindow(Settings settings) {
        Document document = bench.document();
        ObservableValue<String> subject = bench.workspace()
                .flatMap(name -> front().map(Workspace::subject).orElse(null))
                .orElse("");
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> (subject.getValue().isEmpty()
                                                || subject.getValue()
                                                        .equals(bench.project().title())
                                        ? ""
                                        : subject.getValue() + " – ")
                                + bench.project().title() + (document.dirty().get() ? " *" : "") + " – Trajectory Lab",
                        subject,
                        document.project(),
                        document.dirty()));
        stage.getIcons().add(Logo.icon());
        WindowSize.restore(stage, settings);

        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setOnHidden(event -> {
            WindowSize.remember(stage, settings);
            settings.save();
            workspaces.values().forEach(Workspace::close);
            bench.close();
        });
    }

    private Optional<Workspace> front() {
        return Optional.ofNullable(workspaces.get(bench.workspace().get()));
    }

    private void show(Workspace workspace) {
        welcome.setVisible(false);
        side.getChildren().setAll(workspace.side());
        side.setMinWidth(Math.max(180, workspace.leastSideWidth()));
        main.getChildren().setAll(workspace.main());
        dock.showFor(workspace);
        status.showFor(workspace);
    }

    /** Opens a project, or hands a file to the workspace that knows its kind. */
    public void open(Path path) {
        opener.open(path);
    }

    List<String> extensions() {
        complete();
        return Stream.concat(
                        Stream.of("json"), workspaces.values().stream().flatMap(each -> each.extensions().stream()))
                .distinct()
                .toList();
    }

    private void reveal(Problem problem) {
        // The workspace in front has the first say.
        workspaces.entrySet().stream()
                .sorted(Comparator.comparing(
                        each -> !each.getKey().equals(bench.workspace().get())))
                .filter(each -> each.getValue().reveal(problem))
                .findFirst()
                .ifPresent(each -> bench.workspace().set(each.getKey()));
        // The list, with its fixes, comes along to another workspace.
        dock.showProblems();
    }

    /** Takes in what is being typed, so that a save or a question about saving sees it. */
    void commitTyping() {
        CommitField.commitFocused(stage.getScene());
    }

    void quit() {
        commitTyping();
        if (!sheets.isVisible()) {
            bench.storage().whenSafe(() -> {
                bench.storage().abandon();
                stage.hide();
            });
        }
    }

    public Workbench bench() {
        return bench;
    }

    public Commands commands() {
        return commands;
    }

    public Workspace workspace(String name) {
        complete();
        return Objects.requireNonNull(workspaces.get(name), name);
    }

    Dock dock() {
        return dock;
    }

    CommandPalette palette() {
        complete();
        return palette;
    }

    Welcome welcome() {
        complete();
        return welcome;
    }

    Node root() {
        return stage.getScene().getRoot();
    }
}
