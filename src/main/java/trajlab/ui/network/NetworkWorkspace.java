package trajlab.ui.network;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.netsim.MatchRun;
import trajlab.output.SimulatedRecording;
import trajlab.project.NetworkFields;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.inspector.NetworkForm;
import trajlab.ui.playback.ActorPanel;
import trajlab.ui.playback.CorrectionList;
import trajlab.ui.shell.Workspace;

/** The workspace in which the scene is played over a simulated network. */
public final class NetworkWorkspace implements Workspace {
    public static final String NAME = "Network";

    final ShownRun runs;
    final RunPane pane;
    final SweepChart sweep;

    private final Workbench bench;
    private final DriveSession drive;
    private final Node side;
    private final Node main;
    private final ObservableList<Panel> panels = FXCollections.observableArrayList();
    private final ObservableValue<String> status;

    public NetworkWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        runs = new ShownRun(bench, bench.workspace().isEqualTo(NAME));
        pane = Ui.grow(new RunPane(bench, commands, runs));
        drive = new DriveSession(bench, runs, pane.views.client);
        sweep = new SweepChart(runs);
        register(commands);
        ObservableValue<Boolean> ofClient = runs.layout.map(layout -> layout == ViewLayout.CLIENT);
        side = Ui.column(
                "panel network-settings",
                Ui.header("Network settings"),
                Ui.grow(NetworkForm.of(bench, runs.player, runs.hasBodies, ofClient)));
        main = Ui.column("panel", bar(commands, ofClient), pane);
        // Or the first setting would get the focus, and with it Space and the arrow keys.
        main.sceneProperty().subscribe(scene -> Platform.runLater(main::requestFocus));
        Node actorPanel =
                new ActorPanel(bench, runs.match, commands, "follow-actor", "Follow the actor", "At one real time");
        Panel actors = new Panel("Actors", actorPanel);
        List<Panel> ofShots = List.of(
                new Panel("Sweep", sweep),
                new Panel("Fairness", new FairnessPanel(bench, runs)),
                new Panel("Projectiles", new MethodCards(bench, runs)),
                actors);
        List<Panel> ofBodies = List.of(
                new Panel("Charts", new BodyCharts(bench, runs)), new Panel("Compare", new ModeCharts(runs)), actors);
        ofClient.subscribe(on -> panels.setAll(on ? ofBodies : ofShots));
        status = Bindings.createStringBinding(
                this::describe, runs.layout, runs.focus, runs.outcome, runs.match.correction);
    }

    private void register(Commands commands) {
        commands.add("drive", "Drive", () -> drive.toggle(main.getScene()))
                .in("Time", 5)
                .icon(Feather.NAVIGATION)
                .keys("G")
                .checkedWhen(runs.outcome.map(RunScheduler.Outcome::live))
                .when(runs.outcome.map(outcome -> drive.driver().isPresent()));
        commands.add("save-recording", "Save the run as a recording…", this::save)
                .in("File", 3)
                .icon(Feather.DOWNLOAD)
                .when(runs.outcome.map(outcome -> runs.finished().isPresent()));
    }

    private Node bar(Commands commands, ObservableValue<Boolean> ofClient) {
        Choice<String> scenes = new Choice<>(
                () -> bench.project().scenes().stream().map(Scene::name).toList(),
                name -> name,
                bench.document()::showScene);
        scenes.setId("network-scene");
        bench.document().scene().subscribe(scene -> scenes.showValue(scene.name()));
        Label faults = Ui.label("", "warning spaced");
        bench.document()
                .project()
                .subscribe(project -> faults.setText(NetworkFields.SETTINGS.stream()
                        .filter(field -> field.group().equals(NetworkFields.TICK_OFFSET.group())
                                && !project.settings().get(field).equals(field.fallback()))
                        .map(field -> "Fault: " + field.label().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(" · "))));
        HBox clientTools = CommandControls.toolbar(commands, "server-beside", "ghosts-present", "-");
        ofClient.subscribe(on -> Ui.show(clientTools, on));
        HBox layouts = CommandControls.toolbar(commands, "one-client", "side-by-side", "overlaid", "-", "frame-run");
        runs.hasBodies.subscribe(on -> Ui.show(layouts.getChildren().get(0), on));
        return Ui.row(
                "panel-header",
                Ui.label("Scene", "panel-title spaced"),
                scenes,
                faults,
                Ui.spacer(),
                clientTools,
                layouts,
                CommandControls.button(commands.get("drive")),
                CommandControls.toolbar(commands, "save-recording"));
    }

    private void save() {
        MatchRun run = runs.finished().orElseThrow();
        String name = bench.scene().name() + "-recording";
        bench.files().create("Name a new folder for the recording", name).ifPresent(folder -> {
            SimulatedRecording.save(run::recording, run.level(), folder);
            bench.say("Saved the recording in " + folder);
            bench.offerToOpen(folder);
        });
    }

    private String describe() {
        if (runs.outcome.get().live()) {
            return DriveSession.KEYS;
        }
        return runs.match
                .correction
                .get()
                .map(open -> CorrectionList.describe(open.made(), bench.units().get()))
                .or(() -> runs.focus.get().map(RunMarks::describe))
                .orElse((runs.showsOneClient()
                                ? "Space plays · Alt+→ steps into the next correction"
                                : "← and → step a tick · Alt-drag orbits · F frames the shot")
                        + (drive.driver().isPresent() ? " · G drives" : ""));
    }

    @Override
    public Node side() {
        return side;
    }

    @Override
    public double leastSideWidth() {
        return 286;
    }

    @Override
    public Node main() {
        return main;
    }

    @Override
    public List<Panel> panels() {
        return panels;
    }

    @Override
    public boolean usesTime() {
        return true;
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    /** Whether what it shows has caught up with the last edit. */
    public boolean isIdle() {
        return runs.isIdle() && pane.inspection.isIdle();
    }

    @Override
    public void close() {
        pane.inspection.close();
    }
}
