package trajlab.ui.outliner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ListChanges;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.Selected;
import trajlab.ui.tools.Placement;
import trajlab.ui.tools.SceneEdits;

/** Flattens a scene into the outliner's lines: launchers, then objects, with groups and the nodes of meshes. */
final class OutlineRows {
    private final Function<Entry, List<MeshNode>> nodes;
    private final Map<String, Set<String>> openNodes;
    private final Set<String> expanded;
    private final String query;
    private final List<OutlineRow> rows = new ArrayList<>();

    private OutlineRows(
            Function<Entry, List<MeshNode>> nodes,
            Map<String, Set<String>> openNodes,
            Set<String> expanded,
            String query) {
        this.nodes = nodes;
        this.openNodes = openNodes;
        this.expanded = expanded;
        this.query = query.strip().toLowerCase(Locale.ROOT);
    }

    /** A search matches names, materials, classes and groups, and opens every branch that holds a match. */
    static List<OutlineRow> rows(
            Scene scene,
            Function<Entry, List<MeshNode>> nodes,
            Map<String, Set<String>> openNodes,
            Set<String> expanded,
            String query) {
        OutlineRows outline = new OutlineRows(nodes, openNodes, expanded, query);
        Set<String> launchers = Set.copyOf(SceneEdits.ids(scene.launchers()));
        Map<String, List<Entry>> branches = new LinkedHashMap<>();
        Stream.concat(scene.launchers().stream(), scene.objects().stream()).forEach(entry -> {
            String group = entry.get(ObjectFields.GROUP);
            branches.computeIfAbsent(
                            group.isEmpty() ? entry.id() : OutlineRow.groupKey(group), key -> new ArrayList<>())
                    .add(entry);
        });
        branches.forEach((key, members) -> outline.branch(key, members, launchers));
        return outline.rows;
    }

    /** Whether two states of a scene would give the same lines, as they do throughout a drag. */
    static boolean looksSame(Scene a, Scene b) {
        return looksSame(a.objects(), b.objects()) && looksSame(a.launchers(), b.launchers());
    }

    private static boolean looksSame(List<Entry> a, List<Entry> b) {
        return a.size() == b.size()
                && IntStream.of(ListChanges.places(a, b))
                        .allMatch(i -> unplaced(a.get(i)).equals(unplaced(b.get(i))));
    }

    private static Entry unplaced(Entry entry) {
        Map<String, Object> values = new HashMap<>(entry.values());
        values.keySet().removeAll(Set.of("position", "rotation", "direction", "scale", "size", "radius", "length"));
        return new Entry(entry.id(), values);
    }

    private void branch(String key, List<Entry> members, Set<String> launchers) {
        String group = members.get(0).get(ObjectFields.GROUP);
        if (group.isEmpty()) {
            entry(members.get(0), 0, launchers);
            return;
        }
        boolean open = !query.isEmpty() || expanded.contains(key);
        int at = rows.size();
        if (open) {
            members.forEach(member -> entry(member, 1, launchers));
        }
        if (query.isEmpty() || rows.size() > at) {
            rows.add(
                    at,
                    new OutlineRow(
                            key,
                            group,
                            "group",
                            0,
                            open ? OutlineRow.Branch.OPEN : OutlineRow.Branch.CLOSED,
                            query.isEmpty()
                                    ? members.stream()
                                            .<Selected>map(member -> new Selected.Item(member.id()))
                                            .toList()
                                    : rows.subList(at, rows.size()).stream()
                                            .filter(row -> row.depth() == 1)
                                            .flatMap(row -> row.stands().stream())
                                            .toList(),
                            members.stream().allMatch(member -> member.get(ObjectFields.HIDDEN)),
                            members.stream().allMatch(member -> member.get(ObjectFields.LOCKED)),
                            Integer.toString(members.size())));
        }
    }

    private void entry(Entry entry, int depth, Set<String> launchers) {
        boolean launcher = launchers.contains(entry.id());
        List<MeshNode> own = nodes.apply(entry);
        List<MeshNode> listed = query.isEmpty()
                ? own
                : own.stream().filter(node -> matches(node.name())).toList();
        boolean open = !listed.isEmpty() && (!query.isEmpty() || expanded.contains(entry.id()));
        String detail = entry.get(launcher ? LauncherFields.CLASS : ObjectFields.MATERIAL);
        if (!query.isEmpty()
                && !open
                && Stream.of(entry.name(), detail, entry.get(ObjectFields.GROUP))
                        .noneMatch(this::matches)) {
            return;
        }
        rows.add(new OutlineRow(
                entry.id(),
                entry.name(),
                launcher ? Placement.LAUNCHER : entry.get(ObjectFields.SHAPE),
                depth,
                listed.isEmpty() ? OutlineRow.Branch.LEAF : open ? OutlineRow.Branch.OPEN : OutlineRow.Branch.CLOSED,
                List.of(new Selected.Item(entry.id())),
                entry.get(ObjectFields.HIDDEN),
                entry.get(ObjectFields.LOCKED),
                entry.has(ObjectFields.KEYFRAMES) ? "moves" : ""));
        for (MeshNode node : open ? listed : List.<MeshNode>of()) {
            boolean isOpen = openNodes.getOrDefault(entry.id(), Set.of()).contains(node.name());
            rows.add(new OutlineRow(
                    entry.id() + " › " + node.name(),
                    node.name(),
                    "node",
                    depth + 1,
                    OutlineRow.Branch.LEAF,
                    List.of(new Selected.MeshPart(entry.id(), node.name())),
                    !MeshOverrides.isDrawn(entry, node),
                    !MeshOverrides.collides(entry, node),
                    !MeshOverrides.offset(entry, node.name()).equals(Vec3.ZERO) ? "moved" : isOpen ? "open" : ""));
        }
    }

    private boolean matches(String text) {
        return text.toLowerCase(Locale.ROOT).contains(query);
    }
}
