package trajlab.ui.display;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.ModelPart;
import trajlab.ui.viewport.Painter;

/** Outlines the selection, and draws the path of a selected object that moves. */
public final class SelectionLayer implements Layer {
    private static final int MAX_OUTLINED = 60;
    private static final int MAX_EDGES = 3000;

    private final Workbench bench;
    private final BodyRenderer solids;

    public SelectionLayer(Workbench bench, BodyRenderer solids) {
        this.bench = bench;
        this.solids = solids;
    }

    @Override
    public void draw(Painter painter) {
        Set<String> ids = bench.selection().ids();
        if (ids.isEmpty()) {
            return;
        }
        Color colour = painter.theme().colour("outline");
        Set<Selected.MeshPart> parts = Set.copyOf(bench.selection().of(Selected.MeshPart.class));
        Set<String> inParts = parts.stream().map(Selected::id).collect(Collectors.toSet());
        for (DrawnBody body : solids.drawn(ids)) {
            if (bench.scene().find(body.id()).filter(ObjectFields::isCharacter).isPresent()) {
                continue;
            }
            if (inParts.contains(body.id())) {
                body.partsOf(node -> parts.contains(new Selected.MeshPart(body.id(), node))).stream()
                        .limit(MAX_OUTLINED)
                        .forEach(part -> outline(painter, body, part, partColour(painter, body, part)));
            } else if (ids.size() > MAX_OUTLINED) {
                painter.dot(body.worldFromModel().origin(), colour, 2.5);
            } else if (body.model().isConvex()) {
                outline(painter, body, body.model().parts().get(0), colour);
                bench.scene().find(body.id()).ifPresent(object -> way(painter, object));
            } else {
                painter.box(body.model().bounds(), body.worldFromModel(), colour, 1.5, LineDepth.GHOSTED);
                bench.scene().find(body.id()).ifPresent(object -> way(painter, object));
            }
        }
    }

    private Color partColour(Painter painter, DrawnBody body, ModelPart part) {
        Set<String> open = bench.shots().solution().get().openNodes().getOrDefault(body.id(), Set.of());
        return painter.theme().colour(open.contains(part.node()) ? "warning" : "outline");
    }

    private static void outline(Painter painter, DrawnBody body, ModelPart part, Color colour) {
        Transform map = body.worldFromModel();
        if (part.edgeCount() == 0 || part.edgeCount() > MAX_EDGES) {
            painter.box(part.bounds(), map, colour, 1.5, LineDepth.GHOSTED);
            return;
        }
        for (int i = 0; i < part.edgeCount(); i++) {
            painter.line(
                    map.point(part.edgeEnd(2 * i)), map.point(part.edgeEnd(2 * i + 1)), colour, 2, LineDepth.GHOSTED);
        }
    }

    static void way(Painter painter, Entry object) {
        Vec3 last = null;
        Set<Vec3> labelled = new HashSet<>();
        for (Entry key : object.get(ObjectFields.KEYFRAMES)) {
            Vec3 at = (key.has(ObjectFields.POSITION) ? key : object).get(ObjectFields.POSITION);
            if (last != null) {
                painter.line(last, at, painter.theme().colour("ghost"), 1.5, LineDepth.ON_TOP);
            }
            painter.marker(at, Marker.DIAMOND, 3.5);
            if (labelled.add(at)) {
                painter.label(
                        at,
                        Units.time(key.get(ObjectFields.KEY_TIME)),
                        painter.theme().colour("ghost"));
            }
            last = at;
        }
    }
}
