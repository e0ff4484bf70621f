package trajlab.ui.shell;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** The welcome screen: the main tasks, the samples and the recent projects. */
final class Welcome extends StackPane {
    private static final int RECENT = 5;

    private final Workbench bench;
    private final Commands commands;

    Welcome(Workbench bench, Commands commands) {
        this.bench = bench;
        this.commands = commands;
        getStyleClass().add("welcome");
        setVisible(false);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                setVisible(false);
                event.consume();
            }
        });
        bench.document().opened().subscribe((before, after) -> setVisible(false));
    }

    void open() {
        GridPane tasks = Ui.styled(new GridPane(), "welcome-tasks");
        List<WelcomeTasks.Task> all = new WelcomeTasks(bench, commands).all();
        for (int i = 0; i < all.size(); i++) {
            tasks.add(card(all.get(i)), i % 2, i / 2);
        }
        Button back = link(Feather.ARROW_LEFT, "Back to " + bench.project().name(), () -> {});
        VBox projects = Ui.column(
                "welcome-projects",
                back,
                link(Feather.FILE_PLUS, "New project", commands.get("new")::run),
                link(Feather.FOLDER, "Open…", commands.get("open")::run));
        section(
                projects,
                "Recent",
                bench.settings().recent().stream()
                        .limit(RECENT)
                        .map(this::recent)
                        .toList());
        section(projects, "Samples", Samples.all().stream().map(this::sample).toList());
        VBox page = Ui.column(
                "welcome-page",
                Ui.row(
                        "entry",
                        Logo.of(34),
                        Ui.label("Trajectory Lab", "welcome-title"),
                        Ui.spacer(),
                        Ui.label(
                                commands.get("palette").keyText().replace(",", " or") + " lists every command.",
                                "muted")),
                Ui.styled(new HBox(tasks, projects), "welcome-columns"));
        page.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().setAll(page);
        setVisible(true);
        back.requestFocus();
    }

    private Node card(WelcomeTasks.Task task) {
        HBox starts = Ui.row("entry");
        for (WelcomeTasks.Start start : task.starts()) {
            Button button = button(start.label(), start.action());
            button.setId("welcome-" + task.id() + "-" + starts.getChildren().size());
            button.setAccessibleText(task.title() + ": " + start.label());
            starts.getChildren().add(button);
        }
        return Ui.column(
                "welcome-task",
                Ui.row("card-content", new FontIcon(task.icon()), Ui.label(task.title(), "task-title")),
                Ui.styled(Ui.hint(task.summary()), "plain"),
                Ui.spacer(),
                starts);
    }

    private static void section(VBox column, String title, List<Button> links) {
        if (!links.isEmpty()) {
            column.getChildren().add(Ui.label(title, "section-title"));
            column.getChildren().addAll(links);
        }
    }

    private Button recent(Path folder) {
        Button link = link(
                Feather.CLOCK,
                String.valueOf(folder.getFileName()),
                () -> bench.storage().open(folder));
        Ui.tip(link, folder.toString());
        return link;
    }

    private Button sample(Path folder) {
        return link(
                Feather.BOX,
                ProjectFiles.load(folder).name(),
                () -> bench.storage().openSample(folder));
    }

    private Button link(Feather icon, String title, Runnable action) {
        Button link = Ui.styled(button(title, action), "flat");
        link.setGraphic(new FontIcon(icon));
        link.setMinWidth(0);
        link.setMaxWidth(Double.MAX_VALUE);
        return link;
    }

    private Button button(String title, Runnable action) {
        return Ui.button(title, () -> {
            setVisible(false);
            action.run();
        });
    }
}
