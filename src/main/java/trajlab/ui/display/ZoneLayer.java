package trajlab.ui.display;

import javafx.scene.paint.Color;
import trajlab.geometry.Aabb;
import trajlab.geometry.Transform;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Outlines and names the scene's zones on their floors. A selected zone shows its whole box. */
public record ZoneLayer(Workbench bench) implements Layer {
    @Override
    public void draw(Painter painter) {
        Color colour = painter.theme().colour("ghost");
        for (Entry zone : bench.scene().zones()) {
            if (!zone.get(ObjectFields.HIDDEN)) {
                Aabb box = ObjectFields.primitive(zone).bounds();
                Transform place = ObjectFields.pose(zone).toTransform();
                double floor = box.min().z() + 0.02;
                boolean selected = bench.selection().ids().contains(zone.id());
                painter.box(
                        selected
                                ? box
                                : new Aabb(box.min().with(2, floor), box.max().with(2, floor)),
                        place,
                        colour,
                        1.5,
                        LineDepth.GHOSTED);
                painter.label(place.point(box.min().with(2, floor)), zone.name(), colour);
            }
        }
    }
}
