package trajlab.ui.inspector;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.ui.app.Workbench;
import trajlab.ui.tools.GizmoChange;

/**
 * The entries that a row of a form edits together.
 *
 * @param own what they set themselves
 * @param effective the same with inherited values filled in
 * @param inherits whether a value that is set stays in the file even when it is the default
 * @param writer turns a change of each entry into a change of the project
 */
record EditedEntries(
        Supplier<List<Entry>> own,
        Supplier<List<Entry>> effective,
        boolean inherits,
        Function<UnaryOperator<Entry>, UnaryOperator<Project>> writer) {

    /** Objects, launchers or the settings. */
    static EditedEntries of(Workbench bench, List<String> ids) {
        Set<String> wanted = Set.copyOf(ids);
        Supplier<List<Entry>> entries = once(
                bench,
                () -> wanted.contains(Project.SETTINGS_ID)
                        ? List.of(bench.project().settings())
                        : bench.scene().findAll(wanted));
        return new EditedEntries(
                entries,
                entries,
                false,
                change -> project -> project.edit(ids, entry -> withKeyframesAlong(entry, change.apply(entry))));
    }

    /** A typed position or rotation takes an object's keyframes with it, as the gizmo does. */
    private static Entry withKeyframesAlong(Entry before, Entry after) {
        Pose from = ObjectFields.pose(before);
        Pose to = ObjectFields.pose(after);
        if (from.equals(to) || before.get(ObjectFields.KEYFRAMES).isEmpty()) {
            return after;
        }
        Quat turn = from.rotation().equals(to.rotation())
                ? Quat.IDENTITY
                : to.rotation().times(from.rotation().inverse());
        Entry moved = new GizmoChange(from, to.position().minus(from.position()), turn, Vec3.ONE).object(before);
        return after.with(ObjectFields.KEYFRAMES, moved.get(ObjectFields.KEYFRAMES));
    }

    static EditedEntries ofClasses(Workbench bench, List<String> ids) {
        Supplier<List<Entry>> own = once(
                bench,
                () -> ids.stream()
                        .flatMap(id -> bench.project().classes().byId(id).stream())
                        .toList());
        return new EditedEntries(
                own,
                once(
                        bench,
                        () -> own.get().stream()
                                .map(bench.project().classes()::resolved)
                                .toList()),
                true,
                change -> project -> project.edit(ids, change));
    }

    /** Looks the entries up once for each state of the project, however many rows ask. */
    static Supplier<List<Entry>> once(Workbench bench, Supplier<List<Entry>> lookUp) {
        Map<Project, List<Entry>> last = new HashMap<>();
        return () -> {
            last.keySet().retainAll(Set.of(bench.project()));
            return last.computeIfAbsent(bench.project(), project -> lookUp.get());
        };
    }
}
