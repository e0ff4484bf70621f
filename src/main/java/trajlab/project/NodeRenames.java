package trajlab.project;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Moves a mesh node's overrides and pins to the node's new name after the mesh was exported again. */
public final class NodeRenames {
    private NodeRenames() {}

    /** The names of the object's nodes that have overrides or pins. */
    public static Set<String> inUse(Scene scene, Entry object) {
        Set<String> names = new TreeSet<>(object.get(ObjectFields.NODES).keySet());
        scene.launchers().stream()
                .flatMap(launcher -> LabFields.pins(launcher).stream())
                .filter(pin -> pin.has(LabFields.NODE) && isAbout(scene, pin, object.id()))
                .forEach(pin -> names.add(pin.get(LabFields.NODE)));
        return names;
    }

    private static boolean isAbout(Scene scene, Entry pin, String objectId) {
        return scene.objectsCalled(pin.get(LabFields.OBJECT)).stream()
                .anyMatch(object -> object.id().equals(objectId));
    }

    /** Moves a node's overrides and pins. Overrides that the new name already has are kept. */
    public static Scene carry(Scene scene, String objectId, String from, String to) {
        return scene.map(entry -> {
            if (entry.id().equals(objectId)) {
                Entry merged = MeshOverrides.ofNode(entry, from);
                for (var own : MeshOverrides.ofNode(entry, to).values().entrySet()) {
                    merged = merged.withJson(own.getKey(), own.getValue());
                }
                return MeshOverrides.withNode(MeshOverrides.withNode(entry, from, Entry.EMPTY), to, merged);
            }
            List<Entry> pins = LabFields.pins(entry);
            List<Entry> carried = pins.stream()
                    .map(pin -> pin.get(LabFields.NODE).equals(from) && isAbout(scene, pin, objectId)
                            ? pin.with(LabFields.NODE, to)
                            : pin)
                    .toList();
            return carried.equals(pins) ? entry : LabFields.withPins(entry, carried);
        });
    }

    /** Offers the file's nearest name for a node that it no longer has. */
    public static List<Problem.Fix> fixes(Scene scene, Entry object, String missing, List<String> names) {
        return Names.nearest(missing, names).stream()
                .map(near -> new Problem.Fix(
                        "Carry over to " + near,
                        project ->
                                project.withScene(scene.name(), edited -> carry(edited, object.id(), missing, near))))
                .toList();
    }
}
