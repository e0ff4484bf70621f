package trajlab.ui.network;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientLog;
import trajlab.output.SimulatedRecording;
import trajlab.project.BodyFields;
import trajlab.project.IncrementalFilter;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.inspector.NetworkForm;
import trajlab.ui.inspector.ReplicationForm;
import trajlab.ui.playback.ShotInspection;
import trajlab.ui.shell.Workspace;

/** The workspace in which the scene is played over a simulated network: its hits on characters, or its physics objects. */
public final class NetworkWorkspace implements Workspace {
    public static final String NAME = "Network";

    private final Workbench bench;
    private final BooleanProperty hasBodies = new SimpleBooleanProperty();
    private final BooleanProperty wantsHits = new SimpleBooleanProperty();
    private final BooleanProperty driving = new SimpleBooleanProperty();
    private final BooleanBinding showsBodies = hasBodies.and(wantsHits.not()).or(driving);
    private final HitPane hits;
    private final BodyPane bodies;
    private final SweepChart sweep;
    private final Node side;
    private final Node main;
    private final ObservableList<Panel> panels = FXCollections.observableArrayList();
    private final ObservableValue<String> status;

    public NetworkWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        IncrementalFilter rigid = new IncrementalFilter(BodyFields::needsSolver);
        bench.document()
                .scene()
                .subscribe(scene -> hasBodies.set(!rigid.of(scene.objects()).isEmpty()));
        bench.document().opened().subscribe(opened -> wantsHits.set(false));
        BooleanBinding inFront = bench.workspace().isEqualTo(NAME);
        BooleanBinding hitsInFront = inFront.and(showsBodies.not());
        BooleanBinding bodiesInFront = inFront.and(showsBodies);
        hits = new HitPane(bench, commands.during(hitsInFront), hitsInFront);
        bodies = new BodyPane(bench, commands.during(bodiesInFront), bodiesInFront);
        driving.bind(bodies.drive.driving());
        sweep = new SweepChart(bench, hits.runs);
        register(commands);
        StackPane form = Ui.grow(new StackPane());
        StackPane tools = Ui.grow(new StackPane());
        StackPane middle = Ui.grow(new StackPane());
        side = Ui.column("panel network-settings", Ui.header("Network settings"), form);
        main = Ui.column("panel", bar(commands, tools), middle);
        // Or the first setting would get the focus, and with it Space and the arrow keys.
        main.sceneProperty().subscribe(scene -> Platform.runLater(main::requestFocus));
        Region hitForm = NetworkForm.of(bench);
        Region bodyForm = ReplicationForm.of(bench, bodies.runs.player);
        Node hitTools = hits.tools(commands);
        Node bodyTools = bodies.tools(commands);
        List<Panel> hitPanels = List.of(
                new Panel("Sweep", sweep),
                new Panel("Fairness", new FairnessPanel(bench, hits.runs)),
                new Panel("Projectiles", new MethodCards(bench, hits.runs)),
                new Panel("Actors", hits.actors));
        List<Panel> bodyPanels = List.of(
                new Panel("Charts", new BodyCharts(bench, bodies.runs)),
                new Panel("Compare", new ModeCharts(bench, bodies.runs)),
                new Panel("Actors", bodies.actors));
        showsBodies.subscribe(on -> {
            form.getChildren().setAll(on ? bodyForm : hitForm);
            tools.getChildren().setAll(on ? bodyTools : hitTools);
            middle.getChildren().setAll(on ? bodies : hits);
            panels.setAll(on ? bodyPanels : hitPanels);
        });
        status = Bindings.createStringBinding(
                () -> showsBodies.get() ? bodies.status() : hits.status(),
                showsBodies,
                hits.runs.focus(),
                bodies.runs.outcome,
                bodies.runs.inside,
                bodies.drive.driving());
    }

    private void register(Commands commands) {
        commands.add("show-bodies", "Physics objects", () -> wantsHits.set(false))
                .in("View", 2)
                .checkedWhen(showsBodies)
                .when(hasBodies);
        commands.add("show-hits", "Lag compensation", () -> wantsHits.set(true))
                .in("View", 2)
                .checkedWhen(showsBodies.not())
                .when(hasBodies);
        commands.add("drive", "Drive", this::drive)
                .in("Time", 5)
                .icon(Feather.NAVIGATION)
                .keys("G")
                .checkedWhen(driving)
                .when(Bindings.createBooleanBinding(
                        () -> bench.workspace().get().equals(NAME)
                                && (driving.get()
                                        || recording()
                                                .flatMap(run -> DriveSession.driver(run.scenario(), ""))
                                                .isPresent()),
                        bench.workspace(),
                        driving,
                        showsBodies,
                        hits.runs.outcome,
                        bodies.runs.outcome));
        commands.add(
                        "save-recording",
                        "Save the run as a recording…",
                        () -> recording().ifPresent(this::save))
                .in("File", 3)
                .icon(Feather.DOWNLOAD)
                .when(Bindings.createBooleanBinding(
                        () -> recording().isPresent(), showsBodies, hits.runs.outcome, bodies.runs.outcome));
    }

    /** Stops a drive, or starts one with the player that is looked at. After it, the same view shows the result. */
    private void drive() {
        if (driving.get()) {
            bodies.drive.finish();
            return;
        }
        Optional<MatchScenario.Player> chosen =
                showsBodies.get() ? bodies.runs.client().map(ClientLog::player) : hits.runs.shooter();
        recording()
                .map(MatchRun::scenario)
                .ifPresent(scenario -> DriveSession.driver(
                                scenario, chosen.map(MatchScenario.Player::name).orElse(""))
                        .ifPresent(driver -> {
                            wantsHits.set(!showsBodies.get());
                            bodies.drive.begin(scenario, driver, main.getScene());
                        }));
    }

    private Node bar(Commands commands, Node tools) {
        Choice<String> scenes = new Choice<>(
                () -> bench.project().scenes().stream().map(Scene::name).toList(),
                name -> name,
                bench.document()::showScene);
        scenes.setId("network-scene");
        bench.document().scene().subscribe(scene -> scenes.showValue(scene.name()));
        HBox topics = CommandControls.toolbar(commands, "show-bodies", "show-hits");
        hasBodies.subscribe(on -> Ui.show(topics, on));
        return Ui.row(
                "panel-header",
                Ui.label("Scene", "panel-title spaced"),
                scenes,
                topics,
                tools,
                CommandControls.button(commands.get("drive")),
                CommandControls.toolbar(commands, "save-recording"));
    }

    private Optional<MatchRun> recording() {
        return showsBodies.get()
                ? bodies.runs.run().filter(run -> !bodies.runs.outcome.get().live())
                : hits.runs.run();
    }

    private void save(MatchRun run) {
        bench.files()
                .create("Name a new folder for the recording", bench.scene().name() + "-recording")
                .ifPresent(folder -> write(run, folder));
    }

    private void write(MatchRun run, Path folder) {
        SimulatedRecording.save(run::recording, run.level(), folder);
        bench.say("Saved the recording in " + folder);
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
        return hits.runs.isIdle() && hits.inspection.isIdle() && bodies.runs.isIdle();
    }

    @Override
    public void close() {
        hits.inspection.close();
    }

    ShotInspection inspection() {
        return hits.inspection;
    }

    ShotRuns runs() {
        return hits.runs;
    }

    BodyRuns bodyRuns() {
        return bodies.runs;
    }

    SweepChart sweep() {
        return sweep;
    }
}
