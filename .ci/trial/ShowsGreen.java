package trial;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.Arrays;

/** Runs a command until the screen shows the pure green of green.webp, and exits with 1 if it never does. */
final class ShowsGreen {
    private static final int PATIENCE_SECONDS = 120;
    private static final int MIN_PIXELS = 200;

    public static void main(String[] command) throws AWTException, IOException, InterruptedException {
        System.setProperty("awt.robot.gtk", "false");
        Robot robot = new Robot();
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        Process process = new ProcessBuilder(command).inheritIO().start();
        boolean shown = false;
        for (int second = 0; second < PATIENCE_SECONDS && process.isAlive() && !shown; second++) {
            Thread.sleep(1000);
            int[] pixels =
                    robot.createScreenCapture(screen).getRGB(0, 0, screen.width, screen.height, null, 0, screen.width);
            shown = Arrays.stream(pixels).filter(ShowsGreen::isGreen).count() >= MIN_PIXELS;
        }
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
        System.exit(shown ? 0 : 1);
    }

    /** Lighting may darken it. */
    private static boolean isGreen(int pixel) {
        return (pixel >> 8 & 0xff) > 100 && (pixel >> 16 & 0xff) < 20 && (pixel & 0xff) < 20;
    }
}
