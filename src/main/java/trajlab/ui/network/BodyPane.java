package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.StabilityMonitor;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientStats;
import trajlab.playback.SimulatedMatch;
import trajlab.project.Entry;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ActorPanel;
import trajlab.ui.playback.ActorSelection;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.playback.CorrectionStepper;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The middle of the Network workspace while it shows physics objects. */
final class BodyPane extends StackPane {
    final BodyRuns runs;
    final DriveSession drive;
    final ActorPanel actors;

    private final Workbench bench;
    private final BooleanProperty apart = new SimpleBooleanProperty();
    private final BooleanProperty present = new SimpleBooleanProperty();
    private final Viewport client;
    private final Label unstable = Ui.label("", "warning spaced");
    private Optional<BodyLanes> lanes = Optional.empty();
    private int framedFor = -1;

    BodyPane(Workbench bench, Commands commands, ObservableValue<Boolean> inFront) {
        this.bench = bench;
        runs = new BodyRuns(bench, inFront);
        ActorSelection selection = new ActorSelection(commands, "follow-body", "Follow the body or character");
        bench.document().opened().subscribe(opened -> selection.actor().set(Optional.empty()));
        actors = new ActorPanel(
                bench,
                runs.outcome.map(outcome ->
                        outcome.run().filter(run -> !outcome.live()).map(run -> new SimulatedMatch(run, true))),
                selection,
                commands.get("follow-body"));
        MachineViewport ofClient = new BodyView(bench, runs, false, present, selection).picture();
        MachineViewport ofServer = new BodyView(bench, runs, true, present, selection).picture();
        ofServer.shareCameraOf(ofClient);
        client = ofClient.viewport();
        Viewport server = ofServer.viewport();
        drive = new DriveSession(bench, runs, client);
        // A drive places the camera itself.
        drive.driving().subscribe(on -> selection.actor().set(Optional.empty()));
        register(commands);
        ObservableValue<Boolean> played =
                runs.outcome.map(outcome -> outcome.run().isPresent() && !outcome.live());
        client.addControl(
                new CorrectionStepper<>(bench, commands, "resimulation", "correction", runs, runs.inside, played),
                Pos.BOTTOM_CENTER);
        HBox views = Ui.row("machine-views", Ui.grow(client));
        Ui.grow(server);
        apart.subscribe(on -> {
            views.getChildren().remove(server);
            views.getChildren().addAll(on ? List.of(server) : List.of());
        });
        unstable.setId("unstable");
        Node playing = Ui.column(
                "panel",
                new PingBar(bench, this::player, this::summary, runs.outcome, runs.player, runs.growth, runs.busy),
                unstable,
                Ui.grow(SplitPanes.of(
                        bench.settings(),
                        "corrections",
                        300,
                        Side.RIGHT,
                        new CorrectionList(bench, runs, this::frame),
                        views)));
        getChildren().add(runs.orNotice(playing, "physics-notice", "", new HBox()));
        runs.outcome.subscribe(outcome -> {
            lanes = outcome.run().map(run -> new BodyLanes(bench, runs, run));
            if (inFront.getValue() && lanes.isEmpty()) {
                bench.clock().show(List.of());
            }
            update();
            if (outcome.run().isPresent() && framedFor != outcome.opened()) {
                framedFor = outcome.opened();
                bench.clock().seek(0);
                client.camera().set(Camera.HOME.facing(Math.toRadians(50), Math.toRadians(-30)));
                frame();
            }
        });
        runs.player.subscribe((before, after) -> update());
        runs.growth.subscribe((before, after) -> update());
    }

    private void register(Commands commands) {
        ObservableValue<Boolean> plays =
                runs.outcome.map(outcome -> outcome.run().isPresent());
        commands.add(Command.toggle("server-beside", "Server beside the client", apart))
                .in("View", 4)
                .icon(Feather.COLUMNS)
                .when(plays);
        commands.add(Command.toggle("ghosts-present", "Ghosts of the server's present", present))
                .in("View", 4)
                .icon(Feather.CLOCK)
                .when(plays);
        commands.add("frame-bodies", "Frame the bodies", this::frame)
                .in("View", 4)
                .icon(Feather.MAXIMIZE)
                .keys("F")
                .when(plays);
    }

