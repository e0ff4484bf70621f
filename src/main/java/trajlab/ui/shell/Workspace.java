package trajlab.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import trajlab.project.Problem;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;

/**
 * One of the window's modes. It provides the side panel and the main area; the shell owns the menus, the dock and the
 * status bar.
 */
public interface Workspace {
    /** A tab of the bottom dock. */
    record Panel(String title, Node content) {}

    /** Makes a workspace. Commands added to this registry are enabled only while it is in front. */
    @FunctionalInterface
    interface Factory {
        Workspace create(Workbench bench, Commands commands);
    }

    /** The column at the left, of the window's full height. */
    Node side();

    /** How wide that column must be for its text to fit. */
    default double leastSideWidth() {
        return 0;
    }

    /** What stands above the dock. */
    Node main();

    /** A page that takes the place of the side, the main area and the dock while it is present. */
    default ObservableValue<Optional<Node>> fullPage() {
        return new SimpleObjectProperty<>(Optional.empty());
    }

    /** Its own tabs in the dock, between the timeline and the problems. */
    default List<Panel> panels() {
        return List.of();
    }

    /** Whether the timeline and its buttons are shown. If so, it gives the clock its lanes while it is in front. */
    default boolean usesTime() {
        return false;
    }

    /** What it has to say in the status bar, such as the point under the mouse. */
    default ObservableValue<String> status() {
        return new SimpleStringProperty("");
    }

    /** What it has open beside the project, for the title bar; or empty. */
    default ObservableValue<String> subject() {
        return new SimpleStringProperty("");
    }

    /** The extensions, in lower case and without the dot, of files that it opens. */
    default List<String> extensions() {
        return List.of();
    }

    /** Whether it opens a folder that is no project. */
    default boolean opensFolder(Path folder) {
        return false;
    }

    /** Opens such a file or folder, which was dropped, picked or named on the command line. It is in front by then. */
    default void open(Path file) {}

    /** Shows a problem's culprit, if it is this workspace's, and says whether it was. */
    default boolean reveal(Problem problem) {
        return false;
    }

    /** Lets go of its files and threads, as the window closes. */
    default void close() {}
}
