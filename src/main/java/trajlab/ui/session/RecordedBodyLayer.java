package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.session.CorrectionRecord;
import trajlab.session.MachineLog;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Viewport;

/** Draws the server's rigid bodies as ghosts over a recorded client's, and the bodies of the open correction. */
final class RecordedBodyLayer implements Layer {
    /** More would hide the scene, and slow the drawing. */
    private static final int MAX_GHOSTS = 150;

    private final OpenMatch match;
    private final RecordedCorrections corrections;
    private final Viewport viewport;
    private List<PosedActor> ghosts = List.of();
    private Optional<CorrectionRecord> framed = Optional.empty();
    private double time;

    RecordedBodyLayer(OpenMatch match, RecordedCorrections corrections, Viewport viewport) {
        this.match = match;
        this.corrections = corrections;
        this.viewport = viewport;
        corrections
                .open()
                .subscribe(open -> open.map(CorrectionStep::correction).ifPresent(this::frameOnce));
    }

    /** Follows the machine on show to a time on its own clock. */
    void update(AuditedRecording now, MachineLog log, double own) {
        time = own;
        ghosts = now.source().differingBodies(log, own);
    }

    void clear() {
        ghosts = List.of();
    }

    List<PosedActor> ghosts() {
        return ghosts;
    }

    /** Where the client and then the server have a body, if both do. */
    private List<Vec3> places(String body, double own) {
        AuditedRecording now = match.snapshot().get().orElseThrow();
        MachineLog log = match.machine().get().orElse(now.first());
        return Stream.of(
                        now.source().actorAt(log, body, own),
                        now.source().actorAt(now.first(), body, now.shared(log, own)))
                .flatMap(Optional::stream)
                .map(actor -> actor.root().position())
                .toList();
    }

    private void frameOnce(CorrectionRecord correction) {
        if (framed.equals(Optional.of(correction))) {
            return;
        }
        framed = Optional.of(correction);
        MachineLog log = match.machine().get().orElseThrow();
        match.attempt(() -> correction.bodies().stream()
                        .flatMap(body -> Stream.of(0, correction.frames())
                                .flatMap(step ->
                                        places(body.id(), RecordedCorrections.timeOf(log, correction, step)).stream()))
                        .flatMap(place -> Camera.corners(Aabb.around(place, Vec3.ONE.times(1.2))).stream())
                        .toList())
                .filter(points -> !points.isEmpty())
                .ifPresent(viewport::frame);
    }

    @Override
    public void draw(Painter painter) {
        Color colour = painter.theme().colour("ghost");
        ghosts.stream().limit(MAX_GHOSTS).forEach(ghost -> MachineViewport.ghost(painter, ghost, colour));
        if (!ghosts.isEmpty() && match.chosen().get().isEmpty()) {
            MachineViewport.caption(painter, 0, colour, "Server ghosts", "its bodies in the same frame");
        }
        corrections
                .open()
                .get()
                .flatMap(at -> at.correction().bodies().stream().findFirst())
                .ifPresent(worst -> {
                    List<Vec3> places =
                            match.attempt(() -> places(worst.id(), time)).orElse(List.of());
                    if (!places.isEmpty()) {
                        Vec3 last = places.get(places.size() - 1);
                        painter.stroke(places.get(0), last, colour, 1.4);
                        String apart = places.size() < 2
                                ? ""
                                : ", " + ShotWords.gap(places.get(0).distance(last), painter.units()) + " apart";
                        painter.label(
                                last,
                                worst.id() + ": " + worst.reason() + apart,
                                painter.theme().colour("text"),
                                1);
                    }
                });
    }
}
