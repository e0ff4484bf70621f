package trajlab.ui.controls;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;

/** Gathers any number of requests into one drawing just before the next frame. */
public final class Repaint extends AnimationTimer {
    private static final long LONGEST_HOLD_NANOS = 30_000_000;

    private final Runnable draw;
    private BooleanSupplier ready = () -> true;
    private boolean wasHeld;
    private long heldSince;

    public Repaint(Runnable draw) {
        this.draw = draw;
    }

    public void request() {
        start();
    }

    /** Holds a drawing back for a frame or two while its inputs are still on their way, to draw once and not twice. */
    public void waitFor(BooleanSupplier inputsReady) {
        ready = inputsReady;
    }

    /** Draws again whenever one of these changes. */
    public void follow(ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe(changed -> request());
        }
    }

    @Override
    public void handle(long now) {
        boolean held = !ready.getAsBoolean();
        heldSince = held && !wasHeld ? now : heldSince;
        wasHeld = held && now - heldSince < LONGEST_HOLD_NANOS;
        if (wasHeld) {
            return;
        }
        now();
    }

    /** Draws at once, in place of any drawing that was requested. */
    public void now() {
        stop();
        draw.run();
    }
}
