package trajlab.ui.tools;

import java.util.List;
import java.util.Set;
import trajlab.geometry.Vec3;
import trajlab.project.ObjectFields;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Moves an object by the corner or the point that is grabbed, onto a corner or a face of another. */
public final class VertexTool implements Tool {
    private final SceneEditor editor;

    public VertexTool(SceneEditor editor) {
        this.editor = editor;
    }

    @Override
    public Drag press(Pointer start) {
        return editor.solids()
                .pick(start.ray())
                .flatMap(pick -> editor.bench()
                        .scene()
                        .find(pick.id())
                        .filter(object -> !object.get(ObjectFields.LOCKED))
                        .<Drag>map(object -> {
                            Vec3 held = editor.vertexAt(start, Set.of()).orElse(pick.point());
                            return new EntryDrag(
                                    editor.bench(),
                                    "Move " + object.name(),
                                    pointer -> pointer.isNear(start)
                                            ? List.of(object)
                                            : editor.vertexAt(pointer, Set.of(object.id()))
                                                    .or(() -> editor.solids()
                                                            .pickOrGround(pointer.ray(), id -> !id.equals(object.id()))
                                                            .map(face -> editor.snap(pointer)
                                                                    .along(face.point(), face.normal())))
                                                    .map(to -> List.of(GizmoChange.moving(to.minus(held))
                                                            .object(object)))
                                                    .orElse(List.of()));
                        }))
                .orElse(Drag.NONE);
    }
}
