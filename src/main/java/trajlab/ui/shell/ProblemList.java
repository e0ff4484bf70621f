package trajlab.ui.shell;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.project.Problem;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The project's problems. A click selects the entry at fault, and a button applies a fix. */
final class ProblemList extends ListView<Problem> {
    /** The width of the icon, the padding and a scroll bar. */
    private static final double BESIDE_TEXT = 60;

    ProblemList(Workbench bench, Consumer<Problem> reveal) {
        setId("problems");
        setPlaceholder(Ui.hint("No problems. Faults in files, classes and tables are listed here as you work."));
        setCellFactory(list -> Ui.cell(problem -> row(bench, problem)));
        bench.problems().subscribe(problems -> {
            if (!getItems().equals(problems)) {
                getItems().setAll(problems);
            }
        });
        Runnable go =
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(reveal);
        setOnMouseClicked(event -> go.run());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                go.run();
            }
        });
    }

    private Node row(Workbench bench, Problem problem) {
        FontIcon icon = new FontIcon(problem.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE);
        Label text = Ui.grow(new Label(problem.message()));
        text.setWrapText(true);
        // A cell is measured without a width, so the text needs one of its own to wrap in.
        double buttons = problem.fixes().stream()
                .mapToDouble(fix -> 30 + 7 * fix.label().length())
                .sum();
        text.prefWidthProperty().bind(widthProperty().subtract(BESIDE_TEXT + buttons));
        HBox row = Ui.row("entry", Ui.styled(icon, problem.isError() ? "error" : "warning"), text);
        for (Problem.Fix fix : problem.fixes()) {
            Button button = Ui.button(fix.label(), () -> bench.document().edit(fix.label(), fix.edit()));
            row.getChildren().add(Ui.styled(button, "small"));
        }
        return row;
    }
}
