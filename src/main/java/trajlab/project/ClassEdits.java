package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import trajlab.ballistics.Movement;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.table.DataTable;
import trajlab.table.StructMember;

/** Edits of classes, which may reach into projectiles.json, the weapon table and every scene at once. */
final class ClassEdits {
    private ClassEdits() {}

    static Project add(Project project, Entry added) {
        Entry named = added.withName(Names.free(added.name(), project.classes().names()));
        return project.withOwnClasses(Stream.concat(project.classes().own().stream(), Stream.of(named))
                .toList());
    }

    static Project edit(Project project, String id, UnaryOperator<Entry> edit) {
        Entry before = project.classes().byId(id).orElseThrow();
        Entry after = withEngineGravity(project, before, edit.apply(before));
        if (after.equals(before)) {
            return project;
        }
        boolean renamed = !after.name().equals(before.name());
        boolean taken = project.classes()
                .named(after.name())
                .filter(other -> !other.id().equals(id))
                .isPresent();
        if (renamed && (taken || after.name().isBlank())) {
            String cause = taken ? "there is already a class " + Json.quote(after.name()) : "a class needs a name";
            throw new BadInputException(Classes.FILE, "", cause);
        }
        Project edited = store(project, before, after);
        return renamed ? follow(project, edited, before, after.name()) : edited;
    }

    /** Choosing a game that fixes its grenades' gravity sets the gravity scale too, unless the class has its own. */
    private static Entry withEngineGravity(Project project, Entry before, Entry after) {
        Movement chosen = MovementFields.movement(after);
        return chosen == MovementFields.movement(before) || after.has(ClassFields.GRAVITY_SCALE)
                ? after
                : EngineProfile.of(chosen).withGravity(after, project.settings().get(ProjectFields.GRAVITY));
    }

    private static Project store(Project project, Entry before, Entry after) {
        List<Entry> own = new ArrayList<>(project.classes().own());
        int place = own.stream().map(Entry::id).toList().indexOf(before.id());
        Optional<ClassTable> rows = project.classes().table();
        int row = rows.map(table -> table.table().findRow(before.name())).orElse(-1);
        Entry kept = after;
        Project edited = project;
        if (row >= 0) {
            DataTable table = rows.get().table().withCell(row, DataTable.NAME, after.name());
            for (Property<?> field : rows.get().fields()) {
                StructMember source = rows.get().source(field).orElse(null);
                Object json = after.json(field.key());
                if (source != null && Objects.equals(json, before.json(field.key()))) {
                    kept = kept.withJson(
                            field.key(), place < 0 ? null : own.get(place).json(field.key()));
                } else if (source != null) {
                    table = table.withCell(
                            row,
                            source.column(),
                            source.written(table, row, rows.get().spell(field, json, source.read(table, row))));
                    kept = kept.without(field);
                }
            }
            edited = project.withTable(rows.get().path(), table);
        }
        if (place >= 0) {
            own.set(place, kept);
        } else if (kept.values().size() > 1) {
            own.add(kept);
        }
        return edited.withOwnClasses(own);
    }

    private static Project follow(Project before, Project renamed, Entry was, String name) {
        Project edited = renamed;
        for (Entry child : childrenOf(before, was)) {
            edited = edit(edited, child.id(), entry -> entry.override(ClassFields.PARENT, name));
        }
        return edited.followInScenes(scene -> scene.withLaunchers(scene.launchers().stream()
                .map(launcher -> before.classes()
                                .named(launcher.get(LauncherFields.CLASS))
                                .equals(Optional.of(was))
                        ? launcher.with(LauncherFields.CLASS, name)
                        : launcher)
                .toList()));
    }

    private static List<Entry> childrenOf(Project project, Entry parent) {
        return project.classes().all().stream()
                .filter(entry -> project.classes().parentOf(entry).equals(Optional.of(parent)))
                .toList();
    }

    static Project remove(Project project, String id) {
        Optional<Entry> found = project.classes().byId(id);
        if (found.isEmpty()) {
            return project;
        }
        Entry gone = found.get();
        Project edited = project;
        for (Entry child : childrenOf(project, gone)) {
            edited = edit(
                    edited, child.id(), entry -> Classes.inherit(gone, entry).withJson("parent", gone.json("parent")));
        }
        edited = edited.withOwnClasses(edited.classes().own().stream()
                .filter(entry -> !entry.id().equals(id))
                .toList());
        return edited.editTable(TableRole.CLASSES.path(project), table -> table.withoutRow(table.findRow(gone.name())));
    }
}
