package trajlab.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import trajlab.cli.Cli;
import trajlab.project.Entry;
import trajlab.ui.app.Workbench;
import trajlab.ui.balance.BalanceWorkspace;
import trajlab.ui.lab.LabWorkspace;
import trajlab.ui.network.NetworkWorkspace;
import trajlab.ui.session.SessionWorkspace;
import trajlab.ui.viewport.Camera;

/** Makes the manual's pictures in docs/images. It needs a display of at least 1440 by 900. */
public final class Screenshots {
    private Screenshots() {}

    public static void main(String[] args) throws IOException {
        Driver window = new Driver(1440, 900);
        Workbench bench = window.bench;
        window.act(() -> bench.storage().openSample(Path.of("sample-projects/firing-range")));
        select(window, "Rifle at layers");
        window.command("tool-select");
        window.command("next-panel");
        save(window, "firing-range");

        window.act(() -> bench.storage().openSample(Path.of("sample-projects/warehouse")));
        window.command("theme");
        window.command("tool-move");
        press(window, "#dock-timeline");
        select(window, "Sliding door");
        window.act(() -> bench.clock().seek(1.2));
        save(window, "warehouse");

        window.command("theme");
        window.command("welcome");
        save(window, "welcome");
        others(window);
        lab(window);
        session(window);
        playtests(window);
        // Last, as its dialog stays open.
        window.act(() -> bench.storage().openSample(Path.of("sample-projects/warehouse")));
        window.command("workspace-scene");
        window.act(() -> window.shell.open(Path.of("sample-projects/warehouse/meshes/forklift.obj")));
        window.act(() -> {
            MenuButton axes = (MenuButton) window.stage.getScene().lookup("#import-axes");
            axes.show();
            axes.getItems().get(0).fire();
            axes.hide();
        });
        save(window, "import");
        System.exit(0);
    }

    private static void others(Driver window) throws IOException {
        Workbench bench = window.bench;
        window.act(() -> bench.storage().openSample(Path.of("sample-projects/firing-range")));
        window.command("workspace-tables");
        save(window, "tables");
        window.act(() -> bench.storage().openSample(Path.of("sample-projects/weapon-line-up")));
        await(window, ((BalanceWorkspace) window.shell.workspace(BalanceWorkspace.NAME))::isIdle);
        save(window, "balance");

        window.act(() -> bench.storage().openSample(Path.of("sample-projects/engines")));
        window.command("workspace-scene");
        select(window, "Unity");
        save(window, "engines");

        play(window, "lag-compensation");
        save(window, "network");
        window.command("workspace-scene");
        window.act(() -> bench.clock().seek(0.2));
        select(window, "Runner");
        window.command("frame");
        press(window, "#rig-edit");
        save(window, "characters");

        play(window, "networked-physics");
        for (int step = 0; step < 10; step++) {
            window.command("simulated-on");
        }
        window.command("frame-run");
        save(window, "physics-objects");
    }

    private static void play(Driver window, String sample) {
        NetworkWorkspace network = (NetworkWorkspace) window.shell.workspace(NetworkWorkspace.NAME);
        window.act(() -> window.bench.storage().openSample(Path.of("sample-projects", sample)));
        await(window, network::isIdle);
    }

    private static void lab(Driver window) throws IOException {
        LabWorkspace lab = (LabWorkspace) window.shell.workspace(LabWorkspace.NAME);
        window.act(() -> window.bench.storage().openSample(Path.of("sample-projects/warehouse")));
        select(window, "Through the cladding");
        window.command("workspace-lab");
        for (String tool : List.of("wallbang", "leaks")) {
            window.command("lab-" + tool);
            await(window, lab::isIdle);
            save(window, tool);
        }
        window.command("lab-aim");

        window.act(() -> window.bench.storage().openSample(Path.of("sample-projects/godot-shooter")));
        window.command("workspace-lab");
        window.command("lab-verify");
        window.willPick(Path.of("sample-projects/godot-shooter/server.jsonl.gz"));
        press(window, "#verify-recording");
        await(window, lab::isIdle);
        window.act(() -> {
            Camera camera = lab.viewport().camera().get();
            lab.viewport().camera().set(camera.facing(camera.yaw(), Math.toRadians(-55)));
        });
        save(window, "calibration");
    }

    private static void session(Driver window) throws IOException {
        openMatch(window, "hit-registration");
        save(window, "session");
        openMatch(window, "godot-shooter");
        window.command("session-summary-tab");
        save(window, "audit");
    }

    private static void openMatch(Driver window, String sample) {
        window.command("workspace-session");
        window.command("close-recording");
        window.act(() -> window.bench.storage().openSample(Path.of("sample-projects", sample)));
        SessionWorkspace session = (SessionWorkspace) window.shell.workspace(SessionWorkspace.NAME);
        await(
                window,
                () -> session.isIdle()
                        && window.shell.commands().get("save-report").enabled().getValue());
    }

    /** Two simulated builds, of which the second has lowered its rewind cap. */
    private static void playtests(Driver window) throws IOException {
        Path night = Files.createTempDirectory("trajlab-bench").resolve("playtest");
        for (String build : List.of("1041", "1042")) {
            for (int match = 1; match <= 5; match++) {
                Path folder = night.resolve(build).resolve("match-" + match);
                int status = Cli.run(
                        new PrintWriter(Writer.nullWriter()),
                        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                        "simulate",
                        "sample-projects/lag-compensation",
                        "--ping=" + (40 + 40 * match),
                        "--cap=" + (build.equals("1041") ? 1000 : 120),
                        "--out=" + folder);
                if (status != 0) {
                    throw new IllegalStateException("The simulation failed");
                }
                Path server = folder.resolve("server.jsonl");
                Files.writeString(
                        server,
                        Files.readString(server).replaceFirst("\\{", "{\"tags\": {\"build\": \"" + build + "\"}, "));
            }
        }
        window.act(() -> window.shell.open(night));
        await(window, window.bench::isIdle);
        save(window, "playtests");
    }

    private static void press(Driver window, String button) {
        window.act(() -> ((Button) window.stage.getScene().lookup(button)).fire());
    }

    private static void await(Driver window, Callable<Boolean> condition) {
        do {
            window.act(() -> {});
        } while (!Driver.get(condition));
    }

    private static void select(Driver window, String name) {
        window.act(() -> window.bench
                .selection()
                .setItems(window.bench
                        .scene()
                        .entries()
                        .filter(entry -> entry.name().equals(name))
                        .map(Entry::id)
                        .toList()));
    }

    private static void save(Driver window, String name) throws IOException {
        window.act(window.scene.viewport()::requestFocus);
        Image image = Driver.get(() -> window.stage.getScene().snapshot(null));
        // A session's status bar gives its files' whole path, so it is cut off.
        int height = (int) image.getHeight() - (Set.of("session", "audit").contains(name) ? 25 : 0);
        BufferedImage picture = new BufferedImage((int) image.getWidth(), height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, image.getPixelReader().getArgb(x, y));
            }
        }
        ImageIO.write(
                picture,
                "png",
                Files.createDirectories(Path.of("docs/images"))
                        .resolve(name + ".png")
                        .toFile());
    }
}
