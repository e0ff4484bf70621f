package trajlab.ui.playback;

import java.util.List;
import java.util.stream.DoubleStream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.kordamp.ikonli.feather.Feather;
import trajlab.audit.Finding;
import trajlab.audit.ShotEvidence;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.controls.Ui;
import trajlab.ui.viewport.Painter;

/** A slider for the server's rewind time, over a strip that marks the times which would have hit. */
public final class RewindBar extends HBox {
    /** The slider's track ends this far from its sides, and snaps to a mark within this many pixels. */
    private static final double INSET = 7;

    private static final double SNAP = 4;

    private final Workbench bench;
    private final ShotInspection focus;
    private final Slider slider = new Slider();
    private final Canvas strip = new Canvas(0, 46);
    private final Label outcome = Ui.label("", "outcome");
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private boolean showing;

    public RewindBar(ShotInspection focus, String id) {
        bench = focus.bench;
        this.focus = focus;
        getStyleClass().add("rewind-bar");
        setAlignment(Pos.CENTER_LEFT);
        slider.setId(id);
        slider.setBlockIncrement(1);
        slider.setAccessibleText("Rewind time");
        Ui.tip(
                slider,
                "Drag to test the shot at another rewind time. In the taller green range, the server's result matches the client's.");
        outcome.setId(id + "-outcome");
        outcome.setWrapText(true);
        strip.setManaged(false);
        strip.widthProperty().bind(slider.widthProperty());
        StackPane track = Ui.grow(new StackPane(strip, slider));
        track.setMinSize(120, strip.getHeight());
        Button reset = Ui.iconButton(
                Feather.ROTATE_CCW,
                "Back to the recorded rewind",
                () -> focus.replay.get().ifPresent(replay -> slider.setValue(shown(replay, replay.instant()))));
        reset.setId(id + "-reset");
        getChildren().addAll(track, outcome, reset);
        slider.valueProperty().subscribe((before, after) -> {
            if (!showing) {
                focus.replay.get().ifPresent(replay -> focus.tryRewind(snapped(replay)));
            }
        });
        focus.replay.subscribe(replay -> {
            Ui.show(
                    this,
                    replay.stream()
                            .anyMatch(shown -> shown.server().isPresent()
                                    && shown.finding().target() != null));
            replay.ifPresent(this::placeSlider);
        });
        focus.tried.subscribe(tried -> {
            reset.setDisable(tried.isEmpty());
            focus.replay
                    .get()
                    .filter(any -> focus.isIdle() && !slider.isPressed())
                    .ifPresent(this::placeSlider);
        });
        repaint.follow(focus.replay, focus.tried, bench.theme(), bench.units(), strip.widthProperty());
    }

    private void placeSlider(StagedShot replay) {
        showing = true;
        slider.setMin(shown(replay, replay.rewinds().from()));
        slider.setMax(shown(replay, replay.rewinds().to()));
        slider.setValue(shown(replay, focus.rewindTo()));
        showing = false;
    }

    /** The slider counts milliseconds from the shot's arrival. */
    private static double shown(StagedShot replay, double time) {
        return 1000 * (time - replay.finding().shot().time());
    }

    private double x(StagedShot replay, double time) {
        return INSET + (time - replay.rewinds().from()) / replay.rewinds().length() * (strip.getWidth() - 2 * INSET);
    }

    private double snapped(StagedShot replay) {
        double time = replay.finding().shot().time() + slider.getValue() / 1000;
        return DoubleStream.of(
                        replay.instant(), replay.instant() - replay.finding().offset())
                .filter(mark -> slider.isPressed() && Math.abs(x(replay, mark) - x(replay, time)) < SNAP)
                .findFirst()
                .orElse(time);
    }

    private void draw() {
        GraphicsContext g = strip.getGraphicsContext2D();
        g.clearRect(0, 0, strip.getWidth(), strip.getHeight());
        StagedShot replay = focus.replay.get().orElse(null);
        StagedShot.Take take = focus.server().orElse(null);
        if (replay == null || take == null) {
            return;
        }
        Theme theme = bench.theme().get();
        g.setFont(Font.font("Inter", 10.5));
        g.setTextBaseline(VPos.CENTER);
        ranges(g, replay, replay.windows(), 4, theme.colour("mark-exit").deriveColor(0, 1, 1, 0.4));
        ranges(g, replay, replay.agreeing(), 7, theme.colour("mark-exit"));
        mark(g, x(replay, replay.instant()), 1, "server", theme.colour(ShotWords.SERVER));
        mark(g, x(replay, replay.instant() - replay.finding().offset()), -1, "client", theme.colour(ShotWords.CLIENT));
        if (x(replay, replay.instant()) < strip.getWidth() - 70) {
            mark(g, x(replay, replay.finding().shot().time()), 1, "present", theme.colour("muted"));
        }
        Finding finding = replay.finding();
        String rewind = finding.shot().hasRewindTime() || focus.tried.get().isPresent()
                ? "Rewound " + ShotWords.millis(finding.shot().time() - focus.rewindTo())
                : "Rewind unknown";
        String gap = take.gap() > 0
                ? " by " + ShotWords.gap(take.gap(), bench.units().get())
                : "";
        String result = take.verdict().isEmpty() ? "misses" + gap : "hits " + ShotWords.verdict(take.verdict());
        outcome.setText(rewind + "\n" + (take.matches(finding.serverVerdict()) ? "" : "replay ") + result);
    }

    private void ranges(GraphicsContext g, StagedShot replay, List<ShotEvidence.Window> times, int half, Color colour) {
        g.setFill(colour);
        for (ShotEvidence.Window window : times) {
            double from = x(replay, window.from());
            g.fillRect(from, strip.getHeight() / 2 - half, Math.max(2, x(replay, window.to()) - from), 2 * half);
        }
    }

    private void mark(GraphicsContext g, double x, int side, String name, Color colour) {
        if (Double.isNaN(x)) {
            return;
        }
        double middle = strip.getHeight() / 2;
        double width = Painter.textWidth(name);
        g.setFill(colour);
        g.fillRect(x - 0.75, side > 0 ? middle : middle - 11, 1.5, 11);
        g.fillText(name, Math.max(0, Math.min(strip.getWidth() - width, x - width / 2)), middle + side * 17);
    }
}
