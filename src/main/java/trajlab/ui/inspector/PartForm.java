package trajlab.ui.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.importing.MeshImport;
import trajlab.ui.viewport.ModelPart;

/** The form for nodes of an imported mesh. What a node does not set itself comes from its name and its object. */
final class PartForm {
    private static final int MAX_MATERIAL_ROWS = 6;

    private final Workbench bench;
    private final String id;
    private final Set<String> names;

    PartForm(Workbench bench, List<Selected.MeshPart> parts) {
        this.bench = bench;
        id = parts.get(parts.size() - 1).id();
        names = parts.stream()
                .filter(part -> part.id().equals(id))
                .map(Selected.MeshPart::node)
                .collect(Collectors.toSet());
    }

    private Entry object() {
        return bench.scene().find(id).orElse(Entry.EMPTY);
    }

    private List<MeshNode> nodes() {
        return bench.meshes().of(object()).stream()
                .flatMap(mesh -> mesh.file().nodes().stream())
                .filter(node -> names.contains(node.name()))
                .toList();
    }

    private List<String> materialsInFile() {
        return bench.meshes().of(object()).stream()
                .flatMap(mesh -> mesh.model().parts().stream())
                .filter(part -> names.contains(part.node()) && !part.material().isEmpty())
                .map(ModelPart::material)
                .distinct()
                .toList();
    }

    /** The node's values as its faces of one material in the file have them. */
    private Entry effective(MeshNode node, String inFile) {
        Entry object = object();
        return Entry.EMPTY
                .override(ObjectFields.NODE_MATERIAL, MeshOverrides.material(object, node, inFile))
                .override(ObjectFields.NODE_COLLIDES, MeshOverrides.collides(object, node, inFile))
                .override(ObjectFields.NODE_HIDDEN, !MeshOverrides.isDrawn(object, node))
                .override(ObjectFields.NODE_CHANNEL, MeshOverrides.channel(object, node, inFile))
                .override(ObjectFields.NODE_THICKNESS, MeshOverrides.thickness(object, node))
                .override(ObjectFields.NODE_OFFSET, MeshOverrides.offset(object, node.name()));
    }

    private List<Entry> effective(List<MeshNode> nodes) {
        return bench.meshes().of(object()).stream()
                .flatMap(mesh -> nodes.stream()
                        .flatMap(node -> mesh.file().materialsOf(node).stream().map(inFile -> effective(node, inFile))))
                .toList();
    }

    /** Says where the physical material comes from, if the nodes do not set it. */
    private String inheritance(List<MeshNode> nodes) {
        Entry object = object();
        List<String> sources = bench.meshes().of(object).stream()
                .flatMap(mesh -> nodes.stream()
                        .filter(node ->
                                !MeshOverrides.ofNode(object, node.name()).has(ObjectFields.NODE_MATERIAL))
                        .flatMap(node -> mesh.file().materialsOf(node).stream()))
                .map(inFile -> !MeshOverrides.mapped(object, inFile).isEmpty()
                        ? MeshOverrides.mapped(object, inFile) + " from the file's " + inFile
                        : object.has(ObjectFields.MATERIAL)
                                ? object.get(ObjectFields.MATERIAL) + " from " + object.name()
                                : "the project's default toughness")
                .distinct()
                .toList();
        return sources.isEmpty()
                ? ""
                : "Inherits " + String.join(", ", sources.subList(0, Math.min(3, sources.size())))
                        + (sources.size() > 3 ? " and " + (sources.size() - 3) + " more." : ".");
    }

    FormView.Plan plan() {
        List<MeshNode> nodes = nodes();
        List<String> inFile = materialsInFile();
        EditedEntries subject = new EditedEntries(
                EditedEntries.once(
                        bench,
                        () -> nodes.stream()
                                .map(node -> MeshOverrides.ofNode(object(), node.name()))
                                .toList()),
                EditedEntries.once(bench, () -> effective(nodes)),
                true,
                change -> project -> project.edit(id, object -> {
                    Entry edited = object;
                    for (MeshNode node : nodes) {
                        edited = MeshOverrides.withNode(
                                edited, node.name(), change.apply(MeshOverrides.ofNode(edited, node.name())));
                    }
                    return edited;
                }));
        List<String> physical = subject.effective().get().stream()
                .map(entry -> entry.get(ObjectFields.NODE_MATERIAL))
                .distinct()
                .toList();
        return new FormView.Plan("parts " + id + names, List.of(nodes, inFile, physical), form -> {
            form.fact("Node", () -> names.size() == 1 ? names.iterator().next() : names.size() + " nodes");
            form.fact(
                    "Triangles",
                    () -> String.format(
                            Locale.ROOT,
                            "%,d",
                            nodes.stream().mapToInt(MeshNode::triangleCount).sum()));
            form.remark(
                    () -> isOpen() ? "This part is not a closed mesh, so its thickness is guessed." : "", "warning");
            form.properties(subject, List.of(ObjectFields.NODE_MATERIAL));
            form.remark(() -> inheritance(nodes), "plain");
            ObjectFields.OF_NODE.stream().skip(1).forEach(field -> form.add(form.row(subject, field)));
            if (physical.size() == 1) {
                form.heading("Material › " + MaterialColours.title(physical.get(0)));
                MaterialForm.sharedToughness(form, () -> physical.get(0));
            }
            if (!inFile.isEmpty()) {
                form.heading("Wherever the file uses");
                inFile.stream()
                        .limit(MAX_MATERIAL_ROWS)
                        .forEach(name ->
                                form.add(form.row(mapping(name), ClassForm.member(ObjectFields.MATERIALS, name, ""))));
                form.add(Ui.button("Assign materials…", () -> MeshImport.editMaterials(bench, object())));
            }
            form.heading("Object");
            form.add(Ui.button(
                    "Select " + object().name(), () -> bench.selection().set(new Selected.Item(id))));
        });
    }

    /** The object, as if it mapped a material of the file to the one that it inherits. */
    private EditedEntries mapping(String inFile) {
        EditedEntries whole = EditedEntries.of(bench, List.of(id));
        return new EditedEntries(
                whole.own(),
                () -> whole.own().get().stream()
                        .map(object -> MeshOverrides.mapped(object, inFile).isEmpty()
                                ? MeshOverrides.withPhysical(object, inFile, object.get(ObjectFields.MATERIAL))
                                : object)
                        .toList(),
                true,
                whole.writer());
    }

    private boolean isOpen() {
        return bench.shots().solution().get().openNodes().getOrDefault(id, Set.of()).stream()
                .anyMatch(names::contains);
    }
}
