package trajlab.ui.viewport;

/** What the left button does in a viewport. */
@FunctionalInterface
public interface Tool {
    /** Acts on a press, and returns the tracker that follows it until release. */
    Drag press(Pointer pointer);

    default void hover(Pointer pointer) {}

    /** One press of the button, from down to up. */
    interface Drag {
        Drag NONE = new Drag() {};

        default void move(Pointer pointer) {}

        default void release(Pointer pointer) {}

        /** Escape was pressed: put everything back. */
        default void cancel() {}
    }
}
