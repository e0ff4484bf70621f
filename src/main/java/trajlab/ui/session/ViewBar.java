package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import trajlab.playback.RecordedMatch;
import trajlab.playback.StagedShot;
import trajlab.session.MachineLog;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;

/** The bar above the view: which recording, whose picture, from where, and a projectile's step. */
final class ViewBar extends HBox {
    ViewBar(OpenMatch match, FocusedShot focus, Commands commands) {
        getStyleClass().add("panel-header");
        setAlignment(Pos.CENTER_LEFT);
        Choice<Integer> recordings = new Choice<>(
                () -> IntStream.range(
                                0,
                                match.snapshot()
                                        .get()
                                        .map(AuditedRecording::count)
                                        .orElse(0))
                        .boxed()
                        .toList(),
                index -> "Recording " + (index + 1),
                match::showRecording);
        recordings.setId("session-recording");
        match.snapshot().subscribe(now -> {
            Ui.show(recordings, now.filter(open -> open.count() > 1).isPresent());
            now.ifPresent(open -> recordings.showValue(open.index()));
        });
        Choice<MachineLog> machines = new Choice<>(
                () -> match.snapshot().get().map(now -> now.recording().logs()).orElse(List.of()),
                RecordedMatch::title,
                log -> match.machine().set(Optional.of(log)));
        machines.setId("session-machine");
        Ui.tip(machines, "The machine whose view is drawn solid, and whose records are listed");
        match.machine().subscribe(log -> log.ifPresent(machines::showValue));
        Label step = Ui.label("", "spaced");
        step.setId("flight-step");
        HBox steps = Ui.row("tools", step, CommandControls.toolbar(commands, "flight-back", "flight-on"));
        new RepaintScheduler(() -> {
                    Optional<StagedShot> flying = focus.replay().get().filter(StagedShot::flies);
                    Ui.show(steps, flying.isPresent());
                    double tick =
                            match.snapshot().get().map(AuditedRecording::tick).orElse(1.0);
                    flying.ifPresent(
                            replay -> step.setText(describe(replay, focus.age().get(), tick)));
                })
                .follow(focus.replay(), focus.age());
        getChildren()
                .addAll(
                        recordings,
                        machines,
                        CommandControls.toolbar(commands, "eye-free", "eye-shooter", "eye-victim"),
                        Ui.spacer(),
                        steps,
                        CommandControls.toolbar(commands, "frame-recorded", "bookmark", "follow"));
    }

    private static String describe(StagedShot replay, double age, double tick) {
        return age == 0
                ? "At the muzzle"
                : replay.caughtUp() > 0 && age <= replay.caughtUp() + FocusedShot.SAME_TIME
                        ? "Catch-up " + (int) Math.ceil(age / tick - 1e-3) + " of "
                                + (int) Math.ceil(replay.caughtUp() / tick - 1e-3)
                        : "Age " + ShotWords.millis(age);
    }
}
