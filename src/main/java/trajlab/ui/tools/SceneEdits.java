package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.geometry.Pose;
import trajlab.geometry.Transform;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Names;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.Scene;
import trajlab.table.DataTable;
import trajlab.ui.units.Units;

/** Edits of whole objects and launchers, as functions on the scene. */
public final class SceneEdits {
    private SceneEdits() {}

    public static List<String> ids(List<Entry> entries) {
        return entries.stream().map(Entry::id).toList();
    }

    static Transform worldFromObject(Entry object) {
        return ObjectFields.pose(object).toTransform().times(Transform.scaling(object.get(ObjectFields.SCALE)));
    }

    public static List<String> members(Scene scene, String group) {
        return ids(scene.entries()
                .filter(entry -> entry.get(ObjectFields.GROUP).equals(group))
                .toList());
    }

    public static String freeGroup(Scene scene, String wanted) {
        return Names.free(
                wanted,
                scene.entries().map(entry -> entry.get(ObjectFields.GROUP)).toList());
    }

    /** The chosen entries as the text of a scene file. Mesh paths are absolute, so that it pastes into any project. */
    public static String toText(Project project, Scene scene, Set<String> ids) {
        Function<List<Entry>, Object> chosen = entries -> entries.stream()
                .filter(entry -> ids.contains(entry.id()))
                .map(entry -> withFile(entry, path -> project.resolve(path).toString())
                        .values())
                .toList();
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("format", "trajlab-scene/1");
        file.put("objects", chosen.apply(scene.objects()));
        file.put("launchers", chosen.apply(scene.launchers()));
        return Json.write(file);
    }

    /** Adds what such a text holds, under free names. A group that comes whole becomes a new group. */
    public static Scene paste(Project project, Scene scene, String text) {
        Map<String, Object> file = Json.members(Json.tryParse(text).orElse(null));
        List<Entry> objects = entries(project, file.get("objects"));
        List<Entry> launchers = entries(project, file.get("launchers"));
        Map<String, String> groups = new HashMap<>();
        Stream.concat(objects.stream(), launchers.stream())
                .collect(Collectors.groupingBy(
                        entry -> entry.get(ObjectFields.GROUP), LinkedHashMap::new, Collectors.counting()))
                .forEach((group, count) -> {
                    if (!group.isEmpty() && count > 1 && members(scene, group).size() == count) {
                        List<String> taken = new ArrayList<>(groups.values());
                        scene.entries().forEach(entry -> taken.add(entry.get(ObjectFields.GROUP)));
                        groups.put(group, Names.free(group, taken));
                    }
                });
        Set<String> taken = scene.entries()
                .map(entry -> DataTable.fold(entry.name()))
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> numbers = new HashMap<>();
        Map<String, String> renamed = new HashMap<>();
        UnaryOperator<Entry> copy = entry -> {
            String stem = entry.name().replaceFirst(" \\d+$", "");
            String name = entry.name();
            while (!taken.add(DataTable.fold(name))) {
                name = stem + " " + numbers.merge(stem, 2, (last, first) -> last + 1);
            }
            renamed.putIfAbsent(entry.name(), name);
            String group = entry.get(ObjectFields.GROUP);
            return entry.copy(name).with(ObjectFields.GROUP, groups.getOrDefault(group, group));
        };
        Scene pasted = scene.withObjects(
                Stream.concat(scene.objects().stream(), objects.stream().map(copy))
                        .toList());
        UnaryOperator<Entry> owned = launcher -> {
            String owner = launcher.get(LauncherFields.OWNER);
            return owner.isEmpty() ? launcher : launcher.with(LauncherFields.OWNER, renamed.getOrDefault(owner, owner));
        };
        return pasted.withLaunchers(Stream.concat(
                        scene.launchers().stream(),
                        launchers.stream().map(owned).map(copy))
                .toList());
    }

    private static List<Entry> entries(Project project, @Nullable Object json) {
        return Json.items(json).stream()
                .filter(Map.class::isInstance)
                .map(item -> withFile(new Entry("", Json.members(item)), path -> project.pathTo(project.resolve(path))))
                .toList();
    }

    private static Entry withFile(Entry entry, UnaryOperator<String> change) {
        Property<String> field = ObjectFields.isCharacter(entry) ? ObjectFields.MODEL : ObjectFields.FILE;
        String file = entry.get(field);
        return file.isEmpty() ? entry : entry.with(field, change.apply(file));
    }

    /** Adds a keyframe that holds the object where it is at that time. The first comes with one at time 0. */
    public static Entry withKeyframe(Entry object, double time) {
        Pose pose = ObjectFields.motion(object).poseAt(time);
        DoubleFunction<Entry> key = at -> Entry.EMPTY
                .override(ObjectFields.KEY_TIME, at)
                .override(ObjectFields.POSITION, Units.rounded(pose.position()))
                .override(ObjectFields.ROTATION, Units.rounded(pose.rotation().toDegrees()));
        List<Entry> keys = new ArrayList<>(object.get(ObjectFields.KEYFRAMES));
        if (keys.isEmpty() && time > 0) {
            keys.add(key.apply(0));
        }
        if (keys.stream().noneMatch(other -> other.get(ObjectFields.KEY_TIME) == time)) {
            keys.add(key.apply(time));
        }
        return withKeyframes(object, keys);
    }

    /** Sets the keyframes, in order of time. */
    public static Entry withKeyframes(Entry object, List<Entry> keys) {
        return object.with(
                ObjectFields.KEYFRAMES,
                keys.stream()
                        .sorted(Comparator.comparing(key -> key.get(ObjectFields.KEY_TIME)))
                        .toList());
    }
}
