package trajlab.ui.network;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import trajlab.netsim.Run;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The shooter's ping as a slider, and how fair the run is at that ping. One drag is one undo step. */
final class PingBar extends HBox {
    private static final double USUAL_MOST = 400;

    private final Workbench bench;
    private final Runs runs;
    private final Slider slider = Ui.grow(new Slider(0, USUAL_MOST, 0));
    private final Label caption = Ui.label("", "panel-title");
    private final Label value = Ui.label("", "ping-value");
    private final Label score = Ui.label("", "outcome");
    private Object gesture = new Object();
    private boolean showing;

    PingBar(Workbench bench, Runs runs) {
        this.bench = bench;
        this.runs = runs;
        getStyleClass().add("ping-bar");
        setAlignment(Pos.CENTER_LEFT);
        slider.setId("ping");
        slider.setBlockIncrement(10);
        slider.setMinWidth(100);
        slider.setTooltip(Ui.tip("The round trip between the shooter and the server"));
        score.setId("score");
        caption.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(caption, slider, value, score);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> gesture = new Object());
        slider.valueProperty().subscribe((before, after) -> {
            if (!showing) {
                shooter()
                        .ifPresent(entry -> bench.document()
                                .edit(
                                        "Set ping of " + entry.name(),
                                        gesture,
                                        project -> project.edit(
                                                entry.id(),
                                                edited -> edited.with(
                                                        NetworkFields.PING, Math.rint(after.doubleValue()) / 1000))));
            }
        });
        bench.document().scene().subscribe(scene -> update());
        runs.outcome().subscribe(outcome -> update());
        runs.focus().subscribe(shot -> update());
    }

    private Optional<Entry> shooter() {
        return runs.shooter()
                .flatMap(player -> bench.scene().find(player.entry().id()));
    }

    private void update() {
        shooter().ifPresent(entry -> {
            double ping = entry.get(NetworkFields.PING);
            caption.setText("Ping of " + entry.name());
            value.setText(Stories.millis(ping));
            if (!slider.isValueChanging()) {
                showing = true;
                slider.setMax(Math.max(USUAL_MOST, 1000 * ping));
                slider.setValue(1000 * ping);
                showing = false;
            }
        });
        runs.run()
                .map(Run::score)
                .ifPresent(
                        got -> score.setText(got.confirmed() + " of " + got.onTarget() + " shots on target count  ·  "
                                + got.behindCover() + " of " + got.hits() + " hits behind cover"));
    }
}