    /** Its part of the workspace's top bar. */
    Node tools(Commands commands) {
        Choice<String> clients = new Choice<>(
                () -> runs.run().stream()
                        .flatMap(run -> run.clients().stream())
                        .map(one -> one.player().entry().id())
                        .toList(),
                id -> bench.scene().find(id).map(Entry::name).orElse("Spectator"),
                runs.player::set);
        clients.setId("physics-client");
        List.<ObservableValue<?>>of(runs.outcome, runs.player)
                .forEach(input -> input.addListener((value, before, after) -> runs.client()
                        .ifPresent(one -> clients.showValue(one.player().entry().id()))));
        return Ui.row(
                "tools",
                Ui.spacer(),
                Ui.label("Client", "panel-title spaced"),
                clients,
                CommandControls.toolbar(commands, "-", "server-beside", "ghosts-present", "frame-bodies"));
    }

    private void update() {
        lanes.ifPresent(BodyLanes::show);
        List<StabilityMonitor.Warning> warnings =
                runs.run().map(MatchRun::warnings).orElse(List.of());
        Ui.show(unstable, !warnings.isEmpty());
        if (!warnings.isEmpty()) {
            unstable.setText("Unstable: " + warnings.get(0).text()
                    + (warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more)" : ""));
            Ui.tip(
                    unstable,
                    warnings.stream()
                            .limit(12)
                            .map(StabilityMonitor.Warning::text)
                            .collect(Collectors.joining("\n")));
            unstable.setOnMouseClicked(
                    event -> bench.clock().seek(warnings.get(0).time()));
        }
    }

    private Optional<Entry> player() {
        return runs.client()
                .flatMap(log -> bench.project().find(log.player().entry().id()));
    }

    private String summary() {
        if (runs.busy.get()) {
            return "Playing the scene again…";
        }
        return runs.run()
                .map(run -> {
                    ClientStats got = ClientStats.of(run, runs.client().orElseThrow());
                    return got.corrections() + (got.corrections() == 1 ? " correction" : " corrections")
                            + "  ·  worst error "
                            + bench.units().get().format(Measure.LENGTH, Math.rint(100 * got.largestError()) / 100)
                            + String.format(Locale.ROOT, "  ·  %.1f kB/s", got.bytesDown() / 1000)
                            + (got.jumps() == 0 ? "" : "  ·  " + got.jumpsMade() + " of " + got.jumps() + " jumps");
                })
                .orElse("");
    }

    String status() {
        return drive.driving().get()
                ? DriveSession.KEYS
                : runs.inside
                        .get()
                        .flatMap(at -> runs.run()
                                .map(run -> CorrectionList.describe(
                                        run, at.correction(), bench.units().get())))
                        .orElse("Space plays · Alt+→ steps into the next correction"
                                + (runs.run()
                                                .flatMap(run -> DriveSession.driver(run.scenario(), ""))
                                                .isPresent()
                                        ? " · G drives"
                                        : ""));
    }

    /** Frames the correction that is open, or the selected body, or else everything at the start and at the cursor. */
    private void frame() {
        runs.run().ifPresent(run -> {
            List<Vec3> points = new ArrayList<>();
            runs.inside.get().map(CorrectionStep::correction).ifPresent(correction -> {
                for (BodyCorrection.Step step : correction.steps()) {
                    for (int i = 0; i < correction.bodies().size(); i++) {
                        add(
                                points,
                                run,
                                correction.bodies().get(i),
                                step.replaced().get(i),
                                0.4);
                        add(
                                points,
                                run,
                                correction.bodies().get(i),
                                step.resimulated().get(i),
                                0.4);
                    }
                }
            });
            List<BodyState> now = run.states(runs.tick());
            int selected = bench.selection().ids().stream()
                    .mapToInt(run.scenario().layout()::indexOf)
                    .max()
                    .orElse(-1);
            if (points.isEmpty() && selected >= 0 && selected < now.size()) {
                add(points, run, selected, now.get(selected), 1);
            }
            if (points.isEmpty()) {
                for (int i = 0; i < now.size(); i++) {
                    add(points, run, i, now.get(i), 0);
                    add(points, run, i, run.states(0).get(i), 0);
                }
                run.scenario().solved().figures().stream()
                        .map(figure -> figure.rootAt(run.timeOf(runs.tick())).position())
                        .flatMap(feet -> Stream.of(feet, feet.plus(Vec3.Z, 2.2)))
                        .forEach(points::add);
                run.states(run.restsFrom().orElse(0)).stream()
                        .findFirst()
                        .ifPresent(state -> add(points, run, 0, state, 0.5));
            }
            client.frame(points);
        });
    }

    private static void add(List<Vec3> points, MatchRun run, int body, BodyState state, double margin) {
        if (state.phase().isPresent()) {
            Aabb box = run.scenario().layout().body(body).shapeAt(state.scale()).bounds();
            points.addAll(
                    Camera.corners(box.transformed(state.pose().toTransform()).grown(margin)));
        }
    }
}
