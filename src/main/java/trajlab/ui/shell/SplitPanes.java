package trajlab.ui.shell;

import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import trajlab.ui.app.Settings;

/** Makes split panes whose panels keep their size in pixels, also between runs. */
public final class SplitPanes {
    // The usual sizes of the panels around a workspace's view.
    public static final double INSPECTOR = 310;
    static final double SIDE = 250;
    static final double DOCK = 216;

    private SplitPanes() {}

    /** Puts a panel on one side of the main content. The key names its remembered size. */
    public static SplitPane of(Settings settings, String key, double usual, Side side, Region panel, Node main) {
        boolean first = side == Side.LEFT || side == Side.TOP;
        SplitPane split = first ? new SplitPane(panel, main) : new SplitPane(main, panel);
        split.setOrientation(side.isVertical() ? Orientation.HORIZONTAL : Orientation.VERTICAL);
        ReadOnlyDoubleProperty whole = side.isVertical() ? split.widthProperty() : split.heightProperty();
        Runnable place = () -> {
            double share = Math.min(0.7, settings.number(key, usual) / Math.max(1, whole.get()));
            split.setDividerPosition(0, first ? share : 1 - share);
        };
        whole.subscribe((before, after) -> place.run());
        // A panel that one workspace needs wider goes back to its size in the others.
        panel.minWidthProperty().subscribe((before, after) -> place.run());
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target && split.equals(target.getParent())) {
                double position = split.getDividerPositions()[0];
                settings.setNumber(key, Math.rint(whole.get() * (first ? position : 1 - position)));
            }
        });
        return split;
    }
}
