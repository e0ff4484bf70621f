package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.util.Subscription;
import trajlab.analysis.DisplayUnits;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientLog;
import trajlab.playback.ShotNarration;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.PlayerControls;
import trajlab.project.Project;
import trajlab.project.SceneSolver;
import trajlab.rewind.HitboxTimeline;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.MachineView;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** Plays a run in real time with one player on the keyboard. What was pressed then becomes that player's script. */
final class DriveSession extends AnimationTimer {
    static final String KEYS =
            "W A S D: move · Q and E, or Alt-drag: turn · Space: jump · F or click: fire at the pointer · Esc: stop";

    private static final double LONGEST = 120;
    /** A frame of the window simulates for no longer, in ns. If that is not enough, time slows down. */
    private static final long BUDGET = 40_000_000;
    /** The saved run goes on for so long after the drive, in s, for things to settle. */
    private static final double AFTERMATH = 2;
    /** The camera looks past a character's right shoulder, at this point within the character. */
    private static final Vec3 SHOULDER = new Vec3(0, -0.7, 1.7);

    private record Session(MatchRun run, MatchScenario.Player driver, DriveControls controls, Subscription listening) {}

    private final Workbench bench;
    private final ShownRun runs;
    private final MachineView view;
    private final Viewport viewport;
    private final Label verdict = Ui.label("", "floating prompt");
    private Optional<Session> session = Optional.empty();
    private long lastPulse;
    private double due;

    DriveSession(Workbench bench, ShownRun runs, MachineView view) {
        this.bench = bench;
        this.runs = runs;
        this.view = view;
        viewport = view.viewport;
        verdict.setId("drive-verdict");
        verdict.setVisible(false);
        verdict.setMouseTransparent(true);
        viewport.addControl(verdict, Pos.TOP_RIGHT);
        // An edit, or leaving, takes the run away. The drive ends there, and is not kept.
        runs.outcome.subscribe(outcome -> {
            if (!outcome.live() && session.isPresent()) {
                halt();
            }
        });
    }

    /** The chosen player if it can be driven, or else the first that can: a driven body or a character. */
    Optional<MatchScenario.Player> driver() {
        return runs.run()
                .flatMap(run -> run.scenario().players().stream()
                        .filter(player -> BodyFields.isPlayer(player.entry()))
                        .min(Comparator.comparing(player -> !player.name().equals(runs.match.machine.get()))));
    }

    /** Stops a drive, or starts one. */
    void toggle(Scene window) {
        if (session.isPresent()) {
            finish();
        } else {
            driver().ifPresent(driver -> begin(runs.run().orElseThrow().scenario(), driver, window));
        }
    }

    /** Starts a scenario again with one of its players on the keys. A character leaves its route for that. */
    private void begin(MatchScenario shown, MatchScenario.Player chosen, Scene window) {
        String id = chosen.entry().id();
        Project project = shown.solved().project().edit(id, object -> object.with(BodyFields.DRIVEN, true));
        MatchScenario read = MatchScenario.of(new SceneSolver(bench.meshes().cache())
                .place(project, project.scene(shown.solved().scene().name()).orElseThrow()));
        MatchScenario scenario = read.withSettings(settings -> settings.with(NetworkFields.DURATION, longest(read)));
        MatchScenario.Player driver = scenario.player(chosen.name()).orElseThrow();
        // The drive places the camera, and the layout that was on show returns after it.
        runs.match.actor.set(Optional.empty());
        runs.wanted.set(runs.layout.get());
        bench.clock().pause();
        runs.player.set(id);
        DriveControls controls = new DriveControls(viewport, scenario, driver);
        MatchRun run = MatchRun.begin(scenario, Map.of(driver.name(), controls::read));
        session = Optional.of(new Session(run, driver, controls, controls.listen(window, this::finish)));
        runs.showLive(run);
        bench.clock().seek(0);
        viewport.camera().set(startingCamera(scenario, driver));
        viewport.setCursor(scenario.isArmed(driver) ? Cursor.CROSSHAIR : null);
        viewport.requestFocus();
        lastPulse = System.nanoTime();
        due = 0;
        start();
    }

    private static double longest(MatchScenario scenario) {
        return Math.min(LONGEST, Math.floor(10.0 * scenario.maxTicks() / scenario.tickRate()) / 10);
    }

