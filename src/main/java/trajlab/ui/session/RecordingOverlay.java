package trajlab.ui.session;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.paint.Color;
import trajlab.audit.Finding;
import trajlab.audit.SampledPath;
import trajlab.playback.MatchSource;
import trajlab.playback.ShownShot;
import trajlab.playback.StagedShot;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.playback.ViewLegend;
import trajlab.ui.timeline.Clock;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws over a recording: the shots in the air, the open correction, and the chosen shot while the cursor is near it. */
record RecordingOverlay(OpenMatch match, FocusedShot focus, PredictionLayer prediction, Clock clock, SessionView view)
        implements Layer {
    /** The chosen shot's hitboxes are shown while the cursor is within this of it, in s. */
    private static final double NEAR = 1;

    @Override
    public void draw(Painter painter) {
        match.shown.source.get().ifPresent(source -> match.shown.tryTo(() -> draw(painter, source)));
    }

    private void draw(Painter painter, MatchSource source) {
        double now = clock.time().get();
        Optional<Finding> chosen = match.chosen().get();
        // Tracers would cross the picture of a shot that is being studied.
        if (clock.direction().get() != 0
                || chosen.stream().noneMatch(shot -> Math.abs(shot.evidence().time() - now) < 0.5)) {
            List<ShownShot> tracers = source.tracersAt(
                    match.shown.machine.get(), now, chosen.map(Finding::id).orElse(""));
            ShotOverlay.tracers(
                    painter, tracers, "", painter.theme().colour("text").deriveColor(0, 1, 1, 0.6));
        }
        ViewLegend legend = new ViewLegend(painter);
        view.machine.drawCorrection(painter, legend, "in the same frame");
        focus.replay.get().filter(replay -> isNear(replay, now)).ifPresent(replay -> drawShot(painter, replay, legend));
    }

    private static boolean isNear(StagedShot replay, double now) {
        double end = replay.flies() ? replay.main().orElseThrow().path().duration() : 0;
        return now >= replay.instant() - NEAR && now <= replay.timeAt(end) + NEAR;
    }

    private void drawShot(Painter painter, StagedShot replay, ViewLegend legend) {
        Color predicted = painter.theme().colour("ghost");
        prediction.result().get().filter(result -> result.gap() > 1e-3).ifPresent(result -> {
            SampledPath path = result.path();
            painter.polyline(path.between(0, result.until()), predicted, 1.5, LineDepth.ON_TOP);
            painter.dot(path.at(focus.age.get()), predicted, 4);
            painter.label(path.at(result.until() / 2), "Predicted: " + result.className(), predicted, 1);
        });
        legend.add("muted", "Solid", match.shown.machine.get() + " at present");
        ShotOverlay.draw(painter, focus, replay, legend);
        if (view.viewpoint.get() == Viewpoint.SHOOTER
                && replay.main().flatMap(StagedShot.Take::nearest).isPresent()) {
            Map<String, StagedShot.Take> takes = new LinkedHashMap<>();
            focus.server().ifPresent(take -> takes.put(ShotWords.SERVER, take));
            replay.client().ifPresent(take -> takes.put(ShotWords.CLIENT, take));
            MagnifierInset.draw(painter, replay, takes);
        }
    }
}
