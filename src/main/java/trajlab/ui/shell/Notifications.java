package trajlab.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.action.Action;
import trajlab.analysis.pins.PinResult;
import trajlab.ui.app.Workbench;

/** Tells at the foot of the window of a pin that an edit broke, and offers to open a file that was just saved. */
final class Notifications {
    private static final Duration SHOWN_FOR = Duration.seconds(8);

    private Notifications() {}

    static Node over(Node content, Workbench bench, Consumer<Path> opener) {
        NotificationPane pane = new NotificationPane(content);
        pane.setId("notification");
        pane.setShowFromTop(false);
        pane.setMinSize(0, 0);
        pane.setFocusTraversable(false);
        PauseTransition timeout = new PauseTransition(SHOWN_FOR);
        timeout.setOnFinished(event -> pane.hide());
        bench.document().replaced().subscribe((before, after) -> pane.hide());
        bench.onOffer(file -> {
            pane.getActions().setAll(new Action("Open it", event -> {
                pane.hide();
                opener.accept(file);
            }));
            pane.show("Saved " + file.getFileName() + ".");
            timeout.playFromStart();
        });
        bench.pins().subscribe((before, after) -> {
            Set<String> held = before.stream()
                    .filter(Notifications::holds)
                    .map(PinResult::title)
                    .collect(Collectors.toSet());
            List<PinResult> broken = after.stream()
                    .filter(pin -> !holds(pin) && held.contains(pin.title()))
                    .toList();
            if (!broken.isEmpty()) {
                pane.getActions().clear();
                pane.show("The pin \"" + broken.get(0).title() + "\" no longer holds: "
                        + broken.get(0).found()
                        + (broken.size() > 1 ? " (and " + (broken.size() - 1) + " more)." : "."));
                timeout.playFromStart();
            } else if (pane.getActions().isEmpty() && after.stream().allMatch(Notifications::holds)) {
                pane.hide();
            }
        });
        return pane;
    }

    private static boolean holds(PinResult pin) {
        return pin.status() == PinResult.Status.PASS;
    }
}
