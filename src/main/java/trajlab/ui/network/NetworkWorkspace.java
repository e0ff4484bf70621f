package trajlab.ui.network;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.netsim.ShotStory;
import trajlab.project.NetworkFields;
import trajlab.project.Scene;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.inspector.NetworkForm;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Splits;
import trajlab.ui.shell.Workspace;
import trajlab.ui.viewport.Viewport;

/** The workspace in which the scene is played over a simulated network, and watched from each machine. */
public final class NetworkWorkspace implements Workspace {
    public static final String NAME = "Network";

    private final Workbench bench;
    private final Runs runs;
    private final BooleanProperty overlaid = new SimpleBooleanProperty();
    private final Viewport lead;
    private final Viewport overlay;
    private final SweepChart sweep;
    private final Node side;
    private final Node main;
    private final List<Panel> panels;
    private int framedFor = -1;

    public NetworkWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        runs = new Runs(bench);
        register(commands);
        CatchUp catchUp = new CatchUp(bench, runs, commands);
        List<Viewport> three = Stream.of(Role.values())
                .map(role -> new MachineView(bench, runs, catchUp, List.of(role)).viewport())
                .toList();
        lead = three.get(1);
        overlay = new MachineView(bench, runs, catchUp, List.of(Role.SERVER, Role.SHOOTER, Role.VICTIM)).viewport();
        HBox apart = Ui.row("machine-views");
        for (Viewport viewport : three) {
            viewport.setPrefSize(120, 80);
            apart.getChildren().add(Ui.grow(viewport));
            if (!viewport.equals(lead)) {
                viewport.camera().bindBidirectional(lead.camera());
            }
        }
        StackPane views = new StackPane();
        overlaid.subscribe(on -> views.getChildren().setAll(on ? overlay : apart));
        Node playing = Ui.column(
                "panel",
                new PingBar(bench, runs),
                Ui.grow(Splits.of(
                        bench.settings(),
                        "network-shots",
                        164,
                        Side.BOTTOM,
                        new ShotList(bench, runs, this::frame),
                        views)));
        Node notice = notice();
        main = Ui.column("panel", bar(commands, catchUp), Ui.grow(new StackPane(playing, notice)));
        side = Ui.column("panel network-settings", Ui.header("Network settings"), Ui.grow(NetworkForm.of(bench)));
        sweep = new SweepChart(bench, runs);
        panels = List.of(new Panel("Sweep", sweep), new Panel("Projectiles", new MethodCards(bench, runs)));
        runs.outcome().subscribe((before, after) -> show(before, after));
        runs.outcome().subscribe(outcome -> {
            playing.setVisible(outcome.run().isPresent());
            notice.setVisible(outcome.run().isEmpty() && outcome.opened() >= 0);
        });
    }

    private void register(Commands commands) {
        ObservableValue<Boolean> plays =
                runs.outcome().map(outcome -> outcome.run().isPresent());
        commands.add("side-by-side", "Side by side", () -> overlaid.set(false))
                .in("View", 3)
                .checkedWhen(overlaid.not())
                .when(plays);
        commands.add("overlaid", "Overlaid", () -> overlaid.set(true))
                .in("View", 3)
                .checkedWhen(overlaid)
                .when(plays);
        commands.add("frame-shot", "Frame the shot", this::frame)
                .in("View", 3)
                .icon(Feather.MAXIMIZE)
                .keys("F")
                .when(plays);
        commands.add("save-recording", "Save the run as a recording…", this::saveRecording)
                .in("File", 3)
                .icon(Feather.DOWNLOAD)
                .when(plays);
    }

    private Node bar(Commands commands, CatchUp catchUp) {
        Label faults = Ui.label("", "warning spaced");
        bench.document()
                .project()
                .subscribe(project -> faults.setText(NetworkFields.SETTINGS.stream()
                        .filter(field -> field.group().equals(NetworkFields.TICK_OFFSET.group())
                                && !project.settings().get(field).equals(field.fallback()))
                        .map(field -> "Fault: " + field.label().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(" · "))));
        Choice<String> scenes = new Choice<>(
                () -> bench.project().scenes().stream().map(Scene::name).toList(),
                name -> name,
                bench.document()::showScene);
        scenes.setId("network-scene");
        bench.document().scene().subscribe(scene -> scenes.showValue(scene.name()));
        return Ui.row(
                "panel-header",
                Ui.label("Scene", "panel-title spaced"),
                scenes,
                faults,
                Ui.spacer(),
                catchUp.bar(),
                Ui.spacer(),
                CommandControls.toolbar(commands, "side-by-side", "overlaid", "-", "frame-shot", "save-recording"));
    }

    /** Says why nothing plays, and what to do about it. */
    private Node notice() {
        Label title = Ui.label("", "sheet-title");
        Label text = Ui.styled(Ui.hint(""), "plain");
        text.setId("network-notice");
        text.setMinHeight(Region.USE_PREF_SIZE);
        HBox buttons = Ui.row(
                "answers", Ui.button("Go to the scene", () -> bench.workspace().set(SceneWorkspace.NAME)));
        Samples.all().stream()
                .filter(folder -> folder.endsWith("lag-compensation"))
                .forEach(folder -> buttons.getChildren()
                        .add(Ui.styled(
                                Ui.button(
                                        "Open the sample", () -> bench.storage().openSample(folder)),
                                "primary")));
        runs.outcome().subscribe(outcome -> {
            boolean refused = !outcome.refusal().isEmpty();
            title.setText(refused ? "These settings cannot be played" : "Nobody shoots yet");
            text.setText(
                    refused
                            ? outcome.refusal()
                            : "In the Scene workspace, add two characters and give one a path. Add a launcher, and make the other its owner. Each character then gets a client of its own here.");
            Ui.mark(title, "error", refused);
            Ui.show(buttons, !refused);
        });
        VBox card = Ui.column("stack", title, text, buttons);
        card.setMaxSize(440, Region.USE_PREF_SIZE);
        return card;
    }

    private void show(Runs.Outcome before, Runs.Outcome after) {
        if (!runs.isInFront()) {
            return;
        }
        // A cursor that stood on a shot's decision stays on it as the ping moves it.
        double now = bench.clock().time().get();
        Optional<ShotStory> followed = runs.selected()
                .filter(shot -> before.run().stream()
                        .flatMap(run -> run.shots().stream())
                        .anyMatch(old -> old.id().equals(shot.id())
                                && Math.abs(Stories.decisive(old) - now) < Stories.SAME_TIME));
        MachineLanes.show(bench, runs);
        followed.ifPresent(runs::goTo);
        if (after.run().isPresent() && framedFor != after.opened()) {
            framedFor = after.opened();
            Framing.telling(runs.shots()).ifPresent(runs::goTo);
            frame();
        }
    }

    private void frame() {
        List.of(lead, overlay)
                .forEach(viewport ->
                        Framing.frame(viewport, runs, bench.clock().time().get()));
    }

    private void saveRecording() {
        runs.run()
                .ifPresent(run -> bench.files()
                        .create(
                                "Name a new folder for the recording",
                                bench.scene().name() + "-recording")
                        .ifPresent(folder -> {
                            Map<String, String> files = run.recording();
                            for (String name : files.keySet()) {
                                if (Files.exists(folder.resolve(name))) {
                                    throw new BadInputException(
                                            folder.resolve(name), "", "it would be overwritten; choose a new folder");
                                }
                            }
                            files.forEach((name, text) ->
                                    AtomicFile.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8)));
                            bench.say("Saved the recording in " + folder);
                        }));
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
        return runs.focus()
                .map(shot -> shot.map(one -> one.id() + ": " + Stories.verdict(one))
                        .orElse("← and → step a tick · Alt-drag orbits · F frames the shot"));
    }

    Runs runs() {
        return runs;
    }

    SweepChart sweep() {
        return sweep;
    }
}
