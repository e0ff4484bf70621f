package trajlab.ui.network;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.PlayerControls;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** Plays a run in real time with one player on the keyboard. What was pressed then becomes that player's script. */
final class Drive extends AnimationTimer {
    static final String KEYS = "W and S: throttle · A and D: steer · Space: jump · Alt-drag: turn · Esc: stop";

    private static final double LONGEST = 120;

    /** A frame of the window simulates for no longer, in ns. If that is not enough, time slows down. */
    private static final long BUDGET = 40_000_000;

    /** The saved run goes on for so long after the drive, in s, for things to settle. */
    private static final double AFTERMATH = 2;

    private static final Map<KeyCode, KeyCode> MEANINGS = Map.of(
            KeyCode.W, KeyCode.W,
            KeyCode.UP, KeyCode.W,
            KeyCode.S, KeyCode.S,
            KeyCode.DOWN, KeyCode.S,
            KeyCode.A, KeyCode.A,
            KeyCode.LEFT, KeyCode.A,
            KeyCode.D, KeyCode.D,
            KeyCode.RIGHT, KeyCode.D,
            KeyCode.SPACE, KeyCode.SPACE);

    private final Workbench bench;
    private final BodyRuns runs;
    private final Viewport viewport;
    private final ReadOnlyBooleanWrapper driving = new ReadOnlyBooleanWrapper();
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    /** Pressed since the last frame was read, so that a tap between two is not missed. */
    private final Set<KeyCode> tapped = EnumSet.noneOf(KeyCode.class);

    private final List<PlayerControls> frames = new ArrayList<>();
    private Subscription listening = Subscription.EMPTY;
    private Optional<MatchScenario.Player> atTheKeys = Optional.empty();
    private long lastPulse;
    private double due;

    Drive(Workbench bench, BodyRuns runs, Viewport viewport) {
        this.bench = bench;
        this.runs = runs;
        this.viewport = viewport;
        // An edit, or leaving, takes the run away. The drive ends there, and is not kept.
        runs.outcome.subscribe(outcome -> {
            if (!outcome.live()) {
                halt();
            }
        });
    }

    ReadOnlyBooleanProperty driving() {
        return driving.getReadOnlyProperty();
    }

    /** The chosen player if it drives, or else the first that does. */
    Optional<MatchScenario.Player> driver() {
        return runs.client()
                .map(ClientLog::player)
                .filter(player -> player.body() >= 0)
                .or(() -> runs.run()
                        .flatMap(run -> run.scenario().players().stream()
                                .filter(player -> player.body() >= 0)
                                .findFirst()));
    }

    void toggle() {
        if (driving.get()) {
            finish();
        } else {
            driver().ifPresent(this::begin);
        }
    }

    private static double longest(MatchScenario setup) {
        return Math.min(LONGEST, Math.floor(10 * setup.maxTicks() / setup.tickRate()) / 10);
    }

    private void begin(MatchScenario.Player driver) {
        MatchScenario setup = runs.run().orElseThrow().scenario();
        atTheKeys = Optional.of(driver);
        held.clear();
        tapped.clear();
        frames.clear();
        bench.clock().pause();
        runs.player.set(driver.entry().id());
        MatchRun run = MatchRun.begin(
                setup.withSettings(settings -> settings.with(NetworkFields.DURATION, longest(setup))),
                Map.of(driver.name(), this::read));
        runs.showLive(run);
        bench.clock().seek(0);
        Camera camera = viewport.camera().get();
        double distance = Math.max(4, 18 * setup.layout().body(driver.body()).reach());
        viewport.camera()
                .set(new Camera(
                        run.states(0).get(driver.body()).position(), camera.yaw(), Math.toRadians(-24), distance));
        viewport.requestFocus();
        Scene scene = viewport.getScene();
        EventHandler<KeyEvent> keys = this::key;
        scene.addEventFilter(KeyEvent.ANY, keys);
        listening = scene.getWindow()
                .focusedProperty()
                .subscribe((before, after) -> held.clear())
                .and(() -> scene.removeEventFilter(KeyEvent.ANY, keys));
        lastPulse = System.nanoTime();
        due = 0;
        driving.set(true);
        start();
    }

    private void key(KeyEvent event) {
        KeyCode meaning = MEANINGS.get(event.getCode());
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (meaning != null && !pressed) {
            held.remove(meaning);
        }
        if (event.isShortcutDown() || event.getTarget() instanceof TextInputControl) {
            return;
        }
        if (pressed && meaning != null && held.add(meaning)) {
            tapped.add(meaning);
        } else if (pressed && event.getCode() == KeyCode.ESCAPE) {
            finish();
        }
        if (meaning != null || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
        }
    }

    private PlayerControls read(int frame) {
        while (frames.size() < frame) {
            frames.add(PlayerControls.NONE);
        }
        double throttle = axis(KeyCode.W) - axis(KeyCode.S);
        double steering = axis(KeyCode.D) - axis(KeyCode.A);
        double yaw = Math.rint(Math.toDegrees(
                        Math.IEEEremainder(viewport.camera().get().yaw(), 2 * Math.PI)))
                + 0.0;
        // The direction counts only under a push, so looking around adds nothing to the script.
        double direction = throttle != 0 || steering != 0
                ? yaw
                : frame == 0 ? 0 : frames.get(frame - 1).direction();
        frames.add(new PlayerControls(throttle, steering, direction, tapped.contains(KeyCode.SPACE), null));
        tapped.clear();
        return frames.get(frame);
    }

    private int axis(KeyCode key) {
        return held.contains(key) || tapped.contains(key) ? 1 : 0;
    }

    @Override
    public void handle(long pulse) {
        MatchRun run = runs.run().orElseThrow();
        long now = System.nanoTime();
        due = Math.min(due + (now - lastPulse) / 1e9, run.timeOf(run.lastTick() + 1) + 0.25);
        lastPulse = now;
        while (!run.isOver() && run.timeOf(run.lastTick() + 1) <= due && System.nanoTime() - now < BUDGET) {
            run.advance();
        }
        runs.growth.set((int) (4 * run.timeOf(run.lastTick())));
        bench.clock().seek(run.timeOf(run.lastTick()));
        runs.client().filter(client -> client.player().body() >= 0).ifPresent(client -> {
            Camera camera = viewport.camera().get();
            viewport.camera()
                    .set(camera.moved(client.drawn(run.lastTick())
                            .get(client.player().body())
                            .position()
                            .minus(camera.target())));
        });
        if (run.isOver()) {
            finish();
        }
    }

    private void halt() {
        stop();
        listening.unsubscribe();
        listening = Subscription.EMPTY;
        driving.set(false);
    }

    private void finish() {
        MatchRun run = runs.run().orElseThrow();
        MatchScenario.Player driver = atTheKeys.orElseThrow();
        halt();
        frames.add(PlayerControls.NONE);
        List<Entry> script = PlayerControls.script(frames, run.scenario().tickRate());
        double duration = Math.min(longest(run.scenario()), Math.ceil(run.timeOf(frames.size()) + AFTERMATH));
        if (!script.isEmpty()) {
            bench.document()
                    .edit(
                            "Drive " + driver.name(),
                            project -> project.edit(
                                            driver.entry().id(), object -> object.with(BodyFields.INPUTS, script))
                                    .withSettings(settings -> settings.with(
                                            NetworkFields.DURATION,
                                            Math.max(duration, settings.get(NetworkFields.DURATION)))));
            bench.say("The drive is now the script of " + driver.name() + ". Undo brings the old one back.");
        }
        runs.request();
    }
}
