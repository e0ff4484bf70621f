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
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws each launcher as a muzzle of constant size, with its name, and ties a selected one to its owner. */
final class LauncherLayer implements Layer {
    private static final int MAX_NAMED = 16;

    private record Muzzle(Entry launcher, Vec3 at, Vec3 aim, boolean chosen) {}

    private final Workbench bench;
    private final ObservableValue<Boolean> named;
    private List<Entry> launchers = List.of();
    private Set<String> lastSelected = Set.of();
    private List<Muzzle> selectedFirst = List.of();

    LauncherLayer(Workbench bench, ObservableValue<Boolean> named) {
        this.bench = bench;
        this.named = named;
    }

    @Override
    public void draw(Painter painter) {
        Scene scene = bench.scene();
        Set<String> selected = bench.selection().ids();
        Theme theme = painter.theme();
        if (!scene.launchers().equals(launchers) || !selected.equals(lastSelected)) {
            launchers = scene.launchers();
            lastSelected = selected;
            selectedFirst = launchers.stream()
                    .filter(each -> !each.get(LauncherFields.HIDDEN))
                    .sorted(Comparator.comparing(each -> !selected.contains(each.id())))
                    .map(each -> new Muzzle(
                            each,
                            each.get(LauncherFields.POSITION),
                            each.get(LauncherFields.DIRECTION).normalized(),
                            selected.contains(each.id())))
                    .toList();
        }
        for (Muzzle muzzle : selectedFirst) {
            Entry launcher = muzzle.launcher();
            Vec3 at = muzzle.at();
            if (at.distance(painter.view().eye()) < 1e-3) {
                continue;
            }
            boolean chosen = muzzle.chosen();
            Color colour = theme.colour(chosen ? "outline" : "text");
            Vec3 butt = at.plus(muzzle.aim(), -17 * painter.view().metresPerPixel(at));
            if (scene.launchers().size() <= MAX_NAMED || chosen) {
                painter.line(at, at.with(2, 0), theme.colour("grid").deriveColor(0, 1, 1, 0.6), 1, LineDepth.HIDDEN);
                painter.stroke(butt, at, theme.colour("halo"), 8);
            }
            painter.stroke(butt, at, colour, 5.5);
            painter.dot(at, theme.colour("halo"), 1.7);
            if (chosen
                    ? selected.size() <= MAX_NAMED
                    : named.getValue() && scene.launchers().size() <= MAX_NAMED) {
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
                    painter.line(at, centre, theme.colour("ghost"), 1.2, LineDepth.ON_TOP);
                    painter.label(centre, "Owner: " + owner.name(), theme.colour("ghost"));
                });
            }
        }
    }
}
