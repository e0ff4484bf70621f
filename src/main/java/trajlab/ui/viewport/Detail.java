package trajlab.ui.viewport;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/**
 * Whether huge meshes are drawn simplified. The UI thread waits for each frame, so a slow renderer would freeze the
 * window. There is one renderer, so this holds for every viewport.
 */
public final class Detail {
    private static final long SLOW_FRAME_NANOS = 200_000_000;
    private static final BooleanProperty SIMPLIFIED = new SimpleBooleanProperty();

    /** Once it has been switched, by the user or for them, it is left alone. */
    private static boolean decided;

    static {
        SIMPLIFIED.subscribe((before, after) -> decided = true);
    }

    private boolean wasShowing;
    private long lastFrame;
    private int slowFrames;

    Detail() {}

    public static BooleanProperty simplified() {
        return SIMPLIFIED;
    }

    /** Times a frame. While a huge mesh is being shown piece by piece, each follows the last as soon as it can. */
    void frame(boolean showingHugeMesh, long nanos) {
        slowFrames = wasShowing && nanos - lastFrame > SLOW_FRAME_NANOS ? slowFrames + 1 : 0;
        wasShowing = showingHugeMesh;
        lastFrame = nanos;
        // One slow frame may be a pause for something else.
        if (slowFrames >= 2 && !decided) {
            SIMPLIFIED.set(true);
        }
    }
}
