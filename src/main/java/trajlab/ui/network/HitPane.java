package trajlab.ui.network;

import java.util.List;
import java.util.Locale;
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
import trajlab.netsim.SimulatedShot;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Splits;
import trajlab.ui.viewport.Viewport;

/** The middle of the Network workspace while it shows lag compensation, from each machine. */
final class HitPane extends StackPane {
    final Runs runs;

    private final Workbench bench;
    private final CatchUp catchUp;
    private final BooleanProperty overlaid = new SimpleBooleanProperty();
    private final Viewport lead;
    private final Viewport overlay;
    private int framedFor = -1;

    HitPane(Workbench bench, Commands commands, ObservableValue<Boolean> inFront) {
        this.bench = bench;
        runs = new Runs(bench, inFront);
        register(commands);
        catchUp = new CatchUp(bench, runs, commands);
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
                new PingBar(
                        bench,
                        () -> runs.shooter()
                                .flatMap(player ->
                                        bench.scene().find(player.entry().id())),
                        runs::score,
                        runs.outcome(),
                        runs.focus()),
                Ui.grow(Splits.of(
                        bench.settings(),
                        "network-shots",
                        164,
                        Side.BOTTOM,
                        new ShotList(bench, runs, this::frame),
                        views)));
        Node notice = notice();
        getChildren().addAll(playing, notice);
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
    }

    /** Its part of the workspace's top bar. */
    Node tools(Commands commands) {
        Label faults = Ui.label("", "warning spaced");
        bench.document()
                .project()
                .subscribe(project -> faults.setText(NetworkFields.SETTINGS.stream()
                        .filter(field -> field.group().equals(NetworkFields.TICK_OFFSET.group())
                                && !project.settings().get(field).equals(field.fallback()))
                        .map(field -> "Fault: " + field.label().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(" · "))));
        return Ui.row(
                "tools",
                faults,
                Ui.spacer(),
                catchUp.bar(),
                Ui.spacer(),
                CommandControls.toolbar(commands, "side-by-side", "overlaid", "-", "frame-shot"));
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
                            : "In the Scene workspace, add two characters and give one a path. Add a launcher, and make the other its owner. Each character then gets a client of its own here. Or make an object dynamic or destructible, to see physics objects replicate.");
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
        Optional<SimulatedShot> followed = runs.selected()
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

    String status() {
        return runs.focus()
                .get()
                .map(shot -> shot.id() + ": " + Stories.verdict(shot))
                .orElse("← and → step a tick · Alt-drag orbits · F frames the shot");
    }
}
