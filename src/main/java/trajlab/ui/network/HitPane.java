package trajlab.ui.network;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Vec3;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.SimulatedMatch;
import trajlab.playback.StagedShot;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ActorPanel;
import trajlab.ui.playback.ActorSelection;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.playback.RewindBar;
import trajlab.ui.playback.ShotFraming;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.tools.DuelTemplate;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The middle of the Network workspace while it shows lag compensation, from each machine. */
final class HitPane extends StackPane {
    private static final double EXPLANATION_HEIGHT = 62;

    final ShotRuns runs;
    final SimulatedShotInspection inspection;
    final ActorPanel actors;

    private final Workbench bench;
    private final CatchUp catchUp;
    private final BooleanProperty overlaid = new SimpleBooleanProperty();
    private final Viewport lead;
    private final Viewport overlay;
    private int framedFor = -1;
    /** What the camera looked at when it was last framed. Once the user moves it, an edit leaves it alone. */
    private Vec3 framedTarget = Vec3.ZERO;

    /** The camera as it was framed on a shot whose audit had not arrived. It is framed again unless it has moved since. */
    private Optional<Camera> framedEarly = Optional.empty();

    HitPane(Workbench bench, Commands commands, ObservableValue<Boolean> inFront) {
        this.bench = bench;
        runs = new ShotRuns(bench, inFront);
        register(commands);
        catchUp = new CatchUp(bench, runs, commands);
        inspection = new SimulatedShotInspection(bench, runs);
        ActorSelection selection = new ActorSelection(commands, "follow-actor", "Follow the actor");
        bench.document().opened().subscribe(opened -> selection.actor().set(Optional.empty()));
        actors = new ActorPanel(
                bench,
                runs.outcome.map(outcome -> outcome.run().map(run -> new SimulatedMatch(run, false))),
                selection,
                commands.get("follow-actor"));
        Function<List<MachineRole>, MachineViewport> view =
                roles -> new MachineView(bench, runs, catchUp, inspection, selection, roles).picture();
        List<MachineViewport> three =
                Stream.of(MachineRole.values()).map(List::of).map(view).toList();
        three.get(0).shareCameraOf(three.get(1));
        three.get(2).shareCameraOf(three.get(1));
        lead = three.get(1).viewport();
        overlay = view.apply(List.of(MachineRole.SERVER, MachineRole.SHOOTER, MachineRole.VICTIM))
                .viewport();
        HBox apart = Ui.row("machine-views");
        three.forEach(one -> apart.getChildren().add(Ui.grow(one.viewport())));
        inspection.replay().subscribe(staged -> {
            if (staged.isPresent()
                    && framedEarly
                            .filter(camera ->
                                    camera.target().equals(lead.camera().get().target()))
                            .isPresent()) {
                frame();
            }
        });
        bench.clock().time().subscribe(time -> framedEarly = Optional.empty());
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
                        runs.outcome,
                        runs.focus()),
                Ui.grow(SplitPanes.of(
                        bench.settings(),
                        "network-shots",
                        116,
                        Side.BOTTOM,
                        new ShotList(bench, runs, this::frame),
                        Ui.column("panel", Ui.grow(views), explanation()))));
        getChildren()
                .add(runs.orNotice(
                        playing,
                        "network-notice",
                        "A duel adds a floor, cover, two players and a rifle. To use your own scene, add two characters and a launcher that one of them owns. To see physics objects replicate, make an object dynamic or destructible.",
                        waysToStart()));
        runs.outcome.subscribe((before, after) -> show(before, after));
    }

    private void register(Commands commands) {
        ObservableValue<Boolean> plays =
                runs.outcome.map(outcome -> outcome.run().isPresent());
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

    private Node waysToStart() {
        HBox buttons = Ui.row(
                "answers",
                Ui.styled(Ui.button("Add a duel", () -> DuelTemplate.addTo(bench)), "primary"),
                Ui.button("Go to the scene", () -> bench.workspace().set(SceneWorkspace.NAME)));
        Samples.named("lag-compensation")
                .ifPresent(folder -> buttons.getChildren()
                        .add(Ui.button("Open the sample", () -> bench.storage().openSample(folder))));
        return buttons;
    }

    private void show(RunScheduler.Outcome before, RunScheduler.Outcome after) {
        if (!runs.inFront.getValue()) {
            return;
        }
        // A cursor that stood on a shot's decision stays on it as the ping moves it.
        double now = bench.clock().time().get();
        Optional<SimulatedShot> followed = runs.selected()
                .filter(shot -> before.run().stream()
                        .flatMap(run -> run.shots().stream())
                        .anyMatch(old -> old.id().equals(shot.id())
                                && Math.abs(ShotNarration.decisive(old) - now) < ShotNarration.SAME_TIME));
        MachineLanes.show(bench, runs);
        followed.ifPresent(runs::goTo);
        if (after.run().isPresent() && framedFor != after.opened()) {
            framedFor = after.opened();
            RunFraming.telling(runs.shots()).ifPresent(runs::goTo);
            frame();
        } else if (followed.isPresent()
                && framedTarget.equals(lead.camera().get().target())
                && !showsVictim()) {
            frame();
        }
    }

    private void frame() {
        Optional<StagedShot> missed = inspection
                .replay()
                .get()
                .filter(staged -> !staged.isThrow()
                        && (staged.finding().cause().isDisputed()
                                || staged.finding().serverVerdict().isEmpty()));
        for (Viewport viewport : List.of(lead, overlay)) {
            missed.ifPresentOrElse(
                    staged -> ShotFraming.frame(viewport, staged),
                    () -> RunFraming.frame(viewport, runs, bench.clock().time().get()));
        }
        // At a high ping the victim has run out of a close view of the miss.
        if (missed.isPresent() && !showsVictim()) {
            List.of(lead, overlay)
                    .forEach(viewport -> RunFraming.frame(
                            viewport, runs, bench.clock().time().get()));
        }
        framedTarget = lead.camera().get().target();
        framedEarly = Optional.of(lead.camera().get())
                .filter(any -> inspection.replay().get().isEmpty());
    }

    private boolean showsVictim() {
        return RunFraming.showsVictim(
                overlaid.get() ? overlay : lead, runs, bench.clock().time().get());
    }

    /** The audit's cause of the shot in focus, and the rewind slider. Its height is fixed, so the views never jump. */
    private Node explanation() {
        Label text = Ui.styled(Ui.hint(""), "explanation");
        text.setId("network-explanation");
        text.setMinSize(0, 0);
        text.setMaxHeight(EXPLANATION_HEIGHT);
        HBox.setMargin(text, new Insets(0, 0, 0, 12));
        Ui.tip(text, text::getText);
        text.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> inspection
                                .replay()
                                .get()
                                .map(StagedShot::finding)
                                .map(finding ->
                                        finding.id() + ", " + finding.cause().key() + ": " + finding.explanation())
                                .or(() ->
                                        runs.focus().get().map(shot -> shot.id() + ": " + ShotNarration.verdict(shot)))
                                .orElse("Choose a shot in the list to read why it did or did not count."),
                        inspection.replay(),
                        runs.focus()));
        RewindBar slider = new RewindBar(bench, inspection, "network-rewind");
        slider.setMinWidth(360);
        slider.setPrefWidth(360);
        HBox row = Ui.row("tools", Ui.grow(text), slider);
        row.setMinHeight(EXPLANATION_HEIGHT);
        row.setPrefHeight(EXPLANATION_HEIGHT);
        return row;
    }

    String status() {
        return runs.focus()
                .get()
                .map(shot -> shot.id() + ": " + ShotNarration.verdict(shot))
                .orElse("← and → step a tick · Alt-drag orbits · F frames the shot");
    }
}
