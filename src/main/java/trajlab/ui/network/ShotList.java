package trajlab.ui.network;

import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.SimulatedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;

/** Every shot of the run, with what each side saw. Choosing one goes to the tick in which the server decided it. */
final class ShotList extends TableView<SimulatedShot> {
    private final Workbench bench;
    private final RunScheduler runs;
    private boolean following;

    ShotList(Workbench bench, RunScheduler runs, Runnable frame) {
        this.bench = bench;
        this.runs = runs;
        setId("network-shots");
        setFixedCellSize(22);
        setMinHeight(50);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(
                Ui.hint("No shot was fired. Check the launcher's fire time, its target and the run's duration."));
        column("Shot", 110, SimulatedShot::id);
        column("Fired (s)", 70, shot -> String.format(Locale.ROOT, "%.3f", shot.firedAt()))
                .getStyleClass()
                .add("numeric");
        column("Shooter saw", 160, ShotNarration::seen);
        column("Rewound", 76, shot -> shot.server().isEmpty() ? "" : ShotWords.millis(ShotNarration.rewind(shot)))
                .getStyleClass()
                .add("numeric");
        column("Server counted", 160, ShotNarration::counted);
        column("Damage", 66, ShotNarration::damage).getStyleClass().add("numeric");
        column("Verdict", 300, ShotNarration::verdict);
        getSelectionModel().selectedItemProperty().subscribe((before, shot) -> {
            if (!following && shot != null) {
                runs.goTo(shot);
                frame.run();
            }
        });
        Ui.leaveTimeKeys(this);
        runs.outcome().subscribe(outcome -> follow());
        bench.selection().all().subscribe(selected -> follow());
        bench.theme().subscribe(theme -> refresh());
    }

    private TableColumn<SimulatedShot, SimulatedShot> column(
            String title, double width, Function<SimulatedShot, String> text) {
        TableColumn<SimulatedShot, SimulatedShot> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable SimulatedShot shot, boolean empty) {
                super.updateItem(shot, empty);
                setText(shot == null ? null : text.apply(shot));
                setGraphic(
                        shot == null || !title.equals("Verdict")
                                ? null
                                : ShotNarration.marker(shot).icon(bench.theme().get()));
            }
        });
        getColumns().add(column);
        return column;
    }

    private void follow() {
        following = true;
        if (!getItems().equals(runs.shots())) {
            getItems().setAll(runs.shots());
        }
        int index = runs.selected().map(getItems()::indexOf).orElse(-1);
        Ui.select(this, index);
        following = false;
    }
}
