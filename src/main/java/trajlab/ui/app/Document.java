package trajlab.ui.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.project.UndoStack;

/** The open project with its undo history. Every edit goes through {@link #edit}. */
public final class Document {
    private final ObjectProperty<UndoStack> history = new SimpleObjectProperty<>(UndoStack.of(Project.untitled()));
    private final ReadOnlyObjectWrapper<Project> project =
            new ReadOnlyObjectWrapper<>(history.get().current());
    private final ReadOnlyObjectWrapper<Project> saved = new ReadOnlyObjectWrapper<>(project.get());
    private final ReadOnlyObjectWrapper<Scene> scene =
            new ReadOnlyObjectWrapper<>(project.get().mainScene());
    private final ReadOnlyIntegerWrapper opened = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper replaced = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private Object gesture = this;
    private long gestures;
    private boolean inGesture;

    public ReadOnlyObjectProperty<Project> project() {
        return project.getReadOnlyProperty();
    }

    /** The scene on show. */
    public ReadOnlyObjectProperty<Scene> scene() {
        return scene.getReadOnlyProperty();
    }

    public ObservableValue<UndoStack> history() {
        return history;
    }

    /** The project as it was last read or written. */
    public ReadOnlyObjectProperty<Project> saved() {
        return saved.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty dirty() {
        return dirty.getReadOnlyProperty();
    }

    /** Counts the projects and scenes opened, for views that start afresh with each. */
    public ReadOnlyIntegerProperty opened() {
        return opened.getReadOnlyProperty();
    }

    /** Counts the projects opened. Another scene, or a save to another folder, does not count. */
    public ReadOnlyIntegerProperty replaced() {
        return replaced.getReadOnlyProperty();
    }

    /** Makes an edit that is one undo step, with a name such as "Delete Wall". */
    public void edit(String name, UnaryOperator<Project> edit) {
        edit(name, new Object(), edit);
    }

    /** Makes an edit. Those that follow each other with an equal gesture merge into one step, as in a drag. */
    public void edit(String name, Object gesture, UnaryOperator<Project> edit) {
        boolean goesOn = this.gesture.equals(gesture);
        if (!goesOn) {
            this.gesture = gesture;
            gestures++;
        }
        UndoStack next = history.get().push(name, edit.apply(project.get()), Long.toString(gestures));
        inGesture = goesOn;
        try {
            set(next);
        } finally {
            inGesture = false;
        }
    }

    /** Whether the change that listeners are now told of is a further step of a gesture, so more are likely to come. */
    boolean isInGesture() {
        return inGesture;
    }

    /** Takes back what a gesture did, and leaves no step. */
    public void cancel(Object gesture) {
        if (this.gesture.equals(gesture)) {
            set(history.get().cancel(Long.toString(gestures)));
        }
    }

    public void editScene(String name, UnaryOperator<Scene> edit) {
        edit(name, before -> before.withScene(scene.get().name(), edit));
    }

    public void undo() {
        goTo(history.get().position() - 1);
    }

    public void redo() {
        goTo(history.get().position() + 1);
    }

    /** Goes to a step of the history, and to the scene that differs there, so that no undo goes unseen. */
    public void goTo(int step) {
        Project before = project.get();
        set(history.get().goTo(step));
        List<Scene> changed = project.get().scenes().stream()
                .filter(other -> !before.scenes().contains(other))
                .toList();
        if (changed.size() == 1) {
            showScene(changed.get(0).name());
        }
    }

    public void showScene(String name) {
        if (!name.equals(scene.get().name())) {
            project.get().scene(name).ifPresent(scene::set);
            opened.set(opened.get() + 1);
        }
    }

    /** Replaces the project and forgets the history. */
    public void open(Project fresh) {
        saved.set(fresh);
        set(UndoStack.of(fresh), fresh.mainScene());
        replaced.set(replaced.get() + 1);
        opened.set(opened.get() + 1);
    }

    /** Changes every step and the saved state alike, for what is no edit, such as opening a table. */
    public void adopt(UnaryOperator<Project> change) {
        Map<Project, Project> changed = new HashMap<>();
        UndoStack now = history.get();
        saved.set(changed.computeIfAbsent(saved.get(), change));
        List<UndoStack.Step> steps = now.steps().stream()
                .map(step -> new UndoStack.Step(step.name(), changed.computeIfAbsent(step.project(), change)))
                .toList();
        set(new UndoStack(steps, now.position(), ""));
    }

    /** Records what the disk holds now. */
    void markSaved(Project onDisk) {
        saved.set(onDisk);
        gesture = this;
        set(history.get());
    }

    /** Goes on with a copy that was saved in another folder, and takes the history along. */
    void moveTo(Project copy) {
        Project original = project.get();
        adopt(step -> step.equals(original) ? copy : ProjectFiles.relocated(step, copy.folder()));
        markSaved(copy);
    }

    private void set(UndoStack next) {
        Project now = next.current();
        set(next, now.scene(scene.get().name()).orElse(now.mainScene()));
    }

    private void set(UndoStack next, Scene shown) {
        history.set(next);
        scene.set(shown);
        project.set(next.current());
        dirty.set(!next.current().equals(saved.get()));
    }
}
