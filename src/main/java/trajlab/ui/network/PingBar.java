package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** A player's ping as a slider, and how the run goes at that ping. One drag is one undo step. */
final class PingBar extends HBox {
    private static final double USUAL_MAX = 1000;

    private final Supplier<Optional<Entry>> player;
    private final Slider slider = Ui.grow(new Slider(0, USUAL_MAX, 0));
    private final Label caption = Ui.label("", "panel-title");
    private final Label value = Ui.label("", "ping-value");
    private final Label score = Ui.label("", "outcome");
    private Object gesture = new Object();
    private boolean showing;

    PingBar(Workbench bench, Supplier<Optional<Entry>> player, Supplier<String> summary, ObservableValue<?>... inputs) {
        this.player = player;
        getStyleClass().add("ping-bar");
        setAlignment(Pos.CENTER_LEFT);
        slider.setId("ping");
        slider.setBlockIncrement(10);
        slider.setMinWidth(100);
        Ui.tip(slider, "The round trip between this player and the server");
        score.setId("score");
        caption.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(caption, slider, value, score);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> gesture = new Object());
        slider.valueProperty().subscribe((before, after) -> {
            if (!showing) {
                player.get()
                        .ifPresent(entry -> bench.document()
                                .edit(
                                        "Set ping of " + nameOf(entry),
                                        gesture,
                                        project -> project.edit(
                                                entry.id(),
                                                edited -> edited.with(
                                                        NetworkFields.PING, Math.rint(after.doubleValue()) / 1000))));
            }
        });
        bench.document().project().subscribe(project -> update());
        List.of(inputs)
                .forEach(input -> input.addListener((changed, before, after) -> {
                    update();
                    score.setText(summary.get());
                }));
    }

    private static String nameOf(Entry entry) {
        return entry.id().equals(Project.SETTINGS_ID) ? "Spectator" : entry.name();
    }

    private void update() {
        player.get().ifPresent(entry -> {
            double ping = entry.get(NetworkFields.PING);
            caption.setText("Ping of " + nameOf(entry));
            value.setText(ShotNarration.millis(ping));
            if (!slider.isValueChanging()) {
                showing = true;
                slider.setMax(Math.max(USUAL_MAX, 1000 * ping));
                slider.setValue(1000 * ping);
                showing = false;
            }
        });
    }
}
