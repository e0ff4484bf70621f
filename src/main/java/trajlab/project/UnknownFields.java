package trajlab.project;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import trajlab.files.Json;
import trajlab.project.Problems.Culprit;

/** Lists the fields of a project's files that this version does not know. A save keeps them. */
public final class UnknownFields {
    private static final List<Property<?>> OF_SETTINGS = join(List.of(
            ProjectFields.ALL,
            NetworkFields.SETTINGS,
            NetworkFields.PLAYER,
            ReplicationFields.SETTINGS,
            ReplicationFields.PLAYER));
    private static final List<Property<?>> OF_OBJECT =
            join(List.of(ObjectFields.ALL, BodyFields.ALL, NetworkFields.PLAYER, ReplicationFields.PLAYER));
    private static final List<Property<?>> OF_LAUNCHER = join(List.of(LauncherFields.ALL, NetworkFields.SHOOTER));

    /** The places of the problems that are listed already, such as misspelt fields. */
    private final Set<List<String>> reported = new HashSet<>();

    private final List<Problem> found = new ArrayList<>();
    private final List<Problem> misspelt = new ArrayList<>();

    /**
     * The unknown fields.
     *
     * @param misspelt those that are a near miss of a known field which is left out; they are faults
     * @param notes the rest
     */
    public record Result(List<Problem> misspelt, List<Problem> notes) {}

    private UnknownFields() {}

    private static List<Property<?>> join(List<List<Property<?>>> lists) {
        return lists.stream().flatMap(List::stream).distinct().toList();
    }

    /** Finds them all, but for those that one of the problems names. */
    public static Result of(Project project, List<Problem> problems) {
        UnknownFields fields = new UnknownFields();
        problems.forEach(problem -> fields.reported.add(List.of(problem.file(), problem.place())));
        fields.checkFile(ProjectFiles.SETTINGS, project.settings().values(), OF_SETTINGS);
        fields.checkFile(Classes.FILE, project.origin().classes().values(), List.of(), "classes");
        fields.checkEntries(
                Classes.FILE, "class", project.classes().own(), ClassFields.ALL, LabFields.VERIFIED, LabFields.PINS);
        for (Scene scene : project.scenes()) {
            fields.checkFile(scene.path(), scene.fileValues(), List.of(), "objects", "launchers");
            fields.checkEntries(scene.path(), "object", scene.objects(), OF_OBJECT, LabFields.PINS);
            fields.checkEntries(scene.path(), "launcher", scene.launchers(), OF_LAUNCHER, LabFields.PINS);
        }
        return new Result(fields.misspelt, fields.found);
    }

    private void checkFile(String file, Map<String, Object> values, List<Property<?>> known, String... lists) {
        List<String> others =
                Stream.concat(Stream.of("format", "$schema"), Stream.of(lists)).toList();
        check(new Culprit(file, "", Entry.EMPTY, found), "", "", values, known, others);
    }

    private void checkEntries(String file, String sort, List<Entry> entries, List<Property<?>> known, String... more) {
        List<String> others = Stream.concat(Stream.of("id"), Stream.of(more)).toList();
        for (int i = 0; i < entries.size(); i++) {
            Culprit culprit = Culprit.of(file, sort, i, entries.get(i), found);
            check(culprit, "", "", entries.get(i).values(), known, others);
            if (others.contains(LabFields.PINS)) {
                checkInside(
                        culprit,
                        LabFields.PINS,
                        new PropertyType.ListOf<>(new PropertyType.Nested(
                                sort.equals("class")
                                        ? KillPinFields.ALL
                                        : sort.equals("object") ? ZonePinFields.ALL : LabFields.OF_PIN)),
                        LabFields.pins(entries.get(i)).stream()
                                .map(Entry::values)
                                .toList());
            }
        }
    }

    /** The group is the first part of keys such as {@code body.mass}, with its dot. */
    private void check(
            Culprit culprit,
            String place,
            String group,
            Map<String, Object> values,
            List<Property<?>> known,
            List<String> others) {
        values.forEach((name, json) -> {
            String key = group + name;
            for (Property<?> field : known) {
                if (field.key().equals(key)) {
                    checkInside(culprit, place + key, field.kind(), json);
                    return;
                }
            }
            if (known.stream().anyMatch(field -> field.key().startsWith(key + "."))) {
                check(culprit, place, key + ".", Json.members(json), known, List.of());
            } else if (!others.contains(key)) {
                List<String> leftOut = known.stream()
                        .map(Property::key)
                        .filter(other -> other.startsWith(group))
                        .map(other -> other.substring(group.length()).replaceFirst("\\..*", ""))
                        .filter(other -> !values.containsKey(other))
                        .toList();
                String hint = Names.hint(name, leftOut);
                Problem note =
                        culprit.warning(place + key, "this field is not known; it is kept, but has no effect" + hint);
                if (!reported.contains(List.of(note.file(), note.place()))) {
                    (hint.isEmpty() ? found : misspelt).add(note);
                }
            }
        });
    }

    private void checkInside(Culprit culprit, String place, PropertyType<?> kind, Object json) {
        if (kind instanceof PropertyType.Nested nested) {
            check(culprit, place + ", ", "", Json.members(json), nested.properties(), List.of());
        } else if (kind instanceof PropertyType.ByName<?> byName) {
            Json.members(json)
                    .forEach((name, value) ->
                            checkInside(culprit, place + ", " + Json.quote(name), byName.values(), value));
        } else if (kind instanceof PropertyType.ListOf<?> list) {
            List<Object> items = Json.items(json);
            for (int i = 0; i < items.size(); i++) {
                checkInside(culprit, place + ", item " + (i + 1), list.items(), items.get(i));
            }
        }
    }
}
