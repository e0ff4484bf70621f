package trajlab.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.Project;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;

/** The main tasks that the welcome screen offers, and the commands that start each. */
record WelcomeTasks(Workbench bench, Commands commands) {
    /** One way to start a task: from the user's own files, or from a sample. */
    record Start(String label, Runnable action) {}

    record Task(String id, Feather icon, String title, String summary, List<Start> starts) {}

    List<Task> all() {
        return List.of(
                task(
                        "tune",
                        Feather.CROSSHAIR,
                        "Tune a weapon on your level",
                        "Fire into a level, and see what each shot passes through and where it lands.",
                        inOwnProject("Import a level…", Samples::empty, "workspace-scene", "import-mesh"),
                        sample("firing-range", "workspace-scene")),
                task(
                        "tables",
                        Feather.GRID,
                        "Edit the game's tables",
                        "Change Unreal DataTables, in CSV or JSON, and see the effect of each value.",
                        here("Open a table…", "workspace-tables", "table-open"),
                        sample("firing-range", "workspace-tables")),
                task(
                        "balance",
                        Feather.BAR_CHART_2,
                        "Balance a weapon line-up",
                        "Compare the time to kill and the shots to kill at every range.",
                        here("Open a weapon table…", "workspace-balance", "balance-new-project"),
                        sample("weapon-line-up", "workspace-balance")),
                task(
                        "blockout",
                        Feather.LAYOUT,
                        "Block out a level and find wallbangs",
                        "Draw rooms and cover, then rank the walls that let damage through.",
                        inOwnProject("Draw a room", Samples::starter, "workspace-scene", "tool-room"),
                        sample("warehouse", "workspace-lab", "lab-leaks")),
                task(
                        "engine",
                        Feather.SLIDERS,
                        "Match your engine's throws",
                        "Move a grenade as Unreal, Unity, Godot or Source does, or fit it to a recording.",
                        inOwnProject("Fit to a recording…", Samples::empty, "workspace-lab", "lab-fit-paths"),
                        sample("engines", "workspace-scene")),
                task(
                        "network",
                        Feather.WIFI,
                        "Simulate lag compensation",
                        "See one shot as the shooter, the server and the victim do, at any ping.",
                        here("Use the open scene", "workspace-network"),
                        sample("lag-compensation", "workspace-network")),
                task(
                        "audit",
                        Feather.FILM,
                        "Audit a recorded match",
                        "Find out why a shot that hit on the player's screen did not count.",
                        here("Open a recording…", "workspace-session", "open-recording"),
                        sample("hit-registration", "workspace-session")),
                task(
                        "playtest",
                        Feather.ACTIVITY,
                        "Compare builds or watch a running game",
                        "Check whether a build made hit registration worse, or audit shots as they are fired.",
                        here("Open a folder of matches…", "workspace-session", "open-playtest"),
                        Optional.of(here("Listen…", "workspace-session", "listen"))));
    }

    private static Task task(
            String id, Feather icon, String title, String summary, Start first, Optional<Start> second) {
        return new Task(
                id,
                icon,
                title,
                summary,
                Stream.concat(Stream.of(first), second.stream()).toList());
    }

    private Start here(String label, String... ids) {
        return new Start(label, () -> run(ids));
    }

    /** The user's files go into the open project, or into a new one if a sample is open. */
    private Start inOwnProject(String label, Supplier<Project> fresh, String... ids) {
        return new Start(label, () -> {
            if (bench.storage().isSample()) {
                bench.storage().whenSafe(() -> {
                    bench.storage().show(fresh.get(), false);
                    run(ids);
                });
            } else {
                run(ids);
            }
        });
    }

    /** Empty if that sample is not installed. */
    private Optional<Start> sample(String name, String... ids) {
        return Samples.named(name)
                .map(folder -> new Start("Try the sample", () -> bench.storage().openSample(folder, () -> run(ids))));
    }

    private void run(String... ids) {
        Stream.of(ids).forEach(id -> commands.get(id).run());
    }
}
