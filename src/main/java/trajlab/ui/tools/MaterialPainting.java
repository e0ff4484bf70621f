package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.files.Json;
import trajlab.mesh.MeshNode;
import trajlab.mesh.NodeNames;
import trajlab.mesh.NodeRole;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/**
 * Gives a material to what is under the pointer, and shows the result while it is dragged. On a mesh it goes to the
 * one node; with Shift, or if the mesh has only one node, to all faces that share that material in the file.
 */
public final class MaterialPainting implements Tool.Drag {
    private final SceneEditor editor;
    private final Workbench bench;
    private final String material;
    private List<Object> target = List.of();

    public MaterialPainting(SceneEditor editor, String material) {
        this.editor = editor;
        this.material = material;
        bench = editor.bench();
    }

    @Override
    public void move(Pointer pointer) {
        Optional<Pick> pick = editor.solids().pick(pointer.ray());
        List<Object> now = pick.map(hit -> List.<Object>of(hit.id(), hit.node(), hit.material(), pointer.shift()))
                .orElse(List.of());
        if (now.equals(target)) {
            return;
        }
        cancel();
        target = now;
        pick.ifPresent(hit -> bench.scene()
                .find(hit.id())
                .ifPresent(object -> bench.document()
                        .edit(
                                "Give " + object.name() + " " + material,
                                this,
                                project ->
                                        project.edit(object.id(), before -> painted(before, hit, pointer.shift())))));
    }

    private Entry painted(Entry object, Pick hit, boolean everywhere) {
        List<MeshNode> nodes =
                bench.meshes().of(object).map(mesh -> mesh.file().nodes()).orElse(List.of());
        if (nodes.size() > 1 && !everywhere) {
            return withNodeMaterial(object, nodes, Set.of(hit.node()));
        }
        return hit.material().isEmpty()
                ? BlockoutFields.withMaterial(object, material)
                : object.with(
                        ObjectFields.MATERIALS,
                        Json.with(object.get(ObjectFields.MATERIALS), hit.material(), material));
    }

    /** A drawn node passes its material on to the collision nodes that stand in for it. */
    private Entry withNodeMaterial(Entry object, List<MeshNode> nodes, Set<String> names) {
        List<String> drawnOnly = nodes.stream()
                .filter(node -> node.role() == NodeRole.DRAWN_ONLY && names.contains(node.name()))
                .map(MeshNode::name)
                .toList();
        Entry painted = object;
        for (MeshNode node : nodes) {
            if (names.contains(node.name())
                    || drawnOnly.stream().anyMatch(name -> NodeNames.standsInFor(node.name(), name))) {
                Entry own = MeshOverrides.ofNode(painted, node.name()).with(ObjectFields.NODE_MATERIAL, material);
                painted = MeshOverrides.withNode(painted, node.name(), own);
            }
        }
        return painted;
    }

    /** Gives the material to the selected objects and parts, as from the keyboard. */
    public void applyTo(List<Selected> selection) {
        editor.rememberMaterial(material);
        bench.document()
                .editScene(
                        "Assign " + material,
                        scene -> scene.withObjects(scene.objects().stream()
                                .map(object -> {
                                    Set<String> names = selection.stream()
                                            .filter(one -> one instanceof Selected.MeshPart
                                                    && one.id().equals(object.id()))
                                            .map(one -> ((Selected.MeshPart) one).node())
                                            .collect(Collectors.toSet());
                                    List<MeshNode> nodes = bench.meshes()
                                            .of(object)
                                            .map(mesh -> mesh.file().nodes())
                                            .orElse(List.of());
                                    return selection.contains(new Selected.Item(object.id()))
                                            ? BlockoutFields.withMaterial(object, material)
                                            : withNodeMaterial(object, nodes, names);
                                })
                                .toList()));
    }

    @Override
    public void release(Pointer pointer) {
        editor.rememberMaterial(material);
    }

    @Override
    public void cancel() {
        target = List.of();
        bench.document().cancel(this);
    }
}
