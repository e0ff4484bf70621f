package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.MachineFrame;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.playback.MachineView;
import trajlab.ui.playback.MatchFraming;
import trajlab.ui.playback.StepBar;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The views of a run's machines, in the layout on show. They share one camera. */
final class RunViews extends StackPane {
    final MachineView client;

    private final Workbench bench;
    private final ShownRun runs;
    private final SimulatedShotInspection inspection;
    private final BooleanProperty serverBeside = new SimpleBooleanProperty();
    private final BooleanProperty presentGhosts = new SimpleBooleanProperty();
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    private final MachineView server;
    private final MachineView overlaid;
    private int framedFor = -1;

    /** What the camera looked at when it was last framed. Once the user moves it, an edit leaves it alone. */
    private Vec3 framedTarget = Vec3.ZERO;

    RunViews(Workbench bench, Commands commands, ShownRun runs, SimulatedShotInspection inspection) {
        this.bench = bench;
        this.runs = runs;
        this.inspection = inspection;
        client = view("client", MachineRole.CLIENT);
        MachineView shooter = view("shooter", MachineRole.SHOOTER);
        server = view("server", MachineRole.SERVER);
        MachineView victim = view("victim", MachineRole.VICTIM);
        overlaid = view("all", MachineRole.SERVER, MachineRole.SHOOTER, MachineRole.VICTIM);
        client.leadCamera(() -> true);
        server.leadCamera(() -> runs.layout.get() != ViewLayout.CLIENT);
        overlaid.leadCamera(() -> true);
        HBox row = Ui.row("machine-views");
        Stream.<ObservableValue<?>>of(runs.layout, serverBeside)
                .forEach(input -> input.subscribe(any -> row.getChildren()
                        .setAll((switch (runs.layout.get()) {
                                    case CLIENT -> serverBeside.get() ? Stream.of(client, server) : Stream.of(client);
                                    case SIDE_BY_SIDE -> Stream.of(shooter, server, victim);
                                    case OVERLAID -> Stream.of(overlaid);
                                })
                                .map(view -> Ui.grow(view.viewport))
                                .toList())));
        StepBar steps = new StepBar(bench, commands, "simulated", "simulated", runs.match, inspection);
        setAlignment(steps, Pos.BOTTOM_RIGHT);
        setMargin(steps, new Insets(8));
        getChildren().addAll(row, steps);
        register(commands);
        // The settings then show the body or the player that was clicked.
        runs.match.actor.subscribe(actor -> Stream.of(client, server, overlaid)
                .flatMap(view -> view.chosenActor().stream())
                .map(shown -> runs.run()
                        .flatMap(run -> run.scenario().player(shown.id()))
                        .map(player -> player.entry().id())
                        .orElse(shown.objectId()))
                .filter(id -> runs.layout.get() == ViewLayout.CLIENT
                        && bench.scene().find(id).isPresent())
                .findFirst()
                .ifPresent(id -> bench.selection().set(new Selected.Item(id))));
    }

    private MachineView view(String name, MachineRole... roles) {
        SceneBodies level = new SceneBodies(bench.meshes()::of);
        bench.meshes().version().subscribe(version -> level.forget());
        MachineView view = new MachineView(bench, "view-of-" + name, runs.match, level, () -> frameOf(roles[0]));
        view.refresh.follow(runs.focus, presentGhosts);
        view.viewport.addLayer(
                new RunOverlay(runs, inspection, view, List.of(roles), presentGhosts),
                inspection.replay,
                inspection.tried,
                inspection.age);
        view.viewport.camera().bindBidirectional(camera);
        return view;
    }

    private Optional<MachineFrame> frameOf(MachineRole role) {
        double now = bench.clock().time().get();
        return runs.source()
                .flatMap(source -> role.machine(runs)
                        .map(machine -> source.frameAt(machine, now))
                        .map(frame -> role == MachineRole.CLIENT && presentGhosts.get()
                                ? frame.withGhosts(
                                        source.serverBodies(source.run().tickAt(now)))
                                : frame));
    }

