package trajlab.ui.controls;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;

/**
 * Merges repaint requests into one call just before the next frame. A repaint that another one requests runs in the
 * same frame. For the UI thread only.
 */
public final class RepaintScheduler {
    private static final long LONGEST_HOLD_NANOS = 30_000_000;
    private static final Frames FRAMES = new Frames();

    private final Runnable draw;
    private BooleanSupplier ready = () -> true;
    private boolean wanted;
    private boolean queued;
    private long lastFrame = -1;
    private boolean wasHeld;
    private long heldSince;

    public RepaintScheduler(Runnable draw) {
        this.draw = draw;
    }

    public void request() {
        wanted = true;
        FRAMES.add(this);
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

    private void drawUnlessHeld(long now) {
        boolean held = !ready.getAsBoolean();
        heldSince = held && !wasHeld ? now : heldSince;
        wasHeld = held && now - heldSince < LONGEST_HOLD_NANOS;
        if (wasHeld) {
            request();
        } else {
            now();
        }
    }

    /** Draws at once, in place of any drawing that was requested. */
    public void now() {
        wanted = false;
        draw.run();
    }

    /** One timer for all, which runs only while some drawing waits. */
    private static final class Frames extends AnimationTimer {
        private final Deque<RepaintScheduler> due = new ArrayDeque<>();
        private long frame;
        private boolean running;

        void add(RepaintScheduler repaint) {
            if (!repaint.queued) {
                repaint.queued = true;
                due.add(repaint);
            }
            if (!running) {
                running = true;
                start();
            }
        }

        @Override
        public void handle(long now) {
            frame++;
            List<RepaintScheduler> later = new ArrayList<>();
            try {
                for (RepaintScheduler next = due.poll(); next != null; next = due.poll()) {
                    if (next.lastFrame == frame) {
                        later.add(next);
                        continue;
                    }
                    next.queued = false;
                    if (next.wanted) {
                        next.lastFrame = frame;
                        next.drawUnlessHeld(now);
                    }
                }
            } finally {
                due.addAll(later);
            }
            if (due.isEmpty()) {
                running = false;
                stop();
            }
        }
    }
}
