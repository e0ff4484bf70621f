package trajlab.ui.shell;

import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.Entry;
import trajlab.project.Scene;
import trajlab.project.UndoStack;
import trajlab.ui.app.Document;
import trajlab.ui.app.ProjectStorage;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Theme;
import trajlab.ui.units.Units;

/** The commands that work in every workspace. */
final class ShellCommands {
    private final Shell shell;
    private final Workbench bench;
    private final Commands commands;

    ShellCommands(Shell shell) {
        this.shell = shell;
        bench = shell.bench();
        commands = shell.commands();
    }

    void register() {
        file();
        new ViewPictures(bench, commands, shell::root);
        LevelExports.register(bench, commands);
        Document document = bench.document();
        commands.add("undo", "Undo", () -> travel(-1))
                .in("Edit", 0)
                .icon(Feather.CORNER_UP_LEFT)
                .keys("Shortcut+Z")
                .when(document.history().map(UndoStack::canUndo));
        commands.add("redo", "Redo", () -> travel(1))
                .in("Edit", 0)
                .icon(Feather.CORNER_UP_RIGHT)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .when(document.history().map(UndoStack::canRedo));
        commands.add("show-history", "Undo history", () -> shell.dock().showHistory())
                .in("Edit", 0)
                .icon(Feather.LIST);
        for (Units units : Units.values()) {
            String id = "units-" + units.name().toLowerCase(Locale.ROOT);
            commands.add(Command.choice(id, units.title(), bench.units(), units))
                    .in("View/Units and axes", 8);
        }
        commands.add(
                        "theme",
                        "Switch between dark and light",
                        () -> bench.theme().set(bench.theme().get() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                .in("View", 8)
                .icon(Feather.SUN);
        commands.add("next-panel", "Next panel in the dock", () -> shell.dock().showNext())
                .in("View", 9)
                .keys("Shortcut+J");
        commands.add("show-problems", "Problems", () -> shell.dock().showProblems())
                .in("View", 9)
                .icon(Feather.ALERT_TRIANGLE)
                .keys("Shortcut+Shift+M");
        commands.add("palette", "All commands…", () -> shell.palette().open())
                .in("Help", 0)
                .icon(Feather.SEARCH)
                .keys("Shortcut+Shift+P", "F1");
        commands.add("welcome", "Welcome screen", () -> shell.welcome().open())
                .in("Help", 0)
                .icon(Feather.HOME);
    }

    private void file() {
        ProjectStorage storage = bench.storage();
        commands.add("new", "New project", typed(() -> storage.whenSafe(() -> storage.show(Samples.starter(), false))))
                .in("File", 0)
                .icon(Feather.FILE_PLUS)
                .keys("Shortcut+N");
        commands.add(
                        "open",
                        "Open…",
                        typed(() -> bench.files()
                                .open("Open a project.json, or another file", shell.extensions())
                                .ifPresent(shell::open)))
                .in("File", 0)
                .icon(Feather.FOLDER)
                .keys("Shortcut+O");
        commands.add(
                        "recent",
                        "Recent projects and samples…",
                        () -> shell.welcome().open())
                .in("File", 0)
                .icon(Feather.CLOCK)
                .keys("Shortcut+Shift+O");
        commands.add("save", "Save", typed(storage::save))
                .in("File", 1)
                .icon(Feather.SAVE)
                .keys("Shortcut+S");
        commands.add("save-as", "Save as…", typed(storage::saveAs))
                .in("File", 1)
                .keys("Shortcut+Shift+S");
        commands.add("quit", "Quit", shell::quit).in("File", 9).keys("Shortcut+Q");
    }

    private Runnable typed(Runnable action) {
        return () -> {
            shell.commitTyping();
            action.run();
        };
    }

    private void travel(int way) {
        UndoStack history = bench.document().history().getValue();
        String name = history.steps().get(history.position() + Math.max(0, way)).name();
        Scene before = bench.scene();
        bench.document().goTo(history.position() + way);
        List<String> back = bench.scene()
                .entries()
                .map(Entry::id)
                .filter(id -> before.find(id).isEmpty())
                .toList();
        if (!back.isEmpty() && before.name().equals(bench.scene().name())) {
            bench.selection().setItems(back);
        }
        bench.say((way < 0 ? "Undone: " : "Redone: ") + name);
    }
}
