package trajlab.ui.session;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import trajlab.playback.MatchSource;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;

/** The bar above the view: which recording, whose picture, and from where. */
final class ViewBar extends HBox {
    ViewBar(OpenMatch match, Commands commands) {
        getStyleClass().add("panel-header");
        setAlignment(Pos.CENTER_LEFT);
        IntSupplier count =
                () -> match.snapshot().get().map(AuditedRecording::count).orElse(0);
        Supplier<List<Integer>> indices =
                () -> IntStream.range(0, count.getAsInt()).boxed().toList();
        Choice<Integer> recordings = new Choice<>(indices, index -> "Recording " + (index + 1), match::showRecording);
        recordings.setId("session-recording");
        match.snapshot().subscribe(now -> {
            Ui.show(recordings, count.getAsInt() > 1);
            now.ifPresent(open -> recordings.showValue(open.index()));
        });
        Choice<String> machines = new Choice<>(
                () -> match.shown.source.get().map(MatchSource::machines).orElse(List.of()),
                name -> name,
                match.shown.machine::set);
        machines.setId("session-machine");
        Ui.tip(machines, "The machine whose view is drawn solid, and whose records are listed");
        match.shown.machine.subscribe(machines::showValue);
        getChildren()
                .addAll(
                        recordings,
                        machines,
                        CommandControls.toolbar(commands, "eye-free", "eye-shooter", "eye-victim"),
                        Ui.spacer(),
                        CommandControls.toolbar(commands, "frame-recorded", "bookmark", "follow"));
    }
}
