package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.Selected;
import trajlab.ui.units.Units;

/** Moves the selected mesh nodes relative to their positions at the start of a drag. */
final class NodeMoves {
    private final SceneEditor editor;
    private final Scene start;
    private final List<Selected.MeshPart> nodes;

    NodeMoves(SceneEditor editor) {
        this.editor = editor;
        start = editor.bench().scene();
        nodes = editor.bench().selection().of(Selected.MeshPart.class).stream()
                .filter(node -> start.find(node.id())
                        .filter(object -> !object.get(ObjectFields.LOCKED))
                        .isPresent())
                .toList();
    }

    /** The middle of the nodes as they are drawn, if any can be moved. */
    Optional<Vec3> centre() {
        Set<Selected.MeshPart> wanted = Set.copyOf(nodes);
        return editor.solids().drawn(nodes.stream().map(Selected::id).collect(Collectors.toSet())).stream()
                .flatMap(body -> body.partsOf(node -> wanted.contains(new Selected.MeshPart(body.id(), node))).stream()
                        .map(part -> part.bounds().transformed(body.worldFromModel())))
                .reduce(Aabb::union)
                .map(Aabb::centre);
    }

    /** For an undo step. */
    String describe() {
        return nodes.size() == 1 ? nodes.get(0).node() : nodes.size() + " nodes";
    }

    UnaryOperator<Project> by(Vec3 move) {
        Scene moved = start;
        for (Selected.MeshPart node : nodes) {
            Entry object = moved.find(node.id()).orElseThrow();
            Vec3 sum = MeshOverrides.offset(object, node.node())
                    .plus(editor.pose(object).rotation().inverse().rotate(move));
            Vec3 offset = new Vec3(Units.tidy(sum.x()), Units.tidy(sum.y()), Units.tidy(sum.z())).plus(Vec3.ZERO);
            Entry own = MeshOverrides.ofNode(object, node.node()).with(ObjectFields.NODE_OFFSET, offset);
            moved = moved.replace(List.of(MeshOverrides.withNode(object, node.node(), own)));
        }
        Scene result = moved;
        return project -> project.withScene(start.name(), scene -> result);
    }
}
