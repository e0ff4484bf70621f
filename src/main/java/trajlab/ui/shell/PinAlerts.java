package trajlab.ui.shell;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import trajlab.analysis.pins.PinResult;
import trajlab.ui.app.Workbench;

/** Shows a notification at the foot of the window when an edit breaks a pin that held, whatever workspace is in front. */
final class PinAlerts {
    private static final Duration SHOWN_FOR = Duration.seconds(8);

    private PinAlerts() {}

    static Node over(Node content, Workbench bench) {
        NotificationPane pane = new NotificationPane(content);
        pane.setId("notification");
        pane.setShowFromTop(false);
        pane.setMinSize(0, 0);
        pane.setFocusTraversable(false);
        PauseTransition timeout = new PauseTransition(SHOWN_FOR);
        timeout.setOnFinished(event -> pane.hide());
        bench.pins().subscribe((before, after) -> {
            Set<String> held = before.stream()
                    .filter(PinAlerts::holds)
                    .map(PinResult::title)
                    .collect(Collectors.toSet());
            List<PinResult> broken = after.stream()
                    .filter(pin -> !holds(pin) && held.contains(pin.title()))
                    .toList();
            if (!broken.isEmpty()) {
                pane.show("The pin \"" + broken.get(0).title() + "\" no longer holds: "
                        + broken.get(0).found()
                        + (broken.size() > 1 ? " (and " + (broken.size() - 1) + " more)." : "."));
                timeout.playFromStart();
            } else if (after.stream().allMatch(PinAlerts::holds)) {
                pane.hide();
            }
        });
        return pane;
    }

    private static boolean holds(PinResult pin) {
        return pin.status() == PinResult.Status.PASS;
    }
}
