package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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

    RunViews(Commands commands, ShownRun runs, SimulatedShotInspection inspection) {

        this.runs = runs;
        this.inspection = inspection;
        client = view("client", MachineRole.CLIENT);
        MachineView shooter = view("shooter", MachineRole.SHOOTER);
        server = view("server", MachineRole.SERVER);
        MachineView victim = view("victim", MachineRole.VICTIM);
        overlaid = view("all", MachineRole.SERVER, MachineRole.SHOOTER, MachineRole.VICTIM);

        Stream.of(client, server, overlaid).forEach(view -> view.leadCamera(() -> view.equals(lead())));

        HBox row = Ui.row("machine-views");
        List<Viewport> beside = List.of(client.viewport, server.viewport);
        Supplier<List<Viewport>> shown = () -> switch (runs.layout.get()) {
            case CLIENT -> serverBeside.get() ? beside : List.of(client.viewport);
            case SIDE_BY_SIDE -> List.of(shooter.viewport, server.viewport, victim.viewport);
            case OVERLAID -> List.of(overlaid.viewport);
        };
        Ui.follow(() -> row.getChildren().setAll(shown.get()), runs.layout, serverBeside);
        StepBar steps = new StepBar(commands, "simulated", inspection, () -> lead().keepShotInSight());
        setAlignment(steps, Pos.BOTTOM_RIGHT);
        setMargin(steps, new Insets(8));
        getChildren().addAll(row, steps);
        register(commands);
        // The settings then show the body or the player that was clicked.
        runs.match.actor.subscribe(actor -> Stream.of(client, server, overlaid)
                .flatMap(view -> view.chosenActor().stream())
                .map(one -> runs.named(one.id()).map(own -> own.entry().id()).orElse(one.objectId()))
                .filter(id ->
                        runs.showsOneClient() && runs.bench.scene().find(id).isPresent())
                .findFirst()
                .ifPresent(id -> runs.bench.selection().set(new Selected.Item(id))));
    }

    private MachineView view(String name, MachineRole... roles) {
        SceneBodies level = new SceneBodies(runs.bench.meshes()::of);
        runs.bench.meshes().version().subscribe(version -> level.forget());
        MachineView view = new MachineView("view-of-" + name, inspection, level, () -> frameOf(roles[0]));
        view.refresh.follow(runs.focus, presentGhosts);
        view.viewport.addLayer(new RunOverlay(runs, view, List.of(roles), presentGhosts));
        Ui.grow(view.viewport).camera().bindBidirectional(camera);
        return view;
    }

    private Optional<MachineFrame> frameOf(MachineRole role) {
        double now = runs.bench.clock().time().get();
        return runs.source()
                .flatMap(source -> role.machine(runs).map(machine -> {
                    MachineFrame frame = source.frameAt(machine, now);
                    boolean present = role == MachineRole.CLIENT && presentGhosts.get();
                    return present
                            ? frame.withGhosts(source.serverBodies(source.run().tickAt(now)))
                            : frame;
                }));
    }

    private void register(Commands commands) {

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
                .when(runs.match.source.map(Optional::isPresent));
    }

    private Command addLayout(Commands commands, String id, String title, ViewLayout layout) {
        Runnable change = () -> {
            boolean wasClient = runs.showsOneClient();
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
            runs.bench.clock().seek(0);
            begin();
        } else if (wasOnShot && !runs.showsOneClient()) {
            runs.selected().ifPresent(shot -> inspection.visit(shot, this::keepVictimInSight));
        }
    }

    private void keepVictimInSight() {
        StagedShot staged = inspection.replay.get().orElse(null);
        if (staged != null
                && framedTarget.equals(camera.get().target())
                && !MatchFraming.showsVictim(lead().viewport, staged)) {
            frame();
        }
    }

    /** Shows everyone, and then the shot that says most: one behind cover, else one that did not count, else a player's first. */
    private void begin() {
        camera.set(Camera.HOME.facing(Math.toRadians(50), Math.toRadians(-30)));
        frame();
        Comparator<SimulatedShot> interest = Comparator.comparingInt(shot -> shot.isBehindCover()
                ? 0
                : shot.seen().isPresent() && !shot.isConfirmed() ? 1 : shot.isServers() ? 3 : 2);
        runs.selected()
                .or(() -> runs.shots().stream().min(interest))
                .filter(any -> !runs.showsOneClient())
                .ifPresent(this::visit);
    }

    /** Goes to a shot that the user has chosen. */
    void visit(SimulatedShot shot) {
        if (runs.showsOneClient()) {
            runs.wanted.set(ViewLayout.SIDE_BY_SIDE);
        }
        runs.named(shot.shooter()).ifPresent(runs::choose);
        inspection.visit(shot, this::frame);
    }

    private MachineView lead() {
        return runs.showsOneClient() ? client : runs.layout.get() == ViewLayout.OVERLAID ? overlaid : server;
    }

    /** Frames the open correction, the shot in focus or the chosen actor; or else everything, at the start and at the cursor. */
    private void frame() {
        Viewport viewport = lead().viewport;
        if (!lead().frameSubject()) {
            Stream<MachineFrame> frames = runs.source().stream()
                    .flatMap(source -> Stream.of(0.0, runs.bench.clock().time().get())
                            .map(time -> source.frameAt(MatchScenario.SERVER, time)));
            MatchFraming.actors(viewport, frames.flatMap(frame -> frame.actors().stream()), 0.3);
        }
        inspection.replay.get().ifPresent(shot -> {
            boolean counted = !shot.finding().cause().isDisputed()
                    && !shot.finding().serverVerdict().isEmpty();
            // At a high ping the victim has run out of a close view of the miss.
            if (counted || !MatchFraming.showsVictim(viewport, shot)) {
                MatchFraming.victim(viewport, shot);
            }
        });
        framedTarget = camera.get().target();
    }
}
