package trajlab.project;

import java.util.List;
import java.util.Map;
import trajlab.files.Json;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;
import trajlab.project.Problems.Culprit;

/** Checks a mesh object's overrides against the nodes and materials of its file. */
record MeshChecks(Project project, Scene scene, Culprit culprit, MeshFile mesh) {
    void check() {
        Entry object = culprit.entry();
        mesh.warnings().forEach(remark -> warn(ObjectFields.FILE, remark, List.of()));
        NameIndex materials = NameIndex.of(mesh.materials());
        for (Property<? extends Map<String, ?>> field : List.of(ObjectFields.MATERIALS, ObjectFields.FILE_MATERIALS)) {
            for (String name : object.get(field).keySet()) {
                if (materials.placesOf(name).isEmpty()) {
                    warn(
                            field,
                            "the mesh has no material " + Json.quote(name) + Names.hint(name, materials),
                            List.of());
                }
            }
        }
        List<String> names = mesh.nodes().stream().map(MeshNode::name).toList();
        NameIndex nodes = NameIndex.of(names);
        for (String name : object.get(ObjectFields.NODES).keySet()) {
            if (nodes.placesOf(name).stream().map(nodes::get).noneMatch(name::equals)) {
                String hint = Names.hint(name, nodes);
                warn(
                        ObjectFields.NODES,
                        "the mesh has no node " + Json.quote(name) + hint,
                        NodeRenames.fixes(scene, object, name, hint.isEmpty() ? List.of() : names));
            }
        }
        checkChannels(ObjectFields.NODES, ObjectFields.NODE_CHANNEL);
        checkChannels(ObjectFields.FILE_MATERIALS, ObjectFields.MATERIAL_CHANNEL);
        if (object.get(ObjectFields.COLLISION).equals("shapes")
                && mesh.nodes().stream().noneMatch(node -> node.role().isPhysicsShape())) {
            warn(
                    ObjectFields.COLLISION,
                    "the mesh has no physics shapes, so shots pass through what is drawn",
                    List.of());
        }
    }

    private void checkChannels(Property<Map<String, Entry>> field, Property<String> channel) {
        culprit.entry().get(field).forEach((name, own) -> {
            if (!own.get(channel).isEmpty()) {
                culprit.checkChannel(
                        project,
                        field.key(),
                        own.get(channel),
                        (edited, near) ->
                                edited.with(field, Json.with(edited.get(field), name, own.with(channel, near))));
            }
        });
    }

    private void warn(Property<?> field, String cause, List<Problem.Fix> fixes) {
        culprit.found().add(culprit.warning(field.key(), cause).with(fixes));
    }
}
