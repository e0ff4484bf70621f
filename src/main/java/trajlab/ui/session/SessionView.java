package trajlab.ui.session;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.audit.Finding;
import trajlab.audit.MachineShot;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.playback.MachineFrame;
import trajlab.playback.StagedShot;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.ShotRecord;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.SceneBodies;
import trajlab.ui.playback.MachineView;
import trajlab.ui.playback.MatchFraming;
import trajlab.ui.playback.ShownMatch;
import trajlab.ui.timeline.Clock;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The recording as its chosen machine has it, seen from a free camera or through a player's eyes. */
final class SessionView {
    final MachineView machine;
    final Viewport viewport;
    final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.FREE);

    private final Clock clock;
    private final OpenMatch match;
    private final FocusedShot focus;
    private Camera placed = Camera.HOME;

    SessionView(Workbench bench, OpenMatch match, FocusedShot focus, PredictionLayer prediction) {
        clock = bench.clock();
        this.match = match;
        this.focus = focus;
        SceneBodies level = new SceneBodies(
                object -> match.snapshot().get().map(now -> now.meshes().get(object.id())));
        match.snapshot().map(now -> now.map(AuditedRecording::recording)).subscribe(recording -> level.forget());
        ShownMatch shown = match.shown;
        machine = new MachineView(
                "session-view", focus, level, () -> match.snapshot().get().map(this::frameOf));
        machine.leadCamera(() -> true);
        machine.refresh.follow(focus.replay, focus.age, viewpoint);
        viewport = machine.viewport;
        viewport.addLayer(new RecordingOverlay(match, focus, prediction, clock, this), prediction.result());
        // An eye view places the camera itself.
        shown.followed.subscribe(on -> viewpoint.set(on ? Viewpoint.FREE : viewpoint.get()));
        viewpoint.subscribe((before, after) -> {
            shown.followed.set(shown.followed.get() && after == Viewpoint.FREE);
            boolean unmoved = viewport.camera().get().equals(placed);
            if (after == Viewpoint.FREE && unmoved) {
                match.snapshot().get().ifPresent(now -> match.showMachine(now.first()));
            }
            // A camera that the user has taken over stays where it is.
            if (after != Viewpoint.FREE || unmoved) {
                frame();
            }
        });
        viewport.camera().subscribe((before, after) -> {
            if (!after.eye().equals(before.eye()) && after.eye().distance(placed.eye()) > 0.01) {
                viewpoint.set(Viewpoint.FREE);
            }
        });
        shown.correction.subscribe((before, after) -> after.filter(open ->
                        before.filter(last -> last.made().equals(open.made())).isEmpty())
                .filter(open ->
                        open.shown().widestGap().orElse(List.of()).stream().noneMatch(machine::shows))
                .ifPresent(open -> MatchFraming.correction(viewport, open)));
        focus.onArrival(this::frame);
    }

    /** The time on the shown machine's clock. The shooter's client is kept level with the shot, whatever its delay. */
    private double time(AuditedRecording now, MachineLog log) {
        double cursor = clock.time().get();
        StagedShot replay = focus.replay.get().orElse(null);
        MachineShot client =
                replay == null ? null : replay.finding().evidence().client().orElse(null);
        return replay != null && client != null && client.log().equals(log)
                ? client.shot().time() + focus.age.get() + cursor - replay.timeAt(focus.age.get())
                : now.source().own(log, cursor);
    }

    private MachineFrame frameOf(AuditedRecording now) {
        MachineLog log = match.machine().orElseThrow();
        MachineFrame frame = now.source().frameAt(log, time(now, log));
        Optional<String> eyes = match.chosen().get().flatMap(viewpoint.get()::actor);
        eyes.ifPresent(actor -> look(now, log, actor, false));
        return eyes.map(frame::without).orElse(frame);
    }

    /** Puts the camera at an actor's eyes, if the log has that actor. It keeps its heading unless it is to turn to the shot. */
    private boolean look(AuditedRecording now, MachineLog log, String actor, boolean turn) {
        double time = time(now, log);
        RecordedHitboxes figure = Optional.ofNullable(log.actor(actor))
                .flatMap(own -> now.recording().figure(own, time))
                .orElse(null);
        if (figure == null) {
            return false;
        }
        Finding finding = match.chosen().get().orElseThrow();
        ShotRecord shot = finding.evidence().client().map(MachineShot::shot).orElse(finding.shot());
        boolean shooter = viewpoint.get() == Viewpoint.SHOOTER;
        double fired = log.header().isServer() ? finding.evidence().time() : shot.time();
        Vec3 feet = figure.rootAt(time).position();
        Stream<Vec3> hitboxes = PosedActor.of(figure, time).hitboxes().stream().map(Pose::position);
        Vec3 eye = shooter
                ? shot.origin().plus(feet.minus(figure.rootAt(fired).position()))
                : hitboxes.max(Comparator.comparingDouble(Vec3::z)).orElse(feet);
        Vec3 way = shooter ? shot.direction() : shot.origin().minus(eye);
        place(Camera.at(
                eye, turn && way.length() > 0 ? way : viewport.camera().get().forward(), 4));
        return true;
    }

    /** An eye view stays where it is. */
    void keepShotInSight() {
        if (viewpoint.get() == Viewpoint.FREE) {
            machine.keepShotInSight();
        }
    }

    private void place(Camera camera) {
        placed = camera;
        viewport.camera().set(camera);
    }

    /** Shows the chosen shot from the viewpoint, or what {@link MachineView#frameSubject} shows, or else everyone. */
    void frame() {
        match.snapshot().get().ifPresent(now -> match.shown.tryTo(() -> frame(now, focus.replay.get())));
    }

    private void frame(AuditedRecording now, Optional<StagedShot> replay) {
        Optional<String> eyes = replay.map(StagedShot::finding).flatMap(viewpoint.get()::actor);
        eyes.ifPresent(actor -> match.showMachine(now.recording().client(actor).orElse(now.first())));
        machine.refresh.request();
        if (eyes.isPresent() && look(now, match.machine().orElseThrow(), eyes.get(), true)) {
            return;
        } else if (eyes.isPresent() && viewpoint.get() == Viewpoint.SHOOTER) {
            ShotRecord shot = replay.orElseThrow().finding().shot();
            place(Camera.at(shot.origin(), shot.direction(), 4));
            return;
        }
        viewpoint.set(Viewpoint.FREE);
        if (!machine.frameSubject()) {
            viewport.camera().set(Camera.HOME);
            MatchFraming.actors(
                    viewport, now.source().frameAt(now.first(), clock.time().get()).actors().stream(), 1);
        }
    }
}
