package trajlab.ui.session;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import trajlab.audit.SampledPath;
import trajlab.playback.RecordedMatch;
import trajlab.playback.StagedShot;
import trajlab.ui.controls.Theme;
import trajlab.ui.playback.MachineViewport;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.timeline.Clock;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws a recording's chosen shot while the cursor is near it, with its prediction and the shooter's inset. */
final class ShotPicture implements Layer {
    /** The hitboxes are shown while the cursor is within this of the shot, in s. */
    private static final double NEAR = 1;

    private final OpenMatch match;
    private final FocusedShot focus;
    private final PredictionLayer prediction;
    private final Clock clock;
    private final ObservableValue<Viewpoint> viewpoint;

    ShotPicture(
            OpenMatch match,
            FocusedShot focus,
            PredictionLayer prediction,
            Clock clock,
            ObservableValue<Viewpoint> viewpoint) {
        this.viewpoint = viewpoint;
        this.match = match;
        this.focus = focus;
        this.prediction = prediction;
        this.clock = clock;
    }

    @Override
    public void draw(Painter painter) {
        focus.replay().get().ifPresent(replay -> match.attempt(() -> draw(painter, replay)));
    }

    private boolean draw(Painter painter, StagedShot replay) {
        double now = clock.time().get();
        double end = replay.flies() ? replay.main().orElseThrow().path().duration() : 0;
        if (now < replay.instant() - NEAR || now > replay.timeAt(end) + NEAR) {
            return false;
        }
        Theme theme = painter.theme();
        prediction.result().get().filter(result -> result.gap() > 1e-3).ifPresent(result -> {
            SampledPath path = result.path();
            ShotOverlay.line(painter, path.between(0, result.until()), theme.colour("ghost"), 1.5, LineDepth.ON_TOP);
            painter.dot(path.at(focus.age().get()), theme.colour("ghost"), 4);
            painter.label(path.at(result.until() / 2), "Predicted: " + result.className(), theme.colour("ghost"), 1);
        });
        ShotOverlay.draw(painter, focus, focus.age().get());
        int row = ShotOverlay.legend(painter, focus, 0);
        match.machine()
                .get()
                .ifPresent(log -> MachineViewport.caption(
                        painter, row, theme.colour("muted"), "Solid", RecordedMatch.title(log) + " at present"));
        if (viewpoint.getValue() == Viewpoint.SHOOTER
                && replay.main().flatMap(StagedShot.Take::nearest).isPresent()) {
            Map<String, StagedShot.Take> takes = new LinkedHashMap<>();
            focus.server().ifPresent(take -> takes.put(ShotWords.SERVER, take));
            replay.client().ifPresent(take -> takes.put(ShotWords.CLIENT, take));
            MagnifierInset.draw(painter, replay, takes);
        }
        return true;
    }
}
