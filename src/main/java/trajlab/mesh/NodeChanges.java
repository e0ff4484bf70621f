package trajlab.mesh;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/**
 * How the nodes of two exports of a level differ.
 *
 * @param moved those whose box changed
 * @param renamed the new name for each old one
 */
public record NodeChanges(List<String> came, List<String> went, List<String> moved, Map<String, String> renamed) {
    private static final int MAX_NAMED = 4;

    /** A node that went is taken for one that came if they alone have that many triangles in that box, or of that size. */
    public static NodeChanges between(MeshFile before, MeshFile after) {
        double step = 1e-5 * Math.max(1e-9, before.bounds().size().length());
        Map<String, MeshNode> went = new LinkedHashMap<>();
        before.nodes().forEach(node -> went.put(node.name(), node));
        Map<String, MeshNode> came = new LinkedHashMap<>();
        List<String> moved = new ArrayList<>();
        for (MeshNode node : after.nodes()) {
            MeshNode old = went.remove(node.name());
            if (old == null) {
                came.put(node.name(), node);
            } else if (differ(before.bounds(old), after.bounds(node), step)) {
                moved.add(node.name());
            }
        }
        Map<String, String> renamed = new LinkedHashMap<>();
        for (boolean inPlace : new boolean[] {true, false}) {
            Map<List<Object>, List<MeshNode>> arrivals = byShape(after, came, step, inPlace);
            byShape(before, went, step, inPlace).forEach((shape, gone) -> {
                List<MeshNode> alike = arrivals.getOrDefault(shape, List.of());
                if (gone.size() == 1 && alike.size() == 1) {
                    renamed.put(gone.get(0).name(), alike.get(0).name());
                    went.remove(gone.get(0).name());
                    came.remove(alike.get(0).name());
                    if (differ(before.bounds(gone.get(0)), after.bounds(alike.get(0)), step)) {
                        moved.add(alike.get(0).name());
                    }
                }
            });
        }
        return new NodeChanges(List.copyOf(came.keySet()), List.copyOf(went.keySet()), moved, renamed);
    }

    private static boolean differ(Aabb one, Aabb other, double step) {
        return one.min().distance(other.min()) + one.max().distance(other.max()) > step;
    }

    private static Map<List<Object>, List<MeshNode>> byShape(
            MeshFile mesh, Map<String, MeshNode> nodes, double step, boolean inPlace) {
        Function<Vec3, List<Long>> rounded =
                v -> List.of(Math.round(v.x() / step), Math.round(v.y() / step), Math.round(v.z() / step));
        return nodes.values().stream()
                .collect(Collectors.groupingBy(
                        node -> List.of(
                                node.triangleCount(),
                                rounded.apply(mesh.bounds(node).size()),
                                rounded.apply(inPlace ? mesh.bounds(node).min() : Vec3.ZERO)),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    /** Such as "Came: Van. Went: Car, Bin."; empty if no node changed. */
    public String describe() {
        List<String> renames = renamed.entrySet().stream()
                .map(pair -> pair.getKey() + " to " + pair.getValue())
                .toList();
        return (list("Came", came) + list("Went", went) + list("Moved", moved) + list("Renamed", renames)).strip();
    }

    private static String list(String title, List<String> names) {
        return names.isEmpty()
                ? ""
                : title + ": " + String.join(", ", names.subList(0, Math.min(MAX_NAMED, names.size())))
                        + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "") + ". ";
    }
}
