package trajlab.ui.inspector;

import trajlab.project.MeshOverrides;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.viewport.Part;

/** The form for nodes of an imported mesh. What a node does not set itself comes from its name and its object. */
final class PartForm {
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
                .map(Part::material)
                .distinct()
                .toList();
    }

    private Entry effective(MeshNode node, String inFile) {
        Entry object = object();
        return Entry.EMPTY
                .override(ObjectFields.NODE_MATERIAL, MeshOverrides.material(object, node, inFile))
                .override(ObjectFields.NODE_COLLIDES, MeshOverrides.collides(object, node))
                .override(ObjectFields.NODE_HIDDEN, !MeshOverrides.isDrawn(object, node));
    }

    FormView.Plan plan() {
        List<MeshNode> nodes = nodes();
        List<String> inFile = materialsInFile();
        String usual = inFile.isEmpty() ? "" : inFile.get(0);
        Subject subject = new Subject(
                Subject.once(
                        bench,
                        () -> nodes.stream()
                                .map(node -> MeshOverrides.ofNode(object(), node.name()))
                                .toList()),
                Subject.once(
                        bench,
                        () -> nodes.stream().map(node -> effective(node, usual)).toList()),
                true,
                change -> project -> project.edit(id, object -> {
                    Entry edited = object;
                    for (MeshNode node : nodes) {
                        edited = MeshOverrides.withNode(edited, node.name(), change.apply(MeshOverrides.ofNode(edited, node.name())));
                    }
                    return edited;
                }));
        return new FormView.Plan("parts " + id + names, List.of(nodes, inFile), form -> {
            form.fact("Node", () -> names.size() == 1 ? names.iterator().next() : names.size() + " nodes");
            form.fact(
                    "Triangles",
                    () -> String.format(
                            Locale.ROOT,
                            "%,d",
                            nodes.stream().mapToInt(MeshNode::triangleCount).sum()));
            form.remark(
                    () -> isOpen() ? "Open: it encloses nothing, so how thick it is has to be guessed." : "",
                    "warning");
            form.properties(subject, ObjectFields.OF_NODE);
            MaterialForm.toughness(
                    form,
                    () -> subject.effective().get().stream()
                            .findFirst()
                            .map(entry -> entry.get(ObjectFields.NODE_MATERIAL))
                            .orElse(""));
            if (!inFile.isEmpty()) {
                form.heading("Wherever the file uses");
                Subject whole = Subject.of(bench, List.of(id));
                inFile.stream()
                        .limit(50)
                        .forEach(name -> form.add(form.row(whole, ClassForm.member(ObjectFields.MATERIALS, name, ""))));
            }
            form.heading("Object");
            form.add(Ui.button(
                    "Select " + object().name(), () -> bench.selection().set(new Selected.Item(id))));
        });
    }

    private boolean isOpen() {
        return bench.shots().solution().get().openNodes().getOrDefault(id, Set.of()).stream()
                .anyMatch(names::contains);
    }
}
