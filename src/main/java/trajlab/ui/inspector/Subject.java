package trajlab.ui.inspector;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.ui.app.Workbench;

/**
 * The entries that a row of a form edits together.
 *
 * @param own what they set themselves
 * @param effective the same with inherited values filled in
 * @param inherits whether a value that is set stays in the file even when it is the default
 * @param writer turns a change of each entry into a change of the project
 */
record Subject(
        Supplier<List<Entry>> own,
        Supplier<List<Entry>> effective,
        boolean inherits,
        Function<UnaryOperator<Entry>, UnaryOperator<Project>> writer) {

    /** Objects, launchers or the settings. */
    static Subject of(Workbench bench, List<String> ids) {
        Set<String> wanted = Set.copyOf(ids);
        Supplier<List<Entry>> entries = once(
                bench,
                () -> wanted.contains(Project.SETTINGS_ID)
                        ? List.of(bench.project().settings())
                        : bench.scene()
                                .entries()
                                .filter(entry -> wanted.contains(entry.id()))
                                .toList());
        return new Subject(entries, entries, false, change -> project -> project.edit(ids, change));
    }

    static Subject ofClasses(Workbench bench, List<String> ids) {
        Supplier<List<Entry>> own = once(
                bench,
                () -> ids.stream()
                        .flatMap(id -> bench.project().classes().byId(id).stream())
                        .toList());
        return new Subject(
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
