package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trajlab.audit.Finding;
import trajlab.dynamics.StabilityMonitor;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.playback.ShotNarration;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.CorrectionList;
import trajlab.ui.playback.RewindBar;
import trajlab.ui.shell.SplitPanes;

/** The middle of the Network workspace: the ping, the views, and the list of shots or of corrections. */
final class RunPane extends StackPane {
    private static final double EXPLANATION_HEIGHT = 62;

    final SimulatedShotInspection inspection;
    final RunViews views;

    private final Workbench bench;
    private final ShownRun runs;
    private final Label unstable = Ui.label("", "warning spaced");
    private Optional<RunMarks> marks = Optional.empty();

    RunPane(Workbench bench, Commands commands, ShownRun runs) {
        this.bench = bench;
        this.runs = runs;
        inspection = new SimulatedShotInspection(runs);
        views = Ui.grow(new RunViews(commands, runs, inspection));
        CorrectionList corrections = new CorrectionList(bench, "corrections", views.client, runs.growth);
        runs.dimWhileBusy(corrections);
        StackPane besideCorrections = new StackPane();
        StackPane aboveShots = Ui.grow(new StackPane());
        Region shots = new ShotList(runs, views::visit);
        Region explained = Ui.column("panel", aboveShots, explanation());
        Region ofClient =
                SplitPanes.of(bench.settings(), "corrections", 300, Side.RIGHT, corrections, besideCorrections);
        Region ofShots = SplitPanes.of(bench.settings(), "network-shots", 116, Side.BOTTOM, shots, explained);
        unstable.setId("unstable");
        VBox playing = Ui.column("panel", new PingBar(bench, runs), unstable, ofShots);
        runs.layout.map(layout -> layout == ViewLayout.CLIENT).subscribe(client -> {
            (client ? besideCorrections : aboveShots).getChildren().setAll(views);
            playing.getChildren().set(2, Ui.grow(client ? ofClient : ofShots));
        });
        getChildren().addAll(playing, RunNotice.of(bench, runs));
        runs.outcome.subscribe(outcome -> {
            boolean wasOnShot = inspection.isAtVisit();
            playing.setVisible(outcome.run().isPresent());
            boolean late = runs.scenario().map(MatchScenario::mode).equals(Optional.of(ReplicationMode.INTERPOLATE));
            corrections.setAdvice(
                    late
                            ? "A client that interpolates predicts nothing, so it has nothing to correct."
                            : "This client needed no correction. Shots, other players and lost inputs cause them.");
            marks = outcome.run().map(run -> new RunMarks(runs, run));
            update();
            views.show(outcome, wasOnShot);
        });
        Ui.follow(this::update, runs.match.machine, runs.growth);
    }

    private void update() {
        if (runs.inFront.getValue()) {
            marks.filter(any -> runs.source().isPresent())
                    .ifPresentOrElse(RunMarks::show, () -> bench.clock().show(List.of()));
        }
        List<StabilityMonitor.Warning> warnings =
                runs.run().map(MatchRun::warnings).orElse(List.of());
        Ui.show(unstable, !warnings.isEmpty());
        if (!warnings.isEmpty()) {
            unstable.setText("Unstable: " + warnings.get(0).text()
                    + (warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more)" : ""));
            Stream<String> texts = warnings.stream().limit(12).map(StabilityMonitor.Warning::text);
            Ui.tip(unstable, texts.collect(Collectors.joining("\n")));
            unstable.setOnMouseClicked(
                    event -> bench.clock().seek(warnings.get(0).time()));
        }
    }

    /** The audit's cause of the shot in focus, and the rewind slider. Its height is fixed, so the views never jump. */
    private Node explanation() {
        Label text = Ui.styled(Ui.hint(""), "explanation");
        text.setId("network-explanation");
        text.setMinSize(0, 0);
        text.setMaxHeight(EXPLANATION_HEIGHT);
        HBox.setMargin(text, new Insets(0, 0, 0, 12));
        Ui.tip(text, text::getText);
        Ui.follow(() -> text.setText(cause()), inspection.replay, runs.focus);
        RewindBar slider = new RewindBar(inspection, "network-rewind");
        slider.setMinWidth(360);
        slider.setPrefWidth(360);
        HBox row = Ui.row("tools", Ui.grow(text), slider);
        row.setMinHeight(EXPLANATION_HEIGHT);
        row.setPrefHeight(EXPLANATION_HEIGHT);
        return row;
    }

    private String cause() {
        String unrecorded = runs.focus.get().map(ShotNarration::besideAudit).orElse("");
        Optional<Finding> audited = inspection.replay.get().map(StagedShot::finding);
        return audited.map(finding ->
                        finding.id() + ", " + finding.cause().key() + ": " + unrecorded + finding.explanation())
                .or(() -> runs.focus.get().map(RunMarks::describe))
                .orElse("Choose a shot in the list to read why it did or did not count.");
    }
}
