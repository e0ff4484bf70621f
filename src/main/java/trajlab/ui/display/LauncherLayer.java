package trajlab.ui.display;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Theme;
import trajlab.ui.viewport.Depth;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;

/** Draws each launcher as a muzzle of constant size, with its name, and ties a selected one to its owner. */
final class LauncherLayer implements Layer {
    private static final int MOST_NAMED = 16;

    private final Workbench bench;
    private final ObservableValue<Boolean> named;

    LauncherLayer(Workbench bench, ObservableValue<Boolean> named) {
        this.bench = bench;
        this.named = named;
    }

    @Override
    public void draw(Painter painter) {
        Scene scene = bench.scene();
        Set<String> selected = bench.selection().ids();
        Theme theme = painter.theme();
        List<Entry> selectedFirst = scene.launchers().stream()
                .sorted(Comparator.comparing(each -> !selected.contains(each.id())))
                .toList();
        for (Entry launcher : selectedFirst) {
            Vec3 at = launcher.get(LauncherFields.POSITION);
            if (launcher.get(LauncherFields.HIDDEN)
                    || at.distance(painter.view().eye()) < 1e-3) {
                continue;
            }
            boolean chosen = selected.contains(launcher.id());
            Color colour = theme.colour(chosen ? "outline" : "text");
            Vec3 back = launcher.get(LauncherFields.DIRECTION)
                    .normalized()
                    .times(-painter.view().metresPerPixel(at));
            Vec3 butt = at.plus(back, 17);
            if (scene.launchers().size() <= MOST_NAMED || chosen) {
                painter.line(at, at.with(2, 0), theme.colour("grid").deriveColor(0, 1, 1, 0.6), 1, Depth.HIDDEN);
                painter.stroke(butt, at, theme.colour("halo"), 8);
            }
            painter.stroke(butt, at, colour, 5.5);
            painter.dot(at, theme.colour("halo"), 1.7);
            if (chosen
                    ? selected.size() <= MOST_NAMED
                    : named.getValue() && scene.launchers().size() <= MOST_NAMED) {
                int side = painter.view().project(butt).x()
                                <= painter.view().project(at).x()
                        ? -1
                        : 1;
                painter.label(butt, launcher.name(), colour, side);
            }
            if (chosen) {
                scene.ownerOf(launcher).ifPresent(owner -> {
                    Vec3 centre = ObjectFields.motion(owner)
                            .poseAt(bench.clock().time().get())
                            .position();
                    painter.line(at, centre, theme.colour("ghost"), 1.2, Depth.ON_TOP);
                    painter.label(centre, "Owner: " + owner.name(), theme.colour("ghost"));
                });
            }
        }
    }
}
