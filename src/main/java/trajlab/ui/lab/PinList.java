package trajlab.ui.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.pins.PinResult;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** Every pin of the project, with whether it holds now. Any workspace can show one. */
public final class PinList extends ListView<PinResult> {
    /** The width of the status, the button, the padding and a scroll bar. */
    private static final double BESIDE_TEXT = 110;

    private final Workbench bench;
    private final boolean stacked;

    public PinList(Workbench bench) {
        this(bench, false);
    }

    /** In a narrow place each pin takes three lines. */
    PinList(Workbench bench, boolean stacked) {
        this.stacked = stacked;
        this.bench = bench;
        setId("pins");
        setPlaceholder(
                Ui.hint(
                        stacked
                                ? "No pins yet. Choose one at the left."
                                : "No pins yet. A pin states what a shot or a weapon must do, and an edit that breaks it is reported. Add one with Add › Pin the shot… in the Scene workspace, or in Balance."));
        setCellFactory(list -> Ui.cell(this::row));
        bench.pins()
                .subscribe(verdicts -> getItems()
                        .setAll(verdicts.stream()
                                .sorted(Comparator.comparing(one -> one.status() == PinResult.Status.PASS))
                                .toList()));
        setOnMouseClicked(event -> Optional.ofNullable(getSelectionModel().getSelectedItem())
                .ifPresent(verdict -> {
                    verdict.scene().ifPresent(scene -> bench.document().showScene(scene.name()));
                    bench.selection().set(new Selected.Item(verdict.launcher().id()));
                }));
    }

    private Node row(PinResult verdict) {
        boolean holds = verdict.status() == PinResult.Status.PASS;
        String style = holds ? "outcome" : verdict.status() == PinResult.Status.FAIL ? "error" : "warning";
        Label status = Ui.label(holds ? "Pass" : verdict.status() == PinResult.Status.FAIL ? "Fail" : "Broken", style);
        status.setMinWidth(44);
        String scene =
                bench.project().scenes().size() > 1 && verdict.scene().isPresent() ? verdict.group() + " › " : "";
        Label title = new Label(scene + verdict.title());
        title.setMinWidth(0);
        Label found = Ui.grow(Ui.label(verdict.found(), "muted"));
        found.setPrefWidth(0);
        title.setTooltip(Ui.tip(verdict.title() + ": " + verdict.found()));
        Button remove = Ui.iconButton(
                Feather.X, "Remove the pin", () -> bench.document().edit("Remove the pin", verdict::removed));
        if (stacked) {

            title.setText(scene + verdict.launcher().name());
            Label expected = new Label(verdict.expected());
            for (Label line : List.of(expected, found)) {
                line.setWrapText(true);
                line.prefWidthProperty().bind(widthProperty().subtract(BESIDE_TEXT));
            }
            VBox lines = Ui.grow(new VBox(title, expected, found));
            Tooltip.install(lines, title.getTooltip());
            lines.setMinWidth(0);
            return Ui.row("entry", status, lines, remove);
        }
        return Ui.row("entry", status, title, found, remove);
    }
}
