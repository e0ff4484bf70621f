package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The chosen client's corrections. Choosing one steps into it. */
final class CorrectionList extends TableView<BodyCorrection> {
    private final BodyRuns runs;
    private final Label empty = Ui.hint("");
    private boolean following;

    CorrectionList(Workbench bench, BodyRuns runs, Runnable frame) {
        this.runs = runs;
        setId("corrections");
        setFixedCellSize(22);
        setMinSize(120, 50);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(empty);
        number("At (s)", (run, one) -> String.format(Locale.ROOT, "%.2f", run.timeOf(one.tick())));
        number("Frames", (run, one) -> Integer.toString(one.frames()));
        column("Correction of", 170, (run, one) -> cause(run, one, bench.units().get()));
        getSelectionModel().selectedItemProperty().subscribe((before, correction) -> {
            if (!following && correction != null) {
                // Going there leaves the last correction first, and a selection must not be changed while it is
                // announced.
                following = true;
                runs.client().ifPresent(client -> runs.enter(client, correction, 0));
                following = false;
                frame.run();
            }
        });
        Ui.leaveTimeKeys(this);
        runs.dimWhileBusy(this);
        List.<ObservableValue<?>>of(runs.outcome, runs.player, runs.inside, runs.growth)
                .forEach(input -> input.addListener((value, before, after) -> follow()));
        bench.units().subscribe(units -> refresh());
    }

    static String describe(MatchRun run, BodyCorrection correction, Units units) {
        String bodies = correction.touched() + (correction.touched() == 1 ? " body" : " bodies");
        double grown = correction.steps().get(correction.frames()).shift(0);
        return cause(run, correction, units)
                + (correction.frames() > 0 && grown >= 0.001
                        ? " in frame " + correction.frame() + ", and " + rounded(grown, units) + " off by now"
                        : "")
                + ". "
                + (correction.frames() == 0
                        ? "Snaps " + bodies
                        : "Resimulates " + bodies + " for " + correction.frames() + " frames");
    }

    static String rounded(double length, Units units) {
        return units.format(Measure.LENGTH, Math.rint(1000 * length) / 1000);
    }

    private static String cause(MatchRun run, BodyCorrection correction, Units units) {
        BodyCorrection.Cause worst = correction.worst();
        return run.scenario().layout().body(worst.body()).name() + ": "
                + switch (worst.reason()) {
                    case EVENT ->
                        switch (correction
                                .steps()
                                .get(correction.frames())
                                .resimulated()
                                .get(0)
                                .phase()) {
                            case BROKEN -> "broken";
                            case ABSENT -> "removed";
                            case ATTACHED -> "attached";
                            case FIXED -> "appeared";
                            case AWAKE, ASLEEP -> "came loose";
                        };
                    case POSITION -> rounded(worst.error(), units) + " off";
                    case ROTATION -> "rotation";
                    case VELOCITY -> "velocity";
                    case REST -> "resting place";
                };
    }

    /** The index, within a step, of the body that differs most. */
    static int mostMoved(BodyCorrection.Step step) {
        return IntStream.range(0, step.replaced().size())
                .boxed()
                .max(Comparator.comparingDouble(step::shift))
                .orElse(0);
    }

    private void number(String title, BiFunction<MatchRun, BodyCorrection, String> text) {
        TableColumn<BodyCorrection, String> column = column(title, 56, text);
        column.setMinWidth(56);
        column.setMaxWidth(56);
        column.getStyleClass().add("numeric");
    }

    private TableColumn<BodyCorrection, String> column(
            String title, double width, BiFunction<MatchRun, BodyCorrection, String> text) {
        TableColumn<BodyCorrection, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(
                runs.run().map(run -> text.apply(run, cell.getValue())).orElse("")));
        getColumns().add(column);
        return column;
    }

    private void follow() {
        if (following) {
            return;
        }
        following = true;
        List<BodyCorrection> all = runs.client().map(ClientLog::corrections).orElse(List.of());
        if (!getItems().equals(all)) {
            getItems().setAll(all);
        }
        empty.setText(
                runs.run()
                                .filter(run -> run.scenario().mode() == ReplicationMode.INTERPOLATE)
                                .isPresent()
                        ? "A client that interpolates predicts nothing, so it has nothing to correct."
                        : "This client needed no correction. Shots, other players and lost inputs cause them.");
        int index = runs.inside.get().map(at -> all.indexOf(at.correction())).orElse(-1);
        Ui.select(this, index);
        following = false;
    }
}
