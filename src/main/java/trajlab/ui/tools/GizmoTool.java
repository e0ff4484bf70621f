package trajlab.ui.tools;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.Document;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.View;

/** Moves, turns or scales the selection by a gizmo. A press beside the gizmo selects. */
public final class GizmoTool implements Tool, Layer {
    private final SceneEditor editor;
    private final Gizmo.Type type;
    private final SelectTool select;
    private final Runnable repaint;
    private Optional<Gizmo.Handle> lit = Optional.empty();
    private Optional<GizmoDrag> drag = Optional.empty();

    public GizmoTool(SceneEditor editor, Gizmo.Type type, SelectTool select, Runnable repaint) {
        this.editor = editor;
        this.type = type;
        this.select = select;
        this.repaint = repaint;
        editor.bench().selection().all().subscribe(selected -> lit = Optional.empty());
    }

    /** The gizmo at the middle of what can be moved. Scaling is always along the last object's own axes. */
    public Optional<Gizmo> gizmo(View view) {
        List<Entry> entries = editor.movable();
        Scene scene = editor.bench().scene();
        boolean leftHanded = editor.bench().units().get().axes().isLeftHanded();
        if (entries.isEmpty() && type == Gizmo.Type.MOVE) {
            return new NodeMoves(editor).centre().map(centre -> new Gizmo(type, Pose.at(centre), view, leftHanded));
        }
        if (entries.isEmpty()
                || (type == Gizmo.Type.SCALE
                        && entries.size() == 1
                        && scene.isLauncher(entries.get(0).id()))) {
            return Optional.empty();
        }
        Aabb box = Aabb.EMPTY;
        for (Entry entry : entries) {
            box = box.including(
                    entry.has(ObjectFields.KEYFRAMES)
                            ? editor.pose(entry).position()
                            : entry.get(ObjectFields.POSITION));
        }
        boolean own = type == Gizmo.Type.SCALE || editor.local().get();
        Quat axes = own ? editor.pose(entries.get(entries.size() - 1)).rotation() : Quat.IDENTITY;
        return Optional.of(new Gizmo(type, new Pose(box.centre(), axes), view, leftHanded));
    }

    @Override
    public void hover(Pointer pointer) {
        Optional<Gizmo.Handle> under = gizmo(pointer.view()).flatMap(gizmo -> gizmo.handleAt(pointer));
        if (!under.equals(lit)) {
            lit = under;
            repaint.run();
        }
    }

    @Override
    public Drag press(Pointer start) {
        drag = gizmo(start.view())
                .flatMap(gizmo -> gizmo.handleAt(start).map(handle -> new GizmoDrag(gizmo, handle, start)));
        return drag.map(tracker -> follow(tracker, start)).orElseGet(() -> select.press(start));
    }

    private Drag follow(GizmoDrag tracker, Pointer start) {
        Document document = editor.bench().document();
        List<Entry> originals = editor.movable();
        NodeMoves nodes = new NodeMoves(editor);
        Scene before = editor.bench().scene();
        String name = type.name().charAt(0) + type.name().substring(1).toLowerCase(Locale.ROOT) + " "
                + (originals.isEmpty() ? nodes.describe() : SceneEditor.describe(originals));
        editor.dragging().set(true);
        return new Drag() {
            private boolean moved;

            @Override
            public void move(Pointer pointer) {
                moved |= !pointer.isNear(start);
                if (moved) {
                    GizmoChange change = tracker.follow(pointer, editor.snap(pointer));
                    document.edit(
                            name,
                            tracker,
                            originals.isEmpty() ? nodes.by(change.move()) : editor.applying(change, originals));
                }
            }

            @Override
            public void release(Pointer pointer) {
                drag = Optional.empty();
                editor.dragging().set(false);
                lit = Optional.empty();
                if (editor.movable().equals(originals)
                        && editor.bench().scene().objects().equals(before.objects())) {
                    document.cancel(tracker);
                }
                if (!moved && start.clicks() == 2) {
                    select.press(start).release(pointer);
                }
            }

            @Override
            public void cancel() {
                drag = Optional.empty();
                editor.dragging().set(false);
                document.cancel(tracker);
            }
        };
    }

    @Override
    public void draw(Painter painter) {
        gizmo(painter.view()).ifPresent(gizmo -> {
            GizmoLook.draw(painter, gizmo, drag.map(GizmoDrag::handle).or(() -> lit));
            drag.ifPresent(tracker -> painter.label(
                    gizmo.pivot().plus(painter.view().camera().up(), -0.62 * gizmo.size()),
                    tracker.readout(painter.units()),
                    painter.theme().colour("handle")));
        });
        select.draw(painter);
    }
}