    private Camera startingCamera(MatchScenario scenario, MatchScenario.Player driver) {
        HitboxTimeline figure = driver.figure();
        if (figure == null) {
            BodySpec body = scenario.layout().body(driver.body());
            return new Camera(
                    body.start().position(),
                    viewport.camera().get().yaw(),
                    Math.toRadians(-24),
                    Math.max(4, 18 * body.reach()));
        }
        Vec3 ahead = figure.rootAt(0).rotation().rotate(Vec3.X);
        return new Camera(figure.rootAt(0).toWorld(SHOULDER), Math.atan2(ahead.y(), ahead.x()), Math.toRadians(-7), 4);
    }

    @Override
    public void handle(long pulse) {
        Session live = session.orElseThrow();
        MatchRun run = live.run();
        long now = System.nanoTime();
        due = Math.min(due + (now - lastPulse) / 1e9, run.timeOf(run.lastTick() + 1) + 0.25);
        lastPulse = now;
        while (!run.isOver() && run.timeOf(run.lastTick() + 1) <= due && System.nanoTime() - now < BUDGET) {
            run.advance();
        }
        runs.growth.set((int) (4 * run.duration()));
        bench.clock().seek(run.duration());
        view.refresh.now();
        follow(run, live.driver());
        report(run, live.driver());
        if (run.isOver()) {
            finish();
        }
    }

    private void follow(MatchRun run, MatchScenario.Player driver) {
        ClientLog client = run.clients().get(run.scenario().players().indexOf(driver));
        BodyState own = client.drawnFrames().at(run.lastTick())[driver.body()];
        Camera camera = viewport.camera().get();
        HitboxTimeline figure = driver.figure();
        Vec3 target = figure == null
                ? own.position()
                : figure.rootAt(0)
                        .position()
                        .plus(own.position())
                        .plus(Quat.aboutAxis(Vec3.Z, camera.yaw()).rotate(SHOULDER));
        if (own.phase().isPresent()) {
            viewport.camera().set(camera.moved(target.minus(camera.target())));
        }
    }

    /** Shows what became of the last shot, and the rounds that the client counts. */
    private void report(MatchRun run, MatchScenario.Player driver) {
        List<String> lines = new ArrayList<>();
        run.shots().stream()
                .filter(shot -> shot.shooter().equals(driver.name()))
                .reduce((earlier, later) -> later)
                .ifPresent(shot -> {
                    boolean waits =
                            Double.isNaN(shot.decidedAt()) || run.duration() < shot.decidedAt() + shot.ping() / 2;
                    lines.add("You saw: " + ShotNarration.seen(shot));
                    lines.add("Server: " + (waits ? "…" : ShotNarration.verdict(shot)));
                });
        run.ammo().stream()
                .filter(ammo -> ammo.weapon().shooter().equals(driver.name()))
                .forEach(ammo ->
                        lines.add(ammo.weapon().entry().name() + ": " + DisplayUnits.count(ammo.onClient(), "round")));
        verdict.setText(String.join("\n", lines));
        verdict.setVisible(!lines.isEmpty());
    }

    private void halt() {
        stop();
        session.ifPresent(live -> live.listening().unsubscribe());
        session = Optional.empty();
        verdict.setVisible(false);
        viewport.setCursor(null);
    }

    /** Ends the drive, and saves it as the player's script. */
    private void finish() {
        Session live = session.orElseThrow();
        MatchRun run = live.run();
        List<PlayerControls> frames = live.controls().frames;
        boolean acted = frames.stream().anyMatch(held -> !held.equals(PlayerControls.facing(held.direction())));
        frames.add(
                live.driver().figure() == null
                        ? PlayerControls.NONE
                        : PlayerControls.facing(
                                frames.isEmpty()
                                        ? 0
                                        : frames.get(frames.size() - 1).direction()));
        List<Entry> script = PlayerControls.script(frames, run.scenario().tickRate());
        double duration = Math.min(longest(run.scenario()), Math.ceil(run.timeOf(frames.size()) + AFTERMATH));
        halt();
        if (acted) {
            bench.document()
                    .edit(
                            "Drive " + live.driver().name(),
                            project -> project.edit(
                                            live.driver().entry().id(),
                                            object -> object.with(BodyFields.DRIVEN, true)
                                                    .with(BodyFields.INPUTS, script))
                                    .withSettings(settings -> settings.with(
                                            NetworkFields.DURATION,
                                            Math.max(duration, settings.get(NetworkFields.DURATION)))));
            bench.say("The drive is now the script of " + live.driver().name() + ". Undo brings the old one back.");
        }
        runs.request();
    }
}
