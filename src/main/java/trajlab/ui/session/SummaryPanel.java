package trajlab.ui.session;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.audit.Audit;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.HitTolerance;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The match as a whole: its diagnosis, its patterns, and its shots by cause and by group. */
final class SummaryPanel extends ScrollPane {
    private static final int MAX_ROWS = 12;
    private static final double BAR = 110;

    private final VBox page = Ui.column("inspector-body summary");

    private final Node save;
    private final CommitField tolerance = new CommitField();

    SummaryPanel(OpenMatch match, Commands commands) {
        save = CommandControls.button(commands.get("save-report"));
        tolerance.setId("session-tolerance");
        tolerance.setPromptText("estimated");
        Ui.tip(
                tolerance,
                "How far the game's hit tests may be from the exact shapes. Leave it empty to estimate it for each machine.");
        match.tolerance()
                .subscribe(metres -> tolerance.showText(
                        metres.map(some -> Units.digits(1000 * some, 4)).orElse("")));
        tolerance.onCommit(text -> match.setTolerance(text.isBlank() ? Optional.empty() : Optional.of(metres(text))));
        setId("session-summary");
        setContent(page);
        setFitToWidth(true);
        new RepaintScheduler(() -> show(match.snapshot().get().filter(any -> getScene() != null)))
                .follow(match.snapshot(), sceneProperty());
    }

    /** A bare number is millimetres here. */
    private static double metres(String text) {
        double metres = Units.METRES.parse(Measure.LENGTH, text) / (text.matches(".*\\p{L}\\s*") ? 1 : 1000);
        if (metres < 0 || metres > 0.1) {
            throw new IllegalArgumentException("It must be from 0 to 100 mm.");
        }
        return metres;
    }

    private void show(Optional<AuditedRecording> snapshot) {
        AuditedRecording now = snapshot.filter(AuditedRecording::complete).orElse(null);
        if (now == null) {
            page.getChildren()
                    .setAll(Ui.hint(
                            snapshot.isEmpty()
                                    ? "Open a recording to see its diagnosis."
                                    : "The diagnosis appears when every shot has been audited."));
            return;
        }
        page.getChildren().clear();
        for (Diagnosis fault : now.diagnosis()) {
            page.getChildren()
                    .add(Ui.column(
                            "fault",
                            line(Feather.ALERT_CIRCLE, "outcome", fault.headline()),
                            Ui.styled(Ui.hint(fault.details()), "plain")));
        }
        now.patterns().forEach(pattern -> page.getChildren().add(line(Feather.TRENDING_UP, "outcome", pattern)));
        page.getChildren().add(line(Feather.INFO, "muted", Audit.headline(now.findings())));
        if (Audit.compared(now.findings()) > 0) {
            page.getChildren()
                    .addAll(
                            Ui.row("property summary-end", Ui.label("Tolerance (mm)", "caption"), Ui.grow(tolerance)),
                            Ui.styled(Ui.hint(HitTolerance.describe(now.findings())), "plain"));
        }
        GridPane causes = chart("Causes");
        Audit.summary(now.findings())
                .forEach((cause, count) ->
                        bar(causes, cause.key(), (double) count / now.findings().size(), count.toString()));
        page.getChildren().add(causes);
        for (DisputePatterns.Grouping by : DisputePatterns.Grouping.values()) {
            GridPane groups = chart("Disputed, by "
                    + (by == DisputePatterns.Grouping.PING
                            ? "ping or delay"
                            : by.name().toLowerCase(Locale.ROOT)));
            DisputePatterns.groups(now.findings(), by).stream()
                    .sorted(Comparator.comparingDouble(
                            group -> by == DisputePatterns.Grouping.PING ? 0 : -group.disputedShare()))
                    .limit(MAX_ROWS)
                    .forEach(group -> bar(
                            groups,
                            group.name(),
                            group.disputedShare(),
                            group.disputed() + " of " + group.findings().size()));
            if (groups.getRowCount() > 1) {
                page.getChildren().add(groups);
            }
        }
        page.getChildren().add(Ui.row("summary-end", save));
    }

    private static Node line(Feather icon, String style, String text) {
        Label line = Ui.label(text, style);
        line.setGraphic(Ui.styled(new FontIcon(icon), style));
        line.setWrapText(true);
        line.setMinHeight(USE_PREF_SIZE);
        return line;
    }

    private static GridPane chart(String title) {
        GridPane grid = new GridPane(8, 2);
        grid.getColumnConstraints().addAll(new ColumnConstraints(120), new ColumnConstraints(BAR));
        grid.add(Ui.label(title, "section-title"), 0, 0, 3, 1);
        return grid;
    }

    private static void bar(GridPane grid, String name, double share, String value) {
        grid.addRow(
                grid.getRowCount(),
                new Label(name),
                Ui.styled(new Rectangle(Math.max(1, BAR * share), 8), "share-bar"),
                Ui.label(value, "muted"));
    }
}
