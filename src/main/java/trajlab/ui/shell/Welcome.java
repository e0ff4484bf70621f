package trajlab.ui.shell;

import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** The welcome screen: ways to start, the samples and the recent projects. */
final class Welcome extends StackPane {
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
        VBox start = section("Start");
        start.getChildren()
                .addAll(
                        card(
                                Feather.FILE_PLUS,
                                "New project",
                                "An empty scene, with starter materials",
                                commands.get("new")::run),
                        card(Feather.FOLDER, "Open…", "A project, a mesh or a table", commands.get("open")::run),
                        card(Feather.ARROW_LEFT, "Back to " + bench.project().name(), "Esc", () -> {}));
        VBox samples = section("Samples");
        for (Path folder : Samples.all()) {
            Project sample = ProjectFiles.load(folder);
            Scene main = sample.mainScene();
            String contents = sample.scenes().size() > 1
                    ? sample.scenes().size() + " scenes"
                    : main.objects().size() + " objects, " + main.launchers().size() + " launchers";
            samples.getChildren()
                    .add(card(
                            Feather.BOX,
                            sample.name(),
                            contents,
                            () -> bench.storage().openSample(folder)));
        }
        VBox recent = section("Recent");
        bench.settings().recent().stream()
                .limit(6)
                .forEach(folder -> recent.getChildren()
                        .add(card(
                                Feather.CLOCK,
                                "" + folder.getFileName(),
                                folder.toString(),
                                () -> bench.storage().open(folder))));
        if (recent.getChildren().size() == 1) {
            recent.getChildren().add(Ui.label("Projects that you open or save appear here.", "muted"));
        }
        VBox page = Ui.column(
                "welcome-page",
                Ui.row("entry", Logo.of(44), Ui.label("Trajectory Lab", "welcome-title")),
                Ui.label("See what goes through what, and where it lands.", "welcome-line"),
                Ui.styled(new HBox(start, samples, recent), "welcome-columns"),
                Ui.label(
                        commands.get("palette").keyText().replace(",", " or") + " lists every command with its key.",
                        "muted"));
        page.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().setAll(page);
        setVisible(true);
        start.getChildren().get(1).requestFocus();
    }

    private static VBox section(String title) {
        return Ui.column("welcome-section", Ui.label(title, "panel-title"));
    }

    private Button card(Feather icon, String title, String detail, Runnable action) {
        Button card = Ui.styled(
                Ui.grow(Ui.button("", () -> {
                    setVisible(false);
                    action.run();
                })),
                "card");
        card.setMinWidth(0);
        card.setAccessibleText(title);
        card.setGraphic(
                Ui.row("card-content", new FontIcon(icon), new VBox(new Label(title), Ui.label(detail, "muted"))));
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return card;
    }
}