    private void register(Commands commands) {
        ObservableValue<Boolean> plays = runs.match.source.map(Optional::isPresent);
        ObservableValue<Boolean> ofClient = runs.layout.isEqualTo(ViewLayout.CLIENT);
        addLayout(commands, "one-client", "One client", ViewLayout.CLIENT).when(runs.hasBodies);
        addLayout(commands, "side-by-side", "Side by side", ViewLayout.SIDE_BY_SIDE)
                .when(runs.hasShots);
        addLayout(commands, "overlaid", "Overlaid", ViewLayout.OVERLAID).when(runs.hasShots);
        commands.add(Command.toggle("server-beside", "Server beside the client", serverBeside))
                .in("View", 4)
                .icon(Feather.COLUMNS)
                .when(ofClient);
        commands.add(Command.toggle("ghosts-present", "Ghosts of the server's present", presentGhosts))
                .in("View", 4)
                .icon(Feather.CLOCK)
                .when(ofClient);
        commands.add("frame-run", "Frame the shot or the bodies", this::frame)
                .in("View", 4)
                .icon(Feather.MAXIMIZE)
                .keys("F")
                .when(plays);
    }

    private Command addLayout(Commands commands, String id, String title, ViewLayout layout) {
        Runnable change = () -> {
            boolean wasClient = runs.layout.get() == ViewLayout.CLIENT;
            runs.wanted.set(layout);
            if (wasClient != (layout == ViewLayout.CLIENT)) {
                begin();
            }
        };
        return commands.add(id, title, change)
                .in("View", 3)
                .checkedWhen(runs.layout.isEqualTo(layout))
                .when(runs.outcome.map(outcome -> outcome.run().isPresent() && !outcome.live()));
    }

    /** Frames a newly opened run. In a run that replaces another, a cursor that stood on a shot stays on it. */
    void show(RunScheduler.Outcome outcome, boolean wasOnShot) {
        if (outcome.run().isPresent() && framedFor != outcome.opened()) {
            framedFor = outcome.opened();
            bench.clock().seek(0);
            begin();
        } else if (wasOnShot && runs.layout.get() != ViewLayout.CLIENT) {
            runs.selected()
                    .ifPresent(shot -> inspection.visit(
                            shot,
                            () -> inspection
                                    .replay
                                    .get()
                                    .filter(staged ->
                                            framedTarget.equals(camera.get().target())
                                                    && !MatchFraming.showsVictim(lead().viewport, staged))
                                    .ifPresent(any -> frame())));
        }
    }

    /** Shows everyone, and then the shot that says most: one behind cover, else one that did not count, else a player's first. */
    private void begin() {
        camera.set(Camera.HOME.facing(Math.toRadians(50), Math.toRadians(-30)));
        frame();
        runs.selected()
                .or(() -> runs.shots().stream()
                        .min(Comparator.comparingInt(shot -> shot.isBehindCover()
                                ? 0
                                : shot.seen().isPresent() && !shot.isConfirmed() ? 1 : shot.isServers() ? 3 : 2)))
                .filter(any -> runs.layout.get() != ViewLayout.CLIENT)
                .ifPresent(this::visit);
    }

    /** Goes to a shot that the user has chosen. */
    void visit(SimulatedShot shot) {
        if (runs.layout.get() == ViewLayout.CLIENT) {
            runs.wanted.set(ViewLayout.SIDE_BY_SIDE);
        }
        runs.run()
                .flatMap(run -> run.scenario().player(shot.shooter()))
                .ifPresent(one -> runs.player.set(one.entry().id()));
        inspection.visit(shot, this::frame);
    }

    private MachineView lead() {
        return runs.layout.get() == ViewLayout.CLIENT
                ? client
                : runs.layout.get() == ViewLayout.OVERLAID ? overlaid : server;
    }

    /** Frames the open correction, the shot in focus or the chosen actor; or else everything, at the start and at the cursor. */
    private void frame() {
        Viewport viewport = lead().viewport;
        StagedShot staged = inspection.replay.get().orElse(null);
        if (runs.match.correction.get().isPresent()) {
            MatchFraming.correction(viewport, runs.match.correction.get().get());
        } else if (staged != null) {
            MatchFraming.close(viewport, staged);
            boolean counted = !staged.finding().cause().isDisputed()
                    && !staged.finding().serverVerdict().isEmpty();
            // At a high ping the victim has run out of a close view of the miss.
            if (counted || !MatchFraming.showsVictim(viewport, staged)) {
                MatchFraming.victim(viewport, staged);
            }
        } else if (lead().chosenActor().isPresent()) {
            MatchFraming.actors(viewport, lead().chosenActor().stream(), 1);
        } else {
            runs.source()
                    .ifPresent(source -> MatchFraming.actors(
                            viewport,
                            DoubleStream.of(0, bench.clock().time().get())
                                    .boxed()
                                    .flatMap(time -> source.frameAt(MatchScenario.SERVER, time).actors().stream()),
                            0.3));
        }
        framedTarget = camera.get().target();
    }
}
