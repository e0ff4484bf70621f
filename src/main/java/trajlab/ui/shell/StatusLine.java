package trajlab.ui.shell;

import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import trajlab.ui.app.Jobs;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;

/** The bottom line: what the workspace has to say, passing remarks, and running jobs. */
final class StatusLine extends HBox {
    private final Label status = Ui.label("", "muted");
    private final Label jobTitle = new Label();
    private final ProgressBar progress = new ProgressBar(0);
    private final HBox job;
    private final Jobs jobs;
    private final RepaintScheduler follow = new RepaintScheduler(this::showJob);

    StatusLine(Workbench bench) {
        jobs = bench.jobs();
        getStyleClass().add("status-line");
        setAlignment(Pos.CENTER_LEFT);
        Label remark = new Label();
        remark.setId("remark");
        PauseTransition fade = new PauseTransition(Duration.seconds(8));
        fade.setOnFinished(event -> remark.setText(""));
        bench.message().subscribe(text -> {
            remark.setText(text);
            fade.playFromStart();
        });
        Button cancel = Ui.styled(Ui.button("Cancel", () -> jobs.running().forEach(Jobs.Job::cancel)), "small");
        cancel.setId("cancel-job");
        job = Ui.row("entry", jobTitle, progress, cancel);
        job.setMinWidth(USE_PREF_SIZE);
        Ui.show(job, false);
        jobs.running().subscribe(follow::request);
        getChildren().addAll(Ui.grow(status), remark, job);
        // Its text changes with every move of the mouse, which must not lay the whole window out again.
        status.setPrefWidth(0);
    }

    void showFor(Workspace workspace) {
        status.textProperty().bind(workspace.status());
    }

    /** The workspace's hint would be out of place under the welcome screen. */
    void hideHintWhile(ObservableValue<Boolean> covered) {
        covered.subscribe(on -> status.setVisible(!on));
    }

    private void showJob() {
        Ui.show(job, !jobs.running().isEmpty());
        jobs.running().stream().findFirst().ifPresent(first -> {
            jobTitle.setText(first.title());
            progress.setProgress(Math.rint(first.share() * 50) / 50);
            follow.request();
        });
    }
}
