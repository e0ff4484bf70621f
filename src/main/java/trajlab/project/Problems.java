package trajlab.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import trajlab.files.Json;

/** Finds what is wrong with a project. Errors come first. Meshes that the cache has not tried yet are not judged. */
public final class Problems {
    private Problems() {}

    public static List<Problem> of(Project project, MeshCache meshes) {
        List<Problem> found = new ArrayList<>(project.unreadFiles());
        checkShots(project, project.scenes(), meshes, found);
        new TableChecks(project, found).checkEffects();
        return sorted(found);
    }

    /** Returns only those that bear on how shots fly in these scenes. */
    public static List<Problem> ofShots(Project project, List<Scene> scenes, MeshCache meshes) {
        Set<String> needed = new HashSet<>(TableRole.TOUGHNESS.paths(project));
        needed.addAll(List.of(ProjectFiles.SETTINGS, Classes.FILE, TableRole.CLASSES.path(project)));
        List<Problem> found = new ArrayList<>(project.unreadFiles());
        found.removeIf(problem -> !needed.contains(problem.file()));
        checkShots(project, scenes, meshes, found);
        return sorted(found);
    }

    private static List<Problem> sorted(List<Problem> found) {
        return found.stream().sorted(Comparator.comparing(Problem::severity)).toList();
    }

    private static void checkShots(Project project, List<Scene> scenes, MeshCache meshes, List<Problem> found) {
        checkSettings(project, found);
        new ClassChecks(project, found).check();
        scenes.forEach(scene -> new SceneChecks(project, scene, meshes, found).check());
        new TableChecks(project, found).checkToughness(scenes);
    }

    private static void checkSettings(Project project, List<Problem> found) {
        Entry settings = project.settings();
        Culprit culprit = new Culprit(ProjectFiles.SETTINGS, "", settings, found);
        culprit.checkFields(ProjectFields.ALL, settings);
        Object tables = settings.json("tables");
        if (tables != null && !(tables instanceof Map)) {
            found.add(culprit.error(
                    "tables", BadValue.mustBe("an object, in { }", tables).reason()));
        }
        List<List<Double>> curve = settings.get(ProjectFields.TOUGHNESS_CURVE);
        if (!curve.isEmpty() && !ToughnessTable.isCurve(curve)) {
            found.add(culprit.error(
                    ProjectFields.TOUGHNESS_CURVE.key(),
                    "must be two or more pairs [table value, MPa], with rising table values"));
        }
    }

    /** An entry under check, which knows how to name its own place. */
    record Culprit(String file, String title, Entry entry, List<Problem> found) {
        static Culprit of(String file, String sort, int index, Entry entry, List<Problem> found) {
            return new Culprit(
                    file, sort + " " + (entry.name().isEmpty() ? index + 1 : Json.quote(entry.name())), entry, found);
        }

        Problem error(String field, String cause) {
            return Problem.error(file, place(field), cause, entry.id());
        }

        Problem warning(String field, String cause) {
            return Problem.warning(file, place(field), cause, entry.id());
        }

        private String place(String field) {
            return title.isEmpty() || field.isEmpty() ? title + field : title + ", " + field;
        }

        /** Checks each field that applies, and points out unknown ones that look like slips. */
        void checkFields(List<Property<?>> fields, Entry judged) {
            for (Property<?> field : fields) {
                if (field.required() ? field.appliesTo(judged) : entry.has(field)) {
                    field.fault(entry)
                            .ifPresent(
                                    cause -> found.add(error(field.key(), cause).with(List.of(reset(field)))));
                }
            }
            for (String key : entry.values().keySet()) {
                if (!key.equals("id")
                        && fields.stream().noneMatch(field -> field.key().equals(key))) {
                    List<String> free = fields.stream()
                            .filter(field -> !entry.has(field))
                            .map(Property::key)
                            .toList();
                    List<Problem.Fix> fixes = renames(
                            key,
                            free,
                            (edited, near) ->
                                    edited.withJson(near, edited.json(key)).withJson(key, null));
                    if (!fixes.isEmpty()) {
                        found.add(warning(key, "this field is not known, so it has no effect" + Names.hint(key, free))
                                .with(fixes));
                    }
                }
            }
        }

        private Problem.Fix reset(Property<?> field) {
            return new Problem.Fix(
                    "Reset " + field.label(),
                    project -> project.edit(
                            entry.id(),
                            edited -> edited.withJson(field.key(), field.required() ? field.json(Entry.EMPTY) : null)));
        }

        /** Offers the known name that is nearest to a wrong one, if any is near. */
        List<Problem.Fix> renames(String wrong, Collection<String> known, BiFunction<Entry, String, Entry> edit) {
            return Names.nearest(wrong, known).stream()
                    .map(near -> new Problem.Fix(
                            "Use " + near, project -> project.edit(entry.id(), edited -> edit.apply(edited, near))))
                    .toList();
        }

        void checkChannel(Project project, String field, String channel, BiFunction<Entry, String, Entry> rename) {
            if (project.channels().stream().anyMatch(known -> Names.same(known, channel))) {
                return;
            }
            List<Problem.Fix> fixes = new ArrayList<>(renames(channel, project.channels(), rename));
            fixes.add(new Problem.Fix(
                    "Add the channel",
                    edited -> edited.withSettings(settings -> {
                        List<String> channels = new ArrayList<>(settings.get(ProjectFields.CHANNELS));
                        channels.add(channel);
                        return settings.with(ProjectFields.CHANNELS, channels);
                    })));
            String cause =
                    "the project lists no channel " + Json.quote(channel) + Names.hint(channel, project.channels());
            found.add(warning(field, cause).with(fixes));
        }
    }
}
