package trajlab.ui.effects;

import javafx.animation.AnimationTimer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import trajlab.geometry.Vec3;
import trajlab.project.HitEffects;
import trajlab.ui.app.Workbench;

/** A small picture of a hit on a wall, seen from the side. It plays one effect's particles and sound. */
public final class EffectPreview extends StackPane {
    private static final double PIXELS_PER_METRE = 130;
    /** The age that is shown while nothing plays. */
    private static final double STILL = 0.09;

    private final Workbench bench;
    private final SoundPlayer speaker = new SoundPlayer();
    private final Canvas canvas = new Canvas(250, 130);
    private HitEffects.Effect effect = HitEffects.Effect.NONE;
    private long started;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            double age = (System.nanoTime() - started) / 1e9;
            draw(age > Particles.LONGEST ? STILL : age);
            if (age > Particles.LONGEST) {
                stop();
            }
        }
    };

    public EffectPreview(Workbench bench) {
        this.bench = bench;
        getChildren().add(canvas);
        setOnMouseClicked(event -> play());
    }

    public void show(HitEffects.Effect shown) {
        effect = shown;
        draw(STILL);
    }

    public void play() {
        started = System.nanoTime();
        timer.start();
        effect.soundFile()
                .ifPresentOrElse(
                        file -> speaker.play(file, bench::say),
                        () -> bench.say("This row's sound has no WAV file to preview"));
    }

    private void draw(double age) {
        GraphicsContext g = canvas.getGraphicsContext2D();
        double wall = canvas.getWidth() - 40;
        double level = 55;
        // Particles are light, so the picture is dark in both themes.
        g.setFill(Color.web("#22262e"));
        g.fillRoundRect(0, 0, canvas.getWidth(), canvas.getHeight(), 10, 10);
        g.setFill(Color.web("#596070"));
        g.fillRect(wall, 0, 18, canvas.getHeight());
        g.setFill(Color.web("#101216"));
        g.fillRect(wall, level - 3, 8, 6);
        g.setLineCap(StrokeLineCap.ROUND);
        for (Particles.Streak streak : Particles.burst(effect.preset(), 1, Vec3.ZERO, Vec3.X.negated(), age)) {
            g.setStroke(streak.colour());
            g.setLineWidth(Math.max(1, streak.width() * PIXELS_PER_METRE));
            g.strokeLine(
                    wall + streak.from().x() * PIXELS_PER_METRE,
                            level - streak.from().z() * PIXELS_PER_METRE,
                    wall + streak.to().x() * PIXELS_PER_METRE,
                            level - streak.to().z() * PIXELS_PER_METRE);
        }
    }
}
