package trajlab.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Starts a bare JavaFX 3D window and the workbench in turn, and times each from outside until it takes input. As soon as a
 * window shows a picture it gets a real key press, which hides the bare window's box and recolours the workbench's scene.
 * The time ends when the screen shows the result. It needs an otherwise still display with a window manager. Arguments:
 * the rounds, and the launcher.
 */
public final class WindowStartup {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final long STILL_NANOS = 3_000_000_000L;

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private final Path settings = Files.createTempDirectory("trajlab-settings");

    /** Seconds from starting a command to its first picture and to its last change, and what it then shows. */
    private record Times(double first, double last, int pixelHash) {}

    private WindowStartup() throws AWTException, IOException {}

    public static void main(String[] args) throws AWTException, IOException, InterruptedException {
        // Reading the screen through GTK would copy all of it each time.
        System.setProperty("awt.robot.gtk", "false");
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 7;
        List<String> workbench = List.of(args.length > 1 ? args[1] : "./trajlab");
        WindowStartup bench = new WindowStartup();
        // The first run builds, and leaves the archive of classes as it quits.
        bench.time(workbench, false, true);
        Times bareUntouched = bench.time(bareWindow(), false, false);
        Times oursUntouched = bench.time(workbench, false, false);
        Times[] bare = new Times[rounds];
        Times[] ours = new Times[rounds];
        for (int round = 0; round < rounds; round++) {
            bare[round] = bench.answer(bareWindow(), bareUntouched);
            ours[round] = bench.answer(workbench, oursUntouched);
        }
        report("first picture", median(bare, Times::first), median(ours, Times::first));
        report("takes input", median(bare, Times::last), median(ours, Times::last));
        System.exit(0);
    }

    private static void report(String what, double bare, double ours) {
        System.out.printf(
                Locale.ROOT, "%s: bare window %.2f s, workbench %.2f s, ratio %.2f%n", what, bare, ours, ours / bare);
    }

    private static List<String> bareWindow() {
        String classes = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).isDirectory()
                        || new File(entry).getName().matches("javafx-(base|graphics).*"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java, "-Dprism.forceGPU=true", "-cp", classes, BareWindow.class.getName(), "" + WIDTH, "" + HEIGHT);
    }

    private Times answer(List<String> command, Times untouched) throws IOException, InterruptedException {
        Times times = time(command, true, false);
        if (times.pixelHash() == untouched.pixelHash()) {
            throw new IllegalStateException("The key did not change what " + command.get(0) + " shows");
        }
        return times;
    }

    private Times time(List<String> command, boolean key, boolean first) throws IOException, InterruptedException {
        Files.writeString(settings.resolve("settings.properties"), "width=" + WIDTH + "\nheight=" + HEIGHT + "\n");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("TRAJLAB_CONFIG", settings.toString());
        int[] desktop = strip();
        int[] shown = desktop;
        long began = System.nanoTime();
        long changed = began;
        long pictured = Long.MAX_VALUE;
        long patience = TimeUnit.SECONDS.toNanos(first ? 600 : 30);
        Process process = builder.start();
        try {
            while (pictured == Long.MAX_VALUE || System.nanoTime() - changed < STILL_NANOS) {
                if (!process.isAlive() || System.nanoTime() - began > patience) {
                    throw new IllegalStateException(command.get(0) + " showed no still picture");
                }
                Thread.sleep(10);
                int[] now = strip();
                if (!Arrays.equals(now, shown)) {
                    shown = now;
                    changed = System.nanoTime();
                    if (pictured == Long.MAX_VALUE && isPicture(shown, desktop)) {
                        pictured = changed;
                        if (key) {
                            press(KeyEvent.VK_ALT, KeyEvent.VK_2);
                        }
                    }
                }
            }
            if (first) {
                quit(process);
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
        Thread.sleep(300);
        return new Times((pictured - began) / 1e9, (changed - began) / 1e9, Arrays.hashCode(shown));
    }

    private void press(int modifier, int key) {
        robot.keyPress(modifier);
        robot.keyPress(key);
        robot.keyRelease(key);
        robot.keyRelease(modifier);
    }

    private void quit(Process process) throws InterruptedException {
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
        if (!process.waitFor(2, TimeUnit.MINUTES)) {
            throw new IllegalStateException("Ctrl+Q did not reach the workbench");
        }
    }

    /** A window that is still blank has one colour, and a few more at its edges while it opens. */
    private static boolean isPicture(int[] strip, int[] desktop) {
        return !Arrays.equals(strip, desktop) && Arrays.stream(strip).distinct().count() > 12;
    }

    /** Rows across the middle of the window, through the outliner, the 3D view and the inspector. */
    private int[] strip() {
        Rectangle rows = new Rectangle((screen.width - WIDTH) / 2 + 20, screen.height / 2 - 60, WIDTH - 40, 8);
        return robot.createScreenCapture(rows).getRGB(0, 0, rows.width, rows.height, null, 0, rows.width);
    }

    private static double median(Times[] runs, ToDoubleFunction<Times> figure) {
        return Arrays.stream(runs).mapToDouble(figure).sorted().toArray()[runs.length / 2];
    }
}
