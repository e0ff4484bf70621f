package trajlab.ui.controls;

import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;

/** Gathers any number of requests into one drawing just before the next frame. */
public final class Repaint extends AnimationTimer {
    private final Runnable draw;

    public Repaint(Runnable draw) {
        this.draw = draw;
    }

    public void request() {
        start();
    }

    /** Draws again whenever one of these changes. */
    public void follow(ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe(changed -> request());
        }
    }

    @Override
    public void handle(long now) {
        stop();
        draw.run();
    }
}
