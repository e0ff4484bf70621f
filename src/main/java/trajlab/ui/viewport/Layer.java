package trajlab.ui.viewport;

/** Something shown in a viewport. It is drawn afresh for each frame in which anything changed. */
@FunctionalInterface
public interface Layer {
    void draw(Painter painter);
}
