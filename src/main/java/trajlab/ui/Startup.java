package trajlab.ui;

import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;

/** Starts the workbench, or says why it cannot start here. */
public final class Startup {
    private static final String COMMANDS_WORK = " The commands need neither: see 'trajlab --help'.";

    /** Held here, as a logger that is collected forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Startup() {}

    /** Runs until the window is closed, and returns the exit status. */
    public static int run(String... paths) {
        boolean unix = !System.getProperty("os.name").matches("(Windows|Mac).*");
        if (unix && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            return refuse("there is no display. The workbench needs a desktop with X11 or XWayland, and GTK 3;"
                    + " from afar, use 'ssh -X'.");
        }
        prepare();
        try {
            Application.launch(WorkbenchApp.class, paths);
            return 0;
        } catch (RuntimeException | LinkageError failure) {
            String trouble = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                    .map(String::valueOf)
                    .collect(Collectors.joining(" "));
            if (trouble.contains("DISPLAY")) {
                return refuse("the display " + System.getenv("DISPLAY") + " cannot be opened. The workbench needs a"
                        + " running desktop and GTK 3.");
            }
            if (unix && trouble.matches("(?is).*(gtk|UnsatisfiedLinkError|No toolkit found).*")) {
                return refuse("the workbench needs a display and GTK 3, which did not load. On Debian or Ubuntu:"
                        + " sudo apt-get install libgtk-3-0 libgl1 libxtst6 libxxf86vm1.");
            }
            throw failure;
        }
    }

    /** Sets up JavaFX. It must be called before the toolkit starts. */
    public static void prepare() {
        // JavaFX turns 3D off for Linux drivers that it does not know, and in virtual machines, where it works well.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        // With several changed regions in a frame, JavaFX 21 sometimes paints only one of them.
        System.getProperties().putIfAbsent("prism.dirtyregioncount", "1");
        // It warns that it was loaded from the class path, which is intended.
        TOOLKIT_LOG.setLevel(Level.SEVERE);
    }

    private static int refuse(String reason) {
        System.err.println("trajlab: " + reason + COMMANDS_WORK);
        return 2;
    }
}
