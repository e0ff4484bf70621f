package trajlab.project;

import java.util.ArrayList;
import java.util.List;

/**
 * Undo, as an immutable stack of named values.
 *
 * @param steps the first is the project as it was opened
 * @param position the step that is current; those after it can be redone
 * @param gesture what made the current step, while it may still grow; else empty
 */
public record UndoStack(List<Step> steps, int position, String gesture) {
    /** The project as an edit left it. */
    public record Step(String name, Project project) {}

    public static UndoStack of(Project opened) {
        return new UndoStack(List.of(new Step("Open", opened)), 0, "");
    }

    public Project current() {
        return steps.get(position).project();
    }

    /** Adds a step, unless the project is the current one. */
    public UndoStack push(String name, Project edited) {
        return push(name, edited, "");
    }

    /** Adds a step, or replaces the last one if the same gesture made it: so one drag is one step. */
    public UndoStack push(String name, Project edited, String gestureId) {
        if (edited == current()) {
            return this;
        }
        boolean grows = !gestureId.isEmpty() && gestureId.equals(gesture);
        List<Step> kept = new ArrayList<>(steps.subList(0, grows ? position : position + 1));
        kept.add(new Step(name, edited));
        return new UndoStack(List.copyOf(kept), kept.size() - 1, gestureId);
    }

    /** Takes back the gesture's step without a trace, as Esc does to a drag. */
    public UndoStack cancel(String gestureId) {
        boolean made = !gestureId.isEmpty() && gestureId.equals(gesture);
        return made ? new UndoStack(steps.subList(0, position), position - 1, "") : this;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size() - 1;
    }

    public UndoStack undo() {
        return goTo(position - 1);
    }

    public UndoStack redo() {
        return goTo(position + 1);
    }

    public UndoStack goTo(int step) {
        return new UndoStack(steps, Math.max(0, Math.min(steps.size() - 1, step)), "");
    }
}
