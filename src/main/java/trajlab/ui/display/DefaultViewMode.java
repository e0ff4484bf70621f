package trajlab.ui.display;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.IncrementalFilter;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Workbench;

/**
 * Shows a level in its file's colours when it arrives mostly without physical materials, and by material as soon as
 * one is given, so that the edit is seen. Between those moments the user's choice stands.
 */
final class DefaultViewMode {
    private final Workbench bench;
    private final ObjectProperty<ViewMode> mode;
    private final IncrementalFilter meshObjects = new IncrementalFilter(ObjectFields::isMesh);
    /** By id: the objects whose mesh has been seen, as they last were. */
    private final Map<String, Entry> seen = new HashMap<>();

    DefaultViewMode(Workbench bench, ObjectProperty<ViewMode> mode) {
        this.bench = bench;
        this.mode = mode;
        bench.document().opened().subscribe((before, after) -> {
            seen.clear();
            leaveFileColours();
            update();
        });
        bench.document().project().subscribe(project -> update());
        bench.meshes().version().subscribe(version -> update());
    }

    private void update() {
        for (Entry object : meshObjects.of(bench.scene().objects())) {
            bench.meshes().of(object).ifPresent(mesh -> {
                Entry before = seen.put(object.id(), object);
                if (before == null && mode.get() == ViewMode.MATERIAL && isMostlyUnassigned(object, mesh.file())) {
                    mode.set(ViewMode.FILE);
                } else if (before != null && !materials(before).equals(materials(object))) {
                    leaveFileColours();
                }
            });
        }
    }

    private void leaveFileColours() {
        if (mode.get() == ViewMode.FILE) {
            mode.set(ViewMode.MATERIAL);
        }
    }

    private static List<Object> materials(Entry object) {
        Stream<String> ofNodes = object.get(ObjectFields.NODES).values().stream()
                .map(node -> node.get(ObjectFields.NODE_MATERIAL))
                .filter(name -> !name.isEmpty());
        return List.of(object.get(ObjectFields.MATERIAL), object.get(ObjectFields.MATERIALS), ofNodes.toList());
    }

    private static boolean isMostlyUnassigned(Entry object, MeshFile mesh) {
        int balance = 0;
        for (MeshNode node : mesh.nodes()) {
            for (String material : mesh.materialsOf(node)) {
                if (mesh.appearance(material).isPresent()) {
                    balance += MeshOverrides.material(object, node, material).isEmpty() ? 1 : -1;
                }
            }
        }
        return balance > 0;
    }
}
